//! When to read the session again, and when an ending has held for long enough to be final.
//!
//! It has no clock: each `now` is the time since the wait began.

use std::time::Duration;

use super::{Ending, decide::Decision, log_state::LogState};
use crate::model::Session;

/// How long to wait for events that should follow, before reading the session without them.
const EVENT_WAIT: Duration = Duration::from_secs(2);
const FIRST_INTERVAL: Duration = Duration::from_millis(250);
const LONGEST_INTERVAL: Duration = Duration::from_secs(15);

pub struct ReadSchedule {
    /// The session had a history before we came, so an idle in the stream may be an old one.
    joined: bool,
    /// `None` while only an event can call for a read.
    read_at: Option<Duration>,
    /// When a read first gave an ending, with no change since.
    ending_since: Option<Duration>,
    /// Doubles with each read that follows no change.
    interval: Duration,
}

/// One read of the session, with what was known when it came.
pub struct Read<'a> {
    pub session: &'a Session,
    pub previous: &'a Session,
    pub log: &'a LogState,
    /// When the event list was read to its end, if that came just before.
    pub synced_at: Option<Duration>,
}

#[derive(Debug, PartialEq)]
pub enum Next {
    /// Take events until `read_at`.
    Listen,
    /// Read the event list to its end, in case the stream hid something, and then the session.
    Sync,
    End(Ending),
}

impl ReadSchedule {
    pub fn new(session: &Session, joined: bool) -> Self {
        let read_at = (joined && !session.status.is_busy()).then_some(EVENT_WAIT);
        Self { joined, read_at, ending_since: None, interval: FIRST_INTERVAL }
    }

    pub fn read_at(&self) -> Option<Duration> {
        self.read_at
    }

    /// `changed` says that the event could change the decision.
    pub fn after_event(&mut self, now: Duration, changed: bool, log: &LogState, session: &Session) {
        let due = wait_for_events(log, session).map(|wait| now + wait);
        if changed || !log.has_stopped() {
            (self.read_at, self.ending_since, self.interval) = (due, None, FIRST_INTERVAL);
        } else {
            // Unimportant events on a stopped session must not put the read off for ever.
            self.read_at = self.read_at.into_iter().chain(due).min();
        }
    }

    pub fn after_read(&mut self, now: Duration, read: &Read, decision: Decision) -> Next {
        let next_read = now + self.interval;
        self.interval = (self.interval * 2).min(LONGEST_INTERVAL);
        let Decision::End { ending, grace } = decision else {
            self.ending_since = None;
            self.read_at = wait_for_events(read.log, read.session).map(|_| next_read);
            return Next::Listen;
        };
        let final_at = *self.ending_since.get_or_insert(now) + grace;
        if now < final_at {
            self.read_at = Some(next_read.min(final_at));
            return Next::Listen;
        }
        let stream_is_enough = !self.joined && grace.is_zero() && read.stream_showed_the_stop();
        if stream_is_enough || read.list_is_current(final_at) {
            Next::End(ending)
        } else {
            Next::Sync
        }
    }
}

/// How long to wait for more events before a read; `None` while the session is plainly at work.
fn wait_for_events(log: &LogState, session: &Session) -> Option<Duration> {
    if log.has_stopped() {
        let is_caught_up = session.last_seq.is_none_or(|seq| log.cursor >= seq);
        return Some(if is_caught_up { Duration::ZERO } else { EVENT_WAIT });
    }
    let grading_is_over = log.last_round().is_some() && !log.is_revision_due() && !log.is_grading();
    (grading_is_over || log.thread_stop.is_some() || session.status.is_terminal())
        .then_some(EVENT_WAIT)
}

