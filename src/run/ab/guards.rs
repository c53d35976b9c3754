//! Which tags an A/B test guards.

use std::collections::{BTreeMap, HashMap};

use crate::suite::Suite;

/// A tag is guarded if one case in this many has it.
const ONE_IN: usize = 20;
/// A tag that this many pairs leave open lacks too many verdicts, or too many stored trials.
pub const MOST_PAIRS: usize = 500;

#[derive(Default)]
pub struct Guards {
    pub tags: Vec<Guard>,
    /// The places in `tags`, by case.
    of_case: HashMap<usize, Vec<usize>>,
    /// The other tags.
    pub too_small: Vec<String>,
}

pub struct Guard {
    pub name: String,
    /// Indices into the suite's cases.
    pub cases: Vec<usize>,
}

impl Guard {
    /// The last round in which a case runs for this tag's sake.
    pub fn last_round(&self) -> usize {
        MOST_PAIRS.div_ceil(self.cases.len())
    }
}

impl Guards {
    pub fn new(tags: Vec<Guard>) -> Self {
        let mut of_case = HashMap::<_, Vec<_>>::new();
        for (place, tag) in tags.iter().enumerate() {
            tag.cases.iter().for_each(|case| of_case.entry(*case).or_default().push(place));
        }
        Self { tags, of_case, too_small: Vec::new() }
    }

    pub fn of(suite: &Suite) -> Self {
        let (mut by_tag, all) = (BTreeMap::<_, Vec<_>>::new(), suite.selected().count());
        for (index, case) in suite.selected_with_index() {
            case.tags.iter().for_each(|tag| by_tag.entry(tag).or_default().push(index));
        }
        let tags = by_tag.into_iter().map(|(name, cases)| Guard { name: name.clone(), cases });
        let (guarded, others): (Vec<_>, Vec<_>) = tags.partition(|tag| {
            tag.cases.len() * ONE_IN >= all || suite.min_tag_pass_rate.contains_key(&tag.name)
        });
        Self { too_small: others.into_iter().map(|tag| tag.name).collect(), ..Self::new(guarded) }
    }

    pub fn of_case(&self, case: usize) -> &[usize] {
        self.of_case.get(&case).map_or(&[], Vec::as_slice)
    }
}
