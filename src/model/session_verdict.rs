//! How a real user's session counts, by its active outcome.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum SessionVerdict {
    Passed,
    /// It has a failing verdict, or its agent stopped short.
    Failed,
    /// It is at work, or waits for a person.
    Open,
    /// It is over with none of these, or could not be read.
    NoVerdict,
    /// It has no outcome.
    Ungraded,
}

impl SessionVerdict {
    /// Whether rates and costs take it into account.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Passed | Self::Failed | Self::NoVerdict)
    }
}
