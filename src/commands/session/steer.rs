//! The commands that stop a session, or let a paused one go on.

use clap::{ArgGroup, Subcommand};

use crate::{
    api::Confirmation,
    app::{self, Context},
    commands::flags::{SessionArg, prose},
    model::{Money, Result, pair},
};

#[derive(Subcommand)]
pub enum Command {
    /// Stop the current turn; the session can take another message
    Interrupt(SessionArg),
    /// End a session for good (Vetta)
    Cancel(SessionArg),
    /// Allow or deny a tool call that a session waits on
    #[command(group = ArgGroup::new("decision").required(true))]
    #[command(
        after_help = "Example:\n  vetta session confirm --session ses_… --tool-call tc_1 --deny --reason 'Not that order'"
    )]
    Confirm {
        #[command(flatten)]
        session: SessionArg,
        /// The call's id, which the paused run printed
        #[arg(long, value_name = "ID", value_parser = prose, allow_hyphen_values = true)]
        tool_call: String,
        /// Let the call go ahead
        #[arg(long, group = "decision")]
        allow: bool,
        /// Refuse the call
        #[arg(long, group = "decision")]
        deny: bool,
        /// Tell the agent why
        #[arg(long, value_name = "TEXT", value_parser = prose, allow_hyphen_values = true)]
        reason: Option<String>,
        /// Allow this tool for the rest of the session (Vetta)
        #[arg(long, conflicts_with = "deny")]
        for_session: bool,
    },
    /// Change a session's budget; one that was paused by it goes on once it is raised
    Budget {
        #[command(flatten)]
        session: SessionArg,
        /// The new budget in dollars, what is spent included
        #[arg(long, value_name = "USD", allow_negative_numbers = true)]
        usd: Money,
    },
    /// Answer a question that a session waits on (Vetta)
    ///
    /// With no --answer, it asks for each field on the terminal.
    #[command(
        after_help = "Example:\n  vetta session answer ses_… --answer amount=20.00 --answer reason=late"
    )]
    Answer {
        #[command(flatten)]
        session: SessionArg,
        /// A field's answer; repeat a key to choose several
        #[arg(long, value_name = "KEY=VALUE", value_parser = pair)]
        answer: Vec<(String, String)>,
        /// Which question, if there are several
        #[arg(long, value_name = "ID", value_parser = prose, allow_hyphen_values = true)]
        tool_call: Option<String>,
    },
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
            Self::Confirm { session, tool_call, allow, reason, for_session, .. } => {
                let confirmation = Confirmation { tool_call, allow, reason, for_session };
                context
                    .connect()
                    .await?
                    .service
                    .confirm(&session.id(context)?, &confirmation)
                    .await?
            }
            Self::Budget { session, usd } => {
                context.connect().await?.service.set_budget(&session.id(context)?, usd).await?
            }
            Self::Answer { session, answer, tool_call } => {
                app::answer(context, &session.id(context)?, tool_call.as_deref(), answer).await?
            }
        };
        context.ui.show_session(&session)
    }
}
