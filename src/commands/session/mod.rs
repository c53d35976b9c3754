//! `vetta session …`

mod answer;
mod create;
mod events;
mod get;
mod inbox;
mod list;
mod outcome;
pub mod run;
mod send;
mod steer;
mod usage;
mod wait;

use clap::Subcommand;

use crate::{
    app::Context,
    model::{Exit, Result},
};

/// Start, watch and steer sessions
#[derive(Subcommand)]
pub enum Command {
    Run(Box<run::Args>),
    Create(Box<create::Args>),
    Wait(wait::Args),
    Send(send::Args),
    #[command(alias = "show")]
    Get(get::Args),
    List(list::Args),
    Inbox(inbox::Args),
    Usage(usage::Args),
    Events(events::Events),
    Stream(events::Stream),
    #[command(subcommand)]
    Outcome(outcome::Command),
    #[command(flatten)]
    Steer(steer::Command),
    Answer(answer::Args),
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        match self {
            Self::Run(args) => return Ok(args.run(context).await),
            Self::Create(args) => return args.run(context).await,
            Self::Wait(args) => return Ok(args.run(context).await),
            Self::Send(args) => return args.run(context).await,
            Self::Events(args) => return args.run(context).await,
            Self::Stream(args) => return args.run(context).await,
            Self::Get(args) => args.run(context).await,
            Self::List(args) => args.run(context).await,
            Self::Inbox(args) => args.run(context).await,
            Self::Usage(args) => args.run(context).await,
            Self::Outcome(command) => command.run(context).await,
            Self::Steer(command) => command.run(context).await,
            Self::Answer(args) => args.run(context).await,
        }
        .map(|()| Exit::Success)
    }
}
