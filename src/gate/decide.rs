//! The decision: from the events so far and one read of the session, whether the gate has ended and how.

use std::time::Duration;

use super::{
    Ending,
    log_state::{LogState, Round},
};
use crate::model::{GradeResult, OutcomeId, Session, SessionStatus, Stop, StopReason};

/// How long a read of the session and its events may disagree, since either can lag.
const READ_LAG: Duration = Duration::from_secs(10);
/// How long to wait for a grade that begins just after the session goes idle.
const LATE_GRADE: Duration = Duration::from_secs(1);
/// How long to wait for a paused session to resume. Its budget may just have been raised, and no
/// event shows that.
const RESUMING: Duration = Duration::from_secs(4);
/// How long an idle session gets to start on a queued message, a revision or a job's result.
pub(super) const PICK_UP_WORK: Duration = Duration::from_secs(2 * 60);
/// How long a grader or a background job gets to finish.
const REPORT_BACK: Duration = Duration::from_secs(30 * 60);

#[derive(Debug, Clone, Copy, Default)]
pub struct WaitOptions {
    /// Keep waiting through a pause for an approval, an answer or a budget.
    pub keep_waiting: bool,
    /// A message of ours reaches the agent after this event, and nothing before it counts.
    pub sent_after: Option<u64>,
    /// That message cut the turn before it short, so an interrupt is expected.
    pub sent_interrupt: bool,
    /// Expect events after this one, and give them time to come.
    pub after_seq: Option<u64>,
    /// The service has accepted what ends the pause that stood at this event.
    pub cleared_at: Option<u64>,
    /// A finished turn of a session with no outcome is a success.
    pub grade_optional: bool,
    /// After the verdict, wait until the agent has stopped, because its files or its final cost are
    /// needed.
    pub wait_for_idle: bool,
    /// The timeout is for the agent's own work, and one that needs more has failed.
    pub agent_timeout: Option<Duration>,
}

#[derive(Debug, PartialEq)]
pub enum Decision {
    Wait,
    /// This is the ending if nothing changes within `grace`.
    End {
        ending: Ending,
        grace: Duration,
    },
}

fn end(ending: Ending, grace: Duration) -> Decision {
    Decision::End { ending, grace }
}

fn no_verdict(why: impl Into<String>) -> Ending {
    Ending::NoVerdict(why.into())
}

/// The last outcome in the read. If the events name one that the read does not list, the read is
/// stale, and the events' outcome is used.
pub fn active_outcome<'a>(log: &'a LogState, read: &'a Session) -> Option<&'a OutcomeId> {
    let is_listed = read.evaluations.iter().any(|entry| entry.outcome == log.outcome);
    match read.evaluations.last() {
        Some(entry) if is_listed || log.outcome.is_none() => entry.outcome.as_ref(),
        _ => log.outcome.as_ref(),
    }
}

pub fn decide(log: &LogState, read: &Session, options: &WaitOptions) -> Decision {
    let evidence = Evidence { log, read, options };
    let Decision::End { ending, grace } = evidence.decide() else { return Decision::Wait };
    let events_missing = read.last_seq.is_some_and(|seq| seq > log.cursor);
    let before_after_seq = options.after_seq.is_some_and(|seq| log.cursor < seq);
    let at_after_seq = options.after_seq == Some(log.cursor) && !read.status.is_terminal();
    let is_judged = matches!(ending, Ending::Verdict(_) | Ending::Ungraded);
    if events_missing && read.status.is_busy() {
        Decision::Wait
    } else if events_missing && is_judged {
        end(no_verdict("the session has later events, which the service does not list"), READ_LAG)
    } else if before_after_seq && is_judged {
        end(no_verdict("the log ends before the event that --after-seq names"), READ_LAG)
    } else if events_missing || before_after_seq || at_after_seq || evidence.read_lags() {
        end(ending, grace.max(READ_LAG))
    } else {
        end(ending, grace)
    }
}

/// The round whose verdict counts according to the events. A read must still confirm it.
pub fn current_verdict<'a>(
    log: &'a LogState,
    read: &Session,
    options: &WaitOptions,
) -> Option<&'a Round> {
    log.verdict(active_outcome(log, read)?).filter(|_| has_arrived(log, options))
}

/// Whether every message of the user has reached the agent.
fn has_arrived(log: &LogState, options: &WaitOptions) -> bool {
    log.inbox.waiting_since().is_none() && options.sent_after.is_none_or(|seq| log.asked_at > seq)
}

