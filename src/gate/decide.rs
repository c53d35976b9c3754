//! The decision: a tally of events and one read of the session in, an ending or a wait out.

use std::time::Duration;

use super::{
    Ending,
    tally::{Round, Tally},
};
use crate::model::{GradeResult, OutcomeId, Session, Status, Stop, StopReason};

/// How far a read and the events may be apart.
const LAG: Duration = Duration::from_secs(10);
/// Time for a grade to show that begins just after the idle.
const LATE_GRADE: Duration = Duration::from_secs(1);
/// Time for a session to go on whose budget may just have been raised, which no event shows.
const RESUMING: Duration = Duration::from_secs(4);
/// Time for an idle session to take up work that it owes.
const PICK_UP: Duration = Duration::from_secs(2 * 60);
/// Time for a grader or a job to report back.
const WORK_ELSEWHERE: Duration = Duration::from_secs(30 * 60);

#[derive(Debug, Clone, Copy, Default)]
pub struct Terms {
    /// Sit through a pause that someone else can clear.
    pub keep_waiting: bool,
    /// A message of ours reaches the agent after this event, and nothing before it counts.
    pub sent_after: Option<u64>,
    /// That message cut the turn before it short, so an interrupt is expected.
    pub sent_interrupt: bool,
    /// Expect events after this one, and give them time to come.
    pub after_seq: Option<u64>,
    /// A finished turn of a session with no outcome is a success.
    pub grade_optional: bool,
    /// Wait out the agent's closing turn, as its files or its whole cost are wanted.
    pub needs_rest: bool,
}

#[derive(Debug, PartialEq)]
pub enum Decision {
    Wait,
    /// The ending, unless something changes within `patience`.
    End {
        ending: Ending,
        patience: Duration,
    },
}

fn end(ending: Ending, patience: Duration) -> Decision {
    Decision::End { ending, patience }
}

fn no_verdict(why: impl Into<String>) -> Ending {
    Ending::NoVerdict(why.into())
}

/// A read names the active outcome, unless it lags so far that it lacks one that events name.
pub fn active_outcome<'a>(tally: &'a Tally, read: &'a Session) -> Option<&'a OutcomeId> {
    let is_listed = read.evaluations.iter().any(|entry| entry.outcome == tally.outcome);
    match read.evaluations.last() {
        Some(entry) if is_listed || tally.outcome.is_none() => entry.outcome.as_ref(),
        _ => tally.outcome.as_ref(),
    }
}

pub fn decide(tally: &Tally, read: &Session, terms: &Terms) -> Decision {
    let case = Case { tally, read, terms };
    let Decision::End { ending, patience } = case.decide() else { return Decision::Wait };
    let events_missing = read.last_seq.is_some_and(|seq| seq > tally.cursor);
    let before_the_mark = terms.after_seq.is_some_and(|seq| tally.cursor < seq);
    let at_the_mark = terms.after_seq == Some(tally.cursor) && !read.status.is_terminal();
    let is_judged = matches!(ending, Ending::Verdict(_) | Ending::Ungraded);
    if events_missing && read.status.is_busy() {
        Decision::Wait
    } else if events_missing && is_judged {
        end(no_verdict("the session has later events, which the service does not list"), LAG)
    } else if before_the_mark && is_judged {
        end(no_verdict("the log ends before the event that --after-seq names"), LAG)
    } else if events_missing || before_the_mark || at_the_mark || case.read_lags() {
        end(ending, patience.max(LAG))
    } else {
        end(ending, patience)
    }
}

/// The round that the events alone would let stand.
pub fn standing<'a>(tally: &'a Tally, read: &Session, terms: &Terms) -> Option<&'a Round> {
    tally.verdict(active_outcome(tally, read)?).filter(|_| has_arrived(tally, terms))
}

fn has_arrived(tally: &Tally, terms: &Terms) -> bool {
    tally.inbox.waiting_since().is_none() && terms.sent_after.is_none_or(|seq| tally.asked_at > seq)
}

