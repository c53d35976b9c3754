use crate::{
    app::{self, Context},
    commands::flags::{SessionArg, pair, prose},
    model::Result,
};

/// Answer a question that a session waits on (Vetta)
///
/// With no --answer, it asks for each field on the terminal.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  vetta session answer ses_… --answer amount=20.00 --answer reason=late"
)]
pub struct Args {
    #[command(flatten)]
    session: SessionArg,
    /// A field's answer; repeat a key to choose several
    #[arg(long, value_name = "KEY=VALUE", value_parser = pair)]
    answer: Vec<(String, String)>,
    /// Which question, if there are several
    #[arg(long, value_name = "ID", value_parser = prose, allow_hyphen_values = true)]
    tool_call: Option<String>,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<()> {
        app::answer(context, self.session.id(), self.tool_call.as_deref(), self.answer).await
    }
}
