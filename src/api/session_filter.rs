//! Which sessions to list.

use std::time::{Duration, SystemTime};

use serde_json::Value;

use super::{
    paging::{self, Holding, ListOptions, Selection},
    transport::{Request, Transport},
};
use crate::model::{AgentId, Page, Raw, Result, RunKey, Session};

/// The service applies all but `since`, `metadata` and `run_key`.
#[derive(Default)]
pub struct SessionFilter {
    pub agent: Option<AgentId>,
    pub status: Option<String>,
    pub stop_reason: Option<String>,
    pub deployment: Option<String>,
    pub since: Option<SystemTime>,
    /// A session must have them all.
    pub metadata: Vec<(String, String)>,
    pub run_key: Option<RunKey>,
}

const RUN_KEY_LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

impl SessionFilter {
    /// For the sessions of this work. `agent` is given if all are of that one.
    pub fn of_run_key(key: &RunKey, agent: Option<&AgentId>) -> Self {
        let since = Some(SystemTime::now() - RUN_KEY_LIFETIME);
        Self { agent: agent.cloned(), since, run_key: Some(key.clone()), ..Self::default() }
    }

    /// A session of unknown age is kept, so that none is hidden by a guess.
    fn select(&self, session: &Session) -> Selection {
        let has = |(key, value): &(String, String)| session.metadata.get(key) == Some(value);
        let is_covered =
            |run_key: &RunKey| session.key.as_ref().is_some_and(|key| run_key.covers(key));
        match session.created_at.zip(self.since) {
            Some((created, since)) if created < since => Selection::TooOld,
            _ if self.metadata.iter().all(has) && self.run_key.iter().all(is_covered) => {
                Selection::Wanted
            }
            _ => Selection::Unwanted,
        }
    }

    /// `request` has the service's part of the filter already.
    pub(super) async fn list(
        &self,
        transport: &Transport,
        request: Request,
        options: &ListOptions,
        parse: fn(Value) -> Result<Session>,
    ) -> Result<Page<Session>> {
        let select: &dyn Fn(&Session) -> Selection = &|session| self.select(session);
        if self.run_key.is_none() {
            let select = (self.since.is_some() || !self.metadata.is_empty()).then_some(select);
            return paging::list(transport, request, options, parse, select, Holding::WholeRows)
                .await;
        }
        // Each row has its agent's prompt and its task, and a run key needs neither.
        let summary = |row| {
            let mut session = parse(row)?;
            for entry in &mut session.evaluations {
                (entry.description, entry.explanation) = (None, None);
            }
            Ok(Session { raw: Raw::default(), structured_output: None, ..session })
        };
        paging::list(transport, request, options, summary, Some(select), Holding::Summaries).await
    }
}
