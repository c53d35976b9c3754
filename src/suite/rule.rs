//! From counts of trials to an exit code.

use std::{fmt, iter::Sum};

use serde::{Deserialize, Serialize};

use crate::model::Exit;

/// 0.7 × 10 is a little over 7 in binary, and must still mean 7 passes.
const ROUNDING: f64 = 1e-9;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    pub passed: usize,
    pub failed: usize,
    #[serde(default)]
    pub no_verdict: usize,
    #[serde(default)]
    pub not_run: usize,
}

impl Counts {
    pub fn decided(self) -> usize {
        self.passed + self.failed
    }

    pub fn total(self) -> usize {
        self.decided() + self.no_verdict + self.not_run
    }

    pub fn pass_rate(self) -> Option<f64> {
        (self.decided() > 0).then(|| self.passed as f64 / self.decided() as f64)
    }

    pub fn exit_against(self, min_rate: f64) -> Exit {
        let needed = (min_rate * self.total() as f64 - ROUNDING).ceil() as usize;
        if self.passed >= needed {
            Exit::Success
        } else if self.total() - self.failed < needed {
            Exit::RubricNotMet
        } else {
            Exit::NoVerdict
        }
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |a, b| Self {
            passed: a.passed + b.passed,
            failed: a.failed + b.failed,
            no_verdict: a.no_verdict + b.no_verdict,
            not_run: a.not_run + b.not_run,
        })
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} passed, {} failed, {} with no verdict",
            self.passed, self.failed, self.no_verdict
        )?;
        if self.not_run > 0 { write!(f, ", {} not run", self.not_run) } else { Ok(()) }
    }
}

/// `cases` holds each case's counts and its least pass rate.
pub fn exit(cases: &[(Counts, f64)], min_total_rate: Option<f64>) -> Exit {
    let total: Counts = cases.iter().map(|(counts, _)| *counts).sum();
    let each = cases.iter().map(|(counts, rate)| counts.exit_against(*rate));
    let exits: Vec<_> = each.chain(min_total_rate.map(|rate| total.exit_against(rate))).collect();
    // A rate of 0 is reached by a run in which nothing was graded, and that must not pass.
    let if_reached = if total.decided() > 0 { Exit::Success } else { Exit::NoVerdict };
    [Exit::RubricNotMet, Exit::NoVerdict]
        .into_iter()
        .find(|exit| exits.contains(exit))
        .unwrap_or(if_reached)
}

/// Whether the trials that are `not_run` can no longer change the exit code.
pub fn is_settled(cases: &[(Counts, f64)], min_total_rate: Option<f64>) -> bool {
    let if_all = |end: fn(Counts) -> Counts| {
        let ended: Vec<_> = cases
            .iter()
            .map(|(counts, rate)| (Counts { not_run: 0, ..end(*counts) }, *rate))
            .collect();
        exit(&ended, min_total_rate)
    };
    let now = exit(cases, min_total_rate);
    if_all(|counts| Counts { passed: counts.passed + counts.not_run, ..counts }) == now
        && if_all(|counts| Counts { failed: counts.failed + counts.not_run, ..counts }) == now
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_is_met_by_exactly_its_share() {
        for percent in 0..=100 {
            let counts = |passed| Counts { passed, failed: 100 - passed, ..Counts::default() };
            assert_eq!(counts(percent).exit_against(percent as f64 / 100.0), Exit::Success);
            assert!(
                percent == 0
                    || counts(percent - 1).exit_against(percent as f64 / 100.0)
                        == Exit::RubricNotMet
            );
        }
    }

    #[test]
    fn once_settled_no_further_trial_changes_the_exit_code() {
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..3000 {
            let case = |random: &mut fastrand::Rng| {
                let rate = if random.bool() { random.f64() } else { 0.0 };
                (Counts { not_run: random.usize(1..6), ..Counts::default() }, rate)
            };
            let mut cases: Vec<_> = (0..random.usize(1..4)).map(|_| case(&mut random)).collect();
            let total = random.bool().then(|| random.f64());
            let mut settled = None;
            while let Some(index) = random.choice(
                (0..cases.len()).filter(|index| cases[*index].0.not_run > 0).collect::<Vec<_>>(),
            ) {
                settled = settled.or(is_settled(&cases, total).then(|| exit(&cases, total)));
                let Counts { passed, failed, no_verdict, not_run } = &mut cases[index].0;
                *not_run -= 1;
                *[passed, failed, no_verdict][random.usize(..3)] += 1;
            }
            assert!(
                settled.is_none_or(|early| early == exit(&cases, total)),
                "{cases:?} {total:?}"
            );
        }
    }
}
