//! Counts how often each criterion was unmet, across graders' many wordings of it.

use std::{cmp::Reverse, collections::BTreeMap};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::Trial;
use crate::{
    model::{Criterion, Mark, Words, every_list_item},
    suite::Case,
};

/// The counts are of trials.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct CriterionReport {
    pub criterion: String,
    /// Some grade marked it, as met or not.
    pub graded: usize,
    pub unmet_first: usize,
    pub unmet_last: usize,
}

/// A list item of one case's rubric.
pub struct Item {
    /// What its marks are counted under.
    name: String,
    key: String,
    words: Words,
}

impl Item {
    fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), key: key(text), words: Words::of(text) }
    }

    pub fn all_of(case: &Case) -> Vec<Self> {
        let templates = case.template_items.iter();
        let mut items: Vec<_> =
            templates.map(|item| Self::new(&item.written, &item.filled)).collect();
        for text in every_list_item(case.rubric_text().unwrap_or_default()) {
            let item = Self::new(&text, &text);
            if items[..case.template_items.len()].iter().all(|known| known.words != item.words) {
                items.push(item);
            }
        }
        items
    }
}

/// What is the same for two spellings of one name. It keeps signs, as in `< 5` and `> 5`.
pub fn key(name: &str) -> String {
    let name = name.replace(['*', '`'], "").to_lowercase();
    Vec::from_iter(name.split_whitespace()).join(" ").trim_end_matches(['.', ':']).into()
}

/// Graders often copy an item with its number or bullet.
fn without_marker(name: &str) -> &str {
    let rest = name.trim().trim_start_matches(|c: char| c.is_ascii_digit());
    let markers: &[&str] = if rest.len() < name.trim().len() { &[". ", ") "] } else { &["- "] };
    markers.iter().find_map(|marker| rest.strip_prefix(marker)).unwrap_or(name.trim())
}

/// The item that a mark is for, or else its own words. One that could be either of two is neither.
fn file_under<'a>(criterion: &'a Criterion, items: &'a [Item]) -> &'a str {
    let name =
        without_marker(if criterion.name.is_empty() { criterion.text() } else { &criterion.name });
    let (key, words) = (key(name), Words::of(name));
    if let Some(same) = items.iter().find(|item| item.key == key) {
        return &same.name;
    }
    let like = items.iter().filter(|item| item.words.one_begins_the_other(&words));
    // The more words they share the better, and best where the item has no others.
    let fit = |item: &Item| (item.words.count().min(words.count()), item.words == words);
    let best = like.clone().map(fit).max();
    match Vec::from_iter(like.filter(|item| Some(fit(item)) == best))[..] {
        [only] => &only.name,
        _ => name,
    }
}

#[derive(Default)]
pub struct CriteriaTally(IndexMap<String, CriterionReport>);

impl CriteriaTally {
    pub fn add(&mut self, items: &[Item], trials: &[Trial]) {
        for trial in trials {
            let grades = Vec::from_iter(trial.grades());
            // Whether it was unmet at first and at last, by row.
            let mut marked: BTreeMap<usize, [bool; 2]> = BTreeMap::new();
            for (index, grade) in grades.iter().enumerate() {
                for criterion in grade.criteria.iter() {
                    let is_unmet = match criterion.mark {
                        Mark::Met => false,
                        Mark::Unmet | Mark::Partly => true,
                        Mark::Unclear | Mark::Missing => continue,
                    };
                    let [first, last] =
                        marked.entry(self.row(file_under(criterion, items))).or_default();
                    *first |= is_unmet && index == 0;
                    *last |= is_unmet && index + 1 == grades.len();
                }
            }
            for (row, [first, last]) in marked {
                let row = &mut self.0[row];
                row.graded += 1;
                row.unmet_first += usize::from(first);
                row.unmet_last += usize::from(last);
            }
        }
    }

    fn row(&mut self, name: &str) -> usize {
        let entry = self.0.entry(key(name));
        let index = entry.index();
        entry.or_insert_with(|| CriterionReport {
            criterion: name.into(),
            ..CriterionReport::default()
        });
        index
    }

    pub fn worst_first(self) -> Vec<CriterionReport> {
        let mut rows: Vec<_> = self.0.into_values().collect();
        rows.sort_by_key(|row| Reverse((row.unmet_last, row.unmet_first)));
        rows
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::gate::Iteration;

    #[test]
    fn a_mark_is_filed_by_its_words_and_never_by_a_guess() {
        let items = [
            "Amount is right",
            "Amount has a currency",
            "Kind",
            "Kind and short",
            "< 5 lines",
            "> 5 lines",
        ];
        let items = items.map(|text| Item::new(text, text));
        for (name, filed) in [
            ("the **amount** is", "Amount is right"),
            ("1. Amount is right: to the cent", "Amount is right"),
            ("Amount", "Amount"),
            ("kind!", "Kind"),
            ("Kind and short enough", "Kind and short"),
            ("> 5 lines.", "> 5 lines"),
            ("2) Is polite", "Is polite"),
        ] {
            assert_eq!(file_under(&Criterion::new(name, Mark::Met), &items), filed);
        }
    }

    #[test]
    fn a_trial_counts_once_and_a_grade_that_was_cut_short_not_at_all() {
        let round = |result: &str, marks: &[(&str, bool)]| Iteration {
            result: result.into(),
            criteria: json!(Vec::from_iter(
                marks.iter().map(|(name, met)| json!({"criterion": name, "met": met}))
            ))
            .into(),
            ..Iteration::default()
        };
        let mut trial = Trial::default();
        trial.gate.iterations = vec![
            round("needs_revision", &[("A", false), ("a.", false), ("B", true)]),
            round("needs_revision", &[("A", true), ("B", false)]),
            round("interrupted", &[("C", false)]),
        ];
        let mut tally = CriteriaTally::default();
        tally.add(&[], &[trial]);
        let rows = tally.worst_first().into_iter();
        let counts: Vec<_> =
            rows.map(|row| (row.criterion, row.graded, row.unmet_first, row.unmet_last)).collect();
        assert_eq!(counts, [("B".into(), 1, 0, 1), ("A".into(), 1, 1, 0)]);
    }
}
