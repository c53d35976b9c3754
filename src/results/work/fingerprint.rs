//! The digests that journals, run keys and reports hold. A later release must compute the same, so a
//! new setting may enter one only when it is given.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Sources;
use crate::{
    model::{Launch, OutcomeChoice, RunKey, digest},
    runtime::Runtime,
    suite::{Case, Suite},
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Fingerprint {
    #[serde(rename = "fingerprint")]
    pub cases: String,
    /// For each `AGENT@VERSION`, its model and prompt as a digest. A service shows only those of
    /// the current version.
    pub agents: BTreeMap<String, Option<String>>,
    /// The first release wrote journals without this.
    pub sources: Option<Sources>,
    /// For each dataset, whether some row gets one round. Earlier releases gave every row all rounds.
    #[serde(default)]
    pub one_round: Option<Vec<bool>>,
    /// For the order of an A/B test's cases. It is no part of the work.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u32>,
}

impl Fingerprint {
    /// Of a suite that is pinned.
    pub fn of(suite: &Suite, agents: BTreeMap<String, Option<String>>) -> Self {
        let each = |case: &Case| {
            let Launch { agent, agent_version, environment, system, budget, .. } = &case.launch;
            let rounds = case.max_iterations();
            let work = json!([
                case.fingerprint(),
                agent,
                agent_version,
                environment,
                system,
                budget,
                rounds
            ]);
            let Launch { mounts, vaults, repo, .. } = &case.launch;
            let targets: BTreeSet<_> = mounts.iter().map(|mount| &mount.target).collect();
            // These enter only when given, so that earlier journals keep their fingerprints.
            let has_resources = !(targets.is_empty() && vaults.is_empty() && repo.is_none());
            let work = match &case.known {
                Some(known) => json!([work, known]),
                None if has_resources => json!([work, targets, vaults, repo]),
                None => work,
            };
            let work = case
                .workdir
                .as_ref()
                .map(|path| json!([work, path.to_string_lossy()]))
                .unwrap_or(work);
            // It decides whether a local grader is asked beside an unmet check.
            match suite.runtime.is_local() && !case.checks.is_empty() && !case.must_meet.is_empty()
            {
                true => json!([work, Vec::from_iter(case.must_meet.iter().map(|one| &one.name))]),
                false => work,
            }
        };
        let listed = suite.cases.iter().filter(|case| case.row.is_none());
        let cases: BTreeMap<_, _> = listed.map(|case| (&case.name, each(case))).collect();
        let datasets = suite.datasets.iter().map(|dataset| {
            json!([dataset.rows, Vec::from_iter(dataset.templates.iter().map(each))])
        });
        let work = [json!(suite.runtime.provider().info().name), json!(cases)]
            .into_iter()
            .chain(datasets)
            .collect();
        let one_round =
            Some(suite.datasets.iter().map(|dataset| dataset.withholds_rounds).collect());
        Self { cases: digest(&work), agents, sources: None, one_round, seed: None }
    }

    /// A version stands for its model and prompt, which the service stops showing once it is old.
    pub fn run_key(&self, key: &RunKey) -> RunKey {
        let unversioned = self.agents.iter().filter(|(name, _)| name.ends_with("@current"));
        let files = self.sources.as_ref().map(|sources| [&sources.depends_on, &sources.mounts]);
        let work = json!([self.cases, Vec::from_iter(unversioned), files]);
        match self.one_round.as_ref().filter(|datasets| datasets.contains(&true)) {
            Some(datasets) => key.for_work(&json!([work, datasets])),
            None => key.for_work(&work),
        }
    }

    /// How the work of `now` differs from that of this recorded fingerprint, if it does.
    pub fn difference(&self, now: &Self) -> Option<String> {
        let agrees = |(name, own): (&String, &Option<String>)| match (own, now.agents.get(name)) {
            (Some(own), Some(Some(theirs))) => own == theirs,
            _ => true,
        };
        let in_sources = || self.sources.as_ref()?.difference(now.sources.as_ref()?);
        let in_cases = self.cases != now.cases
            || (self.one_round.is_some() && self.one_round != now.one_round)
            || !self.agents.iter().all(agrees);
        let general = "the agent's version or prompt, a rubric, a check, a message, a dataset's row, a known answer, a limit, a vault or the repository differs";
        in_sources().or(in_cases.then(|| general.into()))
    }
}

impl Case {
    /// A digest of the task, its outcome and its checks. It is the same for every agent.
    pub fn fingerprint(&self) -> String {
        let outcome = match &self.launch.outcome {
            Some(OutcomeChoice::Inline(draft)) => json!([draft.description, draft.rubric]),
            Some(OutcomeChoice::Stored(stored)) => json!(stored.id_or_name()),
            None => Value::Null,
        };
        let mut work = vec![json!(self.launch.message), outcome];
        work.extend(self.checks.iter().map(|check| check.identity()));
        digest(&work.into())
    }

    /// A digest of who does the task, and within what limits. `None` where the same settings can be
    /// other work: a command, a mount or a branch may have changed.
    pub fn agent_fingerprint(&self, runtime: &Runtime) -> Option<String> {
        let Launch { agent, agent_version, environment, budget, vaults, mounts, repo, .. } =
            &self.launch;
        let is_certain = !runtime.runs_locally(agent)
            && agent_version.is_some()
            && mounts.is_empty()
            && repo.is_none();
        let settings = json!([
            agent,
            agent_version,
            self.prompt(),
            environment,
            budget,
            vaults,
            self.max_iterations()
        ]);
        is_certain.then(|| digest(&settings))
    }

    /// Of its dataset's row, where the grader gets that too.
    pub fn row_fingerprint(&self, runtime: &Runtime) -> Option<String> {
        self.row.as_deref().filter(|_| runtime.is_local()).map(|row| digest(&row.into()))
    }
}
