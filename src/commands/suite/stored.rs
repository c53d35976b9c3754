//! The commands that read stored reports, and send no request.

use std::path::PathBuf;

use clap::Subcommand;

use super::trials::ChoiceFlags;
use crate::{
    app::{self, Context},
    commands::flags::{PageFlag, ReportFlags, path},
    model::Exit,
};

#[derive(Subcommand)]
pub enum Command {
    /// Print a stored report again, or some of its cases whole
    ///
    /// It sends no request, and exits 0 if the report could be read, whatever the run's result. With --case, --tag or --failed it shows each trial's answer and grades.
    #[command(after_help = "\
Examples:
  vetta suite show report.json --failed --tag billing
  vetta suite show report.json --case 'ticket-1*'
  vetta suite show report.json --html report.html")]
    Show {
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
    },
    /// Tell a regression from noise, given the JSON of two suite runs
    ///
    /// Either of two exact tests finds one: of all cases together, at 5%, and of each tag and case alone, at 1% for all of them.
    #[command(after_help = "\
Example:
  vetta suite compare main.json branch.json

Exit codes:
  0    no regression was found
  2    a file is not a suite report
  22   the reports cannot be compared
  23   the new run is worse, overall or in one tag or case")]
    Compare {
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
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Exit {
        match self {
            Self::Show { file, choice, failed, reports, page } => {
                app::suite::show(context, page.beside(&reports), &file, &choice.selection(), failed)
            }
            Self::Compare { old, new, reports, page } => {
                app::suite::compare(context, page.beside(&reports), &old, &new)
            }
        }
    }
}
