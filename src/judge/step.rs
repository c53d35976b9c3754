//! One answer or one grade: where it belongs, and why it can fail.

pub struct Step<'a> {
    pub session: &'a str,
    /// The round, from 0.
    pub iteration: u8,
}

/// Each message completes a sentence that begins with "the agent" or "the grader".
pub enum StepError {
    /// The agent or grader itself is at fault: it crashed, hung or wrote nonsense.
    Failed(String),
    /// It could not be reached or started, which says nothing about its quality.
    Unavailable(String),
}
