//! Counts how often each criterion was unmet, across graders' many wordings of it.

use std::{cmp::Reverse, collections::BTreeMap};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::Trial;
use crate::{
    model::{Mark, Wording},
    suite::Items,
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

#[derive(Default)]
pub struct CriteriaTally(IndexMap<String, CriterionReport>);

impl CriteriaTally {
    pub fn add(&mut self, items: &Items, trials: &[Trial]) {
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
                        marked.entry(self.row(items.file_under(criterion))).or_default();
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
        let entry = self.0.entry(Wording::key(name));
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
    use crate::{
        gate::Iteration,
        model::{Criterion, Launch, OutcomeChoice, OutcomeDraft, Rubric},
        suite::{Case, Items},
    };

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
        let rubric = Rubric::Text(items.map(|item| format!("- {item}\n")).concat().into());
        let outcome = Some(OutcomeChoice::Inline(OutcomeDraft {
            description: None,
            rubric,
            max_iterations: 1,
        }));
        let items = Items::of(&Case::new(
            String::new(),
            Launch { outcome, ..Launch::new("agt_1".parse().unwrap()) },
        ));
        for (name, filed) in [
            ("the **amount** is", "Amount is right"),
            ("1. Amount is right: to the cent", "Amount is right"),
            ("Amount", "Amount"),
            ("kind!", "Kind"),
            ("Kind and short enough", "Kind and short"),
            ("> 5 lines.", "> 5 lines"),
            ("2) Is polite", "Is polite"),
        ] {
            assert_eq!(items.file_under(&Criterion::new(name, Mark::Met)), filed);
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
        tally.add(&Items::default(), &[trial]);
        let rows = tally.worst_first().into_iter();
        let counts: Vec<_> =
            rows.map(|row| (row.criterion, row.graded, row.unmet_first, row.unmet_last)).collect();
        assert_eq!(counts, [("B".into(), 1, 0, 1), ("A".into(), 1, 1, 0)]);
    }
}
