//! What was learned of each session, so that the next look reads only those that changed.

use std::cell::Cell;

use serde_json::{Value, json};

use crate::{
    app::Context,
    disk::Cache,
    model::{Session, date},
    results::sessions::SessionResult,
    ui::Status,
};

pub struct ResultCache<'a> {
    cache: Cache,
    base_url: String,
    status: &'a Status,
    has_failed: Cell<bool>,
}

impl<'a> ResultCache<'a> {
    pub fn open(context: &'a Context) -> Option<Self> {
        let base_url = context.flags.resolve(context.provider().ok()?).ok()?.base_url.to_string();
        Some(Self {
            cache: Cache::open("sessions")?,
            base_url,
            status: &context.ui.status,
            has_failed: false.into(),
        })
    }

    /// `row` is the session as a list shows it.
    pub fn get(&self, row: &Session) -> Option<SessionResult> {
        self.cache.get(&self.group(row), &key(row)?)
    }

    pub fn put(&self, session: &Session, result: &SessionResult) {
        let saved = key(session).map(|key| self.cache.put(&self.group(session), &key, result));
        if let Some(Err(error)) = saved
            && !self.has_failed.replace(true)
        {
            let folder = self.cache.folder().display();
            self.status.note(&format!(
                "cannot write to {folder}, so the next look reads every session again: {error}"
            ));
        }
    }

    fn group(&self, session: &Session) -> Value {
        json!([
            self.base_url,
            session.agent,
            session.created_at.and_then(date).map(|day| day.to_string())
        ])
    }
}

/// `None` where nothing tells that a session has changed. One can end with no event, so its status counts too.
fn key(session: &Session) -> Option<Value> {
    let stop = session.stop.as_ref().map(|stop| &stop.label);
    Some(json!([session.id, session.last_seq?, session.status_label, stop]))
}
