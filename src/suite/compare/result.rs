//! The result of comparing two runs, as it is printed. It is format 1, and only gains keys.

use indexmap::IndexMap;
use serde::Serialize;

use crate::{
    model::{Exit, Money, excerpt, percent},
    suite::{
        Counts, CriterionReport, SuiteReport, criteria,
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
    pub change: f64,
    pub collapsed: bool,
}

impl Moved {
    /// `None` unless both sides have a verdict.
    pub(super) fn of(
        name: &str,
        strata: impl Iterator<Item = Stratum> + Clone,
        collapsed: bool,
    ) -> Option<Self> {
        let (old, new): (Counts, Counts) =
            (strata.clone().map(|pair| pair.0).sum(), strata.map(|pair| pair.1).sum());
        let change = new.pass_rate()? - old.pass_rate()?;
        Some(Self { name: name.into(), counts: Pair { old, new }, change, collapsed })
    }

    pub(super) fn most_first(parts: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut parts = Vec::from_iter(parts);
        parts.sort_by(|a, b| {
            let by_size = b.change.abs().total_cmp(&a.change.abs());
            b.collapsed.cmp(&a.collapsed).then(by_size).then(a.change.total_cmp(&b.change))
        });
        parts
    }
}

#[derive(Debug, Serialize)]
pub struct MovedCriterion {
    pub criterion: String,
    /// Null on a side where no grade marked it.
    #[serde(flatten)]
    pub counts: Pair<Option<CriterionReport>>,
    /// In the share of trials whose last grade left it unmet.
    pub change: f64,
}

impl MovedCriterion {
    pub(super) fn all(old: &SuiteReport, new: &SuiteReport) -> Vec<Self> {
        let mut pairs: IndexMap<_, [Option<&CriterionReport>; 2]> = IndexMap::new();
        for (side, report) in [(1, new), (0, old)] {
            for one in &report.criteria {
                pairs.entry(criteria::key(&one.criterion)).or_default()[side] = Some(one);
            }
        }
        let unmet = |one: Option<&CriterionReport>| {
            one.map_or(0.0, |one| one.unmet_last as f64 / one.graded.max(1) as f64)
        };
        let moved = pairs.into_values().filter_map(|[old, new]| {
            Some(Self {
                criterion: new.or(old)?.criterion.clone(),
                counts: Pair { old: old.cloned(), new: new.cloned() },
                change: unmet(new) - unmet(old),
            })
        });
        let mut moved: Vec<_> = moved.filter(|one| one.change != 0.0).collect();
        // A wording that one side used once must not come before a criterion that moved by dozens.
        let trials = |one: &Self| {
            let graded =
                [&one.counts.old, &one.counts.new].into_iter().flatten().map(|side| side.graded);
            one.change.abs() * graded.max().unwrap_or_default() as f64
        };
        moved.sort_by(|a, b| trials(b).total_cmp(&trials(a)));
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
    /// Those that collapsed first, and then the largest change.
    pub tags: Vec<Moved>,
    pub criteria: Vec<MovedCriterion>,
    /// The cases whose pass rate changed, in the order of the tags.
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
        let (kind, Moved { name, counts, .. }) = collapsed.next()?;
        let [old, new] =
            [counts.old, counts.new].map(|side| percent(side.pass_rate().unwrap_or_default()));
        let others = match collapsed.count() {
            0 => String::new(),
            count => format!(" ({count} more did too)"),
        };
        Some(format!("the {kind} `{}` collapsed from {old} to {new}{others}", excerpt(name, 40)))
    }
}
