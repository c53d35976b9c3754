use crate::{
    app::{self, Context},
    commands::flags::SessionArg,
    model::Result,
};

/// Show a session: its state, its outcomes, the task, the answer and each round
///
/// The JSON is the service's session object, from one request.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  vetta session get ses_…
  vetta session get ses_… --json | jq '.outcome_evaluations[-1].result'")]
pub struct Args {
    #[command(flatten)]
    session: SessionArg,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<()> {
        app::sessions::get(context, self.session.id()).await
    }
}
