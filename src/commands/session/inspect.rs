//! The commands that read sessions.

use clap::Subcommand;
use serde_json::json;

use crate::{
    api::SessionFilter,
    commands::{
        Context,
        flags::{ListFlags, SessionArg, text},
    },
    model::{AgentId, Result},
    ui::views,
};

#[derive(Subcommand)]
pub enum Command {
    /// List sessions
    List {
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
    /// Show what a session has spent, in micro-dollars and tokens
    Usage(SessionArg),
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<()> {
        let service = context.connect().await?.service;
        match self {
            Self::List { agent, status, stop_reason, deployment_id: deployment, page } => {
                let sessions = service
                    .sessions(
                        &SessionFilter { agent, status, stop_reason, deployment },
                        &page.options(),
                    )
                    .await?;
                context.ui.show_page(&sessions, "sessions", views::session::sessions)
            }
            Self::Usage(session) => {
                let session = service.read(session.id()).await?;
                let usage = json!({
                    "id": session.id,
                    "status": session.status_label,
                    "stop_reason": session.stop.as_ref().map(|stop| &stop.label),
                    "consumed_micro_usd": session.cost,
                    "token_usage": session.raw_tokens,
                    "last_seq": session.last_seq,
                });
                context.ui.show(&usage, || views::session::usage(&session))
            }
        }
    }
}
