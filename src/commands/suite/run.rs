use super::trials::{AgentFlags, TrialFlags};
use crate::{
    app::{self, Context},
    model::{Exit, Result},
    run::Design,
};

#[derive(clap::Args)]
#[command(after_help = r#"A suite file:
  agent = "agt_…"
  rubric_file = "refund.md"
  budget_usd = "0.50"
  repeat = 5
  min_pass_rate = 0.8

  [[case]]
  name = "late-delivery"
  message = "Refund order #4821"

  [[dataset]]              # a case for each row of a CSV, TSV, Excel, JSON or JSONL file
  file = "orders.csv"
  message = "Refund order {{id}}"
  tags = ["{{region}}"]

Examples:
  vetta suite run suite.toml --dry-run
  vetta suite run suite.toml --max-cost-usd 20 --journal run.jsonl --report run.json --html run.html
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
    #[command(flatten)]
    agent: AgentFlags,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let Self { trials, stop_early, agent } = self;
        let (paths, settings) =
            (trials.paths(context, None).reading(&agent.system_file), &trials.settings());
        let read = || {
            let mut system = agent.prompt()?;
            let local = trials.local.settings(context, &settings.gate, &mut system)?;
            Ok((
                agent.add_to(trials.overrides(context, local), system)?,
                Design::Suite { stop_early },
            ))
        };
        app::suite::run(context, paths, settings, read).await
    }
}