struct Evidence<'a> {
    log: &'a LogState,
    read: &'a Session,
    options: &'a WaitOptions,
}

impl Evidence<'_> {
    /// Whether the read is older than the last event that matters.
    fn read_lags(&self) -> bool {
        !self.read.status.is_terminal()
            && self.read.last_seq.is_some_and(|seq| seq < self.log.changed_at)
    }

    fn decide(&self) -> Decision {
        let Self { log, read, options } = *self;
        if let Some(round) = current_verdict(log, read, options) {
            return self.confirm(round);
        }
        if log.terminated || read.status.is_terminal() {
            return end(self.closed(), Duration::ZERO);
        }
        let stop_is_settled = log.has_stopped() && has_arrived(log, options) && self.read_lags();
        if read.status.is_busy() && !stop_is_settled {
            return Decision::Wait;
        }
        if !has_arrived(log, options) {
            return self.undelivered();
        }
        let own_stop = read.stop.as_ref().filter(|_| !self.read_lags());
        match (log.stop_or_threads(), own_stop) {
            (Some(stop), _) => self.stopped(stop, Duration::ZERO),
            (None, Some(stop)) => self.stopped(stop, READ_LAG),
            (None, None) if log.cursor == 0 && read.evaluations.is_empty() => {
                end(no_verdict("the session has no outcome and has done nothing"), LATE_GRADE)
            }
            (None, None) => {
                let grace =
                    if log.idle.is_some() && !log.is_grading() { READ_LAG } else { PICK_UP_WORK };
                end(
                    no_verdict(format!(
                        "the session is `{}` and gives no reason",
                        read.status_label
                    )),
                    grace,
                )
            }
        }
    }

    /// The events hold a verdict. A pass also needs the read to agree.
    fn confirm(&self, round: &Round) -> Decision {
        let Self { read, options, .. } = *self;
        let result = &round.grade.result;
        let entry =
            read.evaluations.last().filter(|entry| entry.outcome == round.grade.key.outcome);
        let read_result = entry.map(|entry| &entry.result);
        if read_result == Some(result) {
            let grace = match (read.status.is_busy(), options.wait_for_idle) {
                (false, _) => Duration::ZERO,
                (true, false) => READ_LAG,
                (true, true) => REPORT_BACK,
            };
            return end(Ending::Verdict(result.clone()), grace);
        }
        let shown = read_result.map_or("no such outcome".into(), GradeResult::to_string);
        let attached_again = read
            .evaluations
            .iter()
            .rev()
            .skip(1)
            .any(|entry| entry.outcome == round.grade.key.outcome);
        if *result == GradeResult::Satisfied
            || (attached_again && read_result == Some(&GradeResult::Pending))
        {
            return end(
                no_verdict(format!("the events say {result}, but the session shows {shown}")),
                READ_LAG,
            );
        }
        end(Ending::Verdict(result.clone()), READ_LAG)
    }

    /// The session has ended for good, with no verdict.
    fn closed(&self) -> Ending {
        let Self { log, read, options } = *self;
        let in_events = log.stop();
        // Take the stop reason from the read, which is later, and its details from the matching
        // event.
        let stop = read
            .stop
            .as_ref()
            .map(|stop| in_events.filter(|other| other.reason == stop.reason).unwrap_or(stop));
        let has_own_code = |stop: &&Stop| {
            stop.reason.exit().is_some() && stop.reason != StopReason::AwaitingDelegation
        };
        match (stop.filter(has_own_code), read.status) {
            (Some(stop), _) => Ending::Stopped(Box::new(stop.clone())),
            (None, SessionStatus::Cancelled) => Ending::Cancelled,
            (None, SessionStatus::Completed) if has_arrived(log, options) => self.finished_turn(),
            (None, SessionStatus::Completed) => {
                no_verdict("the session ended before the message reached the agent")
            }
            (None, _) => Ending::Failed,
        }
    }

    /// The session is not at work, and a message has not reached the agent.
    fn undelivered(&self) -> Decision {
        let Self { log, options, .. } = *self;
        let sent_at = log.inbox.waiting_since().or(options.sent_after).unwrap_or_default();
        let stopped_since = log.idle.as_ref().is_some_and(|idle| idle.at > sent_at);
        let undelivered = no_verdict("the latest message has not reached the agent");
        match log.stop() {
            _ if log.is_grading() && !log.has_stopped() => end(undelivered, REPORT_BACK),
            Some(stop) if stop.reason == StopReason::EndTurn && log.jobs.any_running() => {
                end(undelivered, REPORT_BACK)
            }
            Some(stop) if stop.reason.is_pause() => self.stopped(stop, READ_LAG),
            Some(stop) if stop.reason == StopReason::Interrupted && options.sent_interrupt => {
                end(undelivered, PICK_UP_WORK)
            }
            Some(stop) if stopped_since && log.has_stopped() && stop.reason.exit().is_some() => {
                self.stopped(stop, READ_LAG)
            }
            _ => end(undelivered, PICK_UP_WORK),
        }
    }

    /// The session is idle with no verdict. The grace is long where it may still go on by itself.
    fn stopped(&self, stop: &Stop, least_grace: Duration) -> Decision {
        let Self { log, read, options } = *self;
        if stop.reason.is_pause() && options.keep_waiting {
            return Decision::Wait;
        }
        let stopped = Ending::Stopped(Box::new(stop.clone()));
        let still_evaluating =
            read.evaluations.last().is_some_and(|entry| entry.result == GradeResult::Evaluating);
        let (ending, grace) = match stop.reason {
            StopReason::AwaitingDelegation if log.is_grading() => (stopped, REPORT_BACK),
            StopReason::AwaitingDelegation if log.is_revision_due() => {
                (self.finished_turn(), PICK_UP_WORK)
            }
            StopReason::AwaitingDelegation if log.last_round().is_some() => {
                (self.finished_turn(), READ_LAG)
            }
            StopReason::AwaitingDelegation => (stopped, READ_LAG),
            StopReason::EndTurn if log.jobs.any_running() => {
                (no_verdict("a background job never woke the session"), REPORT_BACK)
            }
            StopReason::EndTurn if log.is_grading() && still_evaluating => {
                (self.finished_turn(), REPORT_BACK)
            }
            StopReason::EndTurn if log.jobs.is_wake_due() => (self.finished_turn(), PICK_UP_WORK),
            StopReason::EndTurn if log.is_grading() || log.is_revision_due() => {
                (self.finished_turn(), READ_LAG)
            }
            StopReason::EndTurn if self.awaits_first_grade() => (self.finished_turn(), LATE_GRADE),
            StopReason::EndTurn => (self.finished_turn(), Duration::ZERO),
            _ if stop.reason.is_pause() && self.is_cleared() => (stopped, PICK_UP_WORK),
            _ if log.is_grading() || log.idle.as_ref().is_some_and(|idle| idle.resolved) => {
                (stopped, READ_LAG)
            }
            StopReason::BudgetPaused if options.sent_after.is_none() && read.cost < read.budget => {
                (stopped, RESUMING)
            }
            _ => (stopped, Duration::ZERO),
        };
        end(ending, grace.max(least_grace))
    }

    /// Whether the session has not stopped again since we cleared its pause.
    fn is_cleared(&self) -> bool {
        self.options
            .cleared_at
            .is_some_and(|seq| self.log.idle.as_ref().is_none_or(|idle| idle.at <= seq))
    }

    fn awaits_first_grade(&self) -> bool {
        active_outcome(self.log, self.read).is_some() && self.log.last_round().is_none()
    }

    /// The ending of a turn that ran to its end with no verdict that counts.
    fn finished_turn(&self) -> Ending {
        let Self { log, read, options } = *self;
        let active = active_outcome(log, read);
        if active.is_none()
            && read.evaluations.is_empty()
            && log.last_round().is_none()
            && !log.is_grading()
        {
            return if options.grade_optional {
                Ending::Ungraded
            } else {
                no_verdict("the session has no outcome")
            };
        }
        let round = log.last_round().filter(|round| round.grade.key.outcome.as_ref() == active);
        no_verdict(match round.map(|round| &round.grade.result) {
            _ if log.is_grading() => "a grade began and never ended".into(),
            None => "the latest turn was not graded against the active outcome".into(),
            Some(GradeResult::Interrupted) => "the grade ended `interrupted`".into(),
            Some(GradeResult::NeedsRevision) => {
                "the revision that the grader asked for was not graded".into()
            }
            Some(
                result @ (GradeResult::Pending
                | GradeResult::Running
                | GradeResult::Evaluating
                | GradeResult::Unknown(_)),
            ) => {
                format!("the grade ended `{result}`, a result unknown to this version")
            }
            Some(_) => "the last grade did not begin after the latest message".into(),
        })
    }
}