struct Case<'a> {
    tally: &'a Tally,
    read: &'a Session,
    terms: &'a Terms,
}

impl Case<'_> {
    fn read_lags(&self) -> bool {
        !self.read.status.is_terminal()
            && self.read.last_seq.is_some_and(|seq| seq < self.tally.moved_at)
    }

    fn decide(&self) -> Decision {
        let Self { tally, read, terms } = *self;
        if let Some(round) = standing(tally, read, terms) {
            return self.confirm(round);
        }
        if tally.terminated || read.status.is_terminal() {
            return end(self.closed(), Duration::ZERO);
        }
        let stop_is_settled = tally.is_at_rest() && has_arrived(tally, terms) && self.read_lags();
        if read.status.is_busy() && !stop_is_settled {
            return Decision::Wait;
        }
        if !has_arrived(tally, terms) {
            return self.undelivered();
        }
        let own_stop = read.stop.as_ref().filter(|_| !self.read_lags());
        match (tally.stop(), own_stop) {
            (Some(stop), _) => self.stopped(stop, Duration::ZERO),
            (None, Some(stop)) => self.stopped(stop, LAG),
            (None, None) if tally.cursor == 0 && read.evaluations.is_empty() => {
                end(no_verdict("the session has no outcome and has done nothing"), LATE_GRADE)
            }
            (None, None) => {
                let patience =
                    if tally.rest.is_some() && !tally.is_grading() { LAG } else { PICK_UP };
                end(
                    no_verdict(format!(
                        "the session is `{}` and gives no reason",
                        read.status_word
                    )),
                    patience,
                )
            }
        }
    }

    fn confirm(&self, round: &Round) -> Decision {
        let Self { read, terms, .. } = *self;
        let result = &round.grade.result;
        let entry =
            read.evaluations.last().filter(|entry| entry.outcome == round.grade.key.outcome);
        let read_result = entry.map(|entry| &entry.result);
        if read_result == Some(result) {
            let patience = match (read.status.is_busy(), terms.needs_rest) {
                (false, _) => Duration::ZERO,
                (true, false) => LAG,
                (true, true) => WORK_ELSEWHERE,
            };
            return end(Ending::Verdict(result.clone()), patience);
        }
        let shown = read_result.map_or("no such outcome", GradeResult::as_str);
        let attached_again = read
            .evaluations
            .iter()
            .rev()
            .skip(1)
            .any(|entry| entry.outcome == round.grade.key.outcome);
        if *result == GradeResult::Satisfied || (attached_again && shown == "pending") {
            return end(
                no_verdict(format!("the events say {result}, but the session shows {shown}")),
                LAG,
            );
        }
        end(Ending::Verdict(result.clone()), LAG)
    }

    fn closed(&self) -> Ending {
        let Self { tally, read, terms } = *self;
        let in_events = tally.stop();
        // The event says more than the read, but only the read knows how the session ended.
        let stop = read
            .stop
            .as_ref()
            .map(|stop| in_events.filter(|other| other.reason == stop.reason).unwrap_or(stop));
        let is_telling = |stop: &&Stop| {
            stop.reason.exit().is_some() && stop.reason != StopReason::AwaitingDelegation
        };
        match (stop.filter(is_telling), read.status) {
            (Some(stop), _) => Ending::Stopped(stop.clone()),
            (None, Status::Cancelled) => Ending::Cancelled,
            (None, Status::Completed) if has_arrived(tally, terms) => self.finished_turn(),
            (None, Status::Completed) => {
                no_verdict("the session ended before the message reached the agent")
            }
            (None, _) => Ending::Failed,
        }
    }

    fn undelivered(&self) -> Decision {
        let Self { tally, terms, .. } = *self;
        let sent_at = tally.inbox.waiting_since().or(terms.sent_after).unwrap_or_default();
        let stopped_since = tally.rest.as_ref().is_some_and(|rest| rest.at > sent_at);
        let undelivered = no_verdict("the latest message has not reached the agent");
        match tally.stop() {
            _ if tally.is_grading() && !tally.is_at_rest() => end(undelivered, WORK_ELSEWHERE),
            Some(stop) if stop.reason.is_pause() => self.stopped(stop, LAG),
            Some(stop) if stop.reason == StopReason::Interrupted && terms.sent_interrupt => {
                end(undelivered, PICK_UP)
            }
            Some(stop) if stopped_since && tally.is_at_rest() && stop.reason.exit().is_some() => {
                self.stopped(stop, LAG)
            }
            _ => end(undelivered, PICK_UP),
        }
    }

    fn stopped(&self, stop: &Stop, least_patience: Duration) -> Decision {
        let Self { tally, read, terms } = *self;
        if stop.reason.is_pause() && terms.keep_waiting {
            return Decision::Wait;
        }
        let stopped = Ending::Stopped(stop.clone());
        let still_evaluating =
            read.evaluations.last().is_some_and(|entry| entry.result.as_str() == "evaluating");
        let (ending, patience) = match stop.reason {
            StopReason::AwaitingDelegation if tally.is_grading() => (stopped, WORK_ELSEWHERE),
            StopReason::AwaitingDelegation if tally.is_revision_due() => {
                (self.finished_turn(), PICK_UP)
            }
            StopReason::AwaitingDelegation if tally.last_round().is_some() => {
                (self.finished_turn(), LAG)
            }
            StopReason::AwaitingDelegation => (stopped, LAG),
            StopReason::EndTurn if stop.background => {
                (no_verdict("a background job never woke the session"), WORK_ELSEWHERE)
            }
            StopReason::EndTurn if tally.is_grading() && still_evaluating => {
                (self.finished_turn(), WORK_ELSEWHERE)
            }
            StopReason::EndTurn if tally.is_grading() || tally.is_revision_due() => {
                (self.finished_turn(), LAG)
            }
            StopReason::EndTurn if self.awaits_first_grade() => (self.finished_turn(), LATE_GRADE),
            StopReason::EndTurn => (self.finished_turn(), Duration::ZERO),
            _ if tally.is_grading() || tally.rest.as_ref().is_some_and(|rest| rest.resolved) => {
                (stopped, LAG)
            }
            StopReason::BudgetPaused if terms.sent_after.is_none() && read.cost < read.budget => {
                (stopped, RESUMING)
            }
            _ => (stopped, Duration::ZERO),
        };
        end(ending, patience.max(least_patience))
    }

    fn awaits_first_grade(&self) -> bool {
        active_outcome(self.tally, self.read).is_some() && self.tally.last_round().is_none()
    }

    /// The ending of a turn that ran to its end with no verdict standing.
    fn finished_turn(&self) -> Ending {
        let Self { tally, read, terms } = *self;
        let active = active_outcome(tally, read);
        if active.is_none()
            && read.evaluations.is_empty()
            && tally.last_round().is_none()
            && !tally.is_grading()
        {
            return if terms.grade_optional {
                Ending::Ungraded
            } else {
                no_verdict("the session has no outcome")
            };
        }
        let round = tally.last_round().filter(|round| round.grade.key.outcome.as_ref() == active);
        no_verdict(match round.map(|round| &round.grade.result) {
            _ if tally.is_grading() => "a grade began and never ended".into(),
            None => "the latest turn was not graded against the active outcome".into(),
            Some(GradeResult::Interrupted) => "the grade ended `interrupted`".into(),
            Some(GradeResult::NeedsRevision) => {
                "the revision that the grader asked for was not graded".into()
            }
            Some(GradeResult::Other(word)) => {
                format!("the grade ended `{word}`, a result unknown to this version")
            }
            Some(_) => "the last grade did not begin after the latest message".into(),
        })
    }
}
