//! The keys with which every stored report begins.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_with::apply;

use crate::model::{Exit, tolerant::or_default};

/// Reports of this format only gain keys.
pub const FORMAT: u64 = 1;

#[apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Header {
    pub format: u64,
    pub passed: bool,
    #[serde(rename = "exit_code")]
    pub exit: Exit,
    pub reason: String,
    /// `suite show` has left some of the run's cases out.
    #[serde(skip_serializing_if = "Not::not")]
    pub partial: bool,
}

impl Header {
    pub fn new(exit: Exit, reason: String) -> Self {
        Self { format: FORMAT, passed: exit == Exit::Success, exit, reason, partial: false }
    }
}
