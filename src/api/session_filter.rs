//! Which sessions to list.

use std::time::{Duration, SystemTime};

use super::{ListOptions, Pages, Selection};
use crate::model::{AgentId, Raw, Result, RunKey, Session};

/// The service applies the part that it can, and `is_too_old` and `matches` the rest.
#[derive(Clone, Default)]
pub struct SessionFilter {
    pub agent: Option<AgentId>,
    pub agent_version: Option<u64>,
    pub status: Option<String>,
    pub stop_reason: Option<String>,
    pub deployment: Option<String>,
    pub since: Option<SystemTime>,
    /// A session must have them all.
    pub metadata: Vec<(String, String)>,
    pub run_key: Option<RunKey>,
    /// Claude lists these only if asked.
    pub with_archived: bool,
}

const RUN_KEY_LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

impl SessionFilter {
    /// For the sessions of this work. `agent` is given if all are of that one.
    pub fn of_run_key(key: &RunKey, agent: Option<&AgentId>) -> Self {
        let since = Some(SystemTime::now() - RUN_KEY_LIFETIME);
        // Otherwise archiving a failed session would roll it again.
        let with_archived = true;
        Self {
            agent: agent.cloned(),
            since,
            run_key: Some(key.clone()),
            with_archived,
            ..Self::default()
        }
    }

    /// A session of unknown age is kept, so that none is hidden by a guess.
    pub fn is_too_old(&self, session: &Session) -> bool {
        session.created_at.zip(self.since).is_some_and(|(created, since)| created < since)
    }

    /// Whatever its age.
    pub fn matches(&self, session: &Session) -> bool {
        let has = |(key, value): &(String, String)| session.metadata.get(key) == Some(value);
        let is_covered =
            |run_key: &RunKey| session.key.as_ref().is_some_and(|key| run_key.covers(key));
        self.agent_version.is_none_or(|version| session.agent_version == Some(version))
            && self.metadata.iter().all(has)
            && self.run_key.iter().all(is_covered)
    }

    fn select(&self, session: Session) -> Selection<Session> {
        match (self.is_too_old(&session), self.matches(&session)) {
            (true, _) => Selection::TooOld,
            (false, true) => Selection::Wanted(session),
            (false, false) => Selection::Unwanted,
        }
    }

    /// Each row may have its agent's prompt and its task, and a run key needs neither.
    pub(super) async fn summaries(&self, pages: Pages<'_, Session>) -> Result<Vec<Session>> {
        let summary = async |mut session: Session| {
            for entry in &mut session.evaluations {
                (entry.description, entry.explanation) = (None, None);
            }
            self.select(Session { raw: Raw::default(), structured_output: None, ..session })
        };
        Ok(pages.for_summaries().take_selected(&ListOptions::default(), summary).await?.data)
    }
}
