//! What a session is given from within this process.

use std::sync::Arc;

use super::{Check, files::Workdir};

/// It never travels in a request, since `vetta dev` takes those from any program.
#[derive(Default)]
pub struct Setup {
    pub workdir: Option<Arc<Workdir>>,
    pub checks: Vec<Arc<Check>>,
    /// Even beside an unmet check, since `must_meet` names an item of the rubric.
    pub grades_the_last_round: bool,
    /// The answer to grade, where no agent runs.
    pub answer: Option<String>,
}

impl Setup {
    pub fn has_command(&self) -> bool {
        self.checks.iter().any(|check| check.command().is_some())
    }

    /// The key of the session's metadata that holds its ticket.
    pub const TICKET: &str = "vetta_setup";
}
