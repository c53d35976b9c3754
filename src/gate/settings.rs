//! What the user asks of a command that waits for verdicts.

use std::{path::PathBuf, time::Duration};

use super::WaitOptions;
use crate::model::RunKey;

#[derive(Default)]
pub struct GateSettings {
    /// In a suite, for each trial.
    pub timeout: Option<Duration>,
    pub keep_waiting: bool,
    pub download: Option<PathBuf>,
    pub leave_running: bool,
    pub run_key: Option<RunKey>,
}

impl GateSettings {
    pub fn options(&self) -> WaitOptions {
        WaitOptions {
            keep_waiting: self.keep_waiting,
            wait_for_idle: self.download.is_some(),
            agent_timeout: self.timeout.filter(|_| self.run_key.is_some()),
            ..WaitOptions::default()
        }
    }
}
