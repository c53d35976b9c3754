//! The result of an A/B test, as it is printed, stored and read back.

mod bounds;
mod evidence;
mod tag_evidence;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{
    Counts, CountsFor, Header, Trial,
    compare::{Change, Differences, Pair, Pairing},
    suite_report::SuiteReport,
};
use crate::model::{Exit, Money, counted, tolerant::or_default};
pub use bounds::{Bounds, Results};
pub use evidence::{Answer, Evidence, Margin, NEEDED};
pub use tag_evidence::{TAG_MARGIN, TagEvidence};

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
    /// A guarded tag has had all its pairs, and is neither cleared nor collapsed.
    Tag,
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

/// Where a test stands while it runs.
#[derive(Debug, Clone, Copy)]
pub struct Standing {
    pub overall: Evidence,
    /// With those that ran for tags alone.
    pub pairs: usize,
    /// The tags for which a green is waiting.
    pub open_tags: usize,
    pub answer: Option<Answer>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct GuardedTag {
    pub name: String,
    pub pairs: usize,
    /// Of a drop of 50 points.
    pub cleared: bool,
}

#[apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Debug, Serialize, Deserialize)]
pub struct AbSummary {
    pub decision: Decision,
    pub margin: f64,
    /// The guarded tags that fell.
    pub collapsed: Vec<String>,
    pub guarded_tags: Vec<GuardedTag>,
    /// Those with too few cases.
    pub unguarded_tags: Vec<String>,
    /// On a stored baseline's true pass rate.
    pub baseline_bounds: Option<Bounds>,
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

    /// On the overall rate, up to its last pair. A long test has a point every few pairs.
    pub evidence: Vec<Point>,
}

#[derive(Debug, Serialize)]
pub struct AbReport {
    #[serde(flatten)]
    pub header: Header,
    #[serde(flatten)]
    pub summary: AbSummary,
    /// Of the trials that count, the largest fall first.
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
        Some(Self { differences: Self::differences(&summary, &reports)?, header, summary, reports })
    }

    /// Its figures are then of these cases, as they would be if it were read again.
    pub fn keep_cases(&mut self, names: &HashSet<String>) {
        if self.reports.new.cases.iter().all(|case| names.contains(&case.name)) {
            return;
        }
        for side in [&mut self.reports.old, &mut self.reports.new] {
            side.cases.retain(|case| names.contains(&case.name));
        }
        self.differences = Self::differences(&self.summary, &self.reports)
            .expect("both sides keep the same cases");
    }

    /// Whether `suite show` has left some of its cases out.
    pub fn is_partial(&self) -> bool {
        self.reports.old.is_partial() || self.reports.new.is_partial()
    }

    /// Of the cases that the reports hold, but for the criteria, which are the whole test's.
    fn differences(
        summary: &AbSummary,
        Pair { old, new }: &Pair<SuiteReport>,
    ) -> Option<Differences> {
        let pairing = Pairing::of(old, new)?;
        let has_collapsed = |place| {
            pairing
                .tag_names
                .get(place)
                .is_some_and(|tag: &&String| summary.collapsed.contains(tag))
        };
        let mut differences = Differences::of(old, new, &pairing, has_collapsed);
        let cost_per_pass =
            Pair { old: old.of_cases().cost_per_pass, new: new.of_cases().cost_per_pass };
        // The pairs that ran for a tag would weight the overall figures towards it.
        let [(old, old_at_once), (new, new_at_once)] = [old, new].map(SuiteReport::overall);
        let change = |old, new| Some(Change { interval: None, ..Change::of(&[(old, new)])? });
        differences.trials = Pair { old, new };
        differences.cost_per_pass = cost_per_pass;
        differences.pass_rate = change(old, new);
        differences.first_attempt_pass_rate = change(old_at_once, new_at_once);
        for parts in [&mut differences.tags, &mut differences.moved] {
            parts.sort_by(|a, b| b.collapsed.cmp(&a.collapsed).then(a.change.total_cmp(&b.change)));
        }
        Some(differences)
    }

    /// The two sides have no rates to reach, so they carry the test's result.
    pub fn settle(&mut self, exit: Exit, reason: String) {
        for side in [&mut self.reports.old, &mut self.reports.new] {
            side.header.settle(exit, format!("one side of an A/B test: {}", side.totals.counts));
        }
        self.header.settle(exit, reason);
    }

    /// A count of pairs in words. Against a stored baseline each is only a new trial.
    pub fn pairs(&self, count: usize) -> String {
        counted(count, if self.summary.baseline_bounds.is_some() { "new trial" } else { "pair" })
    }

    pub fn last_point(&self) -> Point {
        self.summary.evidence.last().copied().unwrap_or(Point::START)
    }
}

impl SuiteReport {
    pub fn count_trials(&self, is_one: impl Fn(&Trial) -> bool) -> usize {
        self.cases.iter().flat_map(|case| &case.trials).filter(|trial| is_one(trial)).count()
    }

    /// The counts of the overall test, and what they would be if no revision were allowed.
    fn overall(&self) -> (Counts, Counts) {
        let counts: Counts = self.cases.iter().map(|case| case.counts_for(CountsFor::All)).sum();
        let at_once = self.count_trials(|trial| {
            trial.counts_for() == CountsFor::All
                && trial.gate.passed
                && trial.gate.iterations.len() == 1
        });
        (counts, counts.with_passes(at_once))
    }
}
