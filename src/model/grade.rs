//! One round of grading.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString};

use super::{Criteria, Money, OutcomeId};

#[derive(
    Debug, Clone, PartialEq, Eq, Display, EnumString, SerializeDisplay, DeserializeFromStr,
)]
#[strum(serialize_all = "snake_case")]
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
    #[strum(default)]
    Unknown(String),
}

impl GradeResult {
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
