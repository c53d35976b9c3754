//! `--failed-in`: runs only what an earlier report does not show as passed.

use std::{collections::HashMap, path::PathBuf};

use clap::Args;

use crate::{
    commands::flags::path,
    model::{Error, Exit, Result},
    results::{Report, SuiteReport},
    suite::Suite,
};

#[derive(Args)]
pub struct FailedInFlag {
    /// Only the cases that this report lacks, or in which a trial did not pass
    #[arg(long, value_name = "REPORT", value_parser = path)]
    failed_in: Option<PathBuf>,
}

/// What is kept of the report, which may be large.
#[derive(Default)]
pub struct EarlierRun {
    /// The task of each case that needs no new run, by name.
    pub clean_cases: HashMap<String, Option<String>>,
    pub has_passed: bool,
}

impl FailedInFlag {
    pub fn read(&self, calibrate: bool) -> Result<EarlierRun> {
        let Some(path) = &self.failed_in else { return Ok(EarlierRun::default()) };
        let report = Report::read(path).map_err(|error| error.at("--failed-in"))?;
        let cases = report.cases();
        let command = if calibrate { "calibrate" } else { "run" };
        let is_own = matches!(
            (&report, calibrate),
            (Report::Suite(_), false) | (Report::Calibration(_), true)
        );
        if !is_own && !cases.is_empty() {
            let message =
                format!("--failed-in: {} is not a report of `suite {command}`", path.display());
            return Err(Error::usage(
                message,
                format!("give an earlier report of `suite {command}`"),
            ));
        }
        let clean = cases.iter().filter(|case| case.is_clean);
        let clean_cases = clean.map(|case| (case.name.clone(), case.task.clone())).collect();
        Ok(EarlierRun {
            clean_cases,
            has_passed: report
                .header()
                .is_some_and(|header| header.passed && header.exit == Exit::Success),
        })
    }

    /// The result, if no case is left to run.
    pub fn nothing_left(&self, suite: &Suite) -> Option<SuiteReport> {
        let path = self.failed_in.as_ref().filter(|_| suite.trials() == 0)?;
        let reason =
            format!("nothing to run again, as every chosen case passed in {}", path.display());
        Some(SuiteReport { suite: suite.name.clone(), ..SuiteReport::empty(Exit::Success, reason) })
    }
}

/// For a run that did not pass, and left no case to run.
pub fn cannot_turn_green() -> Error {
    Error::usage(
        "--failed-in: nothing to run again, as every chosen case passed, and yet that run did not",
        "`vetta suite show` says why it did not; run the suite without --failed-in",
    )
}
