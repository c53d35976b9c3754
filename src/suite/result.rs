//! A suite's result, which is also its JSON report. Keys can only be added to format 1.

use serde::Serialize;

use super::{Case, Counts, Suite, Trial, TrialStatus, ledger::CaseLedger, rule, stats};
use crate::model::{AgentId, Exit, Money};

pub const FORMAT: u64 = 1;

/// The figures of one case, or of all.
#[derive(Debug, Serialize)]
pub struct Summary {
    #[serde(flatten)]
    pub counts: Counts,
    pub pass_rate: Option<f64>,
    pub interval: Option<[f64; 2]>,
    pub rounds_per_pass: Option<f64>,
    #[serde(rename = "cost_micro_usd")]
    pub cost: Option<Money>,
    /// All that was spent, on failures too, for each pass.
    #[serde(rename = "cost_per_pass_micro_usd")]
    pub cost_per_pass: Option<Money>,
}

impl Summary {
    fn of<'a>(
        counts: Counts,
        trials: impl Iterator<Item = &'a Trial>,
        cost: Option<Money>,
    ) -> Self {
        let rounds: usize = trials
            .filter(|trial| trial.status == TrialStatus::Passed)
            .map(|trial| trial.gate.iterations.len())
            .sum();
        Self {
            counts,
            pass_rate: counts.pass_rate(),
            interval: counts.pass_rate().map(|rate| stats::wilson(rate, counts.decided() as f64)),
            rounds_per_pass: (counts.passed > 0).then(|| rounds as f64 / counts.passed as f64),
            cost,
            cost_per_pass: cost.and_then(|cost| cost.per(counts.passed)),
        }
    }
}

#[derive(Debug, Serialize)]
pub struct CaseResult {
    pub name: String,
    #[serde(flatten)]
    pub summary: Summary,
    pub min_pass_rate: f64,
    pub agent_id: AgentId,
    pub agent_version: Option<u64>,
    pub model: Option<String>,
    /// Null for a stored outcome, which has its own.
    pub max_iterations: Option<u8>,
    /// Of the message and the rubric.
    pub fingerprint: String,
    pub trials: Vec<Trial>,
}

impl CaseResult {
    fn new(case: &Case, CaseLedger { mut trials, counts, discarded, .. }: CaseLedger) -> Self {
        let cost = trials.iter().map(Trial::cost).chain([Some(discarded)]).sum();
        trials.sort_by_key(|trial| trial.trial);
        Self {
            name: case.name.clone(),
            summary: Summary::of(counts, trials.iter(), cost),
            min_pass_rate: case.min_pass_rate,
            agent_id: case.launch.agent.clone(),
            agent_version: case.launch.agent_version,
            model: trials.iter().find_map(|trial| trial.model.clone()).or(case.model.clone()),
            max_iterations: case.max_iterations(),
            fingerprint: case.fingerprint(),
            trials,
        }
    }

    pub fn exit(&self) -> Exit {
        self.summary.counts.exit_against(self.min_pass_rate)
    }
}

#[derive(Debug, Serialize)]
pub struct SuiteResult {
    pub format: u64,
    pub passed: bool,
    #[serde(rename = "exit_code")]
    pub exit: Exit,
    pub reason: String,
    pub suite: String,
    /// Null where the cases differ in it.
    pub agent_version: Option<u64>,
    pub stop_early: bool,
    pub min_total_pass_rate: Option<f64>,
    pub totals: Summary,
    pub cases: Vec<CaseResult>,
}

impl SuiteResult {
    /// `runs` holds one for each case of the suite.
    pub fn new(suite: &Suite, runs: Vec<CaseLedger>, stop_early: bool) -> Self {
        let ran = suite.cases.iter().zip(runs).filter(|(case, _)| case.repeat > 0);
        let cases: Vec<_> = ran.map(|(case, run)| CaseResult::new(case, run)).collect();
        let counts: Counts = cases.iter().map(|case| case.summary.counts).sum();
        let rates: Vec<_> =
            cases.iter().map(|case| (case.summary.counts, case.min_pass_rate)).collect();
        let exit = rule::exit(&rates, suite.min_total_pass_rate);
        let short = cases.iter().filter(|case| case.exit() == exit).count();
        let why = match (exit, short) {
            (Exit::Success, _) => "every pass rate was reached".into(),
            (Exit::RubricNotMet, 0) => "the total pass rate was missed".into(),
            (Exit::RubricNotMet, _) => {
                format!("{short} of {} cases missed their pass rate", cases.len())
            }
            _ => "too few verdicts to tell".into(),
        };
        let cost = cases.iter().map(|case| case.summary.cost).sum();
        let version = cases.first().and_then(|case| case.agent_version);
        Self {
            format: FORMAT,
            passed: exit == Exit::Success,
            exit,
            reason: format!("{why}: {counts}"),
            suite: suite.name.clone(),
            agent_version: version
                .filter(|_| cases.iter().all(|case| case.agent_version == version)),
            stop_early,
            min_total_pass_rate: suite.min_total_pass_rate,
            totals: Summary::of(counts, cases.iter().flat_map(|case| &case.trials), cost),
            cases,
        }
    }

    /// Records that something other than the rates decides the exit code.
    pub fn overrule(&mut self, exit: Exit, why: &str) {
        (self.passed, self.exit) = (false, exit);
        self.reason = format!("{why}: {}", self.totals.counts);
    }
}
