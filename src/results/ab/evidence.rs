//! The evidence on an A/B test's overall pass rate: two betting products, updated a pair at a time.
//!
//! Each product is the wealth of a gambler who starts with 1 and bets against one claim. While that
//! claim is true the bets are fair at best, so the wealth reaches 20 at most one time in 20, however
//! long one watches (Ville's inequality). A stake may depend on earlier pairs, but not on the case:
//! staking more on steady cases would test a weighted rate in place of the overall one.

use std::{fmt, str::FromStr};

use super::{Bounds, Results};
use crate::{
    model::exact_percent,
    results::{Pair, TrialStatus},
};

pub const NEEDED: f64 = 20.0;
/// The most of its wealth that a product can lose on one pair.
const MOST_LOSS: f64 = 0.9;
/// The stakes begin as if this many pairs had been seen, with the sides differing in a quarter.
/// With fewer, a lucky start makes them too large.
const PRIOR_PAIRS: f64 = 12.0;

/// The drop in the overall pass rate that must not get through.
#[derive(Debug, Clone, Copy, derive_more::From, derive_more::Into)]
pub struct Margin(f64);

impl FromStr for Margin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rate = text.parse().ok().filter(|rate| 0.0 < *rate && *rate < 1.0);
        rate.map(Self).ok_or("give a number between 0 and 1, as in 0.1 for a drop of 10 points")
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let points = exact_percent(self.0).replace('%', "");
        write!(f, "{points} {}", if points == "1" { "point" } else { "points" })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Answer {
    Worse,
    NotWorse,
    /// It would be `NotWorse`, but the old agent has no pass, or both pass less than the margin.
    NothingToFallFrom,
}

#[derive(Debug, Clone, Copy)]
pub struct Evidence {
    margin: f64,
    /// The pass rate of a stored baseline.
    pub stored: Option<Bounds>,
    pub pairs: usize,
    /// The trials among them that have no verdict.
    pub missing: usize,
    passes: Pair<usize>,
    /// Against "the new agent is no worse".
    worse: Product,
    /// Against "it is worse by the margin or more".
    not_worse: Product,
}

#[derive(Debug, Clone, Copy)]
struct Product {
    wealth: f64,
    /// The pairs whose sides differed, as this product takes them.
    unequal: usize,
}

impl Product {
    /// The mean square of the difference within a pair.
    fn spread(self, pairs: usize) -> f64 {
        (self.unequal as f64 + PRIOR_PAIRS / 4.0) / (pairs as f64 + PRIOR_PAIRS)
    }
}

impl Evidence {
    /// `stored` leaves room for the margin: see `Bounds::room`.
    pub fn new(Margin(margin): Margin, stored: Option<Bounds>) -> Self {
        let start = Product { wealth: 1.0, unequal: 0 };
        Self {
            margin,
            stored,
            pairs: 0,
            missing: 0,
            passes: Pair::default(),
            worse: start,
            not_worse: start,
        }
    }

    /// With no pair counted.
    pub fn afresh(&self) -> Self {
        Self::new(Margin(self.margin), self.stored)
    }

    pub fn add(&mut self, results: Results) {
        // Each product takes what is unknown in the way that is worst for it.
        let drop = results.drop(self.stored);
        let [on_worse, on_not_worse] = self.stakes(self.pairs, self.edge());
        self.worse.wealth *= 1.0 + on_worse * drop.low;
        self.not_worse.wealth *= 1.0 + on_not_worse * (self.margin - drop.high);
        self.worse.unequal += usize::from(drop.low != 0.0);
        self.not_worse.unequal += usize::from(drop.high != 0.0);
        self.pairs += 1;
        self.missing += results.missing();
        self.passes.old += usize::from(results.old == Some(TrialStatus::Passed));
        self.passes.new += usize::from(results.new == TrialStatus::Passed);
    }

    /// What a product expects to win on a pair if its answer is right. Missing verdicts take their
    /// share off the margin, and a stake that ignored this would lose as fast as it won.
    fn edge(&self) -> f64 {
        let missing_share = self.missing as f64 / (2.0 * (self.pairs as f64 + PRIOR_PAIRS));
        (self.margin - missing_share).max(self.margin / 2.0)
    }

