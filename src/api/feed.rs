//! A session's events in order, each once, however often the stream breaks.
//!
//! While the stream cannot be opened, they are listed instead.

use std::time::Duration;

use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::{
    History, Sessions,
    transport::{Fault, FaultKind, Frame, Frames, Notice, Transport, Unreadable, jittered_wait},
    wire::StreamError,
};
use crate::model::{Event, Result, SessionId, tolerant::decode};

/// Proxies cut quiet connections, so the end of a stream that lasted this long uses up no retry.
const HEALTHY_AGE: Duration = Duration::from_secs(1);
/// The least time that a stream gets to open, even if the caller's deadline is sooner.
const OPENING: Duration = Duration::from_secs(2);
/// Polling, and reopening a stream that keeps closing, slow down to this step of the back-off.
const SLOWEST_STEP: u32 = 4;

/// How soon the events are first listed while the stream is being retried.
const FIRST_POLL: Duration = Duration::from_secs(1);
/// How often a stream is tried again once its retries are used up.
const DOWN_FOR: Duration = Duration::from_secs(60);
/// After this long with no new event in the list, the caller gets `Synced` and reads the session.
const POLLED_SILENCE: Duration = Duration::from_secs(10);

pub enum FeedItem {
    Event(Event),
    /// Nothing came by the time that the caller named.
    Quiet,
    /// Everything that the log held a moment ago has been delivered.
    Synced,
}

pub struct Feed<'a> {
    transport: &'a Transport,
    history: History<'a>,
    /// A pass through the history that is under way.
    pass: Option<Pass>,
    stream: Option<Frames>,
    opened_at: Instant,
    /// The time of the last event. Heartbeats do not count, because they go on even when the
    /// session has failed with no event.
    heard_at: Instant,
    /// Whether any event has been new since the stream last ended.
    got_events: bool,
    failures: u32,
    empty_closes: u32,
    /// How the last stream ended. It sets the wait before the next is opened.
    ended: Option<End>,
    /// Set while the stream waits for its next attempt.
    polling: Option<Polling>,
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    /// Ends with `FeedItem::Synced`.
    Sync,
    Poll,
}

struct Polling {
    reopen_at: Instant,
    list_at: Instant,
    polls: u32,
}

enum End {
    Stalled,
    Closed,
    Cut(Fault),
}

impl<'a> Feed<'a> {
    pub fn new(service: &'a dyn Sessions, id: &SessionId) -> Self {
        Self {
            transport: service.transport(),
            history: History::new(service, id, 0),
            pass: None,
            stream: None,
            opened_at: Instant::now(),
            heard_at: Instant::now(),
            got_events: false,
            failures: 0,
            empty_closes: 0,
            ended: None,
            polling: None,
        }
    }

    /// Call this before starting work. A stream that does not replay would otherwise miss the first
    /// events, and a lagging list could then deliver them out of order.
    pub async fn open_early(&mut self) {
        if !self.history.log.replays()
            && let Ok(stream @ Some(_)) = self.open(Some(Instant::now())).await
        {
            self.use_stream(stream);
        }
    }

    /// Asks for whatever the log holds now, and then `FeedItem::Synced`.
    pub fn sync(&mut self) {
        self.history.restart();
        self.pass = Some(Pass::Sync);
    }

    pub async fn next(&mut self, until: Option<Instant>) -> Result<FeedItem> {
        let item = loop {
            if let Some(pass) = self.pass {
                if let Some(event) = self.history.next().await? {
                    break FeedItem::Event(event);
                }
                self.pass = None;
                if pass == Pass::Sync {
                    break FeedItem::Synced;
                }
            }
            if self.stream.is_none() {
                if until.is_some_and(|until| until <= Instant::now()) {
                    break FeedItem::Quiet;
                }
                match &self.polling {
                    Some(polling) if Instant::now() < polling.reopen_at => self.poll(until).await,
                    _ => self.reopen(until).await,
                }
                continue;
            }
            match self.listen(until).await {
                Ok(item) => break item,
                Err(End::Cut(fault)) if !fault.transient => return Err(fault.error),
                Err(end) => self.close(end),
            }
        };
        if let FeedItem::Event(_) = item {
            (self.got_events, self.heard_at) = (true, Instant::now());
        }
        Ok(item)
    }

    async fn listen(&mut self, until: Option<Instant>) -> Result<FeedItem, End> {
        let stalls_at = self.heard_at + self.transport.policy.stall;
        while let Some(stream) = &mut self.stream {
            if let Some(frame) = stream.buffered().map_err(End::Cut)? {
                match self.admit(&frame).map_err(End::Cut)? {
                    Some(event) => return Ok(FeedItem::Event(event)),
                    None => continue,
                }
            }
            if Instant::now() >= stalls_at {
                break;
            }
            let wake = until.map_or(stalls_at, |until| until.min(stalls_at));
            match timeout_at(wake, stream.fill()).await {
                Ok(Ok(true)) => {}
                Ok(Ok(false)) => return Err(End::Closed),
                Ok(Err(fault)) => return Err(End::Cut(fault)),
                Err(_) if wake < stalls_at => return Ok(FeedItem::Quiet),
                Err(_) => break,
            }
        }
        Err(End::Stalled)
    }

