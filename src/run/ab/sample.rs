//! The trials of a stored baseline that a test uses, and whether they are enough.

use std::collections::HashMap;

use super::{Guard, Guards, guards::MOST_PAIRS};
use crate::{
    model::{Error, Result, counted, limits, percent},
    results::{
        Counts,
        ab::{Bounds, Margin, TagEvidence},
    },
};

/// A suggested size lets an equal agent clear each tag in about this many pairs.
const FEW_PAIRS: f64 = 50.0;

pub struct Sample {
    /// Each case gives this many, so that all weigh alike, as they do on the new side.
    pub rounds: usize,
    /// By the index of the case in the suite.
    pub cases: HashMap<usize, Counts>,
    /// The command chose only some of its suite's cases.
    pub is_part: bool,
}

impl Sample {
    pub fn of(&self, cases: &[usize]) -> Counts {
        cases.iter().map(|case| self.cases[case]).sum()
    }

    fn counts(&self) -> Counts {
        self.cases.values().copied().sum()
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of_stored(self.counts(), 1)
    }

    /// Refuses one whose luck could take up the whole margin, or a tag's, and warns of one that comes near it.
    pub fn check(&self, margin: Margin, guards: &Guards) -> Result<Option<String>> {
        let (counts, bounds, width) = (self.counts(), self.bounds(), f64::from(margin));
        let refuse = |why: String, hint: &str| {
            Err(Error::usage(format!("--baseline cannot be used: {why}"), hint))
        };
        if counts.passed == 0 {
            return refuse(
                "none of its trials passed, so there is nothing to fall from".into(),
                "check the old agent, the rubric and the grader, and make a new baseline",
            );
        }
        if bounds.high <= width {
            let rate = percent(counts.passed as f64 / counts.total() as f64);
            return refuse(
                format!("it passes {rate} of its trials, and so cannot fall by {margin}"),
                "give a smaller --margin",
            );
        }
        let hint = || self.larger(width, guards);
        let too_small = |what: String, counts: Counts| {
            let Bounds { low, high } = Bounds::of_stored(counts, 1);
            let why = format!(
                "it is too small for {what}: {}, so its true pass rate may be anywhere from {} to {}",
                self.size(counts),
                percent(low),
                percent(high)
            );
            refuse(why, &hint())
        };
        if bounds.room(width) <= 0.0 {
            return too_small(format!("a margin of {margin}"), counts);
        }
        let is_hopeless =
            |tag: &&Guard| TagEvidence::pairs_to_clear(self.of(&tag.cases)) > MOST_PAIRS as f64;
        if let Some(tag) = guards.tags.iter().find(is_hopeless) {
            return too_small(format!("the tag `{}`", tag.name), self.of(&tag.cases));
        }
        Ok((bounds.room(width) < width / 4.0).then(|| {
            format!(
                "the baseline is barely large enough, which makes every test long: {}; {}",
                self.size(counts),
                hint()
            )
        }))
    }

    fn size(&self, counts: Counts) -> String {
        let missing =
            (counts.no_verdict > 0).then(|| format!(", and {} have no verdict", counts.no_verdict));
        format!(
            "it has {} ({} for each case){}",
            counted(counts.total(), "trial"),
            self.rounds,
            missing.unwrap_or_default()
        )
    }

    /// How to make one that is large enough.
    fn larger(&self, margin: f64, guards: &Guards) -> String {
        let choice = if self.is_part { ", with the same --case or --tag" } else { "" };
        match self.enough_rounds(margin, guards) {
            Some(rounds) => format!(
                "{} would do{choice}: vetta suite run FILE --repeat {rounds} --report main.json",
                counted(rounds * self.cases.len(), "trial")
            ),
            None => "no number of such trials would do; give a larger --margin, or run the old agent too".into(),
        }
    }

    /// With as many such trials, luck takes up half of what the missing verdicts leave of the margin.
    fn enough_rounds(&self, margin: f64, guards: &Guards) -> Option<usize> {
        let (counts, tags) =
            (self.counts(), Vec::from_iter(guards.tags.iter().map(|tag| self.of(&tag.cases))));
        let left = margin - counts.no_verdict as f64 / counts.total() as f64;
        let is_enough = |rounds: &usize| {
            let grown = |counts: Counts| {
                let [passed, decided, all] = [counts.passed, counts.decided(), counts.total()]
                    .map(|count| count * rounds / self.rounds);
                Counts { passed, failed: decided - passed, no_verdict: all - decided, not_run: 0 }
            };
            Bounds::of_stored(grown(counts), 1).room(margin) >= left / 2.0
                && tags.iter().all(|tag| TagEvidence::pairs_to_clear(grown(*tag)) <= FEW_PAIRS)
        };
        let sizes = std::iter::successors(Some(self.rounds + 1), |rounds| {
            Some(rounds + rounds.div_ceil(20))
        });
        sizes
            .take_while(|rounds| left > 0.0 && rounds * self.cases.len() <= limits::TRIALS)
            .find(is_enough)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of ten like cases.
    fn check(passed: usize, failed: usize, no_verdict: usize) -> Result<Option<String>, String> {
        let counts = Counts { passed, failed, no_verdict, not_run: 0 };
        let sample = Sample {
            rounds: counts.total(),
            cases: (0..10).map(|case| (case, counts)).collect(),
            is_part: false,
        };
        let checked = sample.check("0.1".parse().unwrap(), &Guards::default());
        checked.map_err(|error| format!("{} {}", error.message, error.hint.unwrap()))
    }

    #[test]
    fn a_baseline_is_refused_with_the_size_that_would_do() {
        assert_eq!((check(160, 40, 0), check(10, 0, 0)), (Ok(None), Ok(None)));
        assert!(check(40, 10, 0).unwrap().unwrap().contains("barely"));
        for (refusal, why) in [
            (check(8, 2, 0), "1470 trials would do"),
            (check(4, 0, 0), "90 trials would do"),
            (check(800, 80, 120), "no number of such trials"),
            (check(0, 200, 0), "nothing to fall from"),
            (check(10, 190, 0), "cannot fall by 10 points"),
        ] {
            assert!(refusal.as_ref().is_err_and(|text| text.contains(why)), "{refusal:?}");
        }
    }
}
