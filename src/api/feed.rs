//! A session's events in order, each once, however often the stream breaks.

use std::time::Duration;

use serde_json::json;
use tokio::time::{Instant, sleep, timeout_at};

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
/// Reopening a stream that keeps closing slows down to this step of the back-off.
const SLOWEST_REOPENING: u32 = 4;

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
    syncing: bool,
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
            syncing: false,
            stream: None,
            opened_at: Instant::now(),
            heard_at: Instant::now(),
            got_events: false,
            failures: 0,
            empty_closes: 0,
            ended: None,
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
        self.syncing = true;
    }

    pub async fn next(&mut self, until: Option<Instant>) -> Result<FeedItem> {
        let item = loop {
            if self.syncing {
                let event = self.history.next().await?;
                self.syncing = event.is_some();
                break event.map_or(FeedItem::Synced, FeedItem::Event);
            }
            if self.stream.is_none() {
                if until.is_some_and(|until| until <= Instant::now()) {
                    break FeedItem::Quiet;
                }
                self.reopen(until).await?;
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

    async fn reopen(&mut self, until: Option<Instant>) -> Result<()> {
        let transport = self.transport;
        match self.ended.take() {
            Some(End::Cut(fault)) if !self.got_events => {
                transport.back_off(&mut self.failures, fault).await?
            }
            Some(End::Closed) if !self.got_events => {
                sleep(jittered_wait(self.empty_closes.min(SLOWEST_REOPENING))).await;
                self.empty_closes += 1;
            }
            Some(_) => {
                transport.notify(Notice::Trace("reopening the event stream".into()));
                (self.failures, self.empty_closes) = (0, 0);
            }
            None => {}
        }
        self.got_events = false;
        let stream = transport.retrying(async || self.open(until).await).await?;
        self.use_stream(stream);
        Ok(())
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
        if self.stream.is_none() || !self.history.log.replays() {
            self.sync();
        }
    }
}
