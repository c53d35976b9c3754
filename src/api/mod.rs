//! Typed clients for the two services, behind one seam. Nothing here prints or knows clap.

mod checks;
mod claude;
mod download;
mod feed;
mod fields;
mod paging;
mod service;
pub mod transport;
mod vetta;

pub use checks::reject_flags;
pub use claude::Claude;
pub use download::{download, sha256_of};
pub use feed::{Feed, FeedItem, History};
pub use paging::ListOptions;
pub use service::{Confirmation, Delivery, Plan, Service, SessionFilter, Sessions};
pub use vetta::Vetta;

use crate::model::{Launch, OutcomeChoice, Result};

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
    /// The `session` command that stops all spending.
    pub stop_command: &'static str,
    /// Whether events carry their `seq`, so that a user can name one.
    pub numbers_events: bool,
    /// Whether the result is usually in files, which the agent can rewrite after the last grade.
    pub delivers_files: bool,
    pub upload_limit: usize,
    check_launch: fn(&Launch) -> Result<()>,
    check_outcome: fn(&OutcomeChoice) -> Result<()>,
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
