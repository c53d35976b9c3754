//! The evidence on one guarded tag. It bets as the overall test does, with fixed stakes.

use super::{Bounds, NEEDED, Results};
use crate::results::Counts;

/// The drop of which a green clears each guarded tag.
pub const TAG_MARGIN: f64 = 0.5;
/// Shared among the tags, so that all together raise a false alarm one time in 100.
const NEEDED_FOR_A_FALL: f64 = 100.0;
const ON_A_FALL: f64 = 0.7;
const ON_NO_COLLAPSE: f64 = 1.2;

/// What a pair with this drop multiplies the evidence against a collapse by.
fn held_by(drop: f64) -> f64 {
    1.0 + ON_NO_COLLAPSE * (TAG_MARGIN - drop)
}

#[derive(Debug, Clone, Copy)]
pub struct TagEvidence {
    /// The tag's pass rate in a stored baseline.
    stored: Option<Bounds>,
    pub pairs: usize,
    /// Each product as a share of what it has to reach.
    fell: f64,
    held: f64,
    /// For good, though it may yet be found to have fallen.
    pub is_cleared: bool,
}

impl TagEvidence {
    /// One of this many `tags`.
    pub fn new(tags: usize, stored: Option<Bounds>) -> Self {
        let fell = 1.0 / (NEEDED_FOR_A_FALL * tags as f64);
        let is_cleared = stored.is_some_and(|old| old.high < TAG_MARGIN);
        Self { stored, pairs: 0, fell, held: 1.0 / NEEDED, is_cleared }
    }

    pub fn add(&mut self, results: Results) {
        let drop = results.drop(self.stored);
        self.pairs += 1;
        self.fell *= 1.0 + ON_A_FALL * drop.low;
        self.held *= held_by(drop.high);
        self.is_cleared |= self.held >= 1.0;
    }

    /// About how many pairs clear a tag of a stored baseline, for a new agent that passes as often.
    pub fn pairs_to_clear(stored: Counts) -> f64 {
        let (bounds, rate) =
            (Bounds::of_stored(stored, 1), stored.passed as f64 / stored.total() as f64);
        let gain = |score: f64| held_by(bounds.high - score).ln();
        match Self::new(1, Some(bounds)).is_cleared {
            true => 0.0,
            false => NEEDED.ln() / (rate * gain(1.0) + (1.0 - rate) * gain(0.0)).max(0.0),
        }
    }

    pub fn has_collapsed(&self) -> bool {
        self.fell >= 1.0
    }

    /// False only if no results of this many more pairs could make it collapse.
    pub fn could_collapse_within(&self, more: usize) -> bool {
        let [_, largest] = Results::extreme_drops(self.stored);
        self.fell * (1.0 + ON_A_FALL * largest).powf(more as f64) >= 1.0
    }

    pub fn could_clear_within(&self, more: usize) -> bool {
        let [smallest, _] = Results::extreme_drops(self.stored);
        self.held * held_by(smallest).powf(more as f64) >= 1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::TrialStatus::*;

    #[test]
    fn seven_equal_pairs_clear_one_tag_in_ten_and_fourteen_lost_ones_break_it() {
        for (old, new, decided) in [
            (Passed, Passed, Some((7, false))),
            (Failed, Failed, Some((7, false))),
            (Passed, Failed, Some((14, true))),
            (Passed, NoVerdict, None),
            (NoVerdict, Failed, None),
        ] {
            let mut tag = TagEvidence::new(10, None);
            let found = (1..500).find_map(|pairs| {
                tag.add(Results::paired(old, new));
                (tag.is_cleared || tag.has_collapsed()).then_some((pairs, tag.has_collapsed()))
            });
            assert_eq!(found, decided, "{old:?} {new:?}");
        }
    }
}
