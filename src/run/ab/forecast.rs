//! How many more pairs an A/B test will probably take, found by playing it on with seeded results.

use fastrand::Rng;

use crate::{
    model::limits,
    results::{
        Pair, TrialStatus,
        ab::{Answer, Evidence},
    },
};

const PLAYS: usize = 201;

/// `None` stands for more than any test may run.
#[derive(Debug, PartialEq)]
pub struct Forecast {
    pub median: Option<usize>,
    /// One test in ten takes more.
    pub unlucky: Option<usize>,
}

impl Forecast {
    /// Where both sides pass at this rate.
    pub fn for_equal_agents(evidence: Evidence, rate: f64) -> Self {
        let roll = |random: &mut Rng| {
            if random.f64() < rate { TrialStatus::Passed } else { TrialStatus::Failed }
        };
        Self::of(evidence, |random| Pair { old: roll(random), new: roll(random) })
    }

    /// Where the pairs to come are like those `seen`, of which there is at least one.
    pub fn going_on(evidence: Evidence, seen: &[Pair<TrialStatus>]) -> Self {
        Self::of(evidence, |random| seen[random.usize(..seen.len())])
    }

    /// From pairs to sessions, rounded up to two significant digits since a forecast is no finer.
    pub fn in_sessions(self, sides_run: usize) -> Self {
        let [median, unlucky] =
            [self.median, self.unlucky].map(|pairs| Some(roughly(pairs? * sides_run)));
        Self { median, unlucky }
    }

    fn of(start: Evidence, draw: impl Fn(&mut Rng) -> Pair<TrialStatus>) -> Self {
        let mut random = Rng::with_seed(0);
        let mut play = || {
            let mut evidence = start;
            // Wealth this low does not come back.
            let has_hope =
                |evidence: &Evidence| evidence.wealth().iter().any(|wealth| *wealth > 1e-9);
            while evidence.answer().is_none()
                && evidence.pairs < limits::TRIALS / 2
                && has_hope(&evidence)
            {
                evidence.add(draw(&mut random));
            }
            let has_decided = matches!(evidence.answer(), Some(Answer::Worse | Answer::NotWorse));
            has_decided.then_some(evidence.pairs - start.pairs)
        };
        let mut pairs: [_; PLAYS] = std::array::from_fn(|_| play());
        pairs.sort_by_key(|pairs| pairs.unwrap_or(usize::MAX));
        Self { median: pairs[PLAYS / 2], unlucky: pairs[PLAYS * 9 / 10] }
    }
}

fn roughly(count: usize) -> usize {
    count.next_multiple_of(10_usize.pow(count.max(10).ilog10() - 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use TrialStatus::*;

    #[test]
    fn steady_agents_are_quick_and_missing_verdicts_never_decide() {
        let start = Evidence::new("0.1".parse().unwrap());
        assert_eq!(
            Forecast::for_equal_agents(start, 1.0),
            Forecast { median: Some(38), unlucky: Some(38) }
        );
        assert!((120..190).contains(&Forecast::for_equal_agents(start, 0.8).median.unwrap()));
        assert_eq!(Forecast::going_on(start, &[Pair { old: Passed, new: NoVerdict }]).median, None);
        assert_eq!([0, 7, 76, 301, 1000, 12_345].map(roughly), [0, 7, 76, 310, 1000, 13_000]);
    }
}
