use std::path::PathBuf;

use super::choice::ChoiceFlags;
use crate::{
    app::{self, Context},
    commands::flags::{PageFlag, ReportFlags, path},
    model::Exit,
};

/// Print a stored report again, or some of its cases whole
///
/// It sends no request, and exits 0 if the report could be read, whatever the run's result. With --case, --tag or --failed it shows each trial's answer and grades.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  vetta suite show report.json --failed --tag billing
  vetta suite show report.json --case 'ticket-1*'
  vetta suite show report.json --html report.html")]
pub struct Args {
    /// The JSON of `suite run`, `suite ab` or `suite calibrate`; `-` reads stdin
    #[arg(value_name = "REPORT", value_parser = path)]
    file: PathBuf,
    #[command(flatten)]
    choice: ChoiceFlags,
    /// Only the cases in which a trial did not pass
    #[arg(long)]
    failed: bool,
    #[command(flatten)]
    reports: ReportFlags,
    #[command(flatten)]
    page: PageFlag,
}

impl Args {
    pub fn run(self, context: &Context) -> Exit {
        let files = self.page.beside(&self.reports);
        app::suite::show(context, files, &self.file, &self.choice.selection(), self.failed)
    }
}
