//! The life of one attempt to have a session do a task, as a pure state machine.
//!
//! ```text
//! Starting --Opened--> Open --Signalled--> Stopping
//! ```
//!
//! `gate::run` moves an attempt on as things happen. A journal applies the same transitions to
//! bring one back after a kill. `disposition` then says what its conclusion means for the task.

use std::collections::BTreeMap;

use super::{Activity, Conclusion, Ending, Found};
use crate::model::{Exit, Session, SessionId};

#[derive(Debug, Clone)]
pub struct Attempt {
    key: String,
    /// What its session is tagged with. The key holds only for the same request, tags included.
    tags: BTreeMap<String, String>,
    state: State,
    /// An earlier process began it, and may have sent any of its requests.
    resumed: bool,
    /// The user asked for another attempt unless this one has a result.
    is_retried: bool,
    /// The command has a run key, which decides what becomes of an earlier command's session.
    has_run_key: bool,
    found: Option<Found>,
}

#[derive(Debug, Clone)]
enum State {
    /// No session is known, though a request for one may have gone out.
    Starting,
    Open(SessionId),
    /// A signal or a decision made us ask the service to stop the session.
    Stopping(SessionId),
}

pub enum Transition {
    Opened(SessionId),
    Signalled,
    /// With a run key, its session is an earlier command's.
    Found(Found),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Disposition {
    /// The conclusion is the task's result for good, whether it passed or not.
    Final,
    /// No session was started, so a later command may begin again under a new key.
    NotStarted,
    /// A session may exist and its end is unknown, so a later command must use the same key.
    Resumable,
    /// The task runs again now under a new key, because our own stop cut the session short, the
    /// user asked for a retry, or a run key found a session that was over with no verdict.
    Restart,
}

impl Attempt {
    /// `key` is the idempotency key of its first request.
    pub fn new(key: String) -> Self {
        Self {
            key,
            tags: BTreeMap::new(),
            state: State::Starting,
            resumed: false,
            is_retried: false,
            has_run_key: false,
            found: None,
        }
    }

    pub fn resumed(key: String) -> Self {
        Self { resumed: true, ..Self::new(key) }
    }

    /// One that ended with no verdict, whose session may have gone on since.
    pub fn retried(key: String, session: SessionId) -> Self {
        Self { state: State::Open(session), is_retried: true, ..Self::resumed(key) }
    }

    pub fn tagged(self, tags: BTreeMap<String, String>) -> Self {
        Self { tags, ..self }
    }

    pub fn under_run_key(self) -> Self {
        Self { has_run_key: true, ..self }
    }

    /// For another try at its start, under the same key. The last may have been `in_doubt`.
    pub fn again(self, in_doubt: bool) -> Self {
        Self { resumed: self.resumed || in_doubt, ..self }
    }

