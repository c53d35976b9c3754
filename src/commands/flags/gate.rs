//! The flags of every command that waits for a verdict.

use std::{path::PathBuf, time::Duration};

use clap::Args;

use super::{ReportFlags, duration, path};
use crate::{
    commands::{Context, paths::Paths},
    gate::GateSettings,
    model::{Error, Result},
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

    /// A report of a turn that nobody graded would read as a pass.
    pub fn require_outcome_for_reports(&self, has_outcome: bool, hint: &str) -> Result<()> {
        if !has_outcome && !self.reports.files().is_empty() {
            return Err(Error::usage(
                "--junit and --markdown report a grade, and there is no outcome",
                hint,
            ));
        }
        Ok(())
    }
}
