//! Orders the parts of a result by how much each explains a red.

use std::{cmp::Reverse, collections::HashMap};

use indexmap::IndexMap;

use super::{CaseReport, Counts, CriterionReport, SuiteReport, TagReport, Trial, TrialStatus};
use crate::model::Exit;

/// A missed rate comes first, and then one that is in doubt.
fn rank(exit: Option<Exit>) -> u8 {
    match exit {
        Some(Exit::RubricNotMet) => 0,
        Some(Exit::NoVerdict) => 1,
        _ => 2,
    }
}

/// The largest share of failures first. Bits order as numbers do, for those that are not negative.
pub fn by_failures(counts: Counts) -> impl Ord {
    let share = counts.failed as f64 / counts.decided().max(1) as f64;
    Reverse((share.to_bits(), counts.failed, counts.undecided()))
}

impl SuiteReport {
    pub fn worst_tags(&self) -> Vec<&TagReport> {
        let mut tags = Vec::from_iter(&self.tags);
        tags.sort_by_key(|tag| (rank(tag.exit()), by_failures(tag.summary.counts)));
        tags
    }

    /// Those that some grade left unmet.
    pub fn unmet_criteria(&self) -> Vec<&CriterionReport> {
        self.criteria.iter().filter(|one| one.was_unmet()).collect()
    }

    /// All cases. Of equally bad ones, those of the worse tag come first.
    pub fn worst_cases(&self) -> Vec<&CaseReport> {
        let tags = self.worst_tags().into_iter().zip(0..);
        let tags: HashMap<_, _> =
            tags.map(|(tag, place)| (&tag.name, (rank(tag.exit()), place))).collect();
        let mut cases = Vec::from_iter(&self.cases);
        cases.sort_by_cached_key(|case| {
            let own_tags = case.tags.iter().filter_map(|tag| tags.get(tag).copied());
            let (of_tag, place) = own_tags.min().unwrap_or((rank(None), usize::MAX));
            let missed = rank(Some(case.exit())).min(of_tag);
            (
                !case.breaks_must_meet(),
                case.always_passed(),
                missed,
                by_failures(case.summary.counts),
                place,
            )
        });
        cases
    }
}

impl CaseReport {
    /// A trial that shows the commonest way in which the case did not pass, a failure if it has one.
    pub fn typical_miss(&self) -> Option<&Trial> {
        let with = |status| {
            commonest(
                self.trials
                    .iter()
                    .filter(move |trial| trial.status == status && trial.is_counted()),
            )
        };
        let breach = self.trials.iter().find(|trial| trial.breaks_must_meet());
        breach.or_else(|| with(TrialStatus::Failed)).or_else(|| with(TrialStatus::NoVerdict))
    }
}

/// The first of the trials that ended in the commonest way.
pub fn commonest<'a>(trials: impl Iterator<Item = &'a Trial>) -> Option<&'a Trial> {
    let mut groups = IndexMap::new();
    for trial in trials {
        groups.entry((&trial.gate.reason, &trial.gate.explanation)).or_insert((trial, 0)).1 += 1;
    }
    groups.into_values().min_by_key(|(_, count)| Reverse(*count)).map(|(trial, _)| trial)
}
