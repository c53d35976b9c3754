//! Counts how often each criterion was unmet, across graders' many wordings of it.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{Trial, TrialStatus};
use crate::{
    model::{Criteria, Criterion, Mark, Wording, tolerant::or_default},
    suite::Items,
};

/// The counts are of trials or sessions.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct CriterionReport {
    pub criterion: Rc<str>,
    /// Some grade marked it, as met or not.
    pub graded: usize,
    /// `None` where only the last grade is known.
    pub unmet_first: Option<usize>,
    pub unmet_last: usize,
}

impl CriterionReport {
    pub fn was_unmet(&self) -> bool {
        self.unmet_first > Some(0) || self.unmet_last > 0
    }
}

/// What the grades of one session said of a criterion, under one wording of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    pub name: Rc<str>,
    is_check: bool,
    unmet_first: bool,
    unmet_last: bool,
}

impl Marked {
    /// `grades` are oldest first. `name` may leave a criterion out.
    pub fn all(grades: &[&Criteria], name: fn(&Criterion) -> Option<&str>) -> Vec<Self> {
        let mut all = IndexMap::new();
        for (index, grade) in grades.iter().enumerate() {
            for criterion in grade.iter() {
                let is_unmet = match criterion.mark {
                    Mark::Met => false,
                    Mark::Unmet | Mark::Partly => true,
                    Mark::Unclear | Mark::Missing => continue,
                };
                let Some(name) = name(criterion) else { continue };
                let is_check = criterion.is_check;
                let new =
                    || Self { name: name.into(), is_check, unmet_first: false, unmet_last: false };
                let marked = all.entry((name, is_check)).or_insert_with(new);
                marked.unmet_first |= is_unmet && index == 0;
                marked.unmet_last |= is_unmet && index + 1 == grades.len();
            }
        }
        all.into_values().collect()
    }
}

/// The criteria of one case, under the names that its report counts them by.
#[apply(_ => #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Vec::is_empty")])]
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct CaseCriteria {
    /// Those that its rubric lists or a grade marked.
    #[serde(rename = "criteria")]
    pub all: Vec<Rc<str>>,
    /// Those that a trial's first or last grade left unmet.
    #[serde(rename = "unmet_criteria")]
    pub unmet: Vec<Rc<str>>,
}

#[derive(Default)]
pub struct CriteriaTally(IndexMap<String, CriterionReport>);

impl CriteriaTally {
    /// A trial with no verdict is left out, since it has no last grade and is in no pass rate.
    pub fn add(&mut self, items: &Items, trials: &[Trial]) -> CaseCriteria {
        let (mut all, mut unmet) = (BTreeSet::new(), BTreeSet::new());
        for trial in trials
            .iter()
            .filter(|trial| trial.status != TrialStatus::NoVerdict && trial.is_counted())
        {
            let grades = Vec::from_iter(trial.gate.grades().map(|grade| &grade.criteria));
            let marks = Marked::all(&grades, |criterion| Some(criterion.label()));
            for (row, was_unmet) in self.add_session(items, &marks) {
                all.insert(row);
                unmet.extend(was_unmet.contains(&true).then_some(row));
            }
        }
        all.extend(items.names().iter().map(|name| self.row(name)));
        let [all, unmet] = [all, unmet]
            .map(|rows| rows.into_iter().map(|row| self.0[row].criterion.clone()).collect());
        CaseCriteria { all, unmet }
    }

    /// Gives the rows that it marked, each with whether it was unmet at first and at last.
    pub fn add_session(&mut self, items: &Items, marks: &[Marked]) -> BTreeMap<usize, [bool; 2]> {
        let mut by_row: BTreeMap<usize, [bool; 2]> = BTreeMap::new();
        for mark in marks {
            let name = if mark.is_check { &mark.name } else { items.file_under(&mark.name) };
            let [first, last] = by_row.entry(self.row(name)).or_default();
            *first |= mark.unmet_first;
            *last |= mark.unmet_last;
        }
        for (&row, &[first, last]) in &by_row {
            let row = &mut self.0[row];
            row.graded += 1;
            *row.unmet_first.get_or_insert_default() += usize::from(first);
            row.unmet_last += usize::from(last);
        }
        by_row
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
        let mut rows: Vec<_> = self.0.into_values().filter(|row| row.graded > 0).collect();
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
        model::{Launch, OutcomeChoice, OutcomeDraft, Rubric},
        results::TrialStatus,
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
            assert_eq!(items.file_under(name), filed);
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
        let mut trial = Trial { status: TrialStatus::Failed, ..Trial::default() };
        trial.gate.iterations = vec![
            round("needs_revision", &[("A", false), ("a.", false), ("B", true)]),
            round("needs_revision", &[("A", true), ("B", false)]),
            round("interrupted", &[("C", false)]),
        ];
        let mut tally = CriteriaTally::default();
        let cut_short = Trial { status: TrialStatus::NoVerdict, ..trial.clone() };
        let own = tally.add(&Items::of_rubric("- B\n- D"), &[trial, cut_short]);
        assert_eq!([own.all.join(" "), own.unmet.join(" ")], ["A B D", "A B"]);
        let rows = tally.worst_first().into_iter();
        let counts: Vec<_> =
            rows.map(|row| (row.criterion, row.graded, row.unmet_first, row.unmet_last)).collect();
        assert_eq!(counts, [("B".into(), 1, Some(0), 1), ("A".into(), 1, Some(1), 0)]);
    }
}
