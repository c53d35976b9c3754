//! The commands that stop a session.

use clap::Subcommand;

use crate::{
    app::{self, Context},
    commands::flags::SessionArg,
    model::Result,
};

#[derive(Subcommand)]
pub enum Command {
    /// Stop the current turn; the session can take another message
    #[command(after_help = "Example:\n  vetta session interrupt last")]
    Interrupt(SessionArg),
    /// End a session for good (Vetta)
    #[command(after_help = "Example:\n  vetta session cancel last")]
    Cancel(SessionArg),
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<()> {
        let session = match self {
            Self::Interrupt(session) => {
                app::steer::interrupt(context, &session.id(context)?).await?
            }
            Self::Cancel(session) => {
                context.require_vetta("session cancel", "use `vetta session interrupt`")?;
                context.vetta().await?.cancel(&session.id(context)?).await?
            }
        };
        context.ui.show_session(&session)
    }
}
