use clap::Subcommand;

use crate::{
    app::{self, Context},
    commands::flags::{OutcomeFlags, SessionArg},
    model::{Error, OutcomeChoice, Result},
};

/// Change what a session is graded against
#[derive(Subcommand)]
#[command(after_help = "Example:\n  vetta session outcome set last --outcome refund-quality")]
pub enum Command {
    /// Attach an outcome to a session, in place of its active one
    ///
    /// On Vetta it grades the next turn, so a message must follow. On Claude it is the next task, and work starts at once.
    #[command(after_help = "Example:\n  vetta session outcome set last --outcome refund-quality")]
    Set {
        #[command(flatten)]
        session: SessionArg,
        #[command(flatten)]
        outcome: OutcomeFlags,
    },
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<()> {
        let Self::Set { session, outcome } = self;
        let outcome = outcome
            .choice(None)?
            .ok_or_else(|| Error::usage("there is no outcome to set", OutcomeChoice::HINT))?;
        app::steer::set_outcome(context, &session.id(context)?, &outcome).await
    }
}
