//! The old side of an A/B test, and the checks that it is other work on the same cases.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
    rc::Rc,
};

use super::Sample;
use crate::{
    local::LocalSettings,
    model::{AgentRef, Error, Result},
    results::{
        CaseReport, CaseTrials, Comparability, Counts, Header, Purpose, SuiteReport, Trial, Work,
    },
    suite::{Case, Suite},
};

pub enum Baseline {
    Agent(OldAgent),
    Stored(Box<StoredBaseline>),
}

/// How it differs from the new one.
pub struct OldAgent {
    pub agent: Option<AgentRef>,
    pub version: Option<u64>,
    pub system: Option<Rc<str>>,
}

fn same_work() -> Error {
    Error::usage(
        "the baseline and the new agent come to the same work, and an agent tested against itself is always green",
        "give the baseline another agent, version, prompt, command or model, or skip the test when nothing has changed",
    )
}

impl OldAgent {
    /// The suite as this agent runs it.
    pub fn suite(&self, new: &Suite) -> Suite {
        let mut old = Suite { side: Some("baseline"), ..new.clone() };
        old.unknown_names = Default::default();
        for Case { launch, must_meet, .. } in old.cases_and_templates() {
            // It binds only the new agent.
            *must_meet = Rc::default();
            if let Some(agent) = &self.agent {
                // The new side's version is of another agent.
                (launch.agent, launch.agent_version) = (agent.provisional_id(), None);
            }
            launch.agent_version = self.version.or(launch.agent_version);
            if self.system.is_some() {
                launch.system.clone_from(&self.system);
            }
        }
        old
    }
}

/// Once both are pinned, this also knows the current version and its prompt.
pub fn check_other_work(old: &Suite, new: &Suite) -> Result<()> {
    fn agent(case: &Case) -> impl PartialEq {
        (&case.launch.agent, case.launch.agent_version, case.prompt())
    }
    let is_same = old.selected().zip(new.selected()).all(|(old, new)| agent(old) == agent(new))
        || new.runtime.local().is_some_and(LocalSettings::baseline_is_the_agent);
    if is_same { Err(same_work()) } else { Ok(()) }
}

/// The cases of a stored run, by name.
pub struct StoredBaseline {
    cases: HashMap<String, CaseReport>,
    work: Work,
    agent: Option<String>,
    is_part: bool,
    pub header: Header,
}

const RENEW: &str = "make a new baseline from main, with: vetta suite run FILE --report main.json";

impl StoredBaseline {
    pub fn read(path: &Path) -> Result<Self> {
        let report = SuiteReport::read(path)?;
        let work = Work::of_report(&report);
        let cases = report.cases.into_iter().map(|case| (case.name.clone(), case)).collect();
        Ok(Self { cases, work, agent: report.agent, is_part: false, header: report.header })
    }

    /// For a command that runs only some of its suite's cases.
    pub fn keep_cases_of(&mut self, suite: &Suite) {
        let chosen: HashSet<_> = suite.selected().map(|case| &case.name).collect();
        self.work.cases.retain(|name, _| chosen.contains(name));
        self.is_part = true;
    }

    /// Gives its warnings. An outcome's name and the agent's version are known only once the suite
    /// is pinned, so call it again then.
    pub fn check(&self, suite: &Suite) -> Result<Vec<String>> {
        let Comparability { refusal, warnings } =
            self.work.compare(&Work::of(suite), Purpose::Baseline);
        if let Some(why) = refusal.or_else(|| self.missing_trials()) {
            return Err(Error::usage(format!("--baseline cannot be used: {why}"), RENEW));
        }
        let is_same_agent = suite.selected().all(|case| {
            let old = &self.cases[&case.name].agent_fingerprint;
            old.is_some() && *old == case.agent_fingerprint(&suite.runtime)
        });
        if is_same_agent { Err(same_work()) } else { Ok(warnings) }
    }

    fn missing_trials(&self) -> Option<String> {
        if self.cases.values().all(|case| case.summary.counts.decided() == 0) {
            return Some("none of its trials has a verdict".into());
        }
        let is_cut = |case: &&CaseReport| {
            case.trials.is_empty() || Counts::of(&case.trials) != case.summary.counts
        };
        let name = self.cases.values().filter(is_cut).map(|case| &case.name).min()?;
        Some(format!("it does not hold each trial of the case `{name}`"))
    }

    /// For a suite that has passed `check`.
    pub(super) fn sample(&self, suite: &Suite) -> Sample {
        let trials = |case: &Case| &self.cases[&case.name].trials;
        let rounds = suite.selected().map(|case| trials(case).len()).min().unwrap_or_default();
        let cases = suite
            .selected_with_index()
            .map(|(index, case)| (index, Counts::of(&trials(case)[..rounds])));
        Sample { rounds, cases: cases.collect(), is_part: self.is_part }
    }

    /// A report of the trials in its sample.
    pub(super) fn as_used(&self, suite: &Suite) -> SuiteReport {
        let mut runs: Vec<_> = suite.cases.iter().map(|_| CaseTrials::default()).collect();
        let rounds = self.sample(suite).rounds;
        for (index, case) in suite.selected_with_index() {
            let trials = self.cases[&case.name].trials[..rounds].iter();
            runs[index] = CaseTrials::of(
                trials.map(|trial| Trial { must_meet: Vec::new(), ..trial.clone() }).collect(),
            );
        }
        let mut report = SuiteReport::new(suite, runs, true);
        report.agent.clone_from(&self.agent);
        report.header.started_at.clone_from(&self.header.started_at);
        for case in &mut report.cases {
            let old = &self.cases[&case.name];
            (case.agent_id, case.agent_version, case.model) =
                (old.agent_id.clone(), old.agent_version, old.model.clone());
            (case.max_iterations, case.row_fingerprint) =
                (old.max_iterations, old.row_fingerprint.clone());
            case.one_round = old.one_round;
            case.agent_fingerprint.clone_from(&old.agent_fingerprint);
        }
        (report.agent_version, report.local_grader) =
            (report.one_agent_version(), self.work.grader.clone());
        report
    }
}
