use std::time::{Duration, SystemTime};

use crate::{
    api::SessionFilter,
    app::{self, Context},
    commands::flags::{ListFlags, age, pair, text},
    model::{AgentId, Result},
};

/// List sessions, with their verdicts
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  vetta session list --since 2h
  vetta session list --metadata vetta_suite=refunds --metadata vetta_case=late --all")]
pub struct Args {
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
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<()> {
        let Self { since, metadata, agent, status, stop_reason, deployment_id: deployment, page } =
            self;
        let since = since.and_then(|age| SystemTime::now().checked_sub(age));
        let filter = SessionFilter {
            agent,
            status,
            stop_reason,
            deployment,
            since,
            metadata,
            run_key: None,
        };
        app::sessions::list(context, &filter, &page.options()).await
    }
}