    /// Those that make the wealth grow fastest (Kelly's), for worse and for not worse.
    fn stakes(&self, pairs: usize, edge: f64) -> [f64; 2] {
        let margin = self.margin;
        if let Some(Bounds { low, high }) = self.stored {
            // These make each product a likelihood ratio of the two rates (Wald's test).
            let bad = high - margin;
            return [low, bad].map(|rate| (low - bad) / (rate * (1.0 - rate)));
        }
        [
            (edge / self.worse.spread(pairs)).min(MOST_LOSS),
            (edge / (self.not_worse.spread(pairs) + margin * margin))
                .min(MOST_LOSS / (1.0 - margin)),
        ]
    }

    /// For worse and for not worse.
    pub fn wealth(&self) -> [f64; 2] {
        [self.worse.wealth, self.not_worse.wealth]
    }

    pub fn answer(&self) -> Option<Answer> {
        match self.wealth().map(|wealth| wealth >= NEEDED) {
            [true, _] => Some(Answer::Worse),
            [_, true] if self.could_have_fallen() => Some(Answer::NotWorse),
            [_, true] => Some(Answer::NothingToFallFrom),
            _ => None,
        }
    }

    /// Two broken agents can each pass a case by accident, such as one that only forbids something.
    fn could_have_fallen(&self) -> bool {
        let Pair { old, new } = self.passes;
        self.stored.is_some() || (old > 0 && old.max(new) as f64 >= self.margin * self.pairs as f64)
    }

    /// False only if no results of this many more pairs could give an answer.
    pub fn could_answer_within(&self, more: usize) -> bool {
        let [on_worse, on_not_worse] = self.stakes(self.pairs + more, self.margin);
        let [smallest, largest] = Results::extreme_drops(self.stored);
        let best = |wealth: f64, gain: f64| wealth * (1.0 + gain).powf(more as f64);
        best(self.worse.wealth, on_worse * largest)
            .max(best(self.not_worse.wealth, on_not_worse * (self.margin - smallest)))
            >= NEEDED
    }