    pub fn apply(&mut self, transition: Transition) {
        self.state = match (transition, &self.state) {
            // Rejoining a session does not undo the stop that was sent to it.
            (Transition::Opened(id), State::Stopping(_)) => State::Stopping(id),
            (Transition::Opened(id), _) => State::Open(id),
            (Transition::Signalled, State::Open(id)) => State::Stopping(id.clone()),
            (Transition::Signalled, _) => return,
            (Transition::Found(found), _) => {
                return (self.found, self.resumed) = (Some(found), true);
            }
        };
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn tags(&self) -> &BTreeMap<String, String> {
        &self.tags
    }

    pub fn has_run_key(&self) -> bool {
        self.has_run_key
    }

    pub fn found(&self) -> Option<Found> {
        self.found
    }

    pub fn is_resumed(&self) -> bool {
        self.resumed
    }

    pub fn session(&self) -> Option<&SessionId> {
        match &self.state {
            State::Starting => None,
            State::Open(id) | State::Stopping(id) => Some(id),
        }
    }

    pub fn is_stopping(&self) -> bool {
        matches!(self.state, State::Stopping(_))
    }

    /// Whether its start may still be retried after a signal or the timeout. The only reason to
    /// do so is to learn the id of a session that has to be stopped.
    pub fn retries_after_cancellation(&self, leave_running: bool) -> bool {
        !leave_running && self.session().is_none()
    }

    /// The conclusion when the work could not be started. `read` is the session if this process
    /// got it, and `in_doubt` says that a request which starts work may have been carried out.
    pub fn failed_start(
        &self,
        ending: Ending,
        read: Option<Session>,
        in_doubt: bool,
    ) -> Conclusion {
        let unread = self.session().filter(|_| !ending.is_refusal()).cloned().map(Session::unread);
        let session = read.or(unread);
        let activity = match session {
            _ if !(self.resumed || in_doubt) => Activity::Idle,
            Some(_) => Activity::MayBeRunning,
            None => Activity::MayHaveStarted,
        };
        Conclusion::without_events(ending, session, activity)
    }

    pub fn disposition(&self, conclusion: &Conclusion) -> Disposition {
        let Conclusion { session, ending, activity, .. } = conclusion;
        // A stopped session may still have got its verdict before the stop took effect.
        let was_cut_short = match ending {
            Ending::Error(error) => error.is_refusal(404),
            Ending::Unneeded => false,
            _ => matches!(ending.exit(), Exit::Interrupted | Exit::NoVerdict),
        };
        let end_is_unknown = ending.is_unknown();
        let is_worth_keeping = end_is_unknown
            || ending.is_the_agents()
            || ending.is_pause()
            || matches!(ending, Ending::Ungraded | Ending::TimedOut(_));
        let was_over = matches!(self.found, Some(Found::Stopped { .. }));
        match activity {
            _ if self.is_stopping() && was_cut_short => Disposition::Restart,
            Activity::Idle if was_over && !is_worth_keeping => Disposition::Restart,
            Activity::Idle if self.is_retried && !end_is_unknown && !ending.is_the_agents() => {
                Disposition::Restart
            }
            Activity::Idle if end_is_unknown && session.is_none() => Disposition::NotStarted,
            Activity::MayHaveStarted => Disposition::Resumable,
            _ if end_is_unknown => Disposition::Resumable,
            _ => Disposition::Final,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::{Disposition::*, *};
    use crate::model::{
        Error, ErrorKind, GradeResult, RefusalCode, Signal, SpendLimit, Stop, StopReason,
    };

    fn id() -> SessionId {
        "ses_1".parse().unwrap()
    }

    fn resumed_after(transitions: impl IntoIterator<Item = Transition>) -> Attempt {
        let mut attempt = Attempt::resumed("key".into());
        transitions.into_iter().for_each(|transition| attempt.apply(transition));
        attempt
    }

    fn refused(status: u16) -> Ending {
        Error::new(ErrorKind::Refused { status, code: RefusalCode::Other }, "no").into()
    }

    #[test]
    fn a_task_runs_again_only_if_our_own_stop_left_it_without_a_verdict() {
        let open = resumed_after([Transition::Opened(id())]);
        let stopped = resumed_after([
            Transition::Opened(id()),
            Transition::Signalled,
            Transition::Opened(id()),
        ]);
        for (ending, if_open, if_stopped) in [
            (Ending::Verdict(GradeResult::Satisfied), Final, Final),
            (Ending::Verdict(GradeResult::MaxIterationsReached), Final, Final),
            (Ending::TimedOut(Duration::MAX), Final, Final),
            (Ending::Failed, Final, Final),
            (Ending::Cancelled, Final, Restart),
            (Ending::NoVerdict("ungraded".into()), Final, Restart),
            (refused(404), Resumable, Restart),
            (refused(503), Resumable, Resumable),
            (Ending::Signalled(Signal::Interrupt), Resumable, Resumable),
            (Ending::Unneeded, Resumable, Resumable),
        ] {
            let session = Some(Session::unread(id()));
            let conclusion = Conclusion::without_events(ending, session, Activity::Idle);
            let found = [&open, &stopped].map(|attempt| attempt.disposition(&conclusion));
            assert_eq!(found, [if_open, if_stopped], "{:?}", conclusion.ending);
        }
    }

    #[test]
    fn a_run_key_replaces_only_a_session_that_it_found_over_with_no_verdict() {
        let stopped = |reason, limit| {
            let mut stop = Stop::new(reason, "");
            if reason == StopReason::BudgetPaused {
                stop.set_limit(limit);
            }
            Ending::Stopped(Box::new(stop))
        };
        for (ending, if_over) in [
            (Ending::Verdict(GradeResult::Failed), Final),
            (Ending::Ungraded, Final),
            (stopped(StopReason::StepLimit, SpendLimit::Session), Final),
            (stopped(StopReason::BudgetPaused, SpendLimit::Balance), Final),
            (stopped(StopReason::Error, SpendLimit::Session), Restart),
            (Ending::Cancelled, Restart),
            (Ending::NoVerdict("ungraded".into()), Restart),
        ] {
            let conclusion =
                Conclusion::without_events(ending, Some(Session::unread(id())), Activity::Idle);
            let dispositions = [Found::Stopped { at: 9 }, Found::Unfinished, Found::Judged]
                .map(|found| resumed_after([Transition::Found(found)]).disposition(&conclusion));
            assert_eq!(dispositions, [if_over, Final, Final], "{:?}", conclusion.ending);
        }
    }

    #[test]
    fn a_key_is_given_up_only_if_no_request_under_it_can_have_started_work() {
        let (new, resumed) = (Attempt::new("key".into()), resumed_after([]));
        for (attempt, in_doubt, activity, disposition) in [
            (&new, false, Activity::Idle, NotStarted),
            (&new, true, Activity::MayHaveStarted, Resumable),
            (&resumed, false, Activity::MayHaveStarted, Resumable),
        ] {
            let conclusion = attempt.failed_start(refused(503), None, in_doubt);
            assert_eq!(
                (conclusion.activity, attempt.disposition(&conclusion)),
                (activity, disposition)
            );
        }
    }

    #[test]
    fn a_session_that_cannot_be_read_may_be_running_unless_the_service_denies_it() {
        let open = resumed_after([Transition::Opened(id())]);
        let unreachable = open.failed_start(refused(503), None, false);
        assert_eq!(unreachable.activity, Activity::MayBeRunning);
        assert!(open.failed_start(refused(404), None, false).session.is_none());
    }

    #[test]
    fn a_cancelled_start_is_retried_only_to_find_a_session_to_stop() {
        let (starting, open) = (resumed_after([]), resumed_after([Transition::Opened(id())]));
        assert!(starting.retries_after_cancellation(false));
        assert!(
            !starting.retries_after_cancellation(true) && !open.retries_after_cancellation(false)
        );
    }
}
