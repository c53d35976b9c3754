//! One round of grading.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Criteria, Money, OutcomeId};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum GradeResult {
    Satisfied,
    NeedsRevision,
    MaxIterationsReached,
    Failed,
    Interrupted,
    /// The outcome is attached, and nothing has been graded against it.
    Pending,
    /// The agent is producing or revising its answer.
    Running,
    /// A grade is under way.
    Evaluating,
    /// A result that this version does not know.
    Unknown(String),
}

impl GradeResult {
    fn as_str(&self) -> &str {
        match self {
            Self::Satisfied => "satisfied",
            Self::NeedsRevision => "needs_revision",
            Self::MaxIterationsReached => "max_iterations_reached",
            Self::Failed => "failed",
            Self::Interrupted => "interrupted",
            Self::Pending => "pending",
            Self::Running => "running",
            Self::Evaluating => "evaluating",
            Self::Unknown(word) => word,
        }
    }

    pub fn is_verdict(&self) -> bool {
        matches!(self, Self::Satisfied | Self::MaxIterationsReached | Self::Failed)
    }
}

/// For a grade that comes with no result.
impl Default for GradeResult {
    fn default() -> Self {
        Self::Unknown("unknown".into())
    }
}

impl From<String> for GradeResult {
    fn from(word: String) -> Self {
        use GradeResult::*;
        [
            Satisfied,
            NeedsRevision,
            MaxIterationsReached,
            Failed,
            Interrupted,
            Pending,
            Running,
            Evaluating,
        ]
        .into_iter()
        .find(|known| known.as_str() == word)
        .unwrap_or(Unknown(word))
    }
}

impl From<GradeResult> for String {
    fn from(result: GradeResult) -> Self {
        result.as_str().into()
    }
}

impl fmt::Display for GradeResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// Ties the end of a grade to its start.
#[derive(Debug, Clone, PartialEq)]
pub struct GradeKey {
    pub outcome: Option<OutcomeId>,
    /// From 0.
    pub iteration: Option<u64>,
    /// The service's own name for this grade.
    pub token: Option<String>,
}

impl GradeKey {
    /// The iteration as people count it.
    pub fn round(&self) -> String {
        self.iteration.map_or("?".into(), |iteration| iteration.saturating_add(1).to_string())
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Grade {
    pub key: GradeKey,
    pub result: GradeResult,
    pub explanation: Option<String>,
    /// No service documents their shape, so the gate only shows them.
    pub criteria: Criteria,
    pub cost: GradeCost,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum GradeCost {
    /// Billed beside the session; `None` where the amount cannot be read.
    Separate(Option<Money>),
    InSession,
}

impl GradeCost {
    pub fn amount(self) -> Option<Money> {
        match self {
            Self::Separate(amount) => amount,
            Self::InSession => None,
        }
    }
}
