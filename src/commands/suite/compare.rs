use std::path::PathBuf;

use crate::{
    commands::{
        Context,
        flags::path,
        gating::{is_lost, say_last},
    },
    model::{Exit, Result},
    suite::{SuiteReport, compare},
    ui::views,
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
        let (comparison, ui) =
            (compare(&SuiteReport::read(&self.old)?, &SuiteReport::read(&self.new)?), &context.ui);
        if is_lost(&ui.status, ui.show(&comparison, || views::compare::comparison(&comparison)))
            && comparison.exit == Exit::Success
        {
            return Ok(Exit::Failure);
        }
        comparison.warnings.iter().for_each(|warning| ui.status.warn(warning));
        say_last(&ui.status, &comparison.reason, comparison.exit, comparison.exit == Exit::Success);
        Ok(comparison.exit)
    }
}
