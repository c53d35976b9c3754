//! The trials of a stored baseline that a test uses, and whether they are enough.

use std::collections::HashMap;

use crate::{
    model::{Error, Result, counted, limits, percent},
    results::{
        Counts,
        ab::{Bounds, Margin},
    },
};

pub struct Sample {
    /// Each case gives this many, so that all weigh alike, as they do on the new side.
    pub rounds: usize,
    /// By the index of the case in the suite.
    pub cases: HashMap<usize, Counts>,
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

    /// Refuses one whose luck could take up the whole margin, and warns of one that comes near it.
    pub fn check(&self, margin: Margin) -> Result<Option<String>> {
        let (counts, bounds, width) = (self.counts(), self.bounds(), f64::from(margin));
        let refuse = |why: String, hint: &str| {
            Err(Error::usage(format!("--baseline cannot be used: {why}"), hint))
        };
        let trials =
            format!("{} ({} for each case)", counted(counts.total(), "trial"), self.rounds);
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
        if bounds.room(width) >= width / 4.0 {
            return Ok(None);
        }
        let larger = self.enough_rounds(width).map(|rounds| {
            format!(
                "{} would do: vetta suite run FILE --repeat {rounds} --report main.json",
                counted(rounds * self.cases.len(), "trial")
            )
        });
        let hint = larger.unwrap_or(
            "no number of such trials would do; give a larger --margin, or run the old agent too"
                .into(),
        );
        let missing =
            (counts.no_verdict > 0).then(|| format!(", and {} have no verdict", counts.no_verdict));
        let size = format!("it has {trials}{}", missing.unwrap_or_default());
        match bounds.room(width) > 0.0 {
            true => Ok(Some(format!(
                "the baseline is barely large enough, which makes every test long: {size}; {hint}"
            ))),
            false => refuse(
                format!(
                    "it is too small for a margin of {margin}: {size}, so its true pass rate may be anywhere from {} to {}",
                    percent(bounds.low),
                    percent(bounds.high)
                ),
                &hint,
            ),
        }
    }

    /// With as many such trials, luck takes up half of what the missing verdicts leave of the margin.
    fn enough_rounds(&self, margin: f64) -> Option<usize> {
        let counts = self.counts();
        let left = margin - counts.no_verdict as f64 / counts.total() as f64;
        let is_enough = |rounds: &usize| {
            let [passed, failed] =
                [counts.passed, counts.failed].map(|count| count * rounds / self.rounds);
            let no_verdict = rounds * self.cases.len() - passed - failed;
            Bounds::of_stored(Counts { passed, failed, no_verdict, not_run: 0 }, 1).room(margin)
                >= left / 2.0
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
        let sample =
            Sample { rounds: counts.total(), cases: (0..10).map(|case| (case, counts)).collect() };
        let checked = sample.check("0.1".parse().unwrap());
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
