//! Whether a session's agent is certain not to be why the session has no verdict.

use std::time::Duration;

use super::{log_state::LogState, watch::read_log};
use crate::{
    api::Sessions,
    model::{GradeResult, Money, Result, Session, SessionId, SessionStatus, StopReason},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Excuse {
    /// The service never set the agent to work.
    NeverBegan,
    /// A client stopped it before its time was up, as we do at a signal or a decision.
    CalledOff,
}

impl Excuse {
    /// Reads the session afresh, since a wait may have ended with events unread.
    pub async fn find(
        service: &dyn Sessions,
        id: &SessionId,
        timeout: Option<Duration>,
    ) -> Result<Option<Self>> {
        let session = service.read(id).await?;
        Ok(Self::of(&read_log(service, id).await?, &session, timeout))
    }

    fn of(log: &LogState, session: &Session, timeout: Option<Duration>) -> Option<Self> {
        // Events expire, so the session has to agree with them.
        let was_graded = session
            .evaluations
            .iter()
            .any(|entry| entry.result.is_verdict() || entry.result == GradeResult::NeedsRevision);
        if !(log.has_run || was_graded || session.cost > Some(Money::ZERO)) {
            return Some(Self::NeverBegan);
        }
        let was_stopped = session.status == SessionStatus::Cancelled || log.was_interrupted;
        // Our stop at a timeout looks the same but for its time, and an agent can stall its grader.
        let shows_the_stop =
            log.terminated || log.stop().is_some_and(|stop| stop.reason == StopReason::Interrupted);
        let age = log.age().filter(|_| shows_the_stop);
        let was_in_time = timeout.is_none_or(|timeout| age.is_some_and(|age| age < timeout));
        (was_stopped && was_in_time).then_some(Self::CalledOff)
    }
}
