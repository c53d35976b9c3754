//! `--failed-in`: runs only what an earlier report does not show as passed.

use std::{collections::HashMap, path::Path};

use super::pin::pin;
use crate::{
    api::Service,
    local::LocalGrader,
    model::{Error, Exit, Result},
    results::{CaseWork, Purpose, Report, grader_difference},
    suite::{Case, Suite},
};

/// What an earlier report vouches for.
pub struct EarlierPasses {
    /// The cases in which every trial passed, by name.
    cases: HashMap<String, CaseWork>,
    grader: Option<LocalGrader>,
    has_passed: bool,
}

impl EarlierPasses {
    pub fn read(path: &Path, is_calibration: bool) -> Result<Self> {
        let report = Report::read(path).map_err(|error| error.at("--failed-in"))?;
        let (cases, command) =
            (report.cases(), if is_calibration { "`suite calibrate`" } else { "`suite run`" });
        let refuse = |why: &str| {
            let message = format!("--failed-in: {} {why}", path.display());
            Err(Error::usage(message, format!("give a whole report of {command}")))
        };
        let (grader, is_partial) = match (&report, is_calibration) {
            (Report::Suite(run), false) => (run.local_grader.clone(), run.is_partial()),
            (Report::Calibration(run), true) => (run.local_grader.clone(), run.header.partial),
            _ if cases.is_empty() => (None, false),
            _ => return refuse(&format!("is not a report of {command}")),
        };
        if is_partial {
            return refuse("has only the cases that `suite show` chose");
        }
        let clean = cases.into_iter().filter(|case| case.is_clean);
        Ok(Self {
            cases: clean.map(|case| (case.name.clone(), case.work)).collect(),
            grader,
            has_passed: report
                .header()
                .is_some_and(|header| header.passed && header.exit == Exit::Success),
        })
    }

    /// Whether the case passed as the same work.
    pub fn cover(&self, case: &Case, suite: &Suite) -> bool {
        let is_same =
            |old: &CaseWork| old.stands_for(&CaseWork::of(case, &suite.runtime), Purpose::FailedIn);
        !case.awaits_its_outcome()
            && self.cases.get(&case.name).is_some_and(is_same)
            && grader_difference(&self.grader, &suite.local_grader).is_none()
    }

    /// Leaves out the cases that it covers, of those whose outcome only the service knows.
    pub async fn look_up(&self, suite: &mut Suite, service: &dyn Service) -> Result<()> {
        if suite.selected().any(Case::awaits_its_outcome) {
            let mut pinned = suite.clone();
            pin(&mut pinned, service).await?;
            let cases = suite.cases.iter_mut().zip(&pinned.cases);
            cases
                .filter(|(_, known)| self.cover(known, &pinned))
                .for_each(|(case, _)| case.repeat = 0);
        }
        self.check_rest(suite)
    }

    /// Having nothing to run is a pass only if the earlier run was one.
    pub fn check_rest(&self, suite: &Suite) -> Result<()> {
        match suite.trials() {
            0 if suite.side.is_some() => {
                Err(Error::usage("--failed-in leaves no case to test", "leave it out"))
            }
            0 if !self.has_passed => Err(Error::usage(
                "--failed-in: nothing to run again, as every chosen case passed, and yet that run did not",
                "`vetta suite show` says why it did not; run the suite without --failed-in",
            )),
            _ => Ok(()),
        }
    }
}