impl Read<'_> {
    /// Without `last_seq`, a read of an ended session cannot show that no event was missed.
    fn stream_showed_the_stop(&self) -> bool {
        self.log.has_stopped()
            && (self.session.last_seq.is_some() || !self.session.status.is_terminal())
    }

    /// Whether the list was read as the grace ran out, and this read hints at no later event. A
    /// read that stalls can itself take up the whole grace.
    fn list_is_current(&self, final_at: Duration) -> bool {
        let state = |read: &Session| {
            (read.status, read.evaluations.last().map(|entry| entry.result.clone()))
        };
        let has_moved = match self.session.last_seq {
            Some(seq) => seq > self.log.cursor && self.previous.last_seq != Some(seq),
            None => state(self.previous) != state(self.session),
        };
        self.synced_at.is_some_and(|at| at + EVENT_WAIT >= final_at) && !has_moved
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Event, EventKind, SessionStatus, Stop, StopReason};

    const END: Next = Next::End(Ending::Cancelled);

    fn seconds(count: f64) -> Duration {
        Duration::from_secs_f64(count)
    }

    fn session(status: SessionStatus, last_seq: Option<u64>) -> Session {
        Session { status, last_seq, ..Session::unread("ses_1".parse().unwrap()) }
    }

    /// A log of one event, an idle.
    fn stopped() -> LogState {
        let mut log = LogState::default();
        let stop = Stop::new(StopReason::EndTurn, "end_turn");
        log.fold(&Event::of(1, EventKind::Idle(Some(Box::new(stop)))));
        log
    }

    fn ending(grace: f64) -> Decision {
        Decision::End { ending: Ending::Cancelled, grace: seconds(grace) }
    }

    fn read<'a>(session: &'a Session, log: &'a LogState, after_sync: bool) -> Read<'a> {
        Read { session, previous: session, log, synced_at: after_sync.then(|| seconds(60.0)) }
    }

    #[test]
    fn a_session_at_work_is_not_read_and_one_that_stops_is_read_at_once() {
        let running = session(SessionStatus::Running, Some(0));
        let mut schedule = ReadSchedule::new(&running, false);
        schedule.after_event(seconds(5.0), true, &LogState::default(), &running);
        assert_eq!(schedule.read_at(), None);
        schedule.after_event(seconds(9.0), true, &stopped(), &running);
        assert_eq!(schedule.read_at(), Some(seconds(9.0)));
    }

    #[test]
    fn an_ending_is_final_at_once_only_on_a_stream_that_was_heard_from_its_start() {
        let (idle, log) = (session(SessionStatus::Idle, Some(1)), stopped());
        let failed = session(SessionStatus::Failed, None);
        for (session, joined, after_sync, next) in [
            (&idle, false, false, END),
            (&idle, true, false, Next::Sync),
            (&idle, true, true, END),
            (&failed, false, false, Next::Sync),
        ] {
            let mut schedule = ReadSchedule::new(session, joined);
            let read = read(session, &log, after_sync);
            assert_eq!(schedule.after_read(Duration::ZERO, &read, ending(0.0)), next);
        }
    }

    #[test]
    fn reads_slow_down_until_the_grace_is_over_and_then_the_list_is_checked() {
        let (idle, log) = (session(SessionStatus::Idle, Some(1)), stopped());
        let mut schedule = ReadSchedule::new(&idle, false);
        let (mut now, mut times) = (Duration::ZERO, Vec::new());
        while schedule.after_read(now, &read(&idle, &log, false), ending(60.0)) == Next::Listen {
            now = schedule.read_at().unwrap();
            times.push(now.as_secs_f64());
        }
        assert_eq!(times, [0.25, 0.75, 1.75, 3.75, 7.75, 15.75, 30.75, 45.75, 60.0]);
        assert_eq!(schedule.after_read(now, &read(&idle, &log, true), ending(60.0)), END);
    }

    #[test]
    fn only_an_event_that_matters_starts_the_grace_again() {
        let (idle, log) = (session(SessionStatus::Idle, Some(1)), stopped());
        for (changed, next) in [(false, END), (true, Next::Listen)] {
            let (mut schedule, read) = (ReadSchedule::new(&idle, false), read(&idle, &log, true));
            schedule.after_read(Duration::ZERO, &read, ending(10.0));
            schedule.after_event(seconds(8.0), changed, &log, &idle);
            assert_eq!(schedule.after_read(seconds(10.0), &read, ending(10.0)), next);
        }
    }

    #[test]
    fn a_list_from_before_a_stalled_read_does_not_make_an_ending_final() {
        let (idle, log) = (session(SessionStatus::Idle, None), stopped());
        let mut schedule = ReadSchedule::new(&idle, true);
        schedule.after_read(Duration::ZERO, &read(&idle, &log, false), ending(10.0));
        for (synced_at, next) in [(1.0, Next::Sync), (61.0, END)] {
            let read = Read { synced_at: Some(seconds(synced_at)), ..read(&idle, &log, true) };
            assert_eq!(schedule.after_read(seconds(61.0), &read, ending(10.0)), next);
        }
    }

    #[test]
    fn a_read_that_is_ahead_of_the_list_asks_for_the_list_once_more() {
        let [before, ahead] = [1, 2].map(|seq| session(SessionStatus::Idle, Some(seq)));
        let (mut schedule, log) = (ReadSchedule::new(&before, true), stopped());
        let first = Read { previous: &before, ..read(&ahead, &log, true) };
        assert_eq!(schedule.after_read(Duration::ZERO, &first, ending(0.0)), Next::Sync);
        assert_eq!(
            schedule.after_read(Duration::ZERO, &read(&ahead, &log, true), ending(0.0)),
            END
        );
    }
}
