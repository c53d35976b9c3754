use std::{collections::HashSet, path::PathBuf};

use super::choice::ChoiceFlags;
use crate::{
    commands::{
        Context,
        flags::{PageFlag, ReportFlags, path},
        gating::Reporter,
        paths::Paths,
    },
    disk,
    model::{Exit, Result},
    results::{Report, WithCases},
    ui::views,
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
    pub fn run(self, context: &Context) -> Result<Exit> {
        let files = self
            .page
            .beside(&self.reports)
            .about(Some(self.file.display().to_string()))
            .made_from(&self.file);
        let mut reporter = Reporter::without_step_summary(
            context,
            Paths::new(context, files.clone()).reading([&self.file]),
        );
        let (json, kept, report) =
            match self.read().and_then(|read| reporter.begin().map(|()| read)) {
                Ok(read) => read,
                Err(error) => return Ok(reporter.finish(Report::Error(error), &[], &[])),
            };
        let (ui, is_chosen) =
            (&context.ui, self.failed || !self.choice.selection().is_everything());
        if self.failed && kept.is_empty() {
            ui.status.note("no chosen case has a trial that did not pass");
        }
        let screen = || match &report {
            Report::Suite(suite) if is_chosen => views::cases::of_run(suite),
            Report::Ab(test) if is_chosen => views::cases::of_ab(test),
            Report::Calibration(report) if is_chosen => views::cases::of_calibration(report),
            _ => report.screen(ui.layout(), ui.status.is_verbose(), files.stored()),
        };
        let chosen =
            WithCases { json: &json, names: &kept, has_sides: matches!(report, Report::Ab(_)) };
        Ok(reporter.repeat(&report, || ui.show(&chosen, screen)))
    }

    /// The file's text, the names of its chosen cases, and the report with those.
    fn read(&self) -> Result<(String, HashSet<String>, Report)> {
        let json = disk::read_json_object(&self.file)?;
        let mut report = Report::parse(&json).map_err(|error| error.at(self.file.display()))?;
        let kept = report.choose(&self.choice.selection(), self.failed)?;
        Ok((json, kept, report))
    }
}
