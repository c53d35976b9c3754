//! From counts of trials to an exit code.

use std::{collections::HashMap, fmt};

use derive_more::{Add, Sum};
use serde::{Deserialize, Serialize};

use super::{Trial, TrialStatus};
use crate::{model::Exit, suite::Suite};

/// 0.7 × 10 is a little over 7 in binary, and must still mean 7 passes.
const ROUNDING: f64 = 1e-9;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Add, Sum)]
pub struct Counts {
    pub passed: usize,
    pub failed: usize,
    #[serde(default)]
    pub no_verdict: usize,
    #[serde(default)]
    pub not_run: usize,
}

impl Counts {
    pub fn of(trials: &[Trial]) -> Self {
        let mut counts = Self { not_run: trials.len(), ..Self::default() };
        trials.iter().for_each(|trial| counts.end(trial.status));
        counts
    }

    pub fn decided(self) -> usize {
        self.passed + self.failed
    }

    pub fn total(self) -> usize {
        self.decided() + self.no_verdict + self.not_run
    }

    /// Those that have no verdict, or did not run.
    pub fn undecided(self) -> usize {
        self.no_verdict + self.not_run
    }

    /// One of the trials that are `not_run` has ended.
    pub fn end(&mut self, status: TrialStatus) {
        self.not_run -= 1;
        *self.of_status(status) += 1;
    }

    pub fn of_status(&mut self, status: TrialStatus) -> &mut usize {
        match status {
            TrialStatus::Passed => &mut self.passed,
            TrialStatus::Failed => &mut self.failed,
            TrialStatus::NoVerdict => &mut self.no_verdict,
        }
    }

    /// As they would be if no more than `most` of the passes had been passes.
    pub fn with_passes(self, most: usize) -> Self {
        let passed = self.passed.min(most);
        Self { passed, failed: self.decided() - passed, ..self }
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

    /// For a table, in which no verdict at all must not look like a pass.
    pub fn exit_shown(self, min_rate: f64) -> Exit {
        if self.decided() == 0 { Exit::NoVerdict } else { self.exit_against(min_rate) }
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

/// `exits` has one for each rate, and `total` counts every trial.
pub fn exit(exits: impl IntoIterator<Item = Exit>, total: Counts) -> Exit {
    // A rate of 0 is reached by a run in which nothing was graded, and that must not pass.
    let if_reached = if total.decided() > 0 { Exit::Success } else { Exit::NoVerdict };
    exits.into_iter().fold(if_reached, |worst, exit| match (worst, exit) {
        (Exit::RubricNotMet, _) | (_, Exit::Success) => worst,
        _ => exit,
    })
}

/// The counts as they are, and as they would be if all that is `not_run` passed, or failed.
const ASSUMPTIONS: [fn(Counts) -> Counts; 3] = [
    |now| now,
    |now| Counts { passed: now.passed + now.not_run, not_run: 0, ..now },
    |now| Counts { failed: now.failed + now.not_run, not_run: 0, ..now },
];

/// Every rate that a suite has to reach, kept up to date a trial at a time.
pub struct Rates {
    /// The counts and the least rate: first of all trials, then of each tag and case.
    rates: Vec<(Counts, f64)>,
    /// For each case, the indices of the rates that it counts towards.
    of_case: Vec<Vec<usize>>,
    /// For each assumption, how many rates give each exit code.
    exits: [HashMap<Exit, usize>; 3],
}

impl Rates {
    /// `counts` has one for each case of the suite.
    pub fn new(suite: &Suite, counts: impl Iterator<Item = Counts>) -> Self {
        let of_tags = suite.min_tag_pass_rate.values().copied();
        let least = [suite.min_total_pass_rate.unwrap_or_default()].into_iter().chain(of_tags);
        let mut rates: Vec<_> = least.map(|least| (Counts::default(), least)).collect();
        let tags: HashMap<_, _> = suite.min_tag_pass_rate.keys().zip(1..).collect();
        let mut of_case = Vec::new();
        for (case, counts) in suite.cases.iter().zip(counts) {
            let of_tags = case.tags.iter().filter_map(|tag| tags.get(tag).copied());
            let own: Vec<_> = of_tags.chain([0, rates.len()]).collect();
            rates.push((Counts::default(), case.min_pass_rate));
            own.iter().for_each(|index| rates[*index].0 = rates[*index].0 + counts);
            of_case.push(own);
        }
        let exits = ASSUMPTIONS.map(|assumption| {
            let mut exits = HashMap::new();
            for (counts, least) in &rates {
                *exits.entry(assumption(*counts).exit_against(*least)).or_default() += 1;
            }
            exits
        });
        Self { rates, of_case, exits }
    }

    pub fn end(&mut self, case: usize, status: TrialStatus) {
        for index in &self.of_case[case] {
            let (before, least) = self.rates[*index];
            let after = &mut self.rates[*index].0;
            after.end(status);
            for (assumption, exits) in ASSUMPTIONS.iter().zip(&mut self.exits) {
                *exits.entry(assumption(before).exit_against(least)).or_default() -= 1;
                *exits.entry(assumption(*after).exit_against(least)).or_default() += 1;
            }
        }
    }

    pub fn exit(&self) -> Exit {
        self.exit_in(0)
    }

    /// Whether the trials that are `not_run` can no longer change the exit code.
    pub fn is_settled(&self) -> bool {
        (1..ASSUMPTIONS.len()).all(|assumption| self.exit_in(assumption) == self.exit())
    }

    fn exit_in(&self, assumption: usize) -> Exit {
        let given = self.exits[assumption].iter().filter(|(_, count)| **count > 0);
        exit(given.map(|(exit, _)| *exit), ASSUMPTIONS[assumption](self.rates[0].0))
    }
}

#[cfg(test)]
mod tests {
    use super::{TrialStatus::*, *};
    use crate::suite::fixtures;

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
            let sizes: Vec<_> = (0..random.usize(1..4)).map(|_| (random.usize(1..6), 1)).collect();
            let mut suite = fixtures::suite(&sizes);
            suite.min_total_pass_rate = random.bool().then(|| random.f64());
            suite.min_tag_pass_rate.insert("tag".into(), random.f64());
            for case in &mut suite.cases {
                case.min_pass_rate = if random.bool() { random.f64() } else { 0.0 };
                case.tags.extend(random.bool().then(|| "tag".into()));
            }
            let unrun =
                |(not_run, _): &(usize, _)| Counts { not_run: *not_run, ..Counts::default() };
            let mut counts: Vec<_> = sizes.iter().map(unrun).collect();
            let (mut rates, mut settled) = (Rates::new(&suite, counts.iter().copied()), None);
            while let Some(case) = random
                .choice(Vec::from_iter((0..counts.len()).filter(|case| counts[*case].not_run > 0)))
            {
                settled = settled.or(rates.is_settled().then(|| rates.exit()));
                let status = [Passed, Failed, NoVerdict][random.usize(..3)];
                counts[case].end(status);
                rates.end(case, status);
            }
            let afresh = Rates::new(&suite, counts.iter().copied()).exit();
            assert_eq!([settled.unwrap_or(afresh), rates.exit()], [afresh; 2], "{counts:?}");
        }
    }
}
