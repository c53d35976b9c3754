//! The flags of every command that waits for a verdict.

use std::{path::PathBuf, time::Duration};

use clap::Args;

use super::{ReportFlags, path};
use crate::{
    app::{Context, Paths},
    gate::GateSettings,
    model::{Error, Result, RunKey, duration},
};

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Gate")]
pub struct GateFlags {
    /// Give up after this long, as in 90s, 10m or 1h30m [default: never]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    pub timeout: Option<Duration>,
    /// Keep waiting through a pause for an approval, an answer or a budget
    #[arg(long)]
    pub keep_waiting: bool,
    #[command(flatten)]
    pub reports: ReportFlags,
    /// Save the files that the session made in this folder
    #[arg(long, value_name = "DIR", value_parser = path)]
    pub download: Option<PathBuf>,
}

impl GateFlags {
    pub fn settings(&self) -> GateSettings {
        let (timeout, keep_waiting, download) =
            (self.timeout, self.keep_waiting, self.download.clone());
        GateSettings { timeout, keep_waiting, download, ..GateSettings::default() }
    }

    /// `subject` is what the reports call the outcome.
    pub fn paths(&self, context: &Context, subject: Option<String>) -> Paths {
        Paths::new(context, self.reports.files().about(subject)).writing("download", &self.download)
    }
}

// For a command that changes a session, and can then be a gate.
#[derive(Args)]
pub struct WaitFlags {
    /// Wait for the verdict, as `session wait` does
    #[arg(long)]
    wait: bool,
    #[command(flatten)]
    pub gate: GateFlags,
}

impl WaitFlags {
    /// Also true without --wait, so that the reports get the error of `check`.
    pub fn is_gate(&self) -> bool {
        self.wait || self.gate != GateFlags::default()
    }

    pub fn check(&self) -> Result<()> {
        match self.is_gate() && !self.wait {
            true => {
                Err(Error::usage("the gate's flags need --wait", "add --wait, or leave them out"))
            }
            false => Ok(()),
        }
    }
}

#[derive(Args)]
pub struct RunKeyFlag {
    /// Reuse or rejoin what this command started with the same key, such as a CI run's id
    #[arg(long, help_heading = "Gate", value_name = "KEY")]
    pub run_key: Option<RunKey>,
}
