//! The cases of two runs, matched by name.

use std::collections::BTreeMap;

use crate::{
    model::tag_key,
    results::{CaseReport, SuiteReport, stats::Stratum},
};

#[derive(Default)]
pub struct Pairing<'a> {
    /// Old and new, in the order of their names.
    pub cases: Vec<(&'a CaseReport, &'a CaseReport)>,
    /// The counts of each.
    pub strata: Vec<Stratum>,
    pub tag_names: Vec<&'a String>,
    /// For each tag, the places of its cases.
    pub tags: Vec<Vec<usize>>,
}

impl<'a> Pairing<'a> {
    /// `None` unless both have the same cases.
    pub fn of(old: &'a SuiteReport, new: &'a SuiteReport) -> Option<Self> {
        let [before, after] = [old, new]
            .map(|report| BTreeMap::from_iter(report.cases.iter().map(|case| (&case.name, case))));
        if !before.keys().eq(after.keys()) {
            return None;
        }
        let cases: Vec<_> = before.into_values().zip(after.into_values()).collect();
        let strata = cases.iter().map(|(old, new)| (old.counted(), new.counted())).collect();
        let (tag_names, tags) = cases_by_tag(&cases).into_iter().unzip();
        Some(Self { cases, strata, tag_names, tags })
    }
}

/// A tag that either side gives a case counts, so that retagging hides nothing.
fn cases_by_tag<'a>(
    pairs: &[(&'a CaseReport, &'a CaseReport)],
) -> BTreeMap<&'a String, Vec<usize>> {
    let mut tags = BTreeMap::new();
    for (index, (old, new)) in pairs.iter().enumerate() {
        let own =
            BTreeMap::from_iter(old.tags.iter().chain(&new.tags).map(|tag| (tag_key(tag), tag)));
        for (key, tag) in own {
            tags.entry(key).or_insert((tag, Vec::new())).1.push(index);
        }
    }
    tags.into_values().collect()
}
