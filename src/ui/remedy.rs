//! What a stopped session waits for, and the command that lets it go on.

use super::doc::{Cell, Tone};
use crate::{
    model::{Action, Money, PendingAction, Session, SessionId, SpendLimit, Stop, StopReason},
    runtime::Connection,
    ui::{text::quoted, views::session::pending_action},
};

/// How to let a stopped session go on.
pub struct Remedy {
    /// Follows the session's id, as in "waits for a message".
    pub cause: String,
    /// Follows "to", as in "send one".
    pub purpose: &'static str,
    pub command: String,
}

impl Remedy {
    pub fn fields(&self) -> [(&'static str, Cell); 2] {
        [
            ("next", Cell::prose(format!("It {}\nTo {}:", self.cause, self.purpose))),
            ("", Cell::command(&self.command).toned(Tone::Strong)),
        ]
    }
}

/// One for each thing that it waits for. None if no command would help.
pub fn remedies(connection: &Connection, session: &Session, stop: &Stop) -> Vec<Remedy> {
    let id = &session.id;
    match stop.reason {
        StopReason::AwaitingApproval | StopReason::AwaitingAnswer => {
            let stop = session.stop.as_ref().filter(|_| stop.pending.is_empty()).unwrap_or(stop);
            stop.pending.iter().map(|pending| to_settle(connection, id, pending)).collect()
        }
        StopReason::BudgetPaused => vec![to_lift(connection, session, stop.limit)],
        StopReason::AwaitingInput | StopReason::StepLimit | StopReason::ContextExhausted => {
            vec![Remedy {
                cause: "waits for a message".into(),
                purpose: "send one",
                command: go_on_command(connection, id),
            }]
        }
        _ => Vec::new(),
    }
}

pub fn go_on_command(connection: &Connection, id: &SessionId) -> String {
    connection.command(&format!("session send --session {id} --message 'Go on.' --wait"))
}

fn to_settle(connection: &Connection, id: &SessionId, pending: &PendingAction) -> Remedy {
    let call = format!("--session {id} --tool-call {}", quoted(&pending.id));
    let mut cause = format!("waits on the {}", pending_action(pending));
    let (purpose, words) = match &pending.action {
        Action::Tool(_) => ("allow it (or --deny)", format!("confirm {call} --allow")),
        Action::CustomTool(_) => {
            cause += "; the program that owns the tool must send its result";
            ("give up on it", format!("interrupt --session {id}"))
        }
        Action::Question { fields, .. } => {
            let required = fields.iter().filter(|field| !field.optional);
            let answers: String =
                required.map(|field| format!(" --answer {}=VALUE", quoted(&field.key))).collect();
            ("answer it", format!("answer {call}{answers}"))
        }
    };
    Remedy { cause, purpose, command: connection.command(&format!("session {words}")) }
}

fn to_lift(connection: &Connection, session: &Session, limit: SpendLimit) -> Remedy {
    let id = &session.id;
    let doubled = session
        .budget
        .max(session.cost)
        .filter(|amount| *amount > Money::ZERO)
        .map(|amount| amount + amount);
    let amount = doubled.map_or("AMOUNT".into(), |amount| amount.to_string().replace('$', ""));
    let of_session = ("raise its budget", format!("session budget --session {id} --usd {amount}"));
    let of_agent = |flag| {
        (
            "raise that for new sessions",
            format!("agent update {} {flag} AMOUNT", quoted(&session.agent)),
        )
    };
    let (cause, (purpose, words)) = match limit {
        SpendLimit::Session => ("its budget is spent", of_session),
        SpendLimit::Balance => ("the balance is spent, so add credits first", of_session),
        SpendLimit::AgentTask => {
            ("it reached the agent's ceiling for one task", of_agent("--max-task-usd"))
        }
        SpendLimit::AgentPeriod => {
            ("the agent has reached its cap for this period", of_agent("--budget-usd"))
        }
    };
    Remedy { cause: format!("is paused: {cause}"), purpose, command: connection.command(&words) }
}
