//! A suite's result, as it is printed, stored and read back.

use std::{
    collections::{BTreeMap, HashMap},
    ops::Not,
};

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_with::apply;

use super::{
    Counts, CountsFor, Header, MustMeetReport, Trial, TrialStatus,
    case_trials::CaseTrials,
    criteria::{CaseCriteria, CriteriaTally, CriterionReport},
    rule::{self, Rates},
    stats,
};
use crate::{
    local::LocalGrader,
    model::{
        AgentId, Exit, Money, SessionFile, SessionId, SharedText, Tokens, excerpt,
        tolerant::{key_by_key, or_default},
    },
    runtime::Runtime,
    suite::{Case, Items, Suite},
};

/// The figures of one case, or of all.
#[apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Summary {
    #[serde_with(skip_apply)]
    #[serde(flatten)]
    pub counts: Counts,
    /// Earlier sessions with no verdict, whose trials were started afresh.
    pub replaced: usize,
    pub pass_rate: Option<f64>,
    pub interval: Option<[f64; 2]>,
    pub rounds_per_pass: Option<f64>,
    #[serde(rename = "cost_micro_usd")]
    pub cost: Option<Money>,
    /// All that was spent, on failures too, for each pass.
    #[serde(rename = "cost_per_pass_micro_usd")]
    pub cost_per_pass: Option<Money>,
    /// Of the local runtime's models.
    pub tokens: Option<Tokens>,
}

impl Summary {
    fn over<'a>(cases: impl Iterator<Item = &'a CaseReport> + Clone) -> Self {
        let summaries = || cases.clone().map(|case| &case.summary);
        let (counts, cost) =
            (summaries().map(|one| one.counts).sum(), summaries().map(|one| one.cost).sum());
        let replaced = summaries().map(|one| one.replaced).sum();
        Self { replaced, ..Self::of(counts, cases.clone().flat_map(|case| &case.trials), cost) }
    }

    fn of<'a>(
        counts: Counts,
        trials: impl Iterator<Item = &'a Trial> + Clone,
        cost: Option<Money>,
    ) -> Self {
        let counted = trials.clone().filter(|trial| {
            trial.tokens.is_some() || (trial.session_id.is_some() && !trial.stopped_at_decision)
        });
        let tokens =
            counted.map(|trial| trial.tokens).reduce(|all, one| Some(all? + one?)).flatten();
        let rounds: usize = trials
            .filter(|trial| trial.status == TrialStatus::Passed)
            .map(|trial| trial.gate.iterations.len())
            .sum();
        Self { tokens, ..Self::new(counts, rounds, cost) }
    }

    /// `rounds` are those of the passes together.
    pub(super) fn new(counts: Counts, rounds: usize, cost: Option<Money>) -> Self {
        Self {
            counts,
            replaced: 0,
            pass_rate: counts.pass_rate(),
            interval: counts.pass_rate().map(|rate| stats::wilson(rate, counts.decided() as f64)),
            rounds_per_pass: (counts.passed > 0).then(|| rounds as f64 / counts.passed as f64),
            tokens: None,
            cost,
            cost_per_pass: cost.and_then(|cost| cost.per(counts.passed)),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct CaseReport {
    pub name: String,
    /// The task. The first release did not store it.
    #[serde(default, deserialize_with = "or_default")]
    pub message: Option<SharedText>,
    #[serde(default, deserialize_with = "or_default")]
    pub tags: Vec<String>,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(default, deserialize_with = "or_default")]
    pub min_pass_rate: f64,
    #[serde(default, deserialize_with = "or_default")]
    pub agent_id: Option<AgentId>,
    #[serde(default, deserialize_with = "or_default")]
    pub agent_version: Option<u64>,
    pub model: Option<String>,
    /// Null for a stored outcome, which has its own.
    pub max_iterations: Option<u8>,
    /// Only its first round counts, since its grader sees a cell that its message lacks.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Not::not")]
    pub one_round: bool,
    /// Of the message and the rubric.
    pub fingerprint: Option<String>,
    /// Of its dataset's row, in a local run, where the grader gets that too.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    pub row_fingerprint: Option<String>,
    /// By which `suite ab` knows a stored baseline to be the agent under test.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    pub agent_fingerprint: Option<String>,
    #[serde(flatten)]
    pub criteria: CaseCriteria,
    #[serde(default, deserialize_with = "read_trials")]
    pub trials: Vec<Trial>,
}

impl CaseReport {
    fn new(
        case: &Case,
        runtime: &Runtime,
        CaseTrials { mut trials, counts, discarded, discarded_trials }: CaseTrials,
    ) -> Self {
        // A session that was stopped at a decision may not have reported any use yet.
        let cost =
            |trial: &Trial| trial.cost().or(trial.stopped_at_decision.then_some(Money::ZERO));
        let cost = trials.iter().map(cost).chain([Some(discarded)]).sum();
        trials.sort_by_key(|trial| trial.trial);
        Self {
            name: case.name.clone(),
            message: case.launch.message.clone(),
            tags: case.tags.clone(),
            summary: Summary {
                replaced: discarded_trials.len(),
                ..Summary::of(counts, trials.iter(), cost)
            },
            min_pass_rate: case.min_pass_rate,
            agent_id: Some(case.launch.agent.clone()),
            agent_version: case.launch.agent_version,
            model: trials.iter().find_map(|trial| trial.model.clone()).or(case.model.clone()),
            max_iterations: case.max_iterations(),
            one_round: case.withheld_rounds.is_some(),
            fingerprint: Some(case.fingerprint()),
            row_fingerprint: case.row_fingerprint(runtime),
            agent_fingerprint: case.agent_fingerprint(runtime),
            criteria: CaseCriteria::default(),
            trials,
        }
    }

    /// `None` where only another rate holds it to account.
    pub fn needs(&self) -> Option<f64> {
        Some(self.min_pass_rate).filter(|least| *least > 0.0)
    }

    /// Without the trials that an A/B test did not count.
    pub fn counted(&self) -> Counts {
        self.counts_for(CountsFor::Tags)
    }

    /// It subtracts, since people trim the trials of a report and leave its counts.
    pub fn counts_for(&self, least: CountsFor) -> Counts {
        let mut counts = self.summary.counts;
        for trial in self.trials.iter().filter(|trial| trial.counts_for() < least) {
            let count = counts.of_status(trial.status);
            *count = count.saturating_sub(1);
        }
        counts
    }

    pub fn rounds_of_passes(&self) -> impl Iterator<Item = usize> {
        let passes = self.trials.iter().filter(|trial| trial.gate.passed && trial.is_counted());
        passes.map(|trial| trial.gate.iterations.len()).filter(|rounds| *rounds > 0)
    }

    /// No trial failed, lacks a verdict or did not run.
    pub fn always_passed(&self) -> bool {
        self.summary.counts.passed == self.summary.counts.total().max(1) && !self.breaks_must_meet()
    }

    pub fn breaks_must_meet(&self) -> bool {
        self.trials.iter().any(Trial::breaks_must_meet)
    }

    pub fn exit(&self) -> Exit {
        self.summary.counts.exit_against(self.min_pass_rate)
    }
}

/// The trials of all cases with one tag.
#[derive(Debug, Serialize, Deserialize)]
pub struct TagReport {
    pub name: String,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(default, deserialize_with = "or_default")]
    pub min_pass_rate: Option<f64>,
}

