//! Matches a model's marks with the rubric's parts, and holds its `satisfied` to them.

use serde_json::{Value, json};

use crate::model::{Criteria, GradeResult, Mark, Parts, Wording};

/// What `met` holds for a part such as a scale or an example.
pub const NO_CRITERION: &str = "no criterion";

pub struct Marks {
    /// In the rubric's words, and without the parts that are no criterion.
    pub criteria: Criteria,
    /// The numbers of the parts that have no mark.
    unmarked: Vec<usize>,
    parts: usize,
    /// They are a list of objects, each with `met`.
    are_as_asked: bool,
    has_judged_a_part: bool,
}

impl Marks {
    pub fn read(given: &Value, parts: &Parts) -> Self {
        let names = parts.names();
        let wordings: Vec<_> = names.iter().map(|name| Wording::of(name)).collect();
        let (mut is_marked, mut has_judged_a_part) = (vec![false; names.len()], false);
        let (rows, mut kept) = (given.as_array(), Vec::new());
        for (row, mark) in rows.into_iter().flatten().zip(Criteria::from(given.clone()).iter()) {
            let by_words = || {
                let named = Wording::named_by(&mark.name, &wordings).into_iter();
                named.min_by_key(|part| is_marked[*part])
            };
            let part = place_of(&row["id"]).filter(|part| *part < names.len()).or_else(by_words);
            let is_judged = parts.is_list || !is_no_criterion(&row["met"]);
            let mut row = row.clone();
            if let Some(part) = part {
                (is_marked[part], row["criterion"]) = (true, json!(names[part]));
                has_judged_a_part |= is_judged;
            }
            kept.extend(is_judged.then_some(row));
        }
        Self {
            criteria: rows.map_or_else(|| given.clone(), |_| kept.into()).into(),
            unmarked: (1..=names.len()).filter(|number| !is_marked[number - 1]).collect(),
            parts: names.len(),
            are_as_asked: rows.is_some_and(|rows| rows.iter().all(|row| !row["met"].is_null())),
            has_judged_a_part,
        }
    }

    /// The result that they support, or what is wrong with them.
    pub fn result_of_a_pass(&self) -> Result<GradeResult, String> {
        let marks = || self.criteria.iter().map(|one| one.mark);
        // Small models say `satisfied` beside an unmet criterion. The criterion wins.
        if marks().any(|mark| matches!(mark, Mark::Unmet | Mark::Partly)) {
            return Ok(GradeResult::NeedsRevision);
        }
        let flaw = if !self.are_as_asked || marks().any(|mark| mark != Mark::Met) {
            "not every criterion has `met` as true".into()
        } else if let Some(first) = self.unmarked.first() {
            let (marked, parts) = (self.parts - self.unmarked.len(), self.parts);
            format!("marks {marked} of the rubric's {parts} parts, and not part {first}")
        } else if !self.has_judged_a_part {
            "takes no part of the rubric for a criterion".into()
        } else {
            return Ok(GradeResult::Satisfied);
        };
        Err(format!("it says `satisfied`, but {flaw}"))
    }
}

/// From 0, for an id such as `2`, `"2"` or `"[2]"`.
fn place_of(id: &Value) -> Option<usize> {
    id.to_string()
        .trim_matches(['"', '[', ']', '#', '.', ' '])
        .parse::<usize>()
        .ok()?
        .checked_sub(1)
}

fn is_no_criterion(met: &Value) -> bool {
    met.as_str().is_some_and(|words| words.trim().eq_ignore_ascii_case(NO_CRITERION))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST: &str = "- Amount is right\n- Amount has a currency";
    const SECTIONS: &str = "# Amount\nIt is right.\n# Scale\nOne is poor.";

    fn result(marks: Value, rubric: &str) -> Option<GradeResult> {
        Marks::read(&marks, &Parts::of(rubric, [])).result_of_a_pass().ok()
    }

    fn beside_a_met_one(row: Value) -> Option<GradeResult> {
        result(json!([{"id": 1, "met": true}, row]), LIST)
    }

    #[test]
    fn each_mark_is_met_unmet_or_unreadable() {
        for (marks, result) in [
            (json!([true, "true", "YES", " Met"]), Some(GradeResult::Satisfied)),
            (json!([false, "No", "not met", "partially"]), Some(GradeResult::NeedsRevision)),
            (json!([null, 1, 0.5, "n/a", NO_CRITERION, "", [true], {"met": true}]), None),
        ] {
            for met in marks.as_array().unwrap() {
                assert_eq!(beside_a_met_one(json!({"id": 2, "met": met})), result, "{met}");
            }
        }
    }

    #[test]
    fn marks_of_another_shape_can_fail_an_answer_but_not_pass_it() {
        for met in [true, false] {
            let expected = (!met).then_some(GradeResult::NeedsRevision);
            assert_eq!(beside_a_met_one(json!({"id": 2, "passed": met})), expected);
            assert_eq!(result(json!({"Prose": met}), "Prose"), expected);
        }
        for marks in [json!([]), Value::Null, json!(["Prose"]), json!([[1, true]])] {
            assert_eq!(result(marks, "Prose"), None);
        }
    }

    #[test]
    fn a_mark_names_its_part_by_id_or_else_by_words() {
        for (key, name, is_the_second) in [
            ("id", json!("[2]"), true),
            ("id", json!(1), false),
            ("id", json!(0), false),
            ("id", json!(3), false),
            ("criterion", json!("[2] amount has"), true),
            ("criterion", json!("Amount has a currency sign"), true),
            ("criterion", json!("Amount"), false),
            ("criterion", json!("2. Amount is right"), false),
            ("criterion", json!("Is polite"), false),
        ] {
            let passes = beside_a_met_one(json!({key: name, "met": true})).is_some();
            assert_eq!(passes, is_the_second, "{name}");
        }
        let (mark, twice) = (json!({"criterion": "Kind", "met": true}), "# A\n- Kind\n# B\n- Kind");
        assert_eq!(result(json!([mark]), twice), None);
        assert_eq!(result(json!([mark, mark]), twice), Some(GradeResult::Satisfied));
    }

    #[test]
    fn some_parts_of_more_than_a_list_may_be_no_criterion() {
        let marks = |first: Value| json!([{"id": 1, "met": first}, {"id": 2, "met": NO_CRITERION}]);
        assert_eq!(result(marks(json!(NO_CRITERION)), SECTIONS), None);
        let read = Marks::read(&marks(json!(true)), &Parts::of(SECTIONS, []));
        assert_eq!(read.result_of_a_pass(), Ok(GradeResult::Satisfied));
        assert_eq!(json!(read.criteria), json!([{"id": 1, "met": true, "criterion": "Amount"}]));
    }
}
