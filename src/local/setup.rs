//! What a session is given from within this process.

use std::sync::Arc;

use super::files::Workdir;

/// It never travels in a request, since `vetta dev` takes those from any program.
#[derive(Default)]
pub struct Setup {
    pub workdir: Option<Arc<Workdir>>,
    /// The answer to grade, where no agent runs.
    pub answer: Option<String>,
}

impl Setup {
    /// The key of the session's metadata that holds its ticket.
    pub const TICKET: &str = "vetta_setup";
}
