//! How two runs differ, in figures that decide nothing.

use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet},
    rc::Rc,
};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::Pairing;
use crate::{
    model::{Money, Wording},
    results::{
        CaseReport, Counts, SuiteReport,
        stats::{self, Stratum},
    },
};

#[derive(Debug, Serialize)]
pub struct Differences {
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
}

impl Differences {
    /// `has_collapsed` takes the place of a tag, or of a case after all the tags.
    pub fn of(
        old: &SuiteReport,
        new: &SuiteReport,
        pairing: &Pairing,
        has_collapsed: impl Fn(usize) -> bool,
    ) -> Self {
        let Pairing { cases, strata, tag_names, tags } = pairing;
        let first_attempts: Vec<_> =
            cases.iter().map(|(old, new)| (old.first_attempts(), new.first_attempts())).collect();
        let moved_tags =
            tag_names.iter().zip(tags).enumerate().filter_map(|(part, (name, cases))| {
                Moved::of(
                    name,
                    &Vec::from_iter(cases.iter().map(|case| strata[*case])),
                    has_collapsed(part),
                )
            });
        let moved_cases = cases.iter().enumerate().filter_map(|(case, (old, _))| {
            Moved::of(&old.name, &[strata[case]], has_collapsed(tags.len() + case))
        });
        Self {
            trials: Pair { old: old.counts(), new: new.counts() },
            pass_rate: Change::of(strata),
            first_attempt_pass_rate: Change::of(&first_attempts),
            rounds_per_pass: Pair { old: old.rounds_per_pass(), new: new.rounds_per_pass() },
            cost_per_pass: Pair { old: old.totals.cost_per_pass, new: new.totals.cost_per_pass },
            tags: Moved::most_first(moved_tags, |tag| tag.counts.new.decided()),
            criteria: if cases.is_empty() {
                Vec::new()
            } else {
                MovedCriterion::all(old, new, pairing)
            },
            moved: Moved::most_first(moved_cases.filter(|case| case.change != 0.0), |_| 1),
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Change {
    pub old: f64,
    pub new: f64,
    pub change: f64,
    /// 95%, for the change. An A/B test has none, since its results decide when it stops.
    pub interval: Option<[f64; 2]>,
}

impl Change {
    pub fn of(strata: &[Stratum]) -> Option<Self> {
        stats::change(strata).map(|(old, new, interval)| Self {
            old,
            new,
            change: new - old,
            interval: Some(interval),
        })
    }
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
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
    pub(super) rates: [f64; 2],
    pub change: f64,
    pub collapsed: bool,
}

impl Moved {
    /// `None` unless both sides have a verdict.
    fn of(name: &str, strata: &[Stratum], collapsed: bool) -> Option<Self> {
        let Change { old, new, change, .. } = Change::of(strata)?;
        let sum = |side: fn(&Stratum) -> Counts| strata.iter().map(side).sum();
        let counts = Pair { old: sum(|pair| pair.0), new: sum(|pair| pair.1) };
        Some(Self { name: name.into(), counts, rates: [old, new], change, collapsed })
    }

    /// Those that collapsed, and then by the change times `weight`.
    fn most_first(parts: impl Iterator<Item = Self>, weight: fn(&Self) -> usize) -> Vec<Self> {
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

impl Pair<Counts> {
    /// How the new pass rate stands to the old. `None` if the trials with no result could turn that.
    pub fn direction(self) -> Option<Ordering> {
        let Self { old, new } = self;
        let with = |old_more: usize, new_more: usize| {
            ((new.passed + new_more) * old.total()).cmp(&((old.passed + old_more) * new.total()))
        };
        let (worst, best) = (with(old.undecided(), 0), with(0, new.undecided()));
        (worst == best && old.decided().min(new.decided()) > 0).then_some(worst)
    }
}

#[derive(Debug, Serialize)]
pub struct MovedCriterion {
    pub criterion: Rc<str>,
    /// The trials whose last grade left it unmet.
    #[serde(flatten)]
    pub unmet: Pair<usize>,
    /// The trials with a verdict, of the cases that have it. Some graders list only what is unmet.
    #[serde(skip)]
    pub of: Pair<usize>,
    /// In their share of those.
    pub change: f64,
}

impl MovedCriterion {
    fn all(old: &SuiteReport, new: &SuiteReport, pairing: &Pairing) -> Vec<Self> {
        let mut trials = HashMap::<_, [usize; 2]>::new();
        for ((old, new), (old_counts, new_counts)) in pairing.cases.iter().zip(&pairing.strata) {
            let names = old.criteria.all.iter().chain(&new.criteria.all);
            for key in HashSet::<_>::from_iter(names.map(|name| Wording::key(name))) {
                let [old, new] = trials.entry(key).or_default();
                (*old, *new) = (*old + old_counts.decided(), *new + new_counts.decided());
            }
        }
        let mut rows = IndexMap::new();
        for (side, report) in [(1, new), (0, old)] {
            for one in &report.criteria {
                let key = Wording::key(&one.criterion);
                let of = trials.get(&key).copied().unwrap_or_default();
                let (_, unmet, of) = rows.entry(key).or_insert((&one.criterion, [0, 0], of));
                // An older report does not say which of its cases have a criterion.
                (unmet[side], of[side]) = (one.unmet_last, of[side].max(one.graded));
            }
        }
        let judged = rows.into_values().filter(|(.., of)| !of.contains(&0));
        let moved = judged.map(|(criterion, [old, new], [of_old, of_new])| Self {
            criterion: criterion.clone(),
            unmet: Pair { old, new },
            of: Pair { old: of_old, new: of_new },
            change: new as f64 / of_new as f64 - old as f64 / of_old as f64,
        });
        let mut moved: Vec<_> = moved.filter(|one| one.change != 0.0).collect();
        moved.sort_by(|a, b| b.change.abs().total_cmp(&a.change.abs()));
        moved
    }
}

impl SuiteReport {
    fn rounds_per_pass(&self) -> Option<f64> {
        let rounds: Vec<_> = self.cases.iter().flat_map(CaseReport::rounds_of_passes).collect();
        (!rounds.is_empty()).then(|| rounds.iter().sum::<usize>() as f64 / rounds.len() as f64)
    }
}

impl CaseReport {
    /// What the counts would be if no revision were allowed.
    fn first_attempts(&self) -> Counts {
        self.counted().with_passes(self.rounds_of_passes().filter(|rounds| *rounds == 1).count())
    }
}
