//! The commands that look at sessions, and change nothing.

use clap::Subcommand;

use super::list::{InboxArgs, ListArgs};
use crate::{
    app::{self, Context},
    commands::flags::{Lazy, SessionArg},
    model::Result,
};

#[derive(Subcommand)]
pub enum Command {
    /// Show a session: its state, its outcomes, the task, the answer and each round
    ///
    /// The JSON is the service's session object, from one request.
    #[command(alias = "show")]
    #[command(after_help = "\
Examples:
  vetta session get last
  vetta session get last --json | jq '.outcome_evaluations[-1].result'")]
    Get {
        #[command(flatten)]
        session: SessionArg,
    },
    /// List sessions, with their verdicts
    #[command(after_help = "\
Examples:
  vetta session list --since 2h
  vetta session list --agent refunds --agent-version 5 --verdict failed
  vetta session list --metadata vetta_suite=refunds --metadata vetta_case=late --all")]
    List(Lazy<ListArgs>),
    /// List the sessions that wait for a person, each with the command that lets it go on (Vetta)
    #[command(after_help = "Example:\n  vetta session inbox --stop-reason awaiting_approval")]
    Inbox(Lazy<InboxArgs>),
    /// Show what a session has spent, in money and tokens
    #[command(after_help = "Example:\n  vetta session usage last")]
    Usage(SessionArg),
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Get { session } => app::sessions::get(context, &session.id(context)?).await,
            Self::List(Lazy(args)) => args.run(context).await,
            Self::Inbox(Lazy(args)) => args.run(context).await,
            Self::Usage(session) => app::sessions::usage(context, &session.id(context)?).await,
        }
    }
}