impl TagReport {
    fn all(suite: &Suite, cases: &[CaseReport]) -> Vec<Self> {
        let mut by_tag: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for case in cases {
            case.tags.iter().for_each(|tag| by_tag.entry(tag).or_default().push(case));
        }
        let report = |(name, cases): (&String, Vec<_>)| Self {
            name: name.clone(),
            summary: Summary::over(cases.into_iter()),
            min_pass_rate: suite.min_tag_pass_rate.get(name).copied(),
        };
        by_tag.into_iter().map(report).collect()
    }

    /// `None` if it has no rate to reach.
    pub fn exit(&self) -> Option<Exit> {
        self.min_pass_rate.map(|least| self.summary.counts.exit_against(least))
    }
}

#[apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct SuiteReport {
    #[serde_with(skip_apply)]
    #[serde(flatten)]
    pub header: Header,
    pub suite: String,
    /// In words, for people.
    pub agent: Option<String>,
    /// Null where the cases differ in it.
    pub agent_version: Option<u64>,
    #[serde_with(skip_apply)]
    #[serde(default)]
    pub stop_early: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub local_grader: Option<LocalGrader>,
    /// The report whose answers were graded again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answers_from: Option<String>,
    pub min_total_pass_rate: Option<f64>,
    #[serde_with(skip_apply)]
    #[serde(default, deserialize_with = "read_totals")]
    pub totals: Summary,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub must_meet: Vec<MustMeetReport>,
    pub tags: Vec<TagReport>,
    /// The worst first.
    pub criteria: Vec<CriterionReport>,
    #[serde_with(skip_apply)]
    pub cases: Vec<CaseReport>,
}

