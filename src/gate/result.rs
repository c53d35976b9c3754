//! What a gate found: its `gate` object, and whether the session may still be spending.

use std::{borrow::Cow, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{
    Ending,
    decide::active_outcome,
    log_state::{LogState, Round},
};
use crate::{
    disk::LongText,
    model::{
        Criteria, Exit, GradeResult, Money, OutcomeId, Session, SessionFile, Stop, StopReason,
        Tokens, align_criteria, excerpt,
    },
};

const CAUSE_CHARACTERS: usize = 500;

/// The `gate` object. Journals and reports store it, so its keys can only be added to.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct GateReport {
    pub passed: bool,
    #[serde(rename = "exit_code")]
    pub exit: Exit,
    pub result: Option<GradeResult>,
    pub reason: String,
    pub outcome_id: Option<OutcomeId>,
    pub explanation: Option<String>,
    pub answer: Option<LongText>,
    #[serde(rename = "cost_micro_usd")]
    pub cost: Option<Money>,
    /// Of the local runtime's models.
    pub tokens: Option<Tokens>,
    pub iterations: Vec<Iteration>,
    /// What a local session made, or a suite has downloaded.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<SessionFile>,
    /// Under `run --run-key`, how many earlier sessions had no verdict.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaced: Option<usize>,
    /// Of a command that gates one session. A suite's are in its header.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Iteration {
    pub iteration: Option<u64>,
    /// What the grader saw in this round.
    pub answer: Option<LongText>,
    pub result: GradeResult,
    pub explanation: Option<String>,
    pub criteria: Criteria,
    #[serde(rename = "cost_micro_usd")]
    pub cost: Option<Money>,
}

impl Iteration {
    pub(super) fn of_loop(rounds: &[&Round]) -> Vec<Self> {
        let mut all: Vec<_> = rounds.iter().map(|round| Self::of(round)).collect();
        align_criteria(&mut Vec::from_iter(
            all.iter_mut().map(|one| (&one.result, &mut one.criteria)),
        ));
        all
    }

    fn of(round: &Round) -> Self {
        let grade = &round.grade;
        Self {
            iteration: grade.key.iteration,
            answer: round.answer.clone().map(LongText::from),
            result: grade.result.clone(),
            explanation: grade.explanation.clone(),
            criteria: grade.criteria.clone(),
            cost: grade.cost.amount(),
        }
    }
}

/// Takes the larger of the read's cost and the events', since either can lag, and adds the grades.
fn cost(log: &LogState, session: &Session) -> Option<Money> {
    Some(session.cost.max(log.usage)? + log.grade_costs()?)
}

/// What to add to the reason if an interrupted grade ended the gate. Its explanation has the cause.
fn interruption(ending: &Ending, log: &LogState) -> Option<String> {
    let grade =
        &log.last_round().filter(|round| round.grade.result == GradeResult::Interrupted)?.grade;
    let cause = grade
        .explanation
        .as_deref()
        .map(|text| excerpt(text, CAUSE_CHARACTERS))
        .filter(|cause| !cause.is_empty());
    match ending {
        Ending::NoVerdict(_) => {
            Some(format!(": {}", cause.as_deref().unwrap_or("the service gave no cause")))
        }
        Ending::Stopped(_) | Ending::Cancelled | Ending::Failed => {
            Some(format!("; its grade was cut short: {}", cause?))
        }
        _ => None,
    }
}

/// The ending in one line. Where it is no pass, that has the errors which may explain it.
fn reason(ending: &Ending, log: &LogState, rounds: usize) -> String {
    let reason = ending.reason(rounds) + &interruption(ending, log).unwrap_or_default();
    let is_news = |fault: &&str| !reason.contains(fault.trim_end_matches('…'));
    let faults: Vec<_> = log.faults.list().iter().map(String::as_str).filter(is_news).collect();
    if faults.is_empty() || *ending == Ending::Verdict(GradeResult::Satisfied) {
        return reason;
    }
    format!("{reason}; the service reported: {}", faults.join("; "))
}

impl GateReport {
    /// The criteria that its last round did not mark as met.
    pub fn unmet(&self) -> impl Iterator<Item = &str> {
        self.iterations.last().into_iter().flat_map(|round| round.criteria.unmet())
    }

    /// Its rounds, less those that were cut short.
    pub fn grades(&self) -> impl Iterator<Item = &Iteration> {
        let rounds = self.iterations.iter();
        rounds
            .filter(|round| round.result.is_verdict() || round.result == GradeResult::NeedsRevision)
    }

