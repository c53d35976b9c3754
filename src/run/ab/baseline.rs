//! The old side of an A/B test, and the checks that it is other work on the same cases.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    path::Path,
};

use crate::{
    local::LocalGrader,
    model::{AgentId, Error, Money, OutcomeChoice, OutcomeRef, Result},
    results::{CaseReport, CaseTrials, Counts, SuiteReport},
    suite::{Case, Suite},
};

pub enum Baseline {
    Agent(OldAgent),
    Stored(Box<StoredBaseline>),
}

/// How it differs from the new one.
pub struct OldAgent {
    pub agent: Option<AgentId>,
    pub version: Option<u64>,
    pub system: Option<String>,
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
        for Case { launch, .. } in old.cases_and_templates() {
            if let Some(agent) = &self.agent {
                // The new side's version is of another agent.
                (launch.agent, launch.agent_version) = (agent.clone(), None);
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
    let is_same = match new.runtime.local() {
        Some(settings) => settings.baseline_is_the_agent(),
        None => old.selected().zip(new.selected()).all(|(old, new)| agent(old) == agent(new)),
    };
    if is_same { Err(same_work()) } else { Ok(()) }
}

/// The cases of a stored run, by name.
pub struct StoredBaseline {
    pub cases: HashMap<String, CaseReport>,
    pub counts: Counts,
    pub local_grader: Option<LocalGrader>,
}

const RENEW: &str = "make a new baseline from main, with: vetta suite run FILE --report main.json";

impl StoredBaseline {
    pub fn read(path: &Path) -> Result<Self> {
        let report = SuiteReport::read(path)?;
        let counts = report.counts();
        let is_whole = |case: &CaseReport| {
            !case.trials.is_empty() && Counts::of(&case.trials) == case.summary.counts
        };
        let why = match report.cases.iter().find(|case| !is_whole(case)) {
            _ if report.stop_early || counts.not_run > 0 => {
                "its run was stopped early, which biases its rates".into()
            }
            _ if counts.decided() == 0 => "none of its trials has a verdict".into(),
            _ if report.is_partial() => "it has only some of its run's cases".into(),
            Some(case) => format!("it does not hold each trial of the case `{}`", case.name),
            None => {
                let cases = report.cases.into_iter().map(|case| (case.name.clone(), case));
                return Ok(Self {
                    cases: cases.collect(),
                    counts,
                    local_grader: report.local_grader,
                });
            }
        };
        Err(Error::usage(why, RENEW).at(path.display()))
    }

    /// For a suite of which no case was left out by a flag.
    pub fn check_no_other_case(&self, suite: &Suite) -> Result<()> {
        let own: HashSet<_> = suite.cases.iter().map(|case| &case.name).collect();
        match self.cases.keys().filter(|name| !own.contains(name)).min() {
            Some(name) => {
                Err(Error::usage(format!("only the baseline has the case `{name}`"), RENEW))
            }
            None => Ok(()),
        }
    }

    /// An outcome's name and the agent's version are known only once the suite is pinned.
    pub fn check(&self, suite: &Suite) -> Result<()> {
        let has_other_grader = match (&self.local_grader, &suite.local_grader) {
            (Some(old), Some(new)) => old.settings != new.settings,
            // The first release did not record its local grader.
            (old, _) => old.is_some(),
        };
        if has_other_grader {
            let hint = "run both with --local and the same --grader-cmd, or --grader-model and --grader-param";
            return Err(Error::usage("another grader judged the baseline", hint));
        }
        let mut is_same_agent = true;
        for case in suite.selected() {
            let name = &case.name;
            let Some(old) = self.cases.get(name) else {
                return Err(Error::usage(format!("the baseline lacks the case `{name}`"), RENEW));
            };
            let is_by_name = matches!(
                case.launch.outcome,
                Some(OutcomeChoice::Stored(OutcomeRef::Name(_) | OutcomeRef::Newest(_)))
            );
            if !is_by_name && old.fingerprint != Some(case.fingerprint()) {
                let message =
                    format!("the case `{name}` has another rubric or message in the baseline");
                return Err(Error::usage(message, RENEW));
            }
            if old
                .row_fingerprint
                .as_ref()
                .zip(case.row_fingerprint(&suite.runtime))
                .is_some_and(|(old, new)| *old != new)
            {
                let message = format!(
                    "the case `{name}` has another row in the baseline, and the grader reads the row"
                );
                return Err(Error::usage(message, RENEW));
            }
            is_same_agent &= old.agent_fingerprint.is_some()
                && old.agent_fingerprint == case.agent_fingerprint(&suite.runtime);
        }
        if is_same_agent { Err(same_work()) } else { Ok(()) }
    }

    /// The differences that may be meant, and are better known before the test is paid for.
    pub fn warnings(&self, suite: &Suite) -> Vec<String> {
        let other_files = match (&self.local_grader, &suite.local_grader) {
            (Some(old), Some(new)) if old.files != new.files => {
                Some("a file that the grader's command names has changed since the baseline ran")
            }
            (None, Some(_)) => Some("the baseline does not show that this local grader judged it"),
            _ => None,
        };
        let other_limit = suite.selected().find_map(|case| {
            let (old, new) = self.cases.get(&case.name)?.max_iterations.zip(case.max_iterations())?;
            (old != new).then(|| format!("the baseline had `max_iterations` {old} for the case `{}`, and the new agent has {new}", case.name))
        });
        other_files.map(String::from).into_iter().chain(other_limit).collect()
    }

    /// A report of the stored trials that were paired with those of `new`.
    pub(super) fn as_used(&self, suite: &Suite, new: &SuiteReport) -> SuiteReport {
        let mut runs: Vec<_> = suite.cases.iter().map(|_| CaseTrials::default()).collect();
        for ((index, case), ran) in suite.selected_with_index().zip(&new.cases) {
            let partners = ran.trials.iter().filter(|trial| !trial.stopped_at_decision);
            let numbers: BTreeSet<_> = partners.map(|trial| trial.trial).collect();
            let trials = self.cases[&case.name]
                .trials
                .iter()
                .zip(1..)
                .filter(|(_, number)| numbers.contains(number));
            runs[index] =
                CaseTrials::of(trials.map(|(trial, _)| trial.clone()).collect(), Money::ZERO);
        }
        let mut report = SuiteReport::new(suite, runs, true);
        for case in &mut report.cases {
            let old = &self.cases[&case.name];
            (case.agent_id, case.agent_version, case.model) =
                (old.agent_id.clone(), old.agent_version, old.model.clone());
            (case.max_iterations, case.row_fingerprint) =
                (old.max_iterations, old.row_fingerprint.clone());
            case.agent_fingerprint.clone_from(&old.agent_fingerprint);
        }
        (report.agent_version, report.local_grader) =
            (report.one_agent_version(), self.local_grader.clone());
        report
    }
}
