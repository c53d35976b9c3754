//! The top of the command tree.

use clap::{CommandFactory, Parser, Subcommand};

use super::{
    agent, auth, completions, dev, environment, file, flags, help, outcome, session, suite,
};
use crate::{
    app::Context,
    model::{Exit, Result},
};

/// Run an agent until a grader says that its answer meets your rubric, and get the verdict as an exit code
///
/// An independent client for Vetta and Claude Managed Agents, with a local runtime that needs no account.
#[derive(Parser)]
#[command(name = "vetta", bin_name = "vetta", version = help::VERSION.as_str(), max_term_width = 100)]
#[command(after_help = help::OVERVIEW, after_long_help = help::overview())]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub globals: flags::Globals,
}

#[derive(Subcommand)]
pub enum Command {
    Run(Box<session::run::Args>),
    #[command(subcommand)]
    Session(session::Command),
    #[command(subcommand)]
    Outcome(outcome::Command),
    #[command(subcommand)]
    Suite(suite::Command),
    #[command(subcommand)]
    Agent(agent::Command),
    #[command(subcommand)]
    Environment(environment::Command),
    #[command(subcommand)]
    File(file::Command),
    Dev(dev::Args),
    #[command(flatten)]
    Keys(auth::Command),
    /// The same as `login`, `logout` and `whoami`
    Auth {
        #[command(subcommand)]
        command: auth::Command,
    },
    Completions(completions::Args),
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        match self {
            Self::Run(args) => return Ok(args.run(context).await),
            Self::Session(command) => return command.run(context).await,
            Self::Suite(command) => return command.run(context).await,
            Self::Dev(args) => return args.run(context).await,
            Self::Outcome(command) => command.run(context).await,
            Self::Agent(command) => command.run(context).await,
            Self::Environment(command) => command.run(context).await,
            Self::File(command) => command.run(context).await,
            Self::Keys(command) | Self::Auth { command } => command.run(context).await,
            Self::Completions(args) => args.run(context, Cli::command()),
        }
        .map(|()| Exit::Success)
    }
}
