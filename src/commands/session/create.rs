use crate::{
    app::{self, Context},
    commands::flags::LaunchFlags,
    model::{Exit, Result},
};

/// Start a session and return at once
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  vetta session create --agent agt_… --message 'Refund order #4821' --outcome refund-quality
  vetta session create --agent agt_… --message-file - --rubric-file rubric.md < task.md")]
pub struct Args {
    #[command(flatten)]
    launch: LaunchFlags,
}

impl Args {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        app::gate::create(context, &self.launch.launch(None, self.launch.prompt()?)?).await
    }
}
