//! The sessions that wait for a person.

use futures_util::{StreamExt, future::try_join_all, stream};

use super::choice::{Chooser, SessionChoice};
use crate::{
    api::{ListOptions, READS_AT_A_TIME, Selection, Service, SessionFilter, Vetta},
    app::Context,
    gate::SessionDetails,
    model::{Page, Result, Session, SessionId, SessionStatus, StopReason},
    runtime::Connection,
    ui::{Remedy, Status, remedies, views},
};

pub struct InboxFilter {
    pub choice: SessionChoice,
    pub stop_reason: Option<String>,
    pub limit: Option<usize>,
    pub after: Option<SessionId>,
}

pub async fn inbox(context: &Context, filter: InboxFilter) -> Result<()> {
    context.require_vetta(
        "session inbox",
        "use `vetta session list --status idle`; `vetta session get` says what one waits for",
    )?;
    let (connection, ui) = (context.connect().await?, &context.ui);
    let filter = &InboxFilter { choice: filter.choice.looked_up(&connection).await?, ..filter };
    let chooser = Chooser::new(context, &connection, &filter.choice).await?;
    let page = waiting(&*connection.service, filter, &chooser).await?;
    chooser.reader.check(&ui.status, "which counts as no verdict")?;
    chooser.note_trials(&ui.status);
    let shown = if ui.human { page.data.as_slice() } else { &[] };
    let each = stream::iter(shown).map(|session| to_clear(&ui.status, &connection, session));
    let remedies: Vec<_> = each.buffered(READS_AT_A_TIME).collect().await;
    ui.show_page(&page, "waiting sessions", |sessions| views::sessions::inbox(sessions, &remedies))
}

/// The service lists one reason at a time, so the lists are read whole and paged here. The
/// cursor is the last session shown, which may have stopped waiting since.
async fn waiting(
    service: &dyn Service,
    inbox: &InboxFilter,
    chooser: &Chooser<'_>,
) -> Result<Page<Session>> {
    let reasons = Vetta::PAUSES
        .into_iter()
        .filter(|reason| inbox.stop_reason.as_ref().is_none_or(|only| only == reason));
    let lists = try_join_all(reasons.map(async |reason| {
        let filter =
            SessionFilter { stop_reason: Some(reason.into()), ..inbox.choice.filter.clone() };
        let select = async |row: Session| match is_paused(&row) {
            true => chooser.select(row).await,
            false => Selection::Unwanted,
        };
        service.sessions(&filter)?.take_selected(&ListOptions::default(), select).await
    }));
    let mut data: Vec<_> = lists.await?.into_iter().flat_map(|list| list.data).collect();
    let place = |session: &Session| (session.created_at, session.id.clone());
    data.sort_by_key(|session| std::cmp::Reverse(place(session)));

    if let Some(id) = &inbox.after {
        let last = place(&service.read(id).await?);
        data.retain(|session| place(session) < last);
    }
    let limit = inbox.limit.filter(|limit| *limit < data.len());
    data.truncate(limit.unwrap_or(usize::MAX));
    Ok(Page { next_cursor: limit.and(data.last()).map(|last| last.id.to_string()), data })
}

fn is_paused(session: &Session) -> bool {
    session.status == SessionStatus::Idle
        && session.stop.as_ref().is_some_and(|stop| stop.reason.is_pause())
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
