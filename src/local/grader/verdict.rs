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

    /// With the explanation and the criteria of a grader's JSON.
    pub fn with_details(result: GradeResult, json: &Value) -> Self {
        let explanation = json["explanation"].as_str().unwrap_or_default().into();
        Self { result, explanation, criteria: json["criteria"].clone().into() }
    }

    pub fn notes(&self) -> String {
        self.criteria.unmet().fold(self.explanation.clone(), |notes, criterion| {
            format!("{notes}\nNot met: {criterion}")
        })
    }
}
