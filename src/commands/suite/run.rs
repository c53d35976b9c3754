use std::path::PathBuf;

use super::trials::{AgentFlags, TrialFlags};
use crate::{
    app::{self, Context},
    commands::flags::path,
    local::LocalSettings,
    model::{Exit, Result},
    run::{Design, StoredAnswers},
};

#[derive(clap::Args)]
#[command(after_help = r#"A suite file:
  agent = "refunds"
  rubric_file = "refund.md"
  budget_usd = "0.50"
  repeat = 5
  min_pass_rate = 0.8
  checks = [{ name = "No card number", not_matches = '\d{13,16}' }]

  [local]                  # the flags of the local runtime, for --local
  agent_cmd = "./agent"
  grader_model = "qwen3"

  [[case]]
  name = "late-delivery"
  message = "Refund order #4821"

  [[dataset]]              # a case for each row of a CSV, TSV, Excel, JSON or JSONL file
  file = "orders.csv"
  message = "Refund order {{id}}"
  tags = ["{{region}}"]

Examples:
  vetta suite run suite.toml --dry-run
  vetta suite run suite.toml --max-cost-usd 20 --report run.json --html run.html
  vetta suite run suite.toml --failed-in run.json

Exit codes:
  0    every pass rate was reached
  20   a rate would be missed even had all trials with no verdict passed
  22   too few verdicts to tell"#)]
pub struct Args {
    #[command(flatten)]
    trials: TrialFlags,
    /// Start no more trials once they cannot change the exit code
    #[arg(long, help_heading = None)]
    stop_early: bool,
    /// With --local, run no agent, and grade the answers in this report again
    #[arg(long, help_heading = None, value_name = "REPORT", value_parser = path, requires = "local")]
    #[arg(conflicts_with_all = ["repeat", "max_iterations", "stop_early"])]
    answers_from: Option<PathBuf>,
    #[command(flatten)]
    agent: AgentFlags,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let Self { trials, stop_early, answers_from, agent } = self;
        let (paths, settings) = (
            trials.paths(context, None).reading(&agent.system_file).reading(&answers_from),
            &trials.settings(),
        );
        let read = || {
            let mut system = agent.prompt()?;
            let local = trials.local.settings(context, &settings.gate, &mut system)?;
            let local = local
                .map(|local| LocalSettings { has_known_answers: answers_from.is_some(), ..local });
            let stored = answers_from.as_deref().map(StoredAnswers::read).transpose()?;
            let design = stored.map_or(Design::Suite { stop_early }, Design::Regrade);
            Ok((agent.add_to(trials.overrides(local), system)?, design))
        };
        app::suite::run(context, paths, settings, read).await
    }
}
