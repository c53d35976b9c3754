//! The criteria in a grade's explanation. The grader usually lists them, but that is not documented.

use crate::model::{Criteria, Criterion};

const LABELS: [(&str, bool); 3] =
    [("(met)", true), ("(not met)", false), ("(partially met)", false)];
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
    let labels = LABELS.iter().filter_map(|(label, met)| Some((lower.find(label)?, *met)));
    let (at, met) = labels.min()?;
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
            - an unlabelled remark";
        assert_eq!(
            json!(of(explanation)),
            json!([
                {"criterion": "Sums (net of tax) add up", "met": false},
                {"criterion": "Has a header", "met": true},
            ])
        );
    }
}
