use serde_json::json;

use crate::{app::Context, commands::flags::SessionArg, model::Result, ui::views};

/// Show what a session has spent, in money and tokens
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    session: SessionArg,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<()> {
        let session = context.connect().await?.service.read(self.session.id()).await?;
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
