use std::path::PathBuf;

use crate::{
    commands::{Context, flags::path, gating::GateContext},
    model::{Exit, Result},
    report::Report,
    suite::{SuiteReport, compare},
};

/// Tell a regression from noise, given the JSON of two suite runs
///
/// One exact, one-sided test at 5%, stratified by case, decides.
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  vetta suite compare main.json branch.json

Exit codes:
  0    no regression was found
  2    a file is not a suite report
  22   the reports cannot be compared
  23   the new run is worse")]
pub struct Args {
    /// The report to compare against
    #[arg(value_parser = path)]
    old: PathBuf,
    /// The report of the change
    #[arg(value_parser = path)]
    new: PathBuf,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let comparison = compare(&SuiteReport::read(&self.old)?, &SuiteReport::read(&self.new)?);
        let report = Report::Comparison(Box::new(comparison));
        Ok(GateContext::without_step_summary(context, Default::default()).finish(report, &[], &[]))
    }
}
