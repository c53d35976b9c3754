use std::path::PathBuf;

use crate::{
    app::{self, Context},
    commands::flags::{PageFlag, ReportFlags, path},
    model::Exit,
};

/// Tell a regression from noise, given the JSON of two suite runs
///
/// Either of two exact tests finds one: of all cases together, at 5%, and of each tag and case alone, at 1% for all of them.
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  vetta suite compare main.json branch.json

Exit codes:
  0    no regression was found
  2    a file is not a suite report
  22   the reports cannot be compared
  23   the new run is worse, overall or in one tag or case")]
pub struct Args {
    /// The report to compare against
    #[arg(value_parser = path)]
    old: PathBuf,
    /// The report of the change
    #[arg(value_parser = path)]
    new: PathBuf,
    #[command(flatten)]
    reports: ReportFlags,
    #[command(flatten)]
    page: PageFlag,
}

impl Args {
    pub fn run(self, context: &Context) -> Exit {
        app::suite::compare(context, self.page.beside(&self.reports), &self.old, &self.new)
    }
}
