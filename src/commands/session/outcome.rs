use clap::Subcommand;

use crate::{
    app::Context,
    commands::flags::{OutcomeFlags, SessionArg},
    model::{Error, OutcomeChoice, Result},
    ui::{advice, views},
};

/// Change what a session is graded against
#[derive(Subcommand)]
pub enum Command {
    /// Attach an outcome to a session, in place of its active one
    ///
    /// On Vetta it grades the next turn, so a message must follow. On Claude it is the next task, and work starts at once.
    #[command(
        after_help = "Example:\n  vetta session outcome set --session ses_… --outcome refund-quality"
    )]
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
            .choice()?
            .ok_or_else(|| Error::usage("there is no outcome to set", OutcomeChoice::HINT))?;
        context.provider()?.check_outcome(&outcome)?;
        let (connection, id) = (context.connect().await?, session.id());
        let attached = connection.service.set_outcome(id, &outcome).await?;
        let shown = context.ui.show(&attached.raw, || {
            views::session::evaluations(std::slice::from_ref(&attached.evaluation))
        });
        context.ui.status.note(&match attached.started {
            true => format!(
                "the agent is at work on it; to wait for the verdict: {}",
                advice::wait_command(&connection, id)
            ),
            false => format!(
                "it grades the next turn: {}",
                connection
                    .command(&format!("session send --session {id} --message 'Go on.' --wait"))
            ),
        });
        shown
    }
}
