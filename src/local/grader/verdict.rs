//! A grader's verdict. One that cannot be read is an error, never a pass.

use serde_json::Value;

use crate::{
    local::step::StepError,
    model::{Criteria, GradeResult},
};

pub const RESULTS: [&str; 3] = ["satisfied", "needs_revision", "failed"];

#[derive(Debug)]
pub struct Verdict {
    pub result: GradeResult,
    pub explanation: String,
    pub criteria: Criteria,
    /// What the agent is told, where that is less than the explanation.
    pub notes: Option<String>,
    /// The grader was not asked, as the budget was spent.
    pub is_over_budget: bool,
}

impl Verdict {
    pub fn bare(result: GradeResult, explanation: String) -> Self {
        Self {
            result,
            explanation,
            criteria: Criteria::default(),
            notes: None,
            is_over_budget: false,
        }
    }

    /// It breaks none of a rubric's rules, and holds no forbidden word. Only a command, which may look at
    /// other things, can pass it.
    pub fn of_an_empty_answer() -> Self {
        Self::bare(GradeResult::NeedsRevision, "The answer is empty.".into())
    }

    /// For a grader that gave none.
    pub fn missing(error: StepError) -> Self {
        let is_over_budget = matches!(error, StepError::OverBudget(_));
        Self {
            is_over_budget,
            ..Self::bare(GradeResult::Interrupted, format!("The grader {error}"))
        }
    }

    /// With the explanation and the criteria of a grader's JSON.
    pub fn with_details(result: GradeResult, json: &Value) -> Self {
        let explanation = json["explanation"].as_str().unwrap_or_default().into();
        Self { criteria: json["criteria"].clone().into(), ..Self::bare(result, explanation) }
    }

    pub fn notes(&self) -> String {
        self.notes.clone().unwrap_or_else(|| {
            self.criteria.unmet().fold(self.explanation.clone(), |notes, criterion| {
                format!("{notes}\nNot met: {criterion}")
            })
        })
    }
}
