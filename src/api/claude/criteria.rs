//! The criteria in a grade's explanation. The grader usually lists them, but that is not documented.

use crate::model::{Criteria, Criterion, after_marker};

const MET_LABELS: [&str; 2] = ["met", "fully met"];
/// A longer list is no rubric, and matching its names between rounds would be slow.
const MOST_CRITERIA: usize = 500;

pub fn of(explanation: &str) -> Criteria {
    let list: Vec<_> = explanation.lines().filter_map(bullet).collect();
    Criteria::from_prose(if list.len() > MOST_CRITERIA || is_folded(explanation, &list) {
        Vec::new()
    } else {
        list
    })
}

/// Whether the grader has put the whole rubric into one bullet, which is then no criterion. Its
/// Markdown shows in the name, or as items around the only one that has a label.
fn is_folded(explanation: &str, list: &[Criterion]) -> bool {
    let [Criterion { name, .. }] = list else { return false };
    let marks =
        name.split_whitespace().filter(|word| after_marker(&format!("{word} ")) == Some(""));
    let mut items = explanation.lines().filter(|line| after_marker(line.trim_start()).is_some());
    name.contains("## ") || name.starts_with("# ") || marks.count() > 1 || items.nth(1).is_some()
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
    fn a_rubric_that_is_folded_into_one_bullet_is_no_criterion() {
        for explanation in [
            "- ## Refund - Apologises - Names the order (not met): No apology.",
            "- Refund: 1. Apologises 2. Names the order (met): Both.",
            "- The reply:\n- Apologises\n- Names the order (not met): No apology.",
            "- **Refund rubric** (not met):\n  - Apologises: no\n  - Names the order: yes",
        ] {
            assert_eq!(json!(of(explanation)), json!([]), "{explanation}");
        }
        assert_eq!(of("Not all:\n\n- Tone - polite (not met): It is curt.").iter().count(), 1);
    }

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
