//! The keys with which every stored report begins.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_with::apply;

use crate::model::{Exit, tolerant::or_default};

/// Reports of this format only gain keys.
pub const FORMAT: u64 = 1;

#[apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Header {
    pub format: u64,
    pub passed: bool,
    #[serde(rename = "exit_code")]
    pub exit: Exit,
    pub reason: String,
    /// The suite's.
    pub name: Option<String>,
    /// In RFC 3339.
    pub started_at: Option<String>,
    pub warnings: Vec<String>,
    /// `suite show` has left some of the run's cases out.
    #[serde(skip_serializing_if = "Not::not")]
    pub partial: bool,
}

impl Header {
    pub fn new(exit: Exit, reason: String) -> Self {
        let mut header = Self::default();
        header.settle(exit, reason);
        header
    }

    pub fn settle(&mut self, exit: Exit, reason: String) {
        (self.format, self.passed, self.exit, self.reason) =
            (FORMAT, exit == Exit::Success, exit, reason);
    }

    /// To the minute.
    pub fn start_in_words(&self) -> Option<String> {
        let time: jiff::Timestamp = self.started_at.as_ref()?.parse().ok()?;
        Some(time.strftime("%F %R UTC").to_string())
    }
}
