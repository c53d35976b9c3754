//! `--failed-in`: runs only what an earlier report does not show as passed.

use std::{collections::HashMap, path::Path};

use crate::{
    model::{Error, Exit, Result},
    results::{CaseWork, Purpose, Report},
    suite::Overrides,
};

/// Leaves the report's clean cases out of the suite that `overrides` will read, and says whether the
/// report passed as a whole.
pub fn skip_passed(path: &Path, overrides: &mut Overrides) -> Result<bool> {
    let report = Report::read(path).map_err(|error| error.at("--failed-in"))?;
    let (cases, is_calibration) = (report.cases(), overrides.calibrate);
    let is_own = matches!(
        (&report, is_calibration),
        (Report::Suite(_), false) | (Report::Calibration(_), true)
    );
    if !is_own && !cases.is_empty() {
        let command = if is_calibration { "`suite calibrate`" } else { "`suite run`" };
        let message = format!("--failed-in: {} is not a report of {command}", path.display());
        return Err(Error::usage(message, format!("give an earlier report of {command}")));
    }
    let clean = cases.into_iter().filter(|case| case.is_clean);
    let clean: HashMap<_, _> = clean.map(|case| (case.name.clone(), case.work())).collect();
    overrides.is_done = Some(Box::new(move |case, runtime| {
        let is_same =
            |old: &CaseWork| old.stands_for(&CaseWork::of(case, runtime), Purpose::FailedIn);
        clean.get(&case.name).is_some_and(is_same)
    }));
    Ok(report.header().is_some_and(|header| header.passed && header.exit == Exit::Success))
}
