//! The commands that let a paused session go on.

use clap::{ArgGroup, Args, Subcommand};

use crate::{
    app::{self, Context, pause::Settlement},
    commands::{
        flags::{Lazy, SessionArg, WaitFlags, prose},
        help,
    },
    model::{Exit, Money, Result, pair},
};

const CONFIRM: &str = "\
Examples:
  vetta session confirm last --allow --wait
  vetta session confirm ses_… --tool-call tc_1 --deny --reason 'Not that order'";
const BUDGET: &str = "Example:\n  vetta session budget last --usd 2 --wait";
const ANSWER: &str =
    "Example:\n  vetta session answer last --answer amount=20.00 --answer reason=late";

#[derive(Subcommand)]
pub enum Command {
    /// Allow or deny a tool call that a session waits on
    Confirm(Lazy<Confirm>),
    /// Change a session's budget, which lets a paused one go on
    Budget(Lazy<Budget>),
    /// Answer a question that a session waits on (Vetta)
    ///
    /// With no --answer, it asks for each field on the terminal.
    Answer(Lazy<Answer>),
}

#[derive(Args)]
#[command(group = ArgGroup::new("decision").required(true))]
#[command(after_help = CONFIRM, after_long_help = help::with_gate_codes(CONFIRM))]
pub struct Confirm {
    #[command(flatten)]
    session: SessionArg,
    /// Let the call go ahead
    #[arg(long, group = "decision")]
    allow: bool,
    /// Refuse the call
    #[arg(long, group = "decision")]
    deny: bool,
    /// Which call, if several wait
    #[arg(long, value_name = "ID", value_parser = prose, allow_hyphen_values = true)]
    tool_call: Option<String>,
    /// Tell the agent why
    #[arg(long, value_name = "TEXT", value_parser = prose, allow_hyphen_values = true)]
    reason: Option<String>,
    /// Allow this tool for the rest of the session (Vetta)
    #[arg(long, conflicts_with = "deny")]
    for_session: bool,
    #[command(flatten)]
    wait: WaitFlags,
}

#[derive(Args)]
#[command(after_help = BUDGET, after_long_help = help::with_gate_codes(BUDGET))]
pub struct Budget {
    #[command(flatten)]
    session: SessionArg,
    /// The new budget in dollars, what is spent included
    #[arg(long, value_name = "USD", allow_negative_numbers = true)]
    usd: Money,
    #[command(flatten)]
    wait: WaitFlags,
}

#[derive(Args)]
#[command(after_help = ANSWER, after_long_help = help::with_gate_codes(ANSWER))]
pub struct Answer {
    #[command(flatten)]
    session: SessionArg,
    /// A field's answer; repeat a key to choose several
    #[arg(long, value_name = "KEY=VALUE", value_parser = pair)]
    answer: Vec<(String, String)>,
    /// Which question, if several wait
    #[arg(long, value_name = "ID", value_parser = prose, allow_hyphen_values = true)]
    tool_call: Option<String>,
    #[command(flatten)]
    wait: WaitFlags,
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        let (session, wait, settlement) = match self {
            Self::Confirm(Lazy(args)) => {
                let Confirm { session, tool_call: call, allow, reason, for_session, wait, .. } =
                    *args;
                (session, wait, Settlement::Confirm { call, allow, reason, for_session })
            }
            Self::Budget(Lazy(args)) => (args.session, args.wait, Settlement::Budget(args.usd)),
            Self::Answer(Lazy(args)) => {
                let Answer { session, answer: given, tool_call: call, wait } = *args;
                (session, wait, Settlement::Answer { call, given })
            }
        };
        if !wait.is_gate() {
            app::pause::settle(context, &session.id(context)?, settlement).await?;
            return Ok(Exit::Success);
        }
        let (paths, settings) = (wait.gate.paths(context, None), &wait.gate.settings());
        let checked = || wait.check().map(|()| settlement);
        Ok(app::gate::settle_and_wait(context, paths, settings, session.reference(), checked).await)
    }
}
