//! The cases of two runs, matched by name.

use std::collections::{BTreeMap, BTreeSet};

use crate::results::{CaseReport, SuiteReport, stats::Stratum};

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
    /// `Err` says how their cases differ.
    pub fn of(old: &'a SuiteReport, new: &'a SuiteReport) -> Result<Self, String> {
        let (before, after) = (old.by_name(), new.by_name());
        let mut names = before.keys().chain(after.keys());
        if let Some(name) =
            names.find(|name| !(before.contains_key(*name) && after.contains_key(*name)))
        {
            return Err(format!("only one has the case `{name}`"));
        }
        let cases: Vec<_> = before.into_values().zip(after.into_values()).collect();
        if let Some((case, _)) = cases.iter().find(|(old, new)| {
            old.fingerprint.is_some()
                && new.fingerprint.is_some()
                && old.fingerprint != new.fingerprint
        }) {
            return Err(format!("the case `{}` has another rubric or message", case.name));
        }
        let strata =
            cases.iter().map(|(old, new)| (old.summary.counts, new.summary.counts)).collect();
        let (tag_names, tags) = cases_by_tag(&cases).into_iter().unzip();
        Ok(Self { cases, strata, tag_names, tags })
    }

    /// How the cases were run differently, apart from the agent.
    pub fn warnings(&self) -> Vec<String> {
        let pairs = &self.cases;
        let other_limit = pairs.iter().find_map(|(old, new)| {
            let (before, after) =
                old.max_iterations.zip(new.max_iterations).filter(|(a, b)| a != b)?;
            Some(format!(
                "`max_iterations` differs, as in the case `{}` ({before} and {after})",
                old.name
            ))
        });
        let other_row = pairs.iter().find_map(|(old, new)| {
        old.row_fingerprint.as_ref().zip(new.row_fingerprint.as_ref()).filter(|(a, b)| a != b)?;
        Some(format!("the dataset's rows differ, as in the case `{}`; a grader command may have expected other answers", old.name))
    });
        other_limit.into_iter().chain(other_row).collect()
    }
}

/// A tag that either side gives a case counts, so that retagging hides nothing.
fn cases_by_tag<'a>(
    pairs: &[(&'a CaseReport, &'a CaseReport)],
) -> BTreeMap<&'a String, Vec<usize>> {
    let mut tags: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, (old, new)) in pairs.iter().enumerate() {
        for tag in BTreeSet::from_iter(old.tags.iter().chain(&new.tags)) {
            tags.entry(tag).or_default().push(index);
        }
    }
    tags
}

impl SuiteReport {
    fn by_name(&self) -> BTreeMap<&str, &CaseReport> {
        self.cases.iter().map(|case| (case.name.as_str(), case)).collect()
    }

    fn models(&self) -> Vec<&str> {
        self.cases
            .iter()
            .filter_map(|case| case.model.as_deref())
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    pub fn other_model_than(&self, old: &Self) -> Option<String> {
        let (before, after) = (old.models(), self.models());
        (before != after && !before.is_empty() && !after.is_empty()).then(|| {
        let models = format!("{} and {}", before.join(", "), after.join(", "));
        format!(
            "the models differ ({models}); the grader runs on the agent's model, so it changed too"
        )
    })
    }
}
