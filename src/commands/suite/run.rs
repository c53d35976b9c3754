use std::path::PathBuf;

use super::trials::{TrialFlags, Work};
use crate::{
    commands::{
        Context,
        flags::{RepoTokenFlag, path, text_or_file},
        paths::Paths,
    },
    model::{EnvironmentId, Exit, Result},
    report::Report,
    suite::Overrides,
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
    /// An environment in place of the file's
    #[arg(long, help_heading = "Claude", value_name = "ID")]
    environment: Option<EnvironmentId>,
    /// A system prompt in place of the agent's, on Claude or for a local --model
    #[arg(long, help_heading = None, value_name = "PATH", value_parser = path)]
    system_file: Option<PathBuf>,
    #[command(flatten)]
    token: RepoTokenFlag,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let conclude = |_: &_, report| Report::Suite(Box::new(report));
        self.trials.run(context, |paths| self.read(context, paths), conclude).await
    }

    fn read(&self, context: &Context, paths: &mut Paths) -> Result<Work> {
        let local = &self.trials.local;
        let mut system = text_or_file(None, self.system_file.as_deref(), "--system-file")?;
        let answers = local.take_prompt(&mut system)?;
        let own =
            Overrides { environment: self.environment.clone(), system, ..Overrides::default() };
        let mut suite = self.trials.read_suite(paths, own)?;
        let token = self.token.read(suite.as_written().any(|case| case.launch.repo.is_some()))?;
        suite.cases.iter_mut().for_each(|case| case.launch.repo_token.clone_from(&token));
        let provider = local.provider(context, suite.provider)?;
        self.trials.check(context, &suite, provider)?;
        Ok(Work { suite, provider, answers, stop_early: self.stop_early })
    }
}
