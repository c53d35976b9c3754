//! Holds a model's `satisfied` to the marks that it gave.

use std::collections::HashSet;

use serde_json::Value;

use crate::model::{Criteria, GradeResult, Mark, list_items};

/// How many criteria a pass must mark, where the rubric lets us count them.
pub fn criteria_in(rubric: &str) -> Option<usize> {
    list_items(rubric).map(|items| distinct(items.iter().map(String::as_str)))
}

/// The result that these marks support, or what is wrong with them.
pub fn result_of_a_pass(marks: &Value, rubric: &str) -> Result<GradeResult, String> {
    let criteria = Criteria::from(marks.clone());
    // Small models say `satisfied` beside an unmet criterion. The criterion wins.
    if criteria.iter().any(|one| matches!(one.mark, Mark::Unmet | Mark::Partly)) {
        return Ok(GradeResult::NeedsRevision);
    }
    let is_as_asked =
        marks.as_array().is_some_and(|rows| rows.iter().all(|row| !row["met"].is_null()));
    if criteria.iter().any(|one| one.mark != Mark::Met || !is_as_asked) {
        return Err("it says `satisfied`, but not every criterion has `met` as true".into());
    }
    match (distinct(criteria.iter().map(|one| one.name.as_str())), criteria_in(rubric)) {
        (0, _) => Err("it says `satisfied`, but names no criterion".into()),
        (marked, Some(needed)) if marked < needed => {
            Err(format!("it says `satisfied`, but marks {marked} of the {needed} criteria"))
        }
        _ => Ok(GradeResult::Satisfied),
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> usize {
    let plain = |name: &str| {
        let numbered = name.split_once(". ").filter(|(number, _)| number.parse::<u16>().is_ok());
        let name = numbered.map_or(name, |(_, rest)| rest);
        let words =
            name.split_whitespace().map(|word| word.trim_matches(['.', ',', '-', '*', '`']));
        Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ").to_lowercase()
    };
    names.map(plain).filter(|name| !name.is_empty()).collect::<HashSet<_>>().len()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn beside_a_met_one(row: Value) -> Option<GradeResult> {
        result_of_a_pass(&json!([{"criterion": "A", "met": true}, row]), "- A\n- B").ok()
    }

    #[test]
    fn each_mark_is_met_unmet_or_unreadable() {
        for (marks, result) in [
            (json!([true, "true", "YES", " Met"]), Some(GradeResult::Satisfied)),
            (json!([false, "No", "not met", "partially"]), Some(GradeResult::NeedsRevision)),
            (json!([null, 1, 0.5, "n/a", "", [true], {"met": true}]), None),
        ] {
            for met in marks.as_array().unwrap() {
                assert_eq!(
                    beside_a_met_one(json!({"criterion": "B", "met": met})),
                    result,
                    "{met}"
                );
            }
        }
    }

    #[test]
    fn marks_of_another_shape_can_fail_an_answer_but_not_pass_it() {
        for met in [true, false] {
            let expected = (!met).then_some(GradeResult::NeedsRevision);
            assert_eq!(beside_a_met_one(json!({"name": "B", "passed": met})), expected);
            assert_eq!(result_of_a_pass(&json!({"A": true, "B": met}), "Prose").ok(), expected);
        }
    }

    #[test]
    fn a_pass_marks_as_many_distinct_criteria_as_the_list_has() {
        for twin in [
            json!({"criterion": "- a.", "met": true}),
            json!({"criterion": "2. A", "met": true}),
            json!({"met": true}),
        ] {
            assert_eq!(beside_a_met_one(twin), None);
        }
        let one = json!([{"criterion": "A", "met": true}]);
        for rubric in ["- A\n- A", "A and B", "One of:\n- A\n- B"] {
            assert_eq!(result_of_a_pass(&one, rubric), Ok(GradeResult::Satisfied), "{rubric}");
            assert!(result_of_a_pass(&json!([]), rubric).is_err());
            assert!(result_of_a_pass(&Value::Null, rubric).is_err());
        }
    }
}
