//! Looks at sessions, with the further reads that only a table needs.

use std::{cell::RefCell, collections::BTreeSet};

use futures_util::{StreamExt, future::try_join_all, stream};
use serde_json::json;

use super::Context;
use crate::{
    api::{ListOptions, Service, SessionFilter, Vetta},
    gate::SessionDetails,
    model::{
        Evaluation, OutcomeId, OutcomeRef, Page, Result, Session, SessionId, SessionStatus,
        StopReason, counted,
    },
    runtime::Connection,
    ui::{Remedy, Status, remedies, views},
};

const NAMES_AT_A_TIME: usize = 8;

/// Enough for the default page to take one round trip.
const READS_AT_A_TIME: usize = 20;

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

pub async fn list(context: &Context, filter: &SessionFilter, page: &ListOptions) -> Result<()> {
    let (connection, ui) = (context.connect().await?, &context.ui);
    let listed = connection.service.sessions(filter, page).await?;
    let rows = match (ui.human, connection.info().lists_evaluations) {
        (false, _) => Vec::new(),
        (true, true) => listed.data.iter().map(|session| (session.clone(), true)).collect(),
        (true, false) => read_each(&ui.status, &*connection.service, &listed.data).await,
    };
    ui.show_page(&listed, "sessions", |_| views::sessions::sessions(&rows))
}

/// Each session with its evaluations, or as it was listed if that read fails.
async fn read_each(
    status: &Status,
    service: &dyn Service,
    listed: &[Session],
) -> Vec<(Session, bool)> {
    let errors = RefCell::new(Vec::new());
    let read = async |session: &Session| {
        // So many failures mean an outage, and waiting for every other row would take long.
        if errors.borrow().len() < READS_AT_A_TIME {
            match service.transport().optional(service.read(&session.id)).await {
                Ok(whole) => return (whole, true),
                Err(error) => errors.borrow_mut().push(error),
            }
        }
        (session.clone(), false)
    };
    let rows: Vec<_> = stream::iter(listed).map(read).buffered(READS_AT_A_TIME).collect().await;
    if let Some(error) = errors.borrow().first() {
        let unread = counted(rows.iter().filter(|(_, is_read)| !is_read).count(), "verdict");
        status.warn(&format!("`?` marks {unread} that could not be read: {error}"));
    }
    rows
}

pub struct InboxFilter {
    pub stop_reason: Option<String>,
    pub limit: Option<usize>,
    pub after: Option<SessionId>,
}

pub async fn inbox(context: &Context, filter: &InboxFilter) -> Result<()> {
    context.require_vetta(
        "session inbox",
        "use `vetta session list --status idle`; `vetta session get` says what one waits for",
    )?;
    let (connection, ui) = (context.connect().await?, &context.ui);
    let page = waiting(&*connection.service, filter).await?;
    let shown = if ui.human { page.data.as_slice() } else { &[] };
    let each = stream::iter(shown).map(|session| to_clear(&ui.status, &connection, session));
    let remedies: Vec<_> = each.buffered(READS_AT_A_TIME).collect().await;
    ui.show_page(&page, "waiting sessions", |sessions| views::sessions::inbox(sessions, &remedies))
}

/// The service lists one reason at a time, so the lists are read whole and paged here. The
/// cursor is the last session shown, which may have stopped waiting since.
async fn waiting(service: &dyn Service, inbox: &InboxFilter) -> Result<Page<Session>> {
    let reasons = Vetta::PAUSES
        .into_iter()
        .filter(|reason| inbox.stop_reason.as_ref().is_none_or(|only| only == reason));
    let lists = try_join_all(reasons.map(async |reason| {
        let filter = SessionFilter { stop_reason: Some(reason.into()), ..SessionFilter::default() };
        service.sessions(&filter, &ListOptions::default()).await
    }));
    let mut data: Vec<_> = lists.await?.into_iter().flat_map(|list| list.data).collect();
    let place = |session: &Session| (session.created_at, session.id.clone());
    data.sort_by_key(|session| std::cmp::Reverse(place(session)));
    data.dedup_by_key(|session| session.id.clone());
    data.retain(|session| {
        session.status == SessionStatus::Idle
            && session.stop.as_ref().is_some_and(|stop| stop.reason.is_pause())
    });
    if let Some(id) = &inbox.after {
        let last = place(&service.read(id).await?);
        data.retain(|session| place(session) < last);
    }
    let limit = inbox.limit.filter(|limit| *limit < data.len());
    data.truncate(limit.unwrap_or(usize::MAX));
    Ok(Page { next_cursor: limit.and(data.last()).map(|last| last.id.to_string()), data })
}

async fn to_clear(status: &Status, connection: &Connection, session: &Session) -> Vec<Remedy> {
    let Some(mut stop) = session.stop.clone() else { return Vec::new() };
    // Only the events say which limit was reached, and a list's row may lack the pending calls.
    if stop.reason == StopReason::BudgetPaused || stop.pending.is_empty() {
        match SessionDetails::read(&*connection.service, session).await {
            Ok(details) => stop = details.stop.unwrap_or(stop),
            Err(error) => status.warn(&format!(
                "the events of {} cannot be read, so the advice for it may be wrong: {error}",
                session.id
            )),
        }
    }
    remedies(connection, session, &stop)
}
