//! How many more pairs an A/B test will probably take, found by playing it on with seeded results.

use std::collections::HashMap;

use fastrand::Rng;

use super::{Sequence, Tally};
use crate::{
    model::limits,
    results::{
        TrialStatus,
        ab::{Answer, Results},
    },
};

const PLAYS: usize = 1000;
/// Of all plays together. Tests that are very long get fewer plays, so that the start is not slow.
const MOST_PAIRS: usize = 1_000_000;

/// `None` stands for more than any test may run.
#[derive(Debug, PartialEq)]
pub struct Forecast {
    pub median: Option<usize>,
    /// One test in ten takes more.
    pub unlucky: Option<usize>,
}

impl Forecast {
    /// Where both sides pass each of `cases` at the same `rate`.
    pub fn for_equal_agents(start: &Tally, cases: &[usize], rate: impl Fn(usize) -> f64) -> Self {
        Self::of(start, cases, |random, case| {
            let mut roll = || {
                if random.f64() < rate(case) { TrialStatus::Passed } else { TrialStatus::Failed }
            };
            Results { old: start.overall.stored.is_none().then(&mut roll), new: roll() }
        })
    }

    /// Where the pairs to come are like those that were counted, of the same case if it has any.
    pub fn going_on(Sequence { tally, counted, .. }: &Sequence) -> Option<Self> {
        let mut by_case = HashMap::<_, Vec<_>>::new();
        counted.iter().for_each(|(id, results)| by_case.entry(id.case).or_default().push(*results));
        let cases = Vec::from_iter(counted.iter().map(|(id, _)| id.case));
        let draw = |random: &mut Rng, case| match by_case.get(&case) {
            Some(seen) => seen[random.usize(..seen.len())],
            None => counted[random.usize(..counted.len())].1,
        };
        (!cases.is_empty()).then(|| Self::of(tally, &cases, draw))
    }

    /// From pairs to sessions, rounded up to two significant digits since a forecast is no finer.
    pub fn in_sessions(self, sides_run: usize) -> Self {
        let [median, unlucky] =
            [self.median, self.unlucky].map(|pairs| Some(roughly(pairs? * sides_run)));
        Self { median, unlucky }
    }

    fn of(start: &Tally, cases: &[usize], draw: impl Fn(&mut Rng, usize) -> Results) -> Self {
        let (mut random, mut played, mut lengths) = (Rng::with_seed(0), 0, Vec::new());
        while lengths.len() < PLAYS && played < MOST_PAIRS {
            let mut tally = start.clone();
            // Wealth this low does not come back.
            let has_hope =
                |tally: &Tally| tally.overall.wealth().iter().any(|wealth| *wealth > 1e-9);
            while tally.answer().is_none() && tally.pairs < limits::TRIALS / 2 && has_hope(&tally) {
                let open = tally.open_tags().next();
                let (cases, round) = open.map_or((cases, 1), |(tag, seen)| {
                    (&tag.cases, seen.pairs / tag.cases.len() + 1)
                });
                if open.is_some_and(|(tag, _)| round > tag.last_round()) {
                    break;
                }
                let case = cases[random.usize(..cases.len())];
                tally.add(case, round, draw(&mut random, case));
            }
            let has_decided = matches!(tally.answer(), Some(Answer::Worse | Answer::NotWorse));
            played += tally.pairs - start.pairs;
            lengths.push(has_decided.then_some(tally.pairs - start.pairs));
        }
        lengths.sort_by_key(|pairs| pairs.unwrap_or(usize::MAX));
        Self { median: lengths[lengths.len() / 2], unlucky: lengths[lengths.len() * 9 / 10] }
    }
}

fn roughly(count: usize) -> usize {
    count.next_multiple_of(10_usize.pow(count.max(10).ilog10() - 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::ab::{ARMS, Rounds};

    #[test]
    fn steady_agents_are_quick_and_missing_verdicts_never_decide() {
        let mut test = Sequence::plain("0.1", Rounds::new(vec![0], 0), 9);
        let for_rate = |rate| Forecast::for_equal_agents(&test.tally, &[0], |_| rate);
        assert_eq!(for_rate(1.0), Forecast { median: Some(38), unlucky: Some(38) });
        assert!((120..190).contains(&for_rate(0.8).median.unwrap()));
        while let Some(id) = test.next(|_| true, false) {
            test.end(
                id,
                if id.arm == ARMS.old { TrialStatus::Passed } else { TrialStatus::NoVerdict },
            );
        }
        assert_eq!(Forecast::going_on(&test).unwrap().median, None);
        assert_eq!([0, 7, 76, 301, 1000, 12_345].map(roughly), [0, 7, 76, 310, 1000, 13_000]);
    }
}
