//! What "done" means: stored outcomes, and the ways to name or write one.

use serde::Serialize;

use super::{FileId, OutcomeId, OutcomeRef, Raw, SharedText};

#[derive(Debug, Clone, derive_more::AsRef)]
pub struct Outcome {
    pub id: OutcomeId,
    pub name: String,
    pub description: String,
    pub rubric: Option<Rubric>,
    pub max_iterations: Option<u64>,
    pub created_at: String,
    #[as_ref]
    pub raw: Raw,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Rubric {
    Text(SharedText),
    File(FileId),
    /// Checks alone decide. Only the local runtime takes this, for its limit on rounds.
    Absent,
}

impl Rubric {
    pub fn text(&self) -> Option<&SharedText> {
        match self {
            Self::Text(text) => Some(text),
            Self::File(_) | Self::Absent => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
pub struct OutcomeDraft {
    pub description: Option<SharedText>,
    pub rubric: Rubric,
    pub max_iterations: u8,
}

impl OutcomeDraft {
    pub const DEFAULT_ITERATIONS: u8 = 3;
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum OutcomeChoice {
    Stored(OutcomeRef),
    Inline(OutcomeDraft),
}

impl OutcomeChoice {
    pub const HINT: &str = "give --rubric, --rubric-file or --outcome";
}
