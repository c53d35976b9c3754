//! The top of the command tree.

use clap::{CommandFactory, Parser, Subcommand};

use super::{
    agent, auth, completions, dev, environment, file,
    flags::{Globals, Lazy},
    help, init, outcome, session, suite,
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
    pub globals: Globals,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a small suite that runs as it is, with no account
    ///
    /// It writes suite.toml and tickets.csv, and replaces nothing.
    Init(init::Args),
    #[command(flatten)]
    Run(session::run::Command),
    /// Start, watch and steer sessions
    #[command(after_help = "Examples:\n  vetta session list --since 2h\n  vetta session get last")]
    #[command(subcommand)]
    Session(session::Command),
    /// Store what "done" means, to use by name (Vetta)
    #[command(after_help = "Example:\n  vetta outcome show refund-quality")]
    #[command(subcommand)]
    Outcome(outcome::Command),
    /// Run many graded trials, compare two agents, or test a grader
    #[command(
        after_help = "Examples:\n  vetta suite run evals/suite.toml --local --report run.json\n  vetta suite show run.json --failed"
    )]
    #[command(subcommand)]
    Suite(suite::Command),
    /// Make agents, and see whether they can be graded
    #[command(after_help = "Example:\n  vetta agent show refunds")]
    #[command(subcommand)]
    Agent(agent::Command),
    /// Make the sandboxes that sessions run in (Claude)
    #[command(after_help = "Example:\n  vetta environment create --provider claude --name ci")]
    #[command(subcommand)]
    Environment(environment::Command),
    /// Upload files, and fetch those that sessions made
    #[command(after_help = "Example:\n  vetta file list --session last")]
    #[command(subcommand)]
    File(file::Command),
    /// Serve Vetta's outcome and session routes on this machine, with no account
    ///
    /// It listens on 127.0.0.1 only, takes any key and keeps everything in memory. It prints its base URL, and runs until a signal.
    /// Any program on this machine can make it run the agent and the grader.
    Dev(Lazy<dev::Args>),
    #[command(flatten)]
    Keys(auth::Command),
    /// The same as `login`, `logout` and `whoami`
    #[command(after_help = "Example:\n  vetta auth whoami")]
    Auth {
        #[command(subcommand)]
        command: auth::Command,
    },
    /// Print a shell's completions
    Completions(completions::Args),
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let done = |()| Exit::Success;
        match self {
            Self::Init(args) => args.run(context).map(done),
            Self::Run(command) => session::Command::Run(command).run(context).await,
            Self::Session(command) => command.run(context).await,
            Self::Outcome(command) => command.run(context).await.map(done),
            Self::Suite(command) => command.run(context).await,
            Self::Agent(command) => command.run(context).await.map(done),
            Self::Environment(command) => command.run(context).await.map(done),
            Self::File(command) => command.run(context).await.map(done),
            Self::Dev(Lazy(args)) => args.run(context).await,
            Self::Keys(command) | Self::Auth { command } => command.run(context).await.map(done),
            Self::Completions(args) => args.run(context, Cli::command()).map(done),
        }
    }
}
