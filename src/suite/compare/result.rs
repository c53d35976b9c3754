//! The result of comparing two runs, as it is printed. It is format 1, and only gains keys.

use indexmap::IndexMap;
use serde::Serialize;

use crate::{
    model::{Exit, Money, excerpt, percent},
    suite::{
        Counts, SuiteReport, criteria,
        regression::{Finding, p_better},
        stats::{self, Stratum},
    },
};

#[derive(Debug, Serialize)]
pub struct Change {
    pub old: f64,
    pub new: f64,
    pub change: f64,
    /// 95%, for the change.
    pub interval: [f64; 2],
}

impl Change {
    pub(super) fn of(strata: &[Stratum]) -> Option<Self> {
        stats::change(strata).map(|(old, new, interval)| Self {
            old,
            new,
            change: new - old,
            interval,
        })
    }
}

#[derive(Debug, Serialize)]
pub struct Pair<T> {
    pub old: T,
    pub new: T,
}

/// A case or a tag.
#[derive(Debug, Serialize)]
pub struct Moved {
    pub name: String,
    #[serde(flatten)]
    pub counts: Pair<Counts>,
    /// Old and new, with the cases weighted alike in both, as in the test.
    #[serde(skip)]
    rates: [f64; 2],
    pub change: f64,
    pub collapsed: bool,
}

impl Moved {
    /// `None` unless both sides have a verdict.
    pub(super) fn of(name: &str, strata: &[Stratum], collapsed: bool) -> Option<Self> {
        let Change { old, new, change, .. } = Change::of(strata)?;
        let sum = |side: fn(&Stratum) -> Counts| strata.iter().map(side).sum();
        let counts = Pair { old: sum(|pair| pair.0), new: sum(|pair| pair.1) };
        Some(Self { name: name.into(), counts, rates: [old, new], change, collapsed })
    }

    /// Those that collapsed, and then by the change times `weight`.
    pub(super) fn most_first(
        parts: impl Iterator<Item = Self>,
        weight: fn(&Self) -> usize,
    ) -> Vec<Self> {
        let (mut parts, size) =
            (Vec::from_iter(parts), |part: &Self| part.change.abs() * weight(part) as f64);
        parts.sort_by(|a, b| {
            b.collapsed
                .cmp(&a.collapsed)
                .then(size(b).total_cmp(&size(a)))
                .then(a.change.total_cmp(&b.change))
        });
        parts
    }
}

#[derive(Debug, Serialize)]
pub struct MovedCriterion {
    pub criterion: String,
    /// The trials whose last grade left it unmet.
    #[serde(flatten)]
    pub unmet: Pair<usize>,
    /// In their share of all trials with a verdict, since some graders list only what is unmet.
    pub change: f64,
}

impl MovedCriterion {
    pub(super) fn all(old: &SuiteReport, new: &SuiteReport) -> Vec<Self> {
        let mut pairs = IndexMap::new();
        for (side, report) in [(1, new), (0, old)] {
            for one in &report.criteria {
                let (_, unmet) =
                    pairs.entry(criteria::key(&one.criterion)).or_insert((&one.criterion, [0, 0]));
                unmet[side] = one.unmet_last;
            }
        }
        let trials = [old, new].map(|report| report.counts().decided().max(1) as f64);
        let moved = pairs.into_values().map(|(criterion, [old, new])| Self {
            criterion: criterion.clone(),
            unmet: Pair { old, new },
            change: new as f64 / trials[1] - old as f64 / trials[0],
        });
        let mut moved: Vec<_> = moved.filter(|one| one.change != 0.0).collect();
        moved.sort_by(|a, b| b.change.abs().total_cmp(&a.change.abs()));
        moved
    }
}

#[derive(Debug, Serialize)]
pub struct Comparison {
    pub format: u64,
    pub regression: bool,
    #[serde(rename = "exit_code")]
    pub exit: Exit,
    pub reason: String,
    /// Null where the reports cannot be compared.
    pub finding: Option<Finding>,
    /// Of the overall test.
    pub p_value: Option<f64>,
    #[serde(skip)]
    pub is_worse_overall: bool,
    /// The names of the tags and cases that did.
    pub collapsed: Vec<String>,
    /// A smaller drop in the pass rate is missed more than one time in five.
    pub detectable_drop: Option<f64>,
    pub trials: Pair<Counts>,
    pub pass_rate: Option<Change>,
    pub first_attempt_pass_rate: Option<Change>,
    pub rounds_per_pass: Pair<Option<f64>>,
    #[serde(rename = "cost_per_pass_micro_usd")]
    pub cost_per_pass: Pair<Option<Money>>,
    /// Those that collapsed first, and then those in which most trials changed.
    pub tags: Vec<Moved>,
    pub criteria: Vec<MovedCriterion>,
    /// The cases whose pass rate changed: those that collapsed first, and then the largest change.
    pub moved: Vec<Moved>,
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub reports: Pair<SuiteReport>,
}

impl Comparison {
    pub(super) fn sentence(&self, finding: Finding, strata: &[Stratum], p_worse: f64) -> String {
        let shown = |p: f64| if p < 0.0001 { "p < 0.0001".into() } else { format!("p = {p:.4}") };
        let rates = self.pass_rate.as_ref().map_or(String::new(), |rate| {
            format!("from {} to {}", percent(rate.old), percent(rate.new))
        });
        let fall = format!("the pass rate fell {rates} ({})", shown(p_worse));
        match (finding, self.worst_collapse()) {
            (Finding::Worse, None) => format!("worse: {fall}"),
            (Finding::Worse, Some(collapse)) if self.is_worse_overall => {
                format!("worse: {fall}, and {collapse}")
            }
            (Finding::Worse, Some(collapse)) => {
                format!("worse: {collapse}, while the overall pass rate went {rates}")
            }
            (Finding::Better, _) => {
                format!("better: the pass rate rose {rates} ({})", shown(p_better(strata)))
            }
            (Finding::NoChange, _) => {
                let drop = self.detectable_drop.map_or("any size".into(), |drop| {
                    format!("up to {} points", percent(drop).trim_end_matches('%'))
                });
                format!(
                    "no change found ({}), though these sizes could have missed a drop of {drop}",
                    shown(p_worse)
                )
            }
        }
    }

    fn worst_collapse(&self) -> Option<String> {
        let parts = self
            .tags
            .iter()
            .map(|tag| ("tag", tag))
            .chain(self.moved.iter().map(|case| ("case", case)));
        let mut collapsed = parts.filter(|(_, part)| part.collapsed);
        let (kind, Moved { name, rates, .. }) = collapsed.next()?;
        let [old, new] = rates.map(percent);
        let others = match collapsed.count() {
            0 => String::new(),
            count => format!(" ({count} more did too)"),
        };
        Some(format!("the {kind} `{}` collapsed from {old} to {new}{others}", excerpt(name, 40)))
    }
}
