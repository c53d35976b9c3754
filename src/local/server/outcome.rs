//! An outcome as the runtime stores it.

use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "object", rename = "outcome")]
pub struct StoredOutcome {
    pub id: String,
    pub name: String,
    pub description: String,
    pub rubric: String,
    pub max_iterations: u8,
    pub created_at: String,
}
