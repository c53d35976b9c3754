//! A network that cuts, loses, delays and refuses requests. Only an outage, of everything or of
//! the streams, makes that last.

use std::{
    future::pending,
    sync::{Arc, Mutex},
    time::Duration,
};

use async_trait::async_trait;
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use reqwest::header::HeaderMap;
use serde_json::Value;
use tokio::time::{Instant, sleep, timeout_at};

use super::world::{Answer, Call, World};
use crate::api::transport::{Body, Fault, FaultKind, HttpClient, Request, Response};

const MOST_FAULTS_IN_A_ROW: usize = 3;

#[derive(Clone)]
pub struct Network(pub Arc<Mutex<World>>);

fn reply(status: u16, body: String) -> Response {
    Response { status, headers: HeaderMap::new(), body: stream::iter([Ok(body.into())]).boxed() }
}

fn lost() -> Fault {
    Fault::network("connection reset", FaultKind::ReplyLost)
}

impl Network {
    fn draw(&self, below: u64) -> u64 {
        self.0.lock().unwrap().random.u64(..below)
    }

    fn is_down(&self) -> bool {
        self.0.lock().unwrap().outage_at.is_some_and(|at| at <= Instant::now())
    }

    fn refuses_streams(&self) -> bool {
        let mut world = self.0.lock().unwrap();
        let is_down = world.streams_down_at.is_some_and(|at| at <= Instant::now());
        world.tally.refused_streams += usize::from(is_down);
        is_down
    }

    fn strikes(&self, session: Option<usize>, one_in: u64) -> bool {
        let world = &mut *self.0.lock().unwrap();
        let in_a_row = world.faults_in_a_row.entry(session).or_default();
        let strikes = *in_a_row < MOST_FAULTS_IN_A_ROW && world.random.u64(..one_in) == 0;
        *in_a_row = if strikes { *in_a_row + 1 } else { 0 };
        world.tally.faults += usize::from(strikes);
        strikes
    }

    fn answer(&self, call: &Call) -> Answer {
        let world = &mut *self.0.lock().unwrap();
        (world.server.answer)(world, call)
    }

    /// Waits for the event at this place in a session's log.
    async fn event(&self, session: usize, place: usize) -> Value {
        let changed = self.0.lock().unwrap().changed.clone();
        loop {
            let due = self.0.lock().unwrap().sessions[session].timeline.log.get(place).cloned();
            match due {
                Some((at, event)) if at <= Instant::now() => return event,
                Some((at, _)) => drop(timeout_at(at, changed.notified()).await),
                None => changed.notified().await,
            }
        }
    }

    /// The next piece of a stream. `unsent` is the rest of the frame before `next`.
    async fn piece(
        &self,
        session: usize,
        next: &mut usize,
        unsent: &mut Bytes,
    ) -> Option<Result<Bytes, Fault>> {
        if unsent.is_empty() {
            let event = self.event(session, *next).await;
            (*next, *unsent) = (*next + 1, format!(": ping\r\n\r\ndata: {event}\r\n\r\n").into());
        }
        match (self.is_down() || self.refuses_streams() || self.strikes(Some(session), 25))
            .then(|| self.draw(3))
        {
            Some(0) => Some(Err(lost())),
            Some(1) => None,
            Some(_) => pending().await,
            None => Some(Ok(unsent.split_to((1 + self.draw(300) as usize).min(unsent.len())))),
        }
    }
}

#[async_trait]
impl HttpClient for Network {
    async fn send(&self, request: &Request) -> Result<Response, Fault> {
        let id = request.path.split('/').find(|part| part.starts_with("ses_")).unwrap_or("ses_0");
        let call = Call {
            route: format!("{} {}", request.method, request.path.replace(id, "ID")),
            session: id["ses_".len()..].parse().unwrap(),
            query: request.query.iter().cloned().collect(),
            key: request.idempotency_key().map(String::from),
            body: if let Body::Json(bytes) = &request.body {
                serde_json::from_slice(bytes).unwrap()
            } else {
                Value::Null
            },
        };
        sleep(Duration::from_millis(self.draw(200))).await;
        let session = call.route.contains("ID").then_some(call.session);
        if call.route.ends_with("/stream") && self.refuses_streams() {
            return match self.draw(4) {
                0 => Err(lost()),
                1 => pending().await,
                2 => Ok(reply(403, "<html>Blocked</html>".into())),
                _ => Ok(reply(503, r#"{"error": {"code": "internal_error"}}"#.into())),
            };
        }
        let fault = if self.is_down() {
            Some(self.draw(2))
        } else {
            self.strikes(session, 4).then(|| self.draw(9))
        };
        match fault {
            Some(0) => return Err(Fault::network("connection refused", FaultKind::NotProcessed)),
            Some(1) => return Ok(reply(502, "<html>Bad gateway</html>".into())),
            Some(2) => {
                let mut refusal = reply(429, r#"{"error": {"code": "rate_limited"}}"#.into());
                refusal.headers.insert("retry-after", self.draw(20).into());
                return Ok(refusal);
            }
            Some(3) => return pending().await,
            // The connection breaks, and the request lands afterwards.
            Some(4) => {
                let (network, delay) = (self.clone(), Duration::from_millis(self.draw(4000)));
                tokio::spawn(async move {
                    sleep(delay).await;
                    network.answer(&call);
                });
                return Err(lost());
            }
            _ => {}
        }
        match (self.answer(&call), fault) {
            (_, Some(5)) => Err(lost()),
            (_, Some(6)) => Ok(reply(500, r#"{"error": {"code": "internal_error"}}"#.into())),
            (_, Some(7)) => pending().await,
            (_, Some(_)) => Ok(Response {
                body: stream::iter([Ok("{\"id".into()), Err(lost())]).boxed(),
                ..reply(200, String::new())
            }),
            (Answer::Json(body), None) => Ok(reply(200, body.to_string())),
            (Answer::Replay(body), None) => {
                let mut replay = reply(200, body.to_string());
                replay.headers.insert("idempotency-replayed", "true".parse().unwrap());
                Ok(replay)
            }
            (Answer::Stream(from), None) => {
                let pieces = stream::unfold(
                    (self.clone(), call.session, from, Bytes::new()),
                    async |(network, session, mut next, mut unsent)| {
                        let piece = network.piece(session, &mut next, &mut unsent).await?;
                        Some((piece, (network, session, next, unsent)))
                    },
                );
                Ok(Response { body: pieces.boxed(), ..reply(200, String::new()) })
            }
        }
    }
}
