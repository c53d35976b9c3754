//! Lets a paused session go on, and says what was done.

use super::{Context, answer};
use crate::{
    api::{Confirmation, Service},
    gate::Pause,
    model::{Action, Error, Money, PendingAction, Result, Session, SessionId, StopReason},
    ui::{Status, advice, views::session::pending_action},
};

pub enum Settlement {
    /// With no `call`, of the only one that waits.
    Confirm {
        call: Option<String>,
        allow: bool,
        reason: Option<String>,
        for_session: bool,
    },
    Answer {
        call: Option<String>,
        given: Vec<(String, String)>,
    },
    Budget(Money),
}

impl Settlement {
    /// Asks on the terminal for an answer that the command line lacks.
    pub(super) async fn complete(self, context: &Context, id: &SessionId) -> Result<Self> {
        let Self::Answer { call, given } = self else { return Ok(self) };
        let (call, given) = answer::complete(context, id, call, given).await?;
        Ok(Self::Answer { call, given })
    }

    /// Whether nothing else holds the session once this is accepted.
    pub(super) fn clears(&self, pause: &Pause) -> bool {
        match self {
            Self::Budget(_) => pause.reason == Some(StopReason::BudgetPaused),
            Self::Confirm { .. } | Self::Answer { .. } => pause.pending.len() == 1,
        }
    }

    pub(super) async fn send(
        self,
        status: &Status,
        service: &dyn Service,
        id: &SessionId,
        pending: &[PendingAction],
    ) -> Result<Session> {
        let (session, done) = match self {
            Self::Confirm { call, allow, reason, for_session } => {
                let call = tool_call(id, pending, call)?;
                let (verb, words) =
                    (if allow { "allowed" } else { "denied" }, pending_action(&call));
                let scope =
                    if for_session { ", and that tool for the rest of the session" } else { "" };
                let confirmation = Confirmation { tool_call: call.id, allow, reason, for_session };
                (service.confirm(id, &confirmation).await?, format!("{verb} the {words}{scope}"))
            }
            Self::Answer { call, given } => {
                let question = answer::question(id, pending, call.as_deref(), true)?;
                (question.send(service, id, &given).await?, format!("answered the {question}"))
            }
            Self::Budget(amount) => (
                service.set_budget(id, amount).await?,
                format!("set the budget of {id} to {amount}"),
            ),
        };
        status.note(&done);
        Ok(session)
    }
}

/// A call that is named is sent even if it is not seen to wait, since a read may be stale.
fn tool_call(
    id: &SessionId,
    pending: &[PendingAction],
    named: Option<String>,
) -> Result<PendingAction> {
    let calls = Vec::from_iter(pending.iter().filter(|one| matches!(one.action, Action::Tool(_))));
    match (named, calls.as_slice()) {
        (Some(named), _) => Ok(calls
            .into_iter()
            .find(|call| call.id == named)
            .cloned()
            .unwrap_or(PendingAction { id: named, action: Action::Tool(None) })),
        (None, [only]) => Ok((*only).clone()),
        (None, []) => Err(Error::usage(
            format!("{id} waits on no tool call"),
            "`vetta session get` shows what is pending",
        )),
        (None, several) => {
            let rows = several.iter().map(|call| format!("\n  {}", pending_action(call)));
            Err(Error::usage(
                format!("{id} waits on {} tool calls:{}", several.len(), String::from_iter(rows)),
                "choose one with --tool-call",
            ))
        }
    }
}

/// Does not wait for what follows.
pub async fn settle(context: &Context, id: &SessionId, settlement: Settlement) -> Result<()> {
    let settlement = settlement.complete(context, id).await?;
    let (connection, ui) = (context.connect().await?, &context.ui);
    let service = &*connection.service;
    let read = async { Pause::read(service, &service.read(id).await?).await };
    let pause = match settlement {
        Settlement::Budget(_) => Pause::default(),
        // Read only to say what the call was.
        Settlement::Confirm { call: Some(_), .. } => {
            service.transport().optional(read).await.unwrap_or_default()
        }
        _ => read.await?,
    };
    let shown = ui.show_session(&settlement.send(&ui.status, service, id, &pause.pending).await?);
    ui.status.note(&format!("to wait for the verdict: {}", advice::wait_command(&connection, id)));
    shown
}
