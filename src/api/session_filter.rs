//! Which sessions to list.

use std::time::SystemTime;

use serde_json::Value;

use super::{
    paging::{self, Cursors, ListOptions, Selection},
    transport::{Request, Transport},
};
use crate::model::{AgentId, Page, Result, Session};

/// The service applies all but `since` and `metadata`.
#[derive(Default)]
pub struct SessionFilter {
    pub agent: Option<AgentId>,
    pub status: Option<String>,
    pub stop_reason: Option<String>,
    pub deployment: Option<String>,
    pub since: Option<SystemTime>,
    /// A session must have them all.
    pub metadata: Vec<(String, String)>,
}

impl SessionFilter {
    /// A session of unknown age is kept, so that none is hidden by a guess.
    fn select(&self, session: &Session) -> Selection {
        let has = |(key, value): &(String, String)| session.metadata.get(key) == Some(value);
        match session.created_at.zip(self.since) {
            Some((created, since)) if created < since => Selection::TooOld,
            _ if self.metadata.iter().all(has) => Selection::Wanted,
            _ => Selection::Unwanted,
        }
    }

    /// `request` has the service's part of the filter already.
    pub(super) async fn list(
        &self,
        transport: &Transport,
        request: Request,
        cursors: &Cursors,
        options: &ListOptions,
        parse: fn(Value) -> Result<Session>,
    ) -> Result<Page<Session>> {
        let select: &dyn Fn(&Session) -> Selection = &|session| self.select(session);
        let is_needed = self.since.is_some() || !self.metadata.is_empty();
        paging::list(transport, request, cursors, options, parse, is_needed.then_some(select)).await
    }
}
