//! The providers that there are, and what differs between them.

use super::{claude, vetta};
use crate::model::{Event, Launch, OutcomeChoice, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Provider {
    Vetta,
    Claude,
}

/// What the layers above need to know about a provider, so that they need not ask which it is.
pub struct ProviderInfo {
    pub name: &'static str,
    pub base_url: &'static str,
    pub api_version: &'static str,
    /// The `session` command that stops a session from spending.
    pub stop_command: &'static str,
    /// Its name for background jobs, if they outlive that command and only the agent can end them.
    pub lasting_jobs: Option<&'static str>,
    /// Without them, a run key finds sessions only by listing them.
    pub has_idempotency_keys: bool,
    /// Whether events carry their `seq`, so that a user can name one.
    pub numbers_events: bool,
    /// Whether a listed session comes with its evaluations.
    pub lists_evaluations: bool,
    /// Whether the result is usually in files, which the agent can rewrite after the last grade.
    pub delivers_files: bool,
    pub upload_limit: usize,
    /// An event in words, where its `EventKind` does not say enough.
    pub summary: fn(&Event) -> Option<String>,
    pub(super) check_launch: fn(&Launch) -> Result<()>,
    /// Refuses a launch whose session a run key could not find again.
    pub check_run_key: fn(&Launch) -> Result<()>,
    pub(super) check_outcome: fn(&OutcomeChoice) -> Result<()>,
}

impl Provider {
    pub const ALL: [Self; 2] = [Self::Vetta, Self::Claude];

    pub fn info(self) -> &'static ProviderInfo {
        match self {
            Self::Vetta => &vetta::INFO,
            Self::Claude => &claude::INFO,
        }
    }

    /// Refuses, without a request, what this provider would refuse or ignore.
    pub fn check_launch(self, launch: &Launch) -> Result<()> {
        (self.info().check_launch)(launch)
    }

    pub fn check_outcome(self, outcome: &OutcomeChoice) -> Result<()> {
        (self.info().check_outcome)(outcome)
    }
}

impl std::str::FromStr for Provider {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.into_iter().find(|provider| provider.info().name == name);
        known.ok_or("the providers are `vetta` and `claude`")
    }
}
