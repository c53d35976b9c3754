//! One session under a run key, by which a command finds the session of an earlier one.

use anyhow::Context;
use serde_json::json;

use super::{
    Attempt, Cancellation, Conclusion, Disposition, Observer, Start, WaitOptions, run::run,
};
use crate::{
    api::{Plan, Sessions},
    disk,
    model::{Launch, OutcomeChoice, Result, RunKey},
    runtime::Connection,
};

/// Prepares one session's launch, and gives the key for that work.
pub async fn prepare_keyed(
    connection: &Connection,
    key: &RunKey,
    mut launch: Launch,
) -> Result<(Plan, RunKey)> {
    let service = &*connection.service;
    let mut unversioned = None;
    // An earlier verdict says nothing of an agent that has changed since.
    if launch.agent_version.is_none() {
        let agent = service.agent(&launch.agent).await?;
        launch.agent_version = agent.version;
        unversioned = agent.version.is_none().then_some([agent.model, agent.system]);
    }
    let plan = service.prepare(&launch).await?;
    let Launch {
        agent,
        agent_version,
        message,
        outcome,
        budget,
        metadata,
        window,
        output_schema,
        require_output,
        identity,
        environment,
        system,
        mounts,
        title,
        vaults,
        repo,
        repo_token: _,
    } = launch;
    let outcome = match outcome {
        Some(OutcomeChoice::Inline(draft)) => json!([draft, plan.prepared.stored_outcome]),
        _ => json!(plan.prepared.stored_outcome),
    };
    let mut files = Vec::new();
    for mount in mounts {
        let hash = disk::sha256(&mount.source);
        files.push((
            mount.target,
            hash.with_context(|| format!("cannot read {}", mount.source.display()))?,
        ));
    }
    let work = json!([
        [agent, agent_version, unversioned, system],
        [message, outcome, budget, output_schema, require_output],
        [environment, files, vaults, repo, identity, window, metadata, title],
    ]);
    let key = key.for_work(&work);
    if !connection.info().has_idempotency_keys {
        service.earlier_sessions(&key, Some(&agent)).await?;
    }
    Ok((plan, key))
}

/// Goes through the key's attempts in order, up to the first whose
/// session is not over with no verdict, and starts that one if no earlier command has.
pub async fn run_keyed(
    service: &dyn Sessions,
    start: &mut Start<'_>,
    key: &RunKey,
    options: WaitOptions,
    cancellation: &Cancellation,
    observer: &dyn Observer,
) -> Conclusion {
    let mut number = 0;
    loop {
        start.attempt = Attempt::new(key.attempt(number)).under_run_key();
        let mut conclusion = run(service, start, options, cancellation, observer).await;
        if cancellation.signal().is_some()
            || start.attempt.disposition(&conclusion) != Disposition::Restart
        {
            conclusion.gate.replaced = Some(number);
            return conclusion;
        }
        observer.replaced(&conclusion);
        number += 1;
    }
}
