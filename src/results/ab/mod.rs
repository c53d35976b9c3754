//! The result of an A/B test, as it is printed, stored and read back.

mod evidence;

use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{
    Header,
    compare::{Differences, Pair, Pairing},
    suite_report::SuiteReport,
};
use crate::model::{Exit, Money, tolerant::or_default};
pub use evidence::{Answer, Evidence, Margin, NEEDED};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Worse,
    NotWorse,
    #[default]
    Undecided,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Trials,
    Cost,
    /// The stored baseline has no trial left for the next case.
    Baseline,
    /// So many pairs in a row lack a verdict that something is broken.
    NoVerdicts,
}

/// The evidence for each answer after some pairs. It decides at 20.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Point {
    pub pairs: usize,
    pub worse: f64,
    pub not_worse: f64,
}

impl Point {
    pub const START: Self = Self { pairs: 0, worse: 1.0, not_worse: 1.0 };
}

#[apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Debug, Serialize, Deserialize)]
pub struct AbSummary {
    pub decision: Decision,
    pub margin: f64,
    /// Of both sides, with those that were reused, replaced or stopped, and without a stored baseline's.
    pub sessions: usize,
    /// What those cost.
    #[serde(rename = "cost_micro_usd")]
    pub cost: Option<Money>,
    /// The sessions with no verdict that a later one replaced.
    pub replaced: Pair<usize>,
    /// What left it undecided.
    pub limit: Option<Limit>,
    /// About how many more would decide an undecided test. Null if none are likely to.
    pub more_sessions: Option<usize>,

    /// It ends with the last pair that was counted. A long test has a point every few pairs.
    pub evidence: Vec<Point>,
}

#[derive(Debug, Serialize)]
pub struct AbReport {
    #[serde(flatten)]
    pub header: Header,
    #[serde(flatten)]
    pub summary: AbSummary,
    /// The largest fall first, and without the trials that were stopped at the decision.
    #[serde(flatten)]
    pub differences: Differences,
    #[serde(flatten, with = "Sides")]
    pub reports: Pair<SuiteReport>,
}

#[derive(Serialize)]
#[serde(remote = "Pair<SuiteReport>")]
struct Sides {
    #[serde(rename = "baseline")]
    old: SuiteReport,
    new: SuiteReport,
}

impl AbReport {
    /// `None` unless both sides have the same cases.
    pub fn new(header: Header, summary: AbSummary, reports: Pair<SuiteReport>) -> Option<Self> {
        let Pair { old, new } = &reports;
        let mut differences = Differences::of(old, new, &Pairing::of(old, new)?, |_| false);
        for (counts, report) in
            [(&mut differences.trials.old, old), (&mut differences.trials.new, new)]
        {
            counts.no_verdict = counts.no_verdict.saturating_sub(report.stopped_at_decision());
        }
        for rate in [&mut differences.pass_rate, &mut differences.first_attempt_pass_rate]
            .into_iter()
            .flatten()
        {
            rate.interval = None;
        }
        for parts in [&mut differences.tags, &mut differences.moved] {
            parts.sort_by(|a, b| a.change.total_cmp(&b.change));
        }
        Some(Self { header, summary, differences, reports })
    }

    /// The two sides have no rates to reach, so they carry the test's result.
    pub fn settle(&mut self, exit: Exit, reason: String) {
        for side in [&mut self.reports.old, &mut self.reports.new] {
            side.header.settle(exit, format!("one side of an A/B test: {}", side.totals.counts));
        }
        self.header.settle(exit, reason);
    }

    pub fn last_point(&self) -> Point {
        self.summary.evidence.last().copied().unwrap_or(Point::START)
    }
}

impl SuiteReport {
    pub fn stopped_at_decision(&self) -> usize {
        self.cases
            .iter()
            .flat_map(|case| &case.trials)
            .filter(|trial| trial.stopped_at_decision)
            .count()
    }
}