    /// Whether so many verdicts are missing that they use up half of the margin.
    pub fn lacks_many_verdicts(&self) -> bool {
        self.missing > 0 && self.missing as f64 >= self.margin * self.pairs as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use TrialStatus::*;

    const STATUSES: [TrialStatus; 3] = [Passed, Failed, NoVerdict];

    fn after(
        margin: &str,
        pairs: impl IntoIterator<Item = (TrialStatus, TrialStatus)>,
    ) -> Evidence {
        let mut evidence = Evidence::new(margin.parse().unwrap(), None);
        for (old, new) in pairs {
            if evidence.answer().is_none() {
                evidence.add(Results::paired(old, new));
            }
        }
        evidence
    }

    fn some_history(random: &mut fastrand::Rng) -> Evidence {
        let margin = ["0.01", "0.1", "0.5", "0.99"][random.usize(..4)];
        let pairs = random.usize(..30);
        after(
            margin,
            (0..pairs).map(|_| (STATUSES[random.usize(..3)], STATUSES[random.usize(..3)])),
        )
    }

    #[test]
    fn a_pass_by_accident_is_nothing_to_fall_from_unless_the_new_agent_works() {
        for (new, answer) in [(Failed, Answer::NothingToFallFrom), (Passed, Answer::NotWorse)] {
            let pairs = [(Passed, Passed)].into_iter().chain([(Failed, new); 500]);
            assert_eq!(after("0.1", pairs).answer(), Some(answer));
        }
    }

    #[test]
    fn only_verdicts_give_an_answer() {
        for (pair, answer) in [
            ((Passed, Failed), Some(Answer::Worse)),
            ((Passed, Passed), Some(Answer::NotWorse)),
            ((Failed, Failed), Some(Answer::NothingToFallFrom)),
            ((Failed, Passed), Some(Answer::NothingToFallFrom)),
            ((Passed, NoVerdict), None),
            ((NoVerdict, Failed), None),
            ((NoVerdict, NoVerdict), None),
        ] {
            assert_eq!(after("0.1", [pair; 500]).answer(), answer, "{pair:?}");
        }
    }

    /// The formulas are those of docs/statistics.md.
    #[test]
    fn each_pair_multiplies_the_evidence_as_documented_and_20_decides() {
        let mut random = fastrand::Rng::with_seed(3);
        for margin in [0.05, 0.1, 0.3, 0.6].repeat(50) {
            let (mut evidence, rate) = (Evidence::new(Margin(margin), None), random.f64());
            let (mut worse, mut not_worse, mut unequal) = (1.0_f64, 1.0_f64, 3.0);
            while worse.max(not_worse) < 20.0 {
                assert_eq!(evidence.answer(), None);
                let [old, new] = [(); 2].map(|()| u8::from(random.f64() < rate));
                let (d, v) =
                    (f64::from(old) - f64::from(new), unequal / (evidence.pairs + 12) as f64);
                worse *= 1.0 + (margin / v).min(0.9) * d;
                not_worse *=
                    1.0 + (margin / (v + margin * margin)).min(0.9 / (1.0 - margin)) * (margin - d);
                unequal += d.abs();
                let [old, new] = [old, new].map(|passed| [Failed, Passed][usize::from(passed)]);
                evidence.add(Results::paired(old, new));
                let [own_worse, own_not_worse] = evidence.wealth();
                assert!(
                    (own_worse / worse - 1.0).abs() + (own_not_worse / not_worse - 1.0).abs()
                        < 1e-9
                );
            }
            assert_eq!(
                evidence.answer().map(|answer| answer == Answer::Worse),
                Some(worse >= 20.0)
            );
        }
    }

    #[test]
    fn against_a_stored_baseline_each_product_is_the_ratio_of_the_two_rates() {
        let mut evidence = Evidence::new(Margin(0.1), Some(Bounds { low: 0.78, high: 0.82 }));
        for new in [Passed, Passed, Failed] {
            evidence.add(Results { old: None, new });
        }
        let ratio = (0.78_f64 / 0.72).powi(2) * (0.22 / 0.28);
        let [worse, not_worse] = evidence.wealth();
        assert!((worse * ratio - 1.0).abs() + (not_worse / ratio - 1.0).abs() < 1e-12);
    }

    /// Another threshold moves the errors out of their range, and another stake the length.
    #[test]
    fn each_answer_is_wrong_a_little_under_one_time_in_20() {
        const RUNS: usize = 5000;
        let mut random = fastrand::Rng::with_seed(4);
        for (new_rate, wrong, usual_pairs) in
            [(0.8, Answer::Worse, 175..195), (0.7, Answer::NotWorse, 205..225)]
        {
            let (mut errors, mut pairs) = (0, 0);
            for _ in 0..RUNS {
                let mut evidence = Evidence::new(Margin(0.1), None);
                while evidence.answer().is_none() {
                    let [old, new] = [0.8, new_rate]
                        .map(|rate| if random.f64() < rate { Passed } else { Failed });
                    evidence.add(Results::paired(old, new));
                }
                errors += usize::from(evidence.answer() == Some(wrong));
                pairs += evidence.pairs;
            }
            assert!((RUNS * 36 / 1000..=RUNS / 20).contains(&errors), "{wrong:?}: {errors}");
            assert!(usual_pairs.contains(&(pairs / RUNS)), "{wrong:?}: {}", pairs / RUNS);
        }
    }

    #[test]
    fn a_missing_verdict_never_gains_more_than_either_verdict() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let (before, other) = (some_history(&mut random), STATUSES[random.usize(..3)]);
            let is_old = random.bool();
            let [passed, failed, missing] = STATUSES.map(|own| {
                let mut evidence = before;
                evidence.add(if is_old {
                    Results::paired(own, other)
                } else {
                    Results::paired(other, own)
                });
                evidence.wealth()
            });
            assert!(
                (0..2)
                    .all(|side| missing[side] > 0.0
                        && missing[side] <= passed[side].min(failed[side]))
            );
        }
    }

    #[test]
    fn no_pairs_answer_sooner_than_is_said_to_be_possible() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..2000 {
            let before = some_history(&mut random);
            let (mut evidence, mut more) = (before, 0);
            let lean = [Results::paired(Passed, Failed), Results::paired(Failed, Passed)]
                [random.usize(..2)];
            while evidence.answer().is_none() {
                evidence.add(if random.bool() { lean } else { Results::paired(Passed, Passed) });
                more += 1;
            }
            assert!(before.could_answer_within(more), "{before:?} {more}");
        }
    }
}