impl SuiteReport {
    /// `runs` holds one for each case of the suite.
    pub fn new(suite: &Suite, runs: Vec<CaseTrials>, stop_early: bool) -> Self {
        let exit = Rates::new(suite, runs.iter().map(|run| run.counts)).exit();
        let ran = suite.cases.iter().zip(runs).filter(|(case, _)| case.repeat > 0);
        let mut cases: Vec<_> =
            ran.map(|(case, run)| CaseReport::new(case, &suite.runtime, run)).collect();
        let mut criteria = CriteriaTally::default();
        for (case, ran) in suite.selected().zip(&mut cases) {
            ran.criteria = criteria.add(&Items::of(case), &ran.trials);
        }
        let mut report = Self {
            header: Header {
                name: Some(suite.name.clone()),
                started_at: Some(suite.started_at.to_string()),
                ..Header::default()
            },
            suite: suite.name.clone(),
            agent: suite.agent.clone(),
            agent_version: None,
            answers_from: None,
            stop_early,
            local_grader: suite.local_grader.clone(),
            min_total_pass_rate: suite.min_total_pass_rate,
            totals: Summary::over(cases.iter()),
            must_meet: MustMeetReport::all(suite, &cases),
            tags: TagReport::all(suite, &cases),
            criteria: criteria.worst_first(),
            cases,
        };
        report.agent_version = report.one_agent_version();
        let lapse = report.worst_lapse();
        let exit = rule::exit(
            [exit].into_iter().chain(lapse.map(MustMeetReport::exit)),
            report.totals.counts,
        );
        let why = match (exit, lapse) {
            (_, Some(lapse)) if lapse.exit() == exit => lapse.in_words(),
            (Exit::Success, _) => "every pass rate was reached".into(),
            (Exit::RubricNotMet, _) => report.missed_rates(),
            _ => "too few verdicts to tell".into(),
        };
        report.header.settle(exit, format!("{why}: {}", report.totals.counts));
        report
    }

    /// The worst criterion of `must_meet`, unless all are met.
    pub fn worst_lapse(&self) -> Option<&MustMeetReport> {
        self.must_meet.first().filter(|worst| worst.exit() != Exit::Success)
    }

    /// A service's are known only once they have been downloaded.
    pub fn list_files(&mut self, mut saved: HashMap<SessionId, Vec<SessionFile>>) {
        for Trial { session_id, gate, .. } in
            self.cases.iter_mut().flat_map(|case| &mut case.trials)
        {
            if let Some(files) = session_id.as_ref().and_then(|id| saved.remove(id)) {
                gate.files = files;
            }
        }
    }

    pub fn one_agent_version(&self) -> Option<u64> {
        let version = self.cases.first()?.agent_version;
        version.filter(|_| self.cases.iter().all(|case| case.agent_version == version))
    }

    /// Of the cases that it holds.
    pub fn counts(&self) -> Counts {
        self.cases.iter().map(|case| case.summary.counts).sum()
    }

    /// The same with their cost and rounds.
    pub fn of_cases(&self) -> Summary {
        Summary::over(self.cases.iter())
    }

    /// Whether `suite show` has left some of the run's cases out.
    pub fn is_partial(&self) -> bool {
        self.header.partial || self.counts() != self.totals.counts
    }

    /// `None` if there is no total rate to reach.
    pub fn total_exit(&self) -> Option<Exit> {
        self.min_total_pass_rate.map(|least| self.totals.counts.exit_against(least))
    }

    fn missed_rates(&self) -> String {
        const MISSED: Option<Exit> = Some(Exit::RubricNotMet);
        let tags: Vec<_> = self.tags.iter().filter(|tag| tag.exit() == MISSED).collect();
        let cases = self.cases.iter().filter(|case| Some(case.exit()) == MISSED).count();
        let total = (self.total_exit() == MISSED).then(|| "the total pass rate was missed".into());
        let tags = match tags.as_slice() {
            [] => None,
            [tag] => Some(format!("the tag `{}` missed its pass rate", excerpt(&tag.name, 40))),
            several => Some(format!("{} tags missed their pass rate", several.len())),
        };
        let cases = (cases > 0)
            .then(|| format!("{cases} of {} cases missed their pass rate", self.cases.len()));
        Vec::from_iter([total, tags, cases].into_iter().flatten()).join(", and ")
    }

    /// For a command that ran no trial.
    pub fn empty(exit: Exit, reason: String) -> Self {
        Self { header: Header::new(exit, reason), ..Self::default() }
    }
}

pub fn read_trials<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Trial>, D::Error> {
    Ok(Vec::deserialize(deserializer)?.into_iter().map(Trial::from_report).collect())
}

fn read_totals<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Summary, D::Error> {
    Ok(key_by_key(&Value::deserialize(deserializer)?))
}
