//! `--run-key`, by which a command finds the sessions of an earlier one.

use anyhow::Context;
use clap::Args;
use serde_json::json;

use crate::{
    api::{Plan, Provider, Service},
    disk,
    model::{Launch, OutcomeChoice, Result, RunKey},
};

#[derive(Args)]
pub struct RunKeyFlag {
    /// Reuse or rejoin what this command started with the same key, such as a CI run's id
    #[arg(long, help_heading = "Gate", value_name = "KEY")]
    run_key: Option<RunKey>,
}

impl RunKeyFlag {
    pub fn get(&self) -> Option<&RunKey> {
        self.run_key.as_ref()
    }

    /// Prepares one session's launch, and gives the key for that work if there is a run key.
    pub async fn prepare(
        &self,
        service: &dyn Service,
        provider: Provider,
        mut launch: Launch,
    ) -> Result<(Plan, Option<RunKey>)> {
        let Some(key) = &self.run_key else { return Ok((service.prepare(&launch).await?, None)) };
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
        if !provider.info().has_idempotency_keys {
            service.earlier_sessions(&key, Some(&agent)).await?;
        }
        Ok((plan, Some(key)))
    }
}
