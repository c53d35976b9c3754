//! What the layers above need to know about a provider, so that they need not ask which it is.

use crate::model::{Launch, OutcomeChoice, Result};

pub struct ProviderInfo {
    pub name: &'static str,
    pub base_url: &'static str,
    pub api_version: &'static str,
    /// The `session` command that stops all spending.
    pub stop_command: &'static str,
    /// Whether events carry their `seq`, so that a user can name one.
    pub numbers_events: bool,
    /// Whether the result is usually in files, which the agent can rewrite after the last grade.
    pub delivers_files: bool,
    pub upload_limit: usize,
    pub(super) check_launch: fn(&Launch) -> Result<()>,
    pub(super) check_outcome: fn(&OutcomeChoice) -> Result<()>,
}
