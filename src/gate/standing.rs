//! How a session stands now, for a command that counts sessions and waits for none.

use std::time::{Duration, SystemTime};

use super::{
    Ending, GateReport, WaitOptions,
    decide::{Decision, PICK_UP_WORK, decide},
    log_state::LogState,
};
use crate::model::{GradeResult, Session, SessionVerdict, StopReason};

pub struct Standing {
    pub verdict: SessionVerdict,
    /// `None` while it is at work, and with no outcome.
    pub ending: Option<Ending>,
    pub gate: GateReport,
    /// It holds until the session changes. Otherwise time, or a read that lags less, may change it.
    pub is_settled: bool,
}

impl Standing {
    /// Whether its events can say more than a whole session does. On a service that bills grades
    /// apart they always do, as only they have the costs.
    pub fn needs_events(session: &Session) -> bool {
        let is_told = !session.excludes_grading && stated_ending(session).is_some();
        !(session.evaluations.is_empty() || session.status.is_busy() || is_told)
    }

    /// What `session wait` would conclude. `log` is empty if the events are not needed, or have expired.
    pub(super) fn of(log: &LogState, session: &Session, now: SystemTime) -> Self {
        let stated = stated_ending(session).filter(|_| log.cursor == 0);
        let (ending, grace) = match (stated, decide(log, session, &WaitOptions::default())) {
            _ if session.evaluations.is_empty() || session.status.is_busy() => {
                (None, Duration::ZERO)
            }
            _ if awaits_first_message(log, session) => (None, Duration::ZERO),
            // A young session's events may only be late.
            (Some(ending), _) => (Some(ending), PICK_UP_WORK),
            (None, Decision::End { ending, grace }) => (Some(ending), grace),
            (None, Decision::Wait) => (None, Duration::ZERO),
        };
        let quiet_for =
            log.time.or(session.created_at).and_then(|time| now.duration_since(time).ok());
        let is_settled = quiet_for.unwrap_or_default() >= grace;
        // A shorter grace only allows for a read that lags.
        let may_go_on = !is_settled && grace >= PICK_UP_WORK && log.cursor > 0;
        let verdict = match &ending {
            None if session.evaluations.is_empty() => SessionVerdict::Ungraded,
            None => SessionVerdict::Open,
            Some(Ending::Verdict(GradeResult::Satisfied)) => SessionVerdict::Passed,
            Some(ending) if may_go_on || awaits_a_person(ending) => {
                match session.status.is_terminal() {
                    true => SessionVerdict::NoVerdict,
                    false => SessionVerdict::Open,
                }
            }
            Some(ending) if ending.is_the_agents() => SessionVerdict::Failed,
            Some(_) => SessionVerdict::NoVerdict,
        };
        let unfinished = Ending::NoVerdict(String::new());
        let mut gate = GateReport::new(ending.as_ref().unwrap_or(&unfinished), log, Some(session));
        gate.cost = gate.cost.filter(|_| log.cursor > 0 || !session.excludes_grading);
        Self { verdict, ending, gate, is_settled }
    }
}

/// What the session itself says of its active outcome, where that leaves no question.
fn stated_ending(session: &Session) -> Option<Ending> {
    match &session.evaluations.last()?.result {
        result if result.is_verdict() => Some(Ending::Verdict(result.clone())),
        GradeResult::Interrupted if session.stop.is_none() => {
            Some(Ending::NoVerdict("the grade ended `interrupted`".into()))
        }
        _ => None,
    }
}

/// Its outcome came after its last turn, and grades the next.
fn awaits_first_message(log: &LogState, session: &Session) -> bool {
    let pending = session.evaluations.last().filter(|entry| entry.result == GradeResult::Pending);
    let times = pending.and_then(|entry| entry.attached_at).zip(log.time);
    !session.status.is_terminal()
        && times.is_some_and(|(attached, last_event)| attached > last_event)
}

/// In a suite nobody answers, so there these are failures.
fn awaits_a_person(ending: &Ending) -> bool {
    use StopReason::*;
    matches!(ending, Ending::Stopped(stop) if matches!(stop.reason, AwaitingApproval | AwaitingAnswer | AwaitingInput))
}
