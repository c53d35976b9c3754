//! `vetta suite …`

mod ab;
mod calibrate;
mod run;
mod stored;
mod trials;

use clap::Subcommand;

use super::flags::Lazy;
use crate::{
    app::Context,
    model::{Exit, Result},
};

#[derive(Subcommand)]
pub enum Command {
    /// Run each case of a suite several times, and exit 0 only if every pass rate is reached
    ///
    /// Every trial is a fresh session, and --timeout is for each. A trial with no verdict never counts as a pass or a failure.
    Run(Lazy<run::Args>),
    #[command(flatten)]
    Stored(stored::Command),
    /// Run an old and a new agent side by side, until the evidence says whether the new one is worse
    ///
    /// The suite, --agent, --agent-version, --system-file and the local flags describe the new agent. The --baseline flags say how the old one differs.
    /// Each answer is wrong at most 5% of the time. The suite's `repeat` and pass rates are not used, and --timeout is for each trial.
    Ab(Lazy<ab::Args>),
    /// Test a rubric and its grader on answers that are known to be good or bad
    ///
    /// The grader grades each case's `answer` once, `repeat` times over. With --local no agent runs.
    /// On Vetta the agent is asked to repeat the answer, and a trial in which it did not has no verdict.
    Calibrate(Lazy<calibrate::Args>),
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        match self {
            Self::Run(Lazy(args)) => args.run(context).await,
            Self::Stored(command) => Ok(command.run(context)),
            Self::Ab(Lazy(args)) => args.run(context).await,
            Self::Calibrate(Lazy(args)) => args.run(context).await,
        }
    }
}
