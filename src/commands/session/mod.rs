//! `vetta session …`

mod events;
mod export;
mod list;
mod outcome;
mod pause;
mod read;
pub mod run;
mod send;
mod stats;
mod stop;
mod wait;

use clap::Subcommand;

use super::flags::{LaunchFlags, Lazy};
use crate::{
    app::{self, Context},
    config,
    model::{Exit, Result},
};

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Run(run::Command),
    /// Start a session and return at once
    #[command(after_help = "\
Examples:
  vetta session create --agent refunds --message 'Refund order #4821' --outcome refund-quality
  vetta session create --agent refunds --message-file - --rubric-file rubric.md < task.md")]
    Create(Lazy<LaunchFlags>),
    /// Wait for a session's verdict, and exit 0 only if the rubric is satisfied
    ///
    /// It judges the latest state: a verdict from before the last message, or for a replaced outcome, does not count.
    /// It never changes the session, not even on a signal or a timeout.
    Wait(Lazy<wait::Args>),
    /// Send a message to a session, and with --wait get the verdict on the answer to it
    Send(Lazy<send::Args>),
    #[command(flatten)]
    Read(read::Command),
    /// Show how real sessions did: pass rate, rounds and cost by agent version, and the criteria most often unmet
    ///
    /// It starts nothing and changes nothing. The trials of suites, and sessions that another started, are left out.
    Stats(Lazy<stats::Args>),
    /// Print sessions as the cases of a suite, one JSON object a line
    ///
    /// Each has the session's id as its name, its message, its outcome inline and the answer that was graded. Name the file as a suite's `cases_file`.
    /// A session with no outcome, or with more than one message from its user, is left out.
    Export(Lazy<export::Args>),
    /// List a session's events, with each grade's whole explanation
    Events(events::Events),
    /// The same as `session events --follow`
    #[command(after_help = "Example:\n  vetta session stream last --type 'tool.*'")]
    Stream(events::Selection),
    #[command(subcommand)]
    Outcome(outcome::Command),
    #[command(flatten)]
    Stop(stop::Command),
    #[command(flatten)]
    Pause(pause::Command),
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let done = |()| Exit::Success;
        match self {
            Self::Run(run::Command::Run(Lazy(args))) => Ok(args.run(context).await),
            Self::Create(Lazy(launch)) => {
                let defaults = config::default_names(context.provider()?)?;
                app::gate::create(context, launch.task(defaults, launch.prompt()?, None)?).await
            }
            Self::Wait(Lazy(args)) => Ok(args.run(context).await),
            Self::Send(Lazy(args)) => args.run(context).await,
            Self::Read(command) => command.run(context).await.map(done),
            Self::Stats(Lazy(args)) => Ok(args.run(context).await),
            Self::Export(Lazy(args)) => args.run(context).await.map(done),
            Self::Events(args) => args.run(context).await,
            Self::Stream(selection) => selection.follow(context).await,
            Self::Outcome(command) => command.run(context).await.map(done),
            Self::Stop(command) => command.run(context).await.map(done),
            Self::Pause(command) => command.run(context).await,
        }
    }
}
