//! One session, with the further reads that only a table needs.

use std::collections::BTreeSet;

use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::{
    api::Service,
    app::Context,
    gate::SessionDetails,
    model::{Evaluation, OutcomeId, OutcomeRef, Result, SessionId},
    ui::{Status, remedies, views},
};

const NAMES_AT_A_TIME: usize = 8;

pub async fn get(context: &Context, id: &SessionId) -> Result<()> {
    let (connection, ui) = (context.connect().await?, &context.ui);
    let service = &*connection.service;
    let mut session = service.read(id).await?;
    if !ui.human {
        return ui.show_session(&session);
    }
    let (named, details) = tokio::join!(
        with_names(&ui.status, service, &session.evaluations),
        SessionDetails::read(service, &session)
    );
    session.evaluations = named;
    let details = details.unwrap_or_else(|error| {
        let lack = "messages, the answer and the rounds are left out";
        ui.status.warn(&format!("{lack}, as the events cannot be read: {error}"));
        SessionDetails::without_events(&session)
    });
    let stop = details.stop.as_ref().filter(|_| !session.status.is_terminal());
    let remedies = stop.map(|stop| remedies(&connection, &session, stop)).unwrap_or_default();
    ui.show(&session.raw, || views::details::details(&session, &details, &remedies))
}

pub async fn usage(context: &Context, id: &SessionId) -> Result<()> {
    let session = context.connect().await?.service.read(id).await?;
    let usage = json!({
        "id": session.id,
        "status": session.status_label,
        "stop_reason": session.stop.as_ref().map(|stop| &stop.label),
        "consumed_micro_usd": session.cost,
        "token_usage": session.tokens,
        "last_seq": session.last_seq,
    });
    context.ui.show(&usage, || views::session::usage(&session))
}

async fn with_names(
    status: &Status,
    service: &dyn Service,
    entries: &[Evaluation],
) -> Vec<Evaluation> {
    let ids: BTreeSet<_> = entries.iter().filter_map(|entry| entry.outcome.as_ref()).collect();
    let read = async |id| {
        let reference = OutcomeRef::Id(OutcomeId::clone(id));
        let outcome = service.transport().optional(service.stored_outcome(&reference)).await;
        (id, outcome.map(|outcome| Some(outcome?.name)))
    };
    let names = stream::iter(ids).map(read).buffered(NAMES_AT_A_TIME);
    let mut entries = entries.to_vec();
    for (id, name) in names.collect::<Vec<_>>().await {
        let name = name
            .inspect_err(|error| status.warn(&format!("the name of {id} is left out: {error}")));
        for entry in entries.iter_mut().filter(|entry| entry.outcome.as_ref() == Some(id)) {
            entry.name = name.clone().unwrap_or_default();
        }
    }
    entries
}
