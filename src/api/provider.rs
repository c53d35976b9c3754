//! The providers that there are.

use super::{ProviderInfo, claude, vetta};
use crate::model::{Launch, OutcomeChoice, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Provider {
    Vetta,
    Claude,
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
