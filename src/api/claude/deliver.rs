//! Sending an event that starts paid work, exactly once, to a service with no idempotency key.

use std::{collections::HashSet, time::Duration};

use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::{Claude, post};
use crate::{
    api::{
        History, Sessions, fields,
        transport::{FaultKind, IdempotencyKey, Notice, Request},
    },
    model::{Result, SessionId},
};

/// How long an event may take to show when its request may still be on the way.
const AFTER_LOST_REPLY: Duration = Duration::from_secs(10);
/// The same when the request is known to be over.
const AFTER_SERVER_ERROR: Duration = Duration::from_secs(5);
const LOOK_EVERY: Duration = Duration::from_secs(1);

/// What a session holds of one kind of event.
#[derive(Default)]
pub struct Snapshot {
    pub last_seq: u64,
    alike: HashSet<String>,
    newest: Value,
    outcomes: usize,
}

fn is_alike(sent: &Value, logged: &Value) -> bool {
    sent["type"] == logged["type"]
        && sent["tool_use_id"] == logged["tool_use_id"]
        && fields::content(&sent["content"]).trim() == fields::content(&logged["content"]).trim()
}

impl Claude {
    pub(super) fn events_request(id: &SessionId, events: &[Value]) -> Request {
        let request = post(format!("/v1/sessions/{id}/events")).json(json!({"events": events}));
        Request { reply_optional: true, ..request }
    }

    pub(super) async fn snapshot(&self, id: &SessionId, event: &Value) -> Result<Snapshot> {
        let mut snapshot = Snapshot::default();
        let mut history = History::new(self, id, 0);
        while let Some(logged) = history.next().await? {
            snapshot.last_seq = logged.seq;
            let raw: Value = logged.raw.decode();
            if is_alike(event, &raw) {
                snapshot.alike.insert(raw["id"].to_string());
                snapshot.newest = raw;
            }
        }
        // Either of the two may show an outcome first.
        if event["type"] == "user.define_outcome" {
            snapshot.outcomes = self.read(id).await?.evaluations.len();
        }
        Ok(snapshot)
    }

    /// Looks for `event` until it shows or `patience` is over. Gives what a reply would have held.
    async fn arrival(
        &self,
        id: &SessionId,
        event: &Value,
        before: &Snapshot,
        patience: Duration,
    ) -> Result<Option<Value>> {
        let deadline = Instant::now() + patience;
        loop {
            let last_look = Instant::now() >= deadline;
            let now = self.snapshot(id, event).await?;
            if now.alike.len() > before.alike.len() {
                return Ok(Some(json!({"data": [now.newest]})));
            }
            if now.outcomes > before.outcomes {
                return Ok(Some(json!({"data": []})));
            }
            if last_look {
                return Ok(None);
            }
            sleep(LOOK_EVERY).await;
        }
    }

    pub(super) async fn was_sent_earlier(&self, id: &SessionId, event: &Value) -> Result<bool> {
        Ok(self.arrival(id, event, &Snapshot::default(), AFTER_SERVER_ERROR).await?.is_some())
    }

    /// Sends `events`, of which the last is the one that must not arrive twice.
    pub(super) async fn deliver(
        &self,
        id: &SessionId,
        events: &[Value],
        before: &Snapshot,
        key: &IdempotencyKey,
    ) -> Result<Value> {
        let event = events.last().unwrap_or(&Value::Null);
        let request = Request { key: Some(key.clone()), ..Self::events_request(id, events) };
        let mut failures = 0;
        let mut was_in_doubt = false;
        loop {
            let fault = match self.transport.json_once(&request).await {
                Ok((reply, _)) => return Ok(reply),
                Err(fault) => fault,
            };
            let patience = match fault.kind {
                FaultKind::ReplyLost | FaultKind::NoReply => Some(AFTER_LOST_REPLY),
                FaultKind::ServerError => Some(AFTER_SERVER_ERROR),
                // This refusal may be because an earlier attempt has landed after all.
                FaultKind::NotProcessed => was_in_doubt.then_some(Duration::ZERO),
            };
            if let Some(patience) = patience {
                was_in_doubt = true;
                let looking =
                    format!("{}; looking whether it arrived before any retry", fault.error);
                self.transport.notify(Notice::Wait(looking));
                let unknown = format!(
                    "it may have arrived; look first with: vetta session events {id} --provider claude"
                );
                let found = self.arrival(id, event, before, patience).await;
                if let Some(reply) = found.map_err(|error| error.hint(unknown))? {
                    return Ok(reply);
                }
            }
            self.transport.back_off(&mut failures, fault).await?;
        }
    }

    /// The same, on a session that may hold events like these already. Gives the earlier count too.
    pub(super) async fn deliver_more(
        &self,
        id: &SessionId,
        events: &[Value],
    ) -> Result<(Value, Snapshot)> {
        let before = self.snapshot(id, events.last().unwrap_or(&Value::Null)).await?;
        Ok((self.deliver(id, events, &before, &IdempotencyKey::random()).await?, before))
    }
}
