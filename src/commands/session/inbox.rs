use crate::{
    api::Vetta,
    app::{self, Context, sessions::InboxFilter},
    model::{Result, SessionId},
};

/// List the sessions that wait for a person, each with the command that lets it go on (Vetta)
#[derive(clap::Args)]
#[command(after_help = "Example:\n  vetta session inbox --stop-reason awaiting_approval")]
pub struct Args {
    /// Only those that wait for this
    #[arg(long, value_name = "REASON", value_parser = Vetta::PAUSES)]
    stop_reason: Option<String>,
    /// List at most this many, newest first [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
    /// Go on from an earlier page's `next_cursor`
    #[arg(long, value_name = "CURSOR")]
    after: Option<SessionId>,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<()> {
        let limit = self.limit.map(|limit| limit as usize);
        app::sessions::inbox(
            context,
            &InboxFilter { stop_reason: self.stop_reason, limit, after: self.after },
        )
        .await
    }
}
