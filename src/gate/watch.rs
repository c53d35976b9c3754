//! Feeds the decision: folds events as they come, and reads the session when it may have ended.

use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::{
    Cancellation, Conclusion, Ending, Found, WaitOptions,
    agent_clock::AgentClock,
    decide::{Decision, current_verdict, decide},
    log_state::LogState,
    read_schedule::{Next, Read, ReadSchedule},
};
use crate::{
    api::{Feed, FeedItem, History, Sessions},
    model::{Event, EventKind, GradeResult, Result, Session, SessionId, SessionStatus, Stop},
};

/// For each of the two requests that look for a verdict once the time is up.
const LAST_LOOK: Duration = Duration::from_secs(1);

/// Is told of a gate's progress. An error ends the wait, and does not stop the session.
pub trait Observer {
    /// With a run key, this comes before `opened` if the session is an earlier command's.
    fn found(&self, _: Found) {}

    fn opened(&self, _: &Session) -> Result<()> {
        Ok(())
    }

    fn event(&self, _: &Event) -> Result<()> {
        Ok(())
    }

    /// The event `seq` paused the session, and the gate keeps waiting.
    fn paused(&self, _seq: u64, _: &Stop) {}

    /// The session is about to be stopped because of a signal or a decision.
    fn signalled(&self) {}

    /// The session that a run key found has this conclusion, so another takes its place.
    fn replaced(&self, _: &Conclusion) {}
}

pub struct Watch<'a> {
    service: &'a dyn Sessions,
    feed: Feed<'a>,
    options: WaitOptions,
    pub log: LogState,
    /// The latest read.
    pub session: Session,
    /// The session had a history before we came.
    joined: bool,
    has_synced: bool,
    clock: AgentClock,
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
            clock: AgentClock::default(),
        }
    }

    pub async fn follow(&mut self, observer: &dyn Observer) -> Result<Ending> {
        let began = Instant::now();
        let mut schedule = ReadSchedule::new(&self.session, self.joined);
        loop {
            let synced_at = match self.feed.next(schedule.read_at().map(|at| began + at)).await? {
                FeedItem::Event(event) => {
                    let changed = self.clock.fold(&mut self.log, &event);
                    observer.event(&event)?;
                    if let (EventKind::Idle(Some(_)), Some(stop)) = (&event.kind, self.log.stop())
                        && stop.reason.is_pause()
                        && self.options.keep_waiting
                    {
                        observer.paused(event.seq, stop);
                    }
                    schedule.after_event(began.elapsed(), changed, &self.log, &self.session);
                    continue;
                }
                FeedItem::Quiet => None,
                FeedItem::Synced => Some(began.elapsed()),
            };
            self.has_synced |= synced_at.is_some();
            let previous = match self.service.read(&self.session.id).await {
                Ok(session) => std::mem::replace(&mut self.session, session),
                Err(error) => return self.without_a_read().ok_or(error),
            };
            let decision = decide(&self.log, &self.session, &self.options);
            let read =
                Read { session: &self.session, previous: &previous, log: &self.log, synced_at };
            match schedule.after_read(began.elapsed(), &read, decision) {
                Next::Listen => {}
                Next::Sync => self.feed.sync(),
                Next::End(ending) => return Ok(ending),
            }
        }
    }

    /// What is left of the agent's own timeout, once the wait's has run out.
    pub fn extension(&self, cancellation: &Cancellation) -> Option<Cancellation> {
        let timeout = self.options.agent_timeout?;
        Some(cancellation.ending_at(self.clock.later_deadline(&self.log, timeout)?, timeout))
    }

    /// The ending once the timeout has run out.
    pub async fn time_out(&mut self, timeout: Duration, observer: &dyn Observer) -> Ending {
        let has_had_it_all =
            self.options.agent_timeout.is_some_and(|own| self.clock.worked(&self.log) >= own);
        match self.verdict_now(observer).await {
            Some(verdict) => verdict,
            None if has_had_it_all && self.is_seen_at_work().await => Ending::Overran(timeout),
            None => Ending::TimedOut(timeout),
        }
    }

    /// An agent that worked past its timeout has failed, whether or not a command was there to stop it.
    pub fn blame(&self, ending: Ending) -> Ending {
        match self.options.agent_timeout {
            Some(timeout) if !ending.is_unknown() && self.log.worked >= timeout => {
                Ending::Overran(timeout)
            }
            _ => ending,
        }
    }

    /// Takes a read too, since the events may be old and the service out of reach.
    async fn is_seen_at_work(&self) -> bool {
        let agrees = |read: Session| {
            let result = read.evaluations.last().map(|entry| &entry.result);
            let is_graded = result
                .is_some_and(|result| result.is_verdict() || *result == GradeResult::Evaluating);
            !is_graded && (read.status == SessionStatus::Running || self.log.jobs.any_running())
        };
        self.log.is_at_work()
            && timeout(LAST_LOOK, self.service.read(&self.session.id))
                .await
                .is_ok_and(|read| read.is_ok_and(agrees))
    }

    fn knows_the_whole_log(&self) -> bool {
        !self.joined || self.has_synced
    }

    /// The ending if the session cannot be read. The events are enough for a failure, but not for a
    /// pass.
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
            self.clock.fold(&mut self.log, &event);
            observer.event(&event)?;
        }
        self.has_synced = true;
        Ok(())
    }

    /// Looks once for a verdict when the timeout has run out, since a silent stream may have hidden
    /// one.
    async fn verdict_now(&mut self, observer: &dyn Observer) -> Option<Ending> {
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

/// Folds all the events that a session has now.
pub async fn read_log(service: &dyn Sessions, id: &SessionId) -> Result<LogState> {
    let (mut history, mut log) = (History::new(service, id, 0), LogState::default());
    while let Some(event) = history.next().await? {
        log.fold(&event);
    }
    Ok(log)
}

/// Whether the session's log shows a background job that has not ended.
pub async fn has_jobs(service: &dyn Sessions, id: &SessionId) -> Result<bool> {
    Ok(read_log(service, id).await?.jobs.any_running())
}
