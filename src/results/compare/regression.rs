//! The two tests that decide a comparison: of all cases together, and of each tag and case alone.

use serde::Serialize;

use crate::results::{
    Counts,
    stats::{self, Stratum},
};

/// With room for rounding where p is exactly the level.
const LEVEL: f64 = 0.05 + 1e-12;
/// For all parts together.
const COLLAPSE_LEVEL: f64 = 0.01 + 1e-12;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    Worse,
    Better,
    NoChange,
}

#[derive(Debug, PartialEq)]
pub enum Doubt {
    TooFewTrials,
    /// This many trials have no verdict, and could turn the answer.
    MissingVerdicts(usize),
}

pub struct Tests {
    pub p_value: f64,
    /// Whether each tag has collapsed, and then each case.
    pub collapsed: Vec<bool>,
}

impl Tests {
    /// `strata` has one for each case, and a tag is the indices of its cases.
    pub fn of(strata: &[Stratum], tags: &[Vec<usize>]) -> Self {
        let tags: Vec<Vec<_>> =
            tags.iter().map(|cases| cases.iter().map(|case| strata[*case]).collect()).collect();
        let parts: Vec<_> = tags.iter().map(Vec::as_slice).chain(strata.chunks(1)).collect();
        let least: Vec<_> = parts.iter().map(|part| stats::least_p(part)).collect();
        let level = level_for_each(least.clone());
        let has_collapsed =
            |(part, least): (&&[Stratum], f64)| least <= level && stats::p_worse(part) <= level;
        Self {
            p_value: stats::p_worse(strata),
            collapsed: parts.iter().zip(least).map(has_collapsed).collect(),
        }
    }

    pub fn is_worse_overall(&self) -> bool {
        self.p_value <= LEVEL
    }

    fn is_worse(&self) -> bool {
        self.is_worse_overall() || self.collapsed.contains(&true)
    }

    /// `strata` and `tags` are those that were tested.
    pub fn finding(&self, strata: &[Stratum], tags: &[Vec<usize>]) -> Result<Finding, Doubt> {
        let missing = strata.iter().map(|(old, new)| old.undecided() + new.undecided()).sum();
        let against_it = with_missing(strata, self.is_worse());
        if stats::least_p(strata) > LEVEL {
            let would_be_enough = stats::least_p(&against_it) <= LEVEL;
            return Err(if would_be_enough {
                Doubt::MissingVerdicts(missing)
            } else {
                Doubt::TooFewTrials
            });
        }
        if missing > 0 && Self::of(&against_it, tags).is_worse() != self.is_worse() {
            return Err(Doubt::MissingVerdicts(missing));
        }
        Ok(match self.is_worse() {
            true => Finding::Worse,
            false if p_better(strata).max(p_better(&against_it)) <= LEVEL => Finding::Better,
            false => Finding::NoChange,
        })
    }
}

pub fn p_better(strata: &[Stratum]) -> f64 {
    stats::p_worse(&Vec::from_iter(strata.iter().map(|(old, new)| (*new, *old))))
}

/// Tarone's correction: the level is shared only among the parts that are large enough to reach
/// their share. `least` has the smallest p-value that each part's size allows.
fn level_for_each(mut least: Vec<f64>) -> f64 {
    least.sort_by(f64::total_cmp);
    let is_enough = |shares: &usize| least[*shares] > COLLAPSE_LEVEL / *shares as f64;
    COLLAPSE_LEVEL / (1..least.len()).find(is_enough).unwrap_or(least.len()) as f64
}

/// The counts had every missing verdict gone one side's way.
fn with_missing(strata: &[Stratum], favouring_new: bool) -> Vec<Stratum> {
    let filled = |counts: Counts, passes: bool| {
        let passed = counts.passed + if passes { counts.undecided() } else { 0 };
        Counts { passed, failed: counts.total() - passed, ..Counts::default() }
    };
    strata
        .iter()
        .map(|(old, new)| (filled(*old, !favouring_new), filled(*new, favouring_new)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts(passed: usize, failed: usize, no_verdict: usize) -> Counts {
        Counts { passed, failed, no_verdict, not_run: 0 }
    }

    #[test]
    fn thousands_of_small_cases_do_not_hide_a_large_one_that_collapsed() {
        let mut strata = vec![(counts(4, 1, 0), counts(5, 0, 0)); 3000];
        strata.push((counts(10, 0, 0), counts(2, 8, 0)));
        let tests = Tests::of(&strata, &[]);
        assert_eq!(tests.collapsed.iter().position(|is| *is), Some(3000));
        assert_eq!(tests.finding(&strata, &[]), Ok(Finding::Worse));
    }

    #[test]
    fn missing_verdicts_can_hide_a_collapse_or_feign_one() {
        for (new, finding) in [
            (counts(0, 0, 20), Err(Doubt::MissingVerdicts(20))),
            (counts(0, 4, 16), Err(Doubt::MissingVerdicts(16))),
            (counts(0, 18, 2), Ok(Finding::Worse)),
            (counts(18, 0, 2), Ok(Finding::Better)),
        ] {
            let strata = [(counts(20, 0, 0), new), (counts(50, 50, 0), counts(100, 0, 0))];
            assert_eq!(Tests::of(&strata, &[]).finding(&strata, &[]), finding);
        }
    }
}
