use super::{agent::AgentFlags, trials::TrialFlags};
use crate::{
    commands::{Context, paths::Paths},
    model::{Exit, Result},
    run::Design,
    suite::{Overrides, Suite},
};

/// Run each case of a suite several times, and exit 0 only if every pass rate is reached
///
/// Every trial is a fresh session, and --timeout is for each. A trial with no verdict never counts as a pass or a failure.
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

  [[dataset]]              # a case for each row of a CSV, TSV, JSON or JSONL file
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
        let paths = self.trials.paths(context, None).reading(&self.agent.system_file);
        self.trials.run(context, paths, |paths| self.read(context, paths)).await
    }

    fn read(&self, context: &Context, paths: &mut Paths) -> Result<(Suite, Design)> {
        let mut system = self.agent.prompt()?;
        let local = self.trials.local(context, &mut system)?;
        let own = Overrides { system, ..Overrides::default() };
        let suite = self.agent.read_suite(&self.trials, context, paths, local, own)?;
        self.trials.check(context, &suite)?;
        Ok((suite, Design::Suite { stop_early: self.stop_early }))
    }
}
