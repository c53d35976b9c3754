//! Sending an event that starts paid work, exactly once, to a service with no idempotency key.

use std::{collections::HashSet, time::Duration};

use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::{
    Claude,
    http::post,
    wire::{self, NewEvent},
};
use crate::{
    api::{
        History, Sessions,
        transport::{FaultKind, IdempotencyKey, Notice, Request},
    },
    model::{Raw, Result, SessionId, tolerant::decode},
};

/// How long to look for an event after its reply was lost. The request may still be on its way.
const AFTER_LOST_REPLY: Duration = Duration::from_secs(10);
/// The same after a server error, where the request has certainly ended.
pub(super) const AFTER_SERVER_ERROR: Duration = Duration::from_secs(5);
pub(super) const LOOK_EVERY: Duration = Duration::from_secs(1);

/// What a session's log holds, at one moment, of events like the one to be sent.
#[derive(Default)]
pub struct Snapshot {
    pub last_seq: u64,
    matching_ids: HashSet<Option<String>>,
    newest_match: Raw,
    /// How many outcomes the session has, if the event is an outcome.
    outcomes: usize,
}

/// Equal for an event as we send it and as the log shows it.
fn identity(event: wire::Echo) -> (String, Option<String>, String) {
    (event.r#type, event.tool_use_id, event.content.into_text().trim().into())
}

impl Claude {
    pub(super) fn events_request(id: &SessionId, events: &[NewEvent]) -> Request {
        let request = post(format!("/v1/sessions/{id}/events")).json(json!({"events": events}));
        Request { reply_optional: true, ..request }
    }

    /// Reads the whole log, and notes the events that match the last of `events`.
    async fn snapshot(&self, id: &SessionId, events: &[NewEvent<'_>]) -> Result<Snapshot> {
        let wanted = identity(decode(&json!(events.last())));
        let mut snapshot = Snapshot::default();
        let mut history = History::new(self, id, 0);
        while let Some(logged) = history.next().await? {
            snapshot.last_seq = logged.seq;
            if identity(logged.raw.decode()) == wanted {
                snapshot.matching_ids.insert(logged.raw.decode::<wire::Envelope>().id);
                snapshot.newest_match = logged.raw;
            }
        }
        // A new outcome may show in the session's object before it shows in the log.
        if let Some(NewEvent::DefineOutcome { .. }) = events.last() {
            snapshot.outcomes = self.read(id).await?.evaluations.len();
        }
        Ok(snapshot)
    }

    /// Looks for the last of `events` until it shows or `wait` is over. Gives what a reply would have held.
    async fn arrival(
        &self,
        id: &SessionId,
        events: &[NewEvent<'_>],
        before: &Snapshot,
        wait: Duration,
    ) -> Result<Option<Value>> {
        let deadline = Instant::now() + wait;
        loop {
            let last_look = Instant::now() >= deadline;
            let now = self.snapshot(id, events).await?;
            if now.matching_ids.len() > before.matching_ids.len() {
                return Ok(Some(json!({"data": [now.newest_match]})));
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

    pub(super) async fn was_sent_earlier(
        &self,
        id: &SessionId,
        events: &[NewEvent<'_>],
    ) -> Result<bool> {
        Ok(self.arrival(id, events, &Snapshot::default(), AFTER_SERVER_ERROR).await?.is_some())
    }

    /// Sends `events`, of which the last is the one that must not arrive twice.
    pub(super) async fn deliver(
        &self,
        id: &SessionId,
        events: &[NewEvent<'_>],
        before: &Snapshot,
        key: &IdempotencyKey,
    ) -> Result<Value> {
        let request = Request { key: Some(key.clone()), ..Self::events_request(id, events) };
        let mut failures = 0;
        let mut was_in_doubt = false;
        loop {
            let fault = match self.transport.json_once(&request).await {
                Ok((reply, _)) => return Ok(reply),
                Err(fault) => fault,
            };
            let wait = match fault.kind {
                FaultKind::ReplyLost | FaultKind::NoReply => Some(AFTER_LOST_REPLY),
                FaultKind::ServerError => Some(AFTER_SERVER_ERROR),
                // If an earlier attempt did arrive, that could be why this one was refused, so look
                // once.
                FaultKind::NotProcessed => was_in_doubt.then_some(Duration::ZERO),
            };
            if let Some(wait) = wait {
                was_in_doubt = true;
                let looking =
                    format!("{}; looking whether it arrived before any retry", fault.error);
                self.transport.notify(Notice::Wait(looking));
                let unknown = format!(
                    "it may have arrived; look first with: vetta session events {id} --provider claude"
                );
                let found = self.arrival(id, events, before, wait).await;
                if let Some(reply) = found.map_err(|error| error.hint(unknown))? {
                    return Ok(reply);
                }
            }
            self.transport.back_off(&mut failures, fault).await?;
        }
    }

    /// The same, on a session that may hold events like these already. Also gives the log as it was before.
    pub(super) async fn deliver_more(
        &self,
        id: &SessionId,
        events: &[NewEvent<'_>],
    ) -> Result<(Value, Snapshot)> {
        let before = self.snapshot(id, events).await?;
        Ok((self.deliver(id, events, &before, &IdempotencyKey::random()).await?, before))
    }
}
