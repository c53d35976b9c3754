//! Changes a session's course, and says what the user can do next.

use super::Context;
use crate::{
    api::Delivery,
    gate,
    model::{OutcomeChoice, Result, Session, SessionId, SessionStatus},
    ui::{advice, doc::Block, go_on_command, views},
};

pub async fn send(
    context: &Context,
    id: &SessionId,
    message: &str,
    delivery: Delivery,
) -> Result<()> {
    let (connection, ui) = (context.connect().await?, &context.ui);
    let sent = connection.service.send(id, message, delivery).await?;
    let shown = ui.show(&sent.raw, || vec![Block::text(format!("Sent to {id}."))]);
    ui.status.note(&format!("to wait for the answer: {}", advice::wait_command(&connection, id)));
    shown
}

pub async fn set_outcome(context: &Context, id: &SessionId, outcome: &OutcomeChoice) -> Result<()> {
    context.provider()?.check_outcome(outcome)?;
    let (connection, ui) = (context.connect().await?, &context.ui);
    let attached = connection.service.set_outcome(id, outcome).await?;
    let shown = ui.show(&attached.raw, || views::session::evaluations(&[attached.evaluation]));

    ui.status.note(&match attached.started {
        true => format!(
            "the agent is at work on it; to wait for the verdict: {}",
            advice::wait_command(&connection, id)
        ),
        false => format!("it grades the next turn: {}", go_on_command(&connection, id)),
    });
    shown
}

pub async fn interrupt(context: &Context, id: &SessionId) -> Result<Session> {
    let (connection, status) = (context.connect().await?, &context.ui.status);
    let session = connection.service.interrupt(id).await?;
    if session.status == SessionStatus::Queued {
        let cancel = connection.command(&format!("session cancel --session {id}"));
        status.warn(&format!("an interrupt leaves a queued session alone; to stop it: {cancel}"));
    }
    if let Some(advice) = advice::open_jobs(&connection, id)
        && gate::has_jobs(&*connection.service, id).await == Ok(true)
    {
        status.warn(&advice);
    }
    Ok(session)
}
