//! Finds a session by the key in its metadata, which stands in for an idempotency key.

use std::time::{Duration, SystemTime};

use serde_json::Value;
use tokio::time::{Instant, sleep};

use super::{
    Claude,
    client::CURSORS,
    deliver::{AFTER_SERVER_ERROR, LOOK_EVERY},
    http::get,
    objects, wire,
};
use crate::{
    api::{
        History, ListOptions,
        paging::{self, Selection},
        transport::IdempotencyKey,
    },
    model::{AgentId, EventKind, Result, RunKey, SessionId, tolerant::decode},
};

const RUN_KEY_LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

struct Row {
    id: SessionId,
    key: Option<String>,
    created_at: Option<SystemTime>,
}

/// How far a session has got, in the order of preference among several with one key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Judged,
    Begun,
    Unused,
}

fn key_of(session: &Value) -> Option<String> {
    decode::<wire::Session>(session).metadata.remove(wire::KEY_TAG)?.as_str().map(String::from)
}

impl Claude {
    /// After a lost reply. Best effort: a session that is missed here stays idle, and costs nothing.
    pub(super) async fn find_tagged(&self, key: &IdempotencyKey) -> Option<Value> {
        let (recent, _) =
            self.transport.json_once(&get("/v1/sessions").query("limit", Some(100))).await.ok()?;
        let rows = decode::<wire::Rows>(&recent).data;
        rows.into_iter().find(|row| key_of(row).as_deref() == Some(key.as_str()))
    }

    pub(super) async fn list_run_keys(&self, agent: Option<&AgentId>) -> Result<()> {
        let since = SystemTime::now() - RUN_KEY_LIFETIME;
        let request = get("/v1/sessions")
            .query("agent_id", agent)
            // Otherwise archiving a failed session would roll it again.
            .query("include_archived", Some(true))
            .query("created_at[gte]", Some(humantime::format_rfc3339_seconds(since)));
        let parse = |raw: Value| {
            let (key, session) = (key_of(&raw), objects::session(raw)?);
            Ok(Row { id: session.id, key, created_at: session.created_at })
        };
        let select = |row: &Row| match &row.key {
            _ if row.created_at.is_some_and(|created| created < since) => Selection::TooOld,
            Some(key) if key.starts_with(RunKey::PREFIX) => Selection::Wanted,
            _ => Selection::Unwanted,
        };
        let all = ListOptions::default();
        let rows =
            paging::list(&self.transport, request, &CURSORS, &all, parse, Some(&select)).await?;
        let mut earlier = self.earlier.borrow_mut();
        for Row { id, key, .. } in rows.data.into_iter().rev() {
            earlier.entry(key.unwrap_or_default()).or_default().push(id);
        }
        Ok(())
    }

    /// A lost reply can leave an unused session beside the one that did the work, and two commands
    /// at once can each start one. Every later command must choose the same.
    pub(super) async fn earlier_session(&self, key: &IdempotencyKey) -> Result<Option<SessionId>> {
        let mut sessions = self.earlier.borrow().get(key.as_str()).cloned().unwrap_or_default();
        if sessions.len() < 2 {
            return Ok(sessions.pop());
        }
        // A killed command's request to begin one of them may still be on its way.
        let deadline = Instant::now() + AFTER_SERVER_ERROR;
        loop {
            let (is_last_look, mut best) = (Instant::now() >= deadline, (Stage::Unused, 0));
            for (place, id) in sessions.iter().enumerate() {
                best = best.min((self.stage(id).await?, place));
            }
            if best.0 != Stage::Unused || is_last_look {
                return Ok(Some(sessions.swap_remove(best.1)));
            }
            sleep(LOOK_EVERY).await;
        }
    }

    async fn stage(&self, id: &SessionId) -> Result<Stage> {
        let (mut history, mut stage) = (History::new(self, id, 0), Stage::Unused);
        while let Some(event) = history.next().await? {
            match event.kind {
                EventKind::GradeEnded(grade) if grade.result.is_verdict() => {
                    return Ok(Stage::Judged);
                }
                EventKind::OutcomeSet(_) | EventKind::Queued(_) | EventKind::Arrived(_) => {
                    stage = Stage::Begun
                }
                _ => {}
            }
        }
        Ok(stage)
    }
}
