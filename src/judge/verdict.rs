//! A grader's verdict. One that cannot be read is an error, never a pass.

use serde_json::Value;

use crate::model::{Criteria, GradeResult};

pub const RESULTS: [&str; 3] = ["satisfied", "needs_revision", "failed"];

#[derive(Debug)]
pub struct Verdict {
    pub result: GradeResult,
    pub explanation: String,
    pub criteria: Criteria,
}

impl Verdict {
    pub fn bare(result: GradeResult, explanation: String) -> Self {
        Self { result, explanation, criteria: Criteria::default() }
    }

    /// `None` unless `result` is one that a grader may give.
    pub(super) fn of(result: &str, json: &Value) -> Option<Self> {
        RESULTS.contains(&result).then(|| Self {
            result: result.to_owned().into(),
            explanation: json["explanation"].as_str().unwrap_or_default().into(),
            criteria: json["criteria"].clone().into(),
        })
    }

    pub fn notes(&self) -> String {
        self.criteria.unmet().fold(self.explanation.clone(), |notes, criterion| {
            format!("{notes}\nNot met: {criterion}")
        })
    }
}
