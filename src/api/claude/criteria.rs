//! The criteria in a grade's explanation. The grader usually lists them, but that is not documented.

use crate::model::{Criteria, Criterion};

const MET_LABELS: [&str; 2] = ["met", "fully met"];
/// A longer list is no rubric, and matching its names between rounds would be slow.
const MOST_CRITERIA: usize = 500;

pub fn of(explanation: &str) -> Criteria {
    let list: Vec<_> = explanation.lines().filter_map(bullet).collect();
    Criteria::from_prose(if list.len() > MOST_CRITERIA { Vec::new() } else { list })
}

/// Reads `- <criterion> (<label>): <reason>`.
fn bullet(line: &str) -> Option<Criterion> {
    let line = line.strip_prefix("- ").or(line.strip_prefix("* "))?.replace("**", "");
    let lower = line.to_ascii_lowercase();
    let (at, label) = lower.match_indices("met)").find_map(|(end, _)| {
        let at = lower[..end].rfind('(')?;
        let label = &lower[at + 1..end + "met".len()];
        (["met", "unmet"].contains(&label) || label.ends_with(" met")).then_some((at, label))
    })?;
    let met = MET_LABELS.contains(&label);
    let name = line[..at].trim();
    (!name.is_empty()).then(|| Criterion::new(name, met.into()))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_labelled_bullets_are_criteria() {
        let explanation = "Not all (met) yet:\n\n\
            - Sums (net of tax) add up (partially met): March is off (not met).\n\
            - **Has a header (Met)**: Yes.\n  \
              - a detail (not met)\n\
            - Has a title (not fully met): No.\n\
            - an unlabelled remark (on a helmet)";
        assert_eq!(
            json!(of(explanation)),
            json!([
                {"criterion": "Sums (net of tax) add up", "met": false},
                {"criterion": "Has a header", "met": true},
                {"criterion": "Has a title", "met": false},
            ])
        );
    }
}
