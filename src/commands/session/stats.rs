use std::path::PathBuf;

use crate::{
    app::{self, Context},
    commands::flags::{PageFlag, ReportFlags, SessionFilters, TrialsFlag, report_path},
    model::Exit,
    report::Format,
    results::sessions::{Grouping, StatsSettings},
};

#[derive(clap::Args)]
#[command(mut_arg("since", |arg| arg.default_value("7d")))]
#[command(after_help = "\
Examples:
  vetta session stats --agent refunds --since 30d --html stats.html
  vetta session stats --agent refunds --by metadata:team --min-pass-rate 0.9
  vetta session stats --agent refunds --fail-if-worse

Exit codes:
  0    every gate passed, or none was asked for
  20   the pass rate is below --min-pass-rate
  22   there are too few sessions or verdicts to tell
  23   the newest version does worse")]
pub struct Args {
    /// Group them by version, day, week, outcome or metadata:KEY
    #[arg(long, value_name = "GROUP", default_value = "version")]
    by: Grouping,
    /// Exit 20 unless this share of the sessions passed, as in 0.9
    #[arg(long, help_heading = "Gates", value_name = "RATE", value_parser = rate, conflicts_with = "verdict", allow_negative_numbers = true)]
    min_pass_rate: Option<f64>,
    /// Exit 23 if the newest version of --agent does worse than the one before it
    ///
    /// It is safe to run again and again: equal versions raise a false alarm at most 5% of the time, if their traffic is alike.
    /// A version that is older than --since is not compared.
    #[arg(long, help_heading = "Gates", requires = "agent", conflicts_with_all = ["verdict", "agent_version"])]
    fail_if_worse: bool,
    #[command(flatten)]
    filters: SessionFilters,
    #[command(flatten)]
    trials: TrialsFlag,
    /// Write the JSON report, however the command ends
    #[arg(long, help_heading = "Reports", value_name = "PATH", value_parser = report_path)]
    report: Option<PathBuf>,
    #[command(flatten)]
    reports: ReportFlags,
    #[command(flatten)]
    page: PageFlag,
}

fn rate(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|rate| (0.0..=1.0).contains(rate))
        .ok_or("give a number from 0 to 1, as in 0.9 for 90%")
}

impl Args {
    pub async fn run(self, context: &Context) -> Exit {
        let Self { by, min_pass_rate, fail_if_worse, filters, trials, report, reports, page } =
            self;
        let subject = filters
            .agent
            .as_ref()
            .map_or("sessions".into(), |agent| format!("sessions of {agent}"));
        let files = page.beside(&reports).with(Format::Json, report.as_ref()).about(Some(subject));
        let settings = StatsSettings {
            by,
            agent: None,
            verdict: filters.verdict,
            filters: filters.flags(),
            min_pass_rate,
            fail_if_worse,
            connection_flags: String::new(),
        };
        let choice = filters.choice(trials.include_trials);
        app::sessions::stats(context, files, choice, settings).await
    }
}
