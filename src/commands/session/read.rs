//! The commands that look at sessions, and change nothing.

use std::time::Duration;

use clap::Subcommand;

use crate::{
    api::{SessionFilter, Vetta},
    app::{self, Context, sessions::InboxFilter},
    commands::flags::{ListFlags, SessionArg, text},
    model::{AgentId, Result, SessionId, age, ago, pair},
};

#[derive(Subcommand)]
pub enum Command {
    /// Show a session: its state, its outcomes, the task, the answer and each round
    ///
    /// The JSON is the service's session object, from one request.
    #[command(alias = "show")]
    #[command(after_help = "\
Examples:
  vetta session get ses_…
  vetta session get ses_… --json | jq '.outcome_evaluations[-1].result'")]
    Get {
        #[command(flatten)]
        session: SessionArg,
    },
    /// List sessions, with their verdicts
    #[command(after_help = "\
Examples:
  vetta session list --since 2h
  vetta session list --metadata vetta_suite=refunds --metadata vetta_case=late --all")]
    List {
        /// Only those created within this time, as in 90m, 12h or 7d
        #[arg(long, value_name = "DURATION", value_parser = age)]
        since: Option<Duration>,
        /// Only those with this tag; repeat it to require more
        #[arg(long, value_name = "KEY=VALUE", value_parser = pair)]
        metadata: Vec<(String, String)>,
        /// Only this agent's
        #[arg(long, value_name = "ID")]
        agent: Option<AgentId>,
        /// Only those with this status, such as running or idle
        #[arg(long, value_parser = text)]
        status: Option<String>,
        /// Only those that stopped for this reason, such as awaiting_approval (Vetta)
        #[arg(long, value_name = "REASON", value_parser = text)]
        stop_reason: Option<String>,
        /// Only this deployment's
        #[arg(long, value_name = "ID", value_parser = text)]
        deployment_id: Option<String>,
        #[command(flatten)]
        page: ListFlags,
    },
    /// List the sessions that wait for a person, each with the command that lets it go on (Vetta)
    #[command(after_help = "Example:\n  vetta session inbox --stop-reason awaiting_approval")]
    Inbox {
        /// Only those that wait for this
        #[arg(long, value_name = "REASON", value_parser = Vetta::PAUSES)]
        stop_reason: Option<String>,
        /// List at most this many, newest first [default: all]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        limit: Option<u32>,
        /// Go on from an earlier page's `next_cursor`
        #[arg(long, value_name = "CURSOR")]
        after: Option<SessionId>,
    },
    /// Show what a session has spent, in money and tokens
    Usage(SessionArg),
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Get { session } => app::sessions::get(context, session.id()).await,
            Self::List { since, metadata, agent, status, stop_reason, deployment_id, page } => {
                let filter = SessionFilter {
                    agent,
                    status,
                    stop_reason,
                    deployment: deployment_id,
                    since: since.map(ago),
                    metadata,
                    ..SessionFilter::default()
                };
                app::sessions::list(context, &filter, &page.options()).await
            }
            Self::Inbox { stop_reason, limit, after } => {
                let limit = limit.map(|limit| limit as usize);
                app::sessions::inbox(context, &InboxFilter { stop_reason, limit, after }).await
            }
            Self::Usage(session) => app::sessions::usage(context, session.id()).await,
        }
    }
}
