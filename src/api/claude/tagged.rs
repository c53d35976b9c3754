//! Finds a session by the key in its metadata, which stands in for an idempotency key.

use std::collections::BTreeMap;

use serde_json::Value;
use tokio::time::{Instant, sleep};

use super::{
    Claude,
    deliver::{AFTER_SERVER_ERROR, LOOK_EVERY},
    http::get,
    objects, wire,
};
use crate::{
    api::{History, Service, SessionFilter, transport::IdempotencyKey},
    model::{EventKind, Result, Session, SessionId, tolerant::decode},
};

/// How far a session has got, in the order of preference among several with one key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Judged,
    Begun,
    Unused,
}

impl Claude {
    /// After a lost reply. Best effort: a session that is missed here stays idle, and costs nothing.
    pub(super) async fn find_tagged(&self, key: &IdempotencyKey) -> Option<Value> {
        let (recent, _) =
            self.transport.json_once(&get("/v1/sessions").query("limit", Some(100))).await.ok()?;
        let rows = decode::<wire::Rows>(&recent).data;
        rows.into_iter().find(|row| {
            objects::session(row.clone())
                .is_ok_and(|session| session.key.as_deref() == Some(key.as_str()))
        })
    }

    /// Keeps one session for each key for `open`, and gives those whose work has begun.
    pub(super) async fn list_earlier(&self, filter: SessionFilter) -> Result<Vec<Session>> {
        let listed = filter.summaries(self.sessions(&filter)?).await?;
        let (mut by_key, mut begun) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for session in listed.into_iter().rev() {
            by_key.entry(session.key.clone().unwrap_or_default()).or_default().push(session);
        }
        for (key, twins) in by_key {
            let session = self.choose(twins).await?;
            self.earlier.borrow_mut().insert(key, session.id.clone());
            begun.extend(
                (session.is_at_work() || !session.evaluations.is_empty()).then_some(session),
            );
        }
        Ok(begun)
    }

    /// A lost reply can leave an unused session beside the one that did the work, and two commands
    /// at once can each start one. Every later command must choose the same. `sessions` are oldest first.
    async fn choose(&self, mut sessions: Vec<Session>) -> Result<Session> {
        if sessions.len() == 1 {
            return Ok(sessions.remove(0));
        }
        // A killed command's request to begin one of them may still be on its way.
        let deadline = Instant::now() + AFTER_SERVER_ERROR;
        loop {
            let (is_last_look, mut best) = (Instant::now() >= deadline, (Stage::Unused, 0));
            for (place, session) in sessions.iter().enumerate() {
                best = best.min((self.stage(&session.id).await?, place));
            }
            if best.0 != Stage::Unused || is_last_look {
                return Ok(sessions.swap_remove(best.1));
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