    pub fn answer(&self) -> Option<Cow<'_, str>> {
        self.answer.as_ref().map(LongText::text)
    }

    pub(super) fn new(ending: &Ending, log: &LogState, session: Option<&Session>) -> Self {
        let outcome = session.and_then(|session| active_outcome(log, session));
        let rounds = log.latest_loop(outcome);
        let result = match ending {
            Ending::Verdict(result) => Some(result.clone()),
            _ => None,
        };
        let verdict = outcome.and_then(|outcome| log.verdict(outcome)).filter(|_| result.is_some());
        // Show what was graded: a structured output if there is one, and never what the agent said
        // after the verdict. A busy session's read may still hold an earlier turn's output.
        let latest = || log.answer.clone().or_else(|| rounds.last()?.answer.clone());
        let reply = verdict.map_or_else(latest, |round| round.answer.clone());
        let current = session.filter(|session| verdict.is_some() || !session.status.is_busy());
        let output = log.output.as_deref().or_else(|| current?.structured_output.as_deref());
        let answer = output.map(Rc::from).or(reply).map(LongText::from);
        let mut iterations = Iteration::of_loop(&rounds);
        // The last round's structured output may come only after its grade.
        if let Some(last) = iterations.last_mut().filter(|_| verdict.is_some()) {
            last.answer.clone_from(&answer);
        }
        Self {
            passed: result == Some(GradeResult::Satisfied),
            exit: ending.exit(),
            result,
            reason: reason(ending, log, rounds.len()),
            outcome_id: outcome.cloned(),
            explanation: verdict
                .or(rounds.last().copied())
                .and_then(|round| round.grade.explanation.clone()),
            answer,
            cost: session.and_then(|session| cost(log, session)),
            tokens: session.and_then(|session| session.total_tokens),
            files: session.map(|session| session.files.clone()).unwrap_or_default(),
            iterations,
            replaced: None,
            warnings: Vec::new(),
        }
    }
}

/// Whether the session may still be spending when the gate ends.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Activity {
    /// It spends nothing until someone acts, or it was never started.
    Idle,
    /// The service accepted our request to stop it, so its cost may not be final yet.
    StoppedByUs,
    MayBeRunning,
    /// The request that starts it went out, and no reply came.
    MayHaveStarted,
}

#[derive(Debug)]
pub struct Conclusion {
    pub session: Option<Session>,
    pub ending: Ending,
    pub gate: GateReport,
    pub activity: Activity,
    /// Background jobs of the session were still running.
    pub has_jobs: bool,
}

impl Conclusion {
    pub(super) fn new(ending: Ending, log: &LogState, session: Session) -> Self {
        let activity = if may_be_running(&ending, log, &session) {
            Activity::MayBeRunning
        } else {
            Activity::Idle
        };
        Self {
            gate: GateReport::new(&ending, log, Some(&session)),
            session: Some(session),
            ending,
            activity,
            has_jobs: log.jobs.any_running(),
        }
    }

    /// Updates the session and its cost from a later read. The ending does not change.
    pub(super) fn update(&mut self, log: &LogState, session: Session) {
        self.gate.cost = self.gate.cost.max(cost(log, &session));
        (self.gate.tokens, self.gate.files) = (session.total_tokens, session.files.clone());
        self.session = Some(session);
    }

    /// For a gate that ended before any of the session's events were read.
    pub fn without_events(ending: Ending, session: Option<Session>, activity: Activity) -> Self {
        Self {
            gate: GateReport::new(&ending, &LogState::default(), session.as_ref()),
            session,
            ending,
            activity,
            has_jobs: false,
        }
    }
}

/// Whether a session that ended this way can go on spending with nobody's help.
fn may_be_running(ending: &Ending, log: &LogState, session: &Session) -> bool {
    let will_wake = |stop: &Stop| stop.reason == StopReason::AwaitingDelegation;
    match ending {
        _ if log.terminated || session.status.is_terminal() => false,
        Ending::TimedOut(_) | Ending::Signalled(_) | Ending::Unneeded | Ending::Error(_) => true,
        _ if log.jobs.any_running() => true,
        Ending::Overran(_) => !log.has_stopped(),
        Ending::Verdict(_) => session.status.is_busy() && !log.has_stopped(),
        Ending::Stopped(stop) => will_wake(stop),
        _ => {
            log.inbox.waiting_since().is_some()
                || log.is_grading()
                || log.stop().map_or(log.cursor > 0, will_wake)
        }
    }
}
