//! Feeds the decision: folds events as they come, and reads the session when it may have ended.

use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::{
    Ending, WaitOptions,
    decide::{Decision, current_verdict, decide},
    log_state::LogState,
};
use crate::{
    api::{Feed, FeedItem, Sessions},
    model::{Event, GradeResult, Result, Session},
};

/// How long the events that should follow get, before the session is read without them.
const LULL: Duration = Duration::from_secs(2);
const FIRST_POLL: Duration = Duration::from_millis(250);
const SLOWEST_POLL: Duration = Duration::from_secs(15);
/// For each of the two requests that look for a verdict once the time is up.
const LAST_LOOK: Duration = Duration::from_secs(1);

/// Hears of a gate's progress. An error ends the wait, and leaves the session alone.
pub trait Observer {
    fn opened(&self, _: &Session) -> Result<()> {
        Ok(())
    }

    fn event(&self, _: &Event) -> Result<()> {
        Ok(())
    }

    /// The session is about to be stopped, because of this.
    fn stopping(&self, _: &Ending) {}
}

pub struct Watch<'a> {
    service: &'a dyn Sessions,
    feed: Feed<'a>,
    options: WaitOptions,
    pub log: LogState,
    /// The latest read.
    pub session: Session,
    /// The session had a history before we came, so an idle in the stream may be an old one.
    joined: bool,
    has_synced: bool,
}

impl<'a> Watch<'a> {
    pub fn new(
        service: &'a dyn Sessions,
        session: Session,
        feed: Feed<'a>,
        options: WaitOptions,
        joined: bool,
    ) -> Self {
        Self {
            service,
            feed,
            options,
            log: LogState::default(),
            session,
            joined,
            has_synced: false,
        }
    }

    pub async fn follow(&mut self, observer: &dyn Observer) -> Result<Ending> {
        let mut look_at =
            (self.joined && !self.session.status.is_busy()).then(|| Instant::now() + LULL);
        let mut doubted_since = None;
        let mut poll = FIRST_POLL;
        loop {
            let synced = match self.feed.next(look_at).await? {
                FeedItem::Event(event) => {
                    let moved = self.log.fold(&event);
                    observer.event(&event)?;
                    let next_look = self.lull().map(|lull| Instant::now() + lull);
                    if moved || !self.log.has_stopped() {
                        (look_at, doubted_since, poll) = (next_look, None, FIRST_POLL);
                    } else {
                        look_at = look_at.into_iter().chain(next_look).min();
                    }
                    continue;
                }
                FeedItem::Quiet => false,
                FeedItem::Synced => true,
            };
            self.has_synced |= synced;
            let earlier = match self.service.read(&self.session.id).await {
                Ok(session) => std::mem::replace(&mut self.session, session),
                Err(error) => return self.without_a_read().ok_or(error),
            };
            let is_caught_up = synced && !self.has_moved_since(&earlier);
            let now = Instant::now();
            let next_poll = now + poll;
            poll = (poll * 2).min(SLOWEST_POLL);
            match decide(&self.log, &self.session, &self.options) {
                Decision::Wait => (doubted_since, look_at) = (None, self.lull().map(|_| next_poll)),
                Decision::End { ending, grace } => {
                    let expiry = *doubted_since.get_or_insert(now) + grace;
                    let may_hide_events =
                        self.session.status.is_terminal() && self.session.last_seq.is_none();
                    let is_plain = !self.joined
                        && grace.is_zero()
                        && self.log.has_stopped()
                        && !may_hide_events;
                    if now < expiry {
                        look_at = Some(next_poll.min(expiry));
                    } else if is_caught_up || is_plain {
                        return Ok(ending);
                    } else {
                        self.feed.sync();
                    }
                }
            }
        }
    }

    /// How long to wait for more events before a read; `None` while the session is plainly at work.
    fn lull(&self) -> Option<Duration> {
        let log = &self.log;
        let caught_up = self.session.last_seq.is_none_or(|seq| log.cursor >= seq);
        if log.has_stopped() {
            return Some(if caught_up { Duration::ZERO } else { LULL });
        }
        let loop_is_over =
            log.last_round().is_some() && !log.is_revision_due() && !log.is_grading();
        (loop_is_over || self.session.status.is_terminal()).then_some(LULL)
    }

    /// Whether the latest read may tell of events that came after the sync before it.
    fn has_moved_since(&self, earlier: &Session) -> bool {
        let state = |read: &Session| {
            (read.status, read.evaluations.last().map(|entry| entry.result.clone()))
        };
        match self.session.last_seq {
            Some(seq) => seq > self.log.cursor && earlier.last_seq != Some(seq),
            None => state(earlier) != state(&self.session),
        }
    }

    fn knows_the_whole_log(&self) -> bool {
        !self.joined || self.has_synced
    }

    /// Only a pass needs a read's agreement.
    fn without_a_read(&self) -> Option<Ending> {
        let result = current_verdict(&self.log, &self.session, &self.options)
            .map(|round| &round.grade.result);
        match result {
            _ if !self.knows_the_whole_log() => None,
            Some(GradeResult::Satisfied) => None,
            Some(result) => Some(Ending::Verdict(result.clone())),
            None => self.log.terminated.then_some(Ending::Failed),
        }
    }

    async fn catch_up(&mut self, observer: &dyn Observer) -> Result<()> {
        self.feed.sync();
        while let FeedItem::Event(event) = self.feed.next(None).await? {
            self.log.fold(&event);
            observer.event(&event)?;
        }
        self.has_synced = true;
        Ok(())
    }

    /// The verdict, if one stands at this moment. A silent stream may have hidden it.
    pub async fn verdict_now(&mut self, observer: &dyn Observer) -> Option<Ending> {
        let _ = timeout(LAST_LOOK, self.catch_up(observer)).await;
        current_verdict(&self.log, &self.session, &self.options)?;
        match timeout(LAST_LOOK, self.service.read(&self.session.id)).await {
            Ok(Ok(session)) => self.session = session,
            _ => return self.without_a_read(),
        }
        let is_whole = self.knows_the_whole_log() || self.session.last_seq == Some(self.log.cursor);
        match decide(&self.log, &self.session, &self.options) {
            Decision::End { ending: verdict @ Ending::Verdict(_), .. } if is_whole => Some(verdict),
            _ => None,
        }
    }
}
