use std::{
    cell::RefCell,
    time::{Duration, SystemTime},
};

use futures_util::{StreamExt, stream};

use crate::{
    api::{Service, SessionFilter},
    commands::{
        Context,
        flags::{ListFlags, age, pair, text},
    },
    model::{AgentId, Result, Session, counted},
    ui::{Status, views},
};

/// Enough for the default page to take one round trip.
pub const READS_AT_A_TIME: usize = 20;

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
        let (connection, ui) = (context.connect().await?, &context.ui);
        let listed = connection.service.sessions(&filter, &page.options()).await?;
        let rows = match (ui.human, connection.info().lists_evaluations) {
            (false, _) => Vec::new(),
            (true, true) => listed.data.iter().map(|session| (session.clone(), true)).collect(),
            (true, false) => read_each(&ui.status, &*connection.service, &listed.data).await,
        };
        ui.show_page(&listed, "sessions", |_| views::sessions::sessions(&rows))
    }
}

/// Each session with its evaluations, or as it was listed if that read fails.
async fn read_each(
    status: &Status,
    service: &dyn Service,
    listed: &[Session],
) -> Vec<(Session, bool)> {
    let errors = RefCell::new(Vec::new());
    let read = async |session: &Session| {
        // So many failures mean an outage, and waiting for every other row would take long.
        if errors.borrow().len() < READS_AT_A_TIME {
            match service.transport().optional(service.read(&session.id)).await {
                Ok(whole) => return (whole, true),
                Err(error) => errors.borrow_mut().push(error),
            }
        }
        (session.clone(), false)
    };
    let rows: Vec<_> = stream::iter(listed).map(read).buffered(READS_AT_A_TIME).collect().await;
    if let Some(error) = errors.borrow().first() {
        let unread = counted(rows.iter().filter(|(_, is_read)| !is_read).count(), "verdict");
        status.warn(&format!("`?` marks {unread} that could not be read: {error}"));
    }
    rows
}