    fn admit(&mut self, frame: &Frame) -> Result<Option<Event>, Fault> {
        let broken = |why: String| {
            Err(Fault::network(format!("the event stream {why}"), FaultKind::ReplyLost))
        };
        match self.transport.parse(&frame.data) {
            Ok(event) => match decode(&event) {
                StreamError { r#type: "error", error: Some(error) } => {
                    broken(format!("reported {}", json!(error)))
                }
                _ if self.history.log.skips_ahead(&event) => broken("skipped events".into()),
                _ => Ok(self.history.log.admit(event)),
            },
            Err(Unreadable::TooDeep(error)) => Err(Fault::fatal(error)),
            Err(Unreadable::NotJson) if frame.data.starts_with('{') => {
                broken("sent broken JSON".into())
            }
            // Take other text for a heartbeat, whose form is not documented.
            Err(Unreadable::NotJson) => Ok(None),
        }
    }

    fn close(&mut self, end: End) {
        self.stream = None;
        // The stream may have ended because the session did, so read the event list too. For a
        // stream that does not replay, `use_stream` does that after reopening it.
        let resumes_simply = self.got_events && matches!(end, End::Cut(_));
        if self.history.log.replays() && !resumes_simply {
            self.sync();
        }
        let healthy = self.opened_at.elapsed() >= HEALTHY_AGE;
        self.ended = Some(if healthy { End::Stalled } else { end });
    }

    async fn reopen(&mut self, until: Option<Instant>) {
        match self.ended.take() {
            Some(End::Cut(fault)) if !self.got_events => return self.retry_later(fault),
            Some(End::Closed) if !self.got_events => {
                sleep(jittered_wait(self.empty_closes.min(SLOWEST_STEP))).await;
                self.empty_closes += 1;
            }
            Some(_) => {
                self.transport.notify(Notice::Trace("reopening the event stream".into()));
                (self.failures, self.empty_closes) = (0, 0);
            }
            None => {}
        }
        self.got_events = false;
        match self.open(until).await {
            Ok(stream) => self.use_stream(stream),
            Err(fault) => self.retry_later(fault),
        }
    }

    /// The stream's failure ends nothing. If the whole service is down, the list fails too.
    fn retry_later(&mut self, fault: Fault) {
        let (transport, now) = (self.transport, Instant::now());
        let asked = fault.retry_after.unwrap_or_default().clamp(DOWN_FOR, DOWN_FOR * 60);
        let wait = match transport.streams_are_down.get() {
            true => asked,
            false => transport.plan_retry(&mut self.failures, fault).unwrap_or_else(|error| {
                transport.give_up_streams(&error);
                asked
            }),
        };
        let first = Polling { reopen_at: now, list_at: now + FIRST_POLL, polls: 0 };
        self.polling.get_or_insert(first).reopen_at = now + wait;
    }

    /// Waits for the next thing that is due, and begins a pass if that is the list.
    async fn poll(&mut self, until: Option<Instant>) {
        let Some(polling) = &mut self.polling else { return };
        let due = polling.list_at.min(polling.reopen_at);
        sleep_until(until.map_or(due, |until| until.min(due))).await;
        let now = Instant::now();
        if now < polling.list_at {
            return;
        }
        polling.list_at = now + jittered_wait(polling.polls.min(SLOWEST_STEP));
        polling.polls += 1;
        self.sync();
        if now < self.heard_at + POLLED_SILENCE.min(self.transport.policy.stall) {
            self.pass = Some(Pass::Poll);
        } else {
            self.heard_at = now;
        }
    }

    /// `None` if it does not open in time: some servers hold the headers back until the first event.
    async fn open(&self, until: Option<Instant>) -> Result<Option<Frames>, Fault> {
        let opening = Frames::open(self.transport, self.history.log.stream_request());
        let opened = match until {
            Some(until) => timeout_at(until.max(Instant::now() + OPENING), opening).await.ok(),
            None => Some(opening.await),
        };
        match opened {
            Some(Err(fault)) if fault.kind == FaultKind::NoReply => Ok(None),
            opened => opened.transpose(),
        }
    }

    fn use_stream(&mut self, stream: Option<Frames>) {
        self.stream = stream;
        (self.opened_at, self.heard_at) = (Instant::now(), Instant::now());
        if self.stream.is_some() {
            self.polling = None;
            self.transport.streams_are_down.set(false);
        }
        if self.stream.is_none() || !self.history.log.replays() {
            self.sync();
        }
    }
}
