//! What is known of a pair, where a verdict can be missing and a stored baseline can be lucky.

use serde::{Deserialize, Serialize};

use crate::results::{Counts, TrialStatus, stats::least_rate};

/// The share of stored baselines whose luck may be beyond either bound.
pub const LUCK: f64 = 0.01;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
}

impl Bounds {
    const UNKNOWN: Self = Self { low: 0.0, high: 1.0 };

    /// On the true rate of stored trials. `low` holds for this many `parts` at once, since any of
    /// them can make a red, whereas a green needs all.
    pub fn of_stored(counts: Counts, parts: usize) -> Self {
        let trials = counts.total();
        Self {
            low: least_rate(counts.passed, trials, LUCK / parts as f64),
            high: 1.0 - least_rate(counts.failed, trials, LUCK),
        }
    }

    /// What is left of the margin, to tell an equal agent from one that is that much worse.
    pub fn room(self, margin: f64) -> f64 {
        margin - (self.high - self.low)
    }
}

impl From<TrialStatus> for Bounds {
    fn from(status: TrialStatus) -> Self {
        match status {
            TrialStatus::Passed => Self { low: 1.0, high: 1.0 },
            TrialStatus::Failed => Self { low: 0.0, high: 0.0 },
            TrialStatus::NoVerdict => Self::UNKNOWN,
        }
    }
}

/// Of one pair. With a stored baseline it has no old trial.
#[derive(Debug, Clone, Copy)]
pub struct Results {
    pub old: Option<TrialStatus>,
    pub new: TrialStatus,
}

impl Results {
    #[cfg(test)]
    pub fn paired(old: TrialStatus, new: TrialStatus) -> Self {
        Self { old: Some(old), new }
    }

    /// The old side's score less the new one's.
    pub fn drop(self, stored: Option<Bounds>) -> Bounds {
        let old = self.old.map(Bounds::from).or(stored).unwrap_or(Bounds::UNKNOWN);
        let new = Bounds::from(self.new);
        Bounds { low: old.low - new.high, high: old.high - new.low }
    }

    /// The smallest and the largest drop of which a pair can make us sure.
    pub fn extreme_drops(stored: Option<Bounds>) -> [f64; 2] {
        stored.map_or([-1.0, 1.0], |old| [old.high - 1.0, old.low])
    }

    /// How many of its trials have no verdict.
    pub fn missing(self) -> usize {
        self.old.into_iter().chain([self.new]).filter(|one| *one == TrialStatus::NoVerdict).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values are SciPy's `beta.ppf`.
    #[test]
    fn a_stored_rate_has_exact_bounds_that_take_missing_verdicts_the_worst_way() {
        for (passed, failed, no_verdict, parts, expected) in [
            (1600, 400, 0, 1, [0.778355, 0.820445]),
            (50, 0, 0, 1, [0.912011, 1.000000]),
            (0, 10, 0, 1, [0.000000, 0.369043]),
            (80, 15, 5, 10, [0.653557, 0.922634]),
            (99000, 1000, 0, 1, [0.989243, 0.990718]),
        ] {
            let Bounds { low, high } =
                Bounds::of_stored(Counts { passed, failed, no_verdict, not_run: 0 }, parts);
            assert!(
                (low - expected[0]).abs() + (high - expected[1]).abs() < 2e-6,
                "{passed}: {low} {high}"
            );
        }
    }
}
