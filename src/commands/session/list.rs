//! The flags of `session list` and `inbox`.

use crate::{
    api::{SessionFilter, Vetta},
    app::{self, Context, sessions::InboxFilter},
    commands::flags::{ListFlags, SessionFilters, TrialsFlag, text},
    model::{Result, SessionId},
};

#[derive(clap::Args)]
pub struct ListArgs {
    #[command(flatten)]
    filters: SessionFilters,
    /// Leave out the trials of suites
    #[arg(long, help_heading = "Filters")]
    exclude_trials: bool,
    /// Only those with this status, such as running or idle
    #[arg(long, help_heading = "Filters", value_parser = text)]
    status: Option<String>,
    /// Only those that stopped for this reason, such as awaiting_approval (Vetta)
    #[arg(long, help_heading = "Filters", value_name = "REASON", value_parser = text)]
    stop_reason: Option<String>,
    /// Only this deployment's
    #[arg(long, help_heading = "Filters", value_name = "ID", value_parser = text)]
    deployment_id: Option<String>,
    #[command(flatten)]
    page: ListFlags,
}

impl ListArgs {
    pub async fn run(self, context: &Context) -> Result<()> {
        let Self { filters, exclude_trials, status, stop_reason, deployment_id, page } = self;
        let mut choice = filters.choice(!exclude_trials);
        choice.filter = SessionFilter {
            status,
            stop_reason,
            deployment: deployment_id,
            with_archived: choice.verdict.is_some(),
            ..choice.filter
        };
        choice.with_children = true;
        app::sessions::list(context, choice, &page.options()).await
    }
}

#[derive(clap::Args)]
pub struct InboxArgs {
    #[command(flatten)]
    filters: SessionFilters,
    #[command(flatten)]
    trials: TrialsFlag,
    /// Only those that wait for this
    #[arg(long, help_heading = "Filters", value_name = "REASON", value_parser = Vetta::PAUSES)]
    stop_reason: Option<String>,
    /// List at most this many, newest first [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
    /// Go on from an earlier page's `next_cursor`
    #[arg(long, value_name = "CURSOR")]
    after: Option<SessionId>,
}

impl InboxArgs {
    pub async fn run(self, context: &Context) -> Result<()> {
        let Self { filters, trials, stop_reason, limit, after } = self;
        let (choice, limit) =
            (filters.choice(trials.include_trials), limit.map(|limit| limit as usize));
        app::sessions::inbox(context, InboxFilter { choice, stop_reason, limit, after }).await
    }
}
