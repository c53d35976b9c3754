//! Sending an event that starts paid work, exactly once, to a service with no idempotency key.

use std::{collections::HashSet, time::Duration};

use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::{Claude, post};
use crate::{
    api::{
        History, Sessions, fields,
        transport::{Notice, Reach, Request, Ticket},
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
pub struct Census {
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

    pub(super) async fn census(&self, id: &SessionId, event: &Value) -> Result<Census> {
        let mut census = Census::default();
        let mut history = History::new(self, id, 0);
        while let Some(logged) = history.next().await? {
            census.last_seq = logged.seq;
            if is_alike(event, &logged.raw) {
                census.alike.insert(logged.raw["id"].to_string());
                census.newest = logged.raw;
            }
        }
        // Either of the two may show an outcome first.
        if event["type"] == "user.define_outcome" {
            census.outcomes = self.read(id).await?.evaluations.len();
        }
        Ok(census)
    }

    /// Looks for `event` until it shows or `patience` is over. Gives what a reply would have held.
    async fn arrival(
        &self,
        id: &SessionId,
        event: &Value,
        before: &Census,
        patience: Duration,
    ) -> Result<Option<Value>> {
        let deadline = Instant::now() + patience;
        loop {
            let last_look = Instant::now() >= deadline;
            let now = self.census(id, event).await?;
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
        Ok(self.arrival(id, event, &Census::default(), AFTER_SERVER_ERROR).await?.is_some())
    }

    /// Sends `events`, of which the last is the one that must not arrive twice.
    pub(super) async fn deliver(
        &self,
        id: &SessionId,
        events: &[Value],
        before: &Census,
        ticket: &Ticket,
    ) -> Result<Value> {
        let event = events.last().unwrap_or(&Value::Null);
        let request = Request { ticket: Some(ticket.clone()), ..Self::events_request(id, events) };
        let mut failures = 0;
        let mut doubted = false;
        loop {
            let fault = match self.transport.json_once(&request).await {
                Ok((reply, _)) => return Ok(reply),
                Err(fault) => fault,
            };
            let patience = match fault.reach {
                Reach::Lost | Reach::Silent => Some(AFTER_LOST_REPLY),
                Reach::Broke => Some(AFTER_SERVER_ERROR),
                // This refusal may be because an earlier attempt has landed after all.
                Reach::NotDone => doubted.then_some(Duration::ZERO),
            };
            if let Some(patience) = patience {
                doubted = true;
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
    ) -> Result<(Value, Census)> {
        let before = self.census(id, events.last().unwrap_or(&Value::Null)).await?;
        Ok((self.deliver(id, events, &before, &Ticket::random()).await?, before))
    }
}
