//! `session list`

use std::cell::RefCell;

use futures_util::{StreamExt, stream};

use super::choice::{Chooser, SessionChoice};
use crate::{
    api::{ListOptions, READS_AT_A_TIME, Service},
    app::Context,
    model::{Result, Session, counted},
    ui::{Status, views},
};

pub async fn list(context: &Context, choice: SessionChoice, page: &ListOptions) -> Result<()> {
    let (connection, ui) = (context.connect().await?, &context.ui);
    let choice = &choice.looked_up(&connection).await?;
    let (mut pages, chooser) = (
        connection.service.sessions(&choice.filter)?,
        Chooser::new(context, &connection, choice).await?,
    );
    let select = async |row| {
        if choice.needs_results() {
            ui.status.silent_state("reading the sessions' verdicts");
        }
        chooser.select(row).await
    };
    let listed = match choice.takes_every_row() {
        true => pages.take(page).await?,
        false => ui.status.during(pages.take_selected(page, select)).await?,
    };
    chooser.reader.check(&ui.status, "which counts as no verdict")?;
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
        if !session.evaluations.is_empty() {
            return (session.clone(), true);
        }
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
