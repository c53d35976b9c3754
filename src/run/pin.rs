//! Pins each case's agent version and outcome id, which could change during a run, and takes the
//! suite's fingerprint.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    rc::Rc,
};

use serde_json::json;

use super::arm::OutcomeIds;
use crate::{
    api::Service,
    model::{
        Agent, AgentId, Error, Outcome, OutcomeChoice, OutcomeDraft, OutcomeRef, Result,
        SharedText, digest,
    },
    results::Fingerprint,
    suite::Suite,
};

/// Gives each case its agent's version and its stored outcome's id. Only reads.
pub async fn pin(suite: &mut Suite, service: &dyn Service) -> Result<Fingerprint> {
    let mut known: BTreeMap<AgentId, (Agent, Option<Rc<str>>)> = BTreeMap::new();
    let mut agents = BTreeMap::new();
    let (mut stored, mut copies, mut rubrics) =
        (OutcomeIds::default(), HashMap::new(), HashMap::new());
    for case in suite.cases_and_templates() {
        let launch = &mut case.launch;
        if !known.contains_key(&launch.agent) {
            let agent = service.agent(&launch.agent).await?;
            let prompt = agent.system.as_deref().map(Rc::from);
            known.insert(launch.agent.clone(), (agent, prompt));
        }
        let (agent, prompt) = &known[&launch.agent];
        launch.agent_version = launch.agent_version.or(agent.version);
        let current = Some(agent).filter(|agent| agent.version == launch.agent_version);
        case.model = current.and_then(|agent| agent.model.clone());
        case.agent_prompt = current.and(prompt.clone());
        let version = launch.agent_version.map_or("current".into(), |version| version.to_string());
        agents
            .entry(format!("{}@{version}", agent.id))
            .or_insert_with(|| current.map(|agent| digest(&json!([agent.model, agent.system]))));
        if let Some(OutcomeChoice::Stored(_)) = launch.outcome {
            stored.prepare(service, launch).await?;
            launch.outcome = stored.by_id(launch);
        }
        if let (Some(OutcomeChoice::Stored(reference)), Some(_)) = (&launch.outcome, &case.known) {
            let id = reference.id_or_name();
            if !copies.contains_key(&id) {
                copies.insert(id.clone(), with_one_round(service, reference).await?);
            }
            launch.outcome = Some(OutcomeChoice::Inline(copies[&id].clone()));
        }
        if let Some(OutcomeChoice::Stored(reference)) = &launch.outcome
            && (case.repeat > 0 || !case.must_meet.is_empty())
        {
            if !rubrics.contains_key(reference) {
                rubrics.insert(reference.clone(), rubric_of(service, reference).await);
            }
            case.stored_rubric.clone_from(&rubrics[reference]);
        }
    }
    let distinct = suite
        .selected()
        .map(|case| &case.launch)
        .map(|launch| (&launch.agent, launch.agent_version, launch.system.is_some()));
    let words = BTreeSet::from_iter(distinct).into_iter().map(|(id, version, has_prompt)| {
        match suite.runtime.local() {
            Some(local) => local.agent_in_words(id),
            None => in_words(&known[id].0, version, has_prompt),
        }
    });
    suite.agent = Some(Vec::from_iter(words).join("; "));
    suite.check_must_meet()?;
    Ok(Fingerprint::of(suite, agents))
}

fn in_words(Agent { id, name, .. }: &Agent, version: Option<u64>, has_prompt: bool) -> String {
    let version = version.map(|version| format!(", version {version}")).unwrap_or_default();
    let agent = if name.is_empty() { id.to_string() } else { format!("{name} ({id})") };
    format!("{agent}{version}{}", if has_prompt { ", with a given prompt" } else { "" })
}

/// It only names the criteria in the report, so a run goes on without it, unless
/// `must_meet` names one.
async fn rubric_of(service: &dyn Service, reference: &OutcomeRef) -> Option<SharedText> {
    let outcome = service.transport().optional(service.stored_outcome(reference)).await.ok()??;
    outcome.rubric?.text().cloned()
}

/// A stored outcome's own rounds would let the agent revise a known answer.
async fn with_one_round(service: &dyn Service, reference: &OutcomeRef) -> Result<OutcomeDraft> {
    match service.stored_outcome(reference).await? {
        Some(Outcome { description, rubric: Some(rubric), .. }) => {
            Ok(OutcomeDraft { description: Some(description.into()), rubric, max_iterations: 1 })
        }
        _ => Err(Error::usage(
            format!("the service does not show the rubric of {}", reference.id_or_name()),
            "give it as `rubric` or `rubric_file`",
        )),
    }
}
