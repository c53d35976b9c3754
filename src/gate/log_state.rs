//! A session's state according to its events. A pure fold over the log, from its first event.

use std::{
    rc::Rc,
    time::{Duration, SystemTime},
};

use super::{
    faults::Faults,
    inbox::{Arrival, Inbox},
    jobs::Jobs,
};
use crate::model::{
    Event, EventKind, Grade, GradeCost, GradeKey, GradeResult, Message, Money, OutcomeId,
    SpendLimit, Stop, StopReason,
};

#[derive(Default)]
pub struct LogState {
    /// The `seq` of the last event folded.
    pub cursor: u64,
    /// The `seq` of the last event that could change a decision.
    pub changed_at: u64,
    pub inbox: Inbox,
    /// The `seq` at which the user's last message reached the agent.
    pub asked_at: u64,
    /// The same for anything in the user's role, the grader's notes included.
    arrived_at: u64,
    /// The latest outcome that an event named.
    pub outcome: Option<OutcomeId>,
    open_grades: Vec<OpenGrade>,
    rounds: Vec<Round>,
    pub answer: Option<Rc<str>>,
    /// The structured output of the latest round, as JSON text.
    pub output: Option<String>,
    pub usage: Option<Money>,
    /// `None` while the session works, and before it starts.
    pub idle: Option<Idle>,
    /// Stands for the session's stop once a read shows it idle, if no idle comes.
    pub thread_stop: Option<Stop>,
    pub jobs: Jobs,
    pub faults: Faults,
    pub terminated: bool,
    interrupt_due: bool,
    /// A client has interrupted its work, at any time.
    pub was_interrupted: bool,
    /// The agent has been set to work, at any time.
    pub has_run: bool,
    /// The service is retrying after a fault of its own, and the agent has done nothing since.
    is_held_up: bool,
    /// The latest time of any event, by the service's clock.
    pub time: Option<SystemTime>,
    /// When the user's last message reached the agent, by that clock.
    asked_time: Option<SystemTime>,
    /// How long the agent had been at work on the user's last message by then.
    pub worked: Duration,
    /// What explains the next stop, with the limit if one was reached.
    stop_cause: Option<(String, Option<SpendLimit>)>,
}

struct OpenGrade {
    key: GradeKey,
    began_at: u64,
    answer: Option<Rc<str>>,
}

pub struct Round {
    pub grade: Grade,
    /// The `seq` of its start. It is 0 if the log lacks that event, and a pass then never counts.
    pub began_at: u64,
    pub ended_at: u64,
    /// What was graded: the structured output if there is one.
    pub answer: Option<Rc<str>>,
}

pub struct Idle {
    pub at: u64,
    /// `None` for an idle that gives no reason.
    pub stop: Option<Stop>,
    /// Someone has settled a pending action since.
    pub resolved: bool,
}

impl LogState {
    /// Says whether the event could change a decision.
    pub fn fold(&mut self, event: &Event) -> bool {
        let seq = event.seq;
        if seq <= self.cursor {
            return false;
        }
        self.cursor = seq;
        self.advance_to(event.at());
        self.is_held_up = match event.kind {
            EventKind::RetriedFault(_) => true,
            EventKind::Answer(_) | EventKind::Delta(_) | EventKind::Other => false,
            _ => self.is_held_up,
        };
        self.has_run |= matches!(
            event.kind,
            EventKind::Running
                | EventKind::Arrived(_)
                | EventKind::Answer(_)
                | EventKind::GradeStarted(_)
        );
        match &event.kind {
            EventKind::Delta(_) | EventKind::Timing | EventKind::Other => return false,
            EventKind::Answer(text) => {
                if !text.is_empty() {
                    self.answer = Some(text.as_str().into());
                }
                return false;
            }
            EventKind::Usage(cost) => {
                self.usage = *cost;
                return false;
            }
            EventKind::RetriedFault(detail) => {
                self.faults.add_retried(detail);
                return false;
            }
            EventKind::Fault(detail) => {
                self.faults.add(detail);
                self.stop_cause = Some((detail.clone(), None));
            }
            EventKind::LimitReached { limit, detail } => {
                self.stop_cause = Some((detail.clone(), Some(*limit)))
            }
            EventKind::Queued(message) => {
                let after_error = self.stop().is_some_and(|stop| stop.reason == StopReason::Error);
                self.inbox.queue(seq, message, after_error)
            }
            EventKind::Arrived(message) => self.arrive(seq, message),
            EventKind::Notice(message) => self.inbox.dismiss(message),
            EventKind::OutcomeSet(outcome) => {
                self.outcome.clone_from(outcome);
                self.begin_turn(seq, true);
            }
            EventKind::Running => {
                (self.idle, self.stop_cause, self.thread_stop) = (None, None, None);
                self.jobs.session_woke();
            }

            EventKind::JobStarted(id) => self.jobs.start(id),
            EventKind::JobEnded(id) => self.jobs.end(id, self.idle.is_some()),
            EventKind::GradeStarted(key) => self.begin_grade(seq, key),
            EventKind::GradeEnded(grade) => self.end_grade(seq, grade),
            EventKind::InterruptRequested => {
                self.interrupt_due = self.stop().is_none_or(|stop| stop.reason.is_pause());
                self.was_interrupted |= self.interrupt_due;
            }
            EventKind::Resolved => self.idle.iter_mut().for_each(|idle| idle.resolved = true),
            EventKind::Idle(stop) => self.become_idle(seq, stop.as_deref()),
            EventKind::MainThread(stop) => {
                self.thread_stop = stop.as_deref().map(|stop| self.with_interrupt(stop.clone()));
                return false;
            }
            EventKind::Terminated => self.terminated = true,
        }
        self.changed_at = seq;

        true
    }

    fn advance_to(&mut self, time: Option<SystemTime>) {
        let stretch = time.zip(self.time).and_then(|(end, start)| end.duration_since(start).ok());
        self.worked += stretch.filter(|_| self.is_at_work()).unwrap_or_default();
        self.time = self.time.max(time);
    }

    /// From the user's last message to the latest event.
    pub fn age(&self) -> Option<Duration> {
        self.time?.duration_since(self.asked_time?).ok()
    }

    /// Whether the agent has its task, and waits for no grader, person or retry.
    pub fn is_at_work(&self) -> bool {
        // A stop ends a grade as `interrupted` even before it has begun.
        let is_open = |round: &Round| match round.grade.result {
            GradeResult::NeedsRevision => true,
            GradeResult::Interrupted => round.began_at == 0,
            _ => false,
        };
        let is_active =
            (self.idle.is_none() && self.thread_stop.is_none()) || self.jobs.any_running();
        self.asked_at > 0
            && is_active
            && !(self.terminated || self.interrupt_due || self.is_held_up || self.is_grading())
            && self.last_round().is_none_or(is_open)
    }

    fn arrive(&mut self, seq: u64, message: &Message) {
        match self.inbox.arrive(message, self.is_revision_due()) {
            Arrival::Repeat => {}
            arrival => self.begin_turn(seq, arrival == Arrival::FromUser),
        }
    }

    fn begin_turn(&mut self, seq: u64, from_user: bool) {
        (self.arrived_at, self.idle, self.output, self.thread_stop) = (seq, None, None, None);
        if from_user {
            // A fault before the first message, such as a failed clone, belongs to the first turn.
            if self.asked_at > 0 {
                self.faults = Faults::default();
            }
            (self.asked_at, self.answer, self.interrupt_due) = (seq, None, false);
            (self.asked_time, self.worked) = (self.time, Duration::ZERO);
        }
    }

    fn begin_grade(&mut self, seq: u64, key: &GradeKey) {
        let known = self
            .open_grades
            .iter()
            .map(|open| &open.key)
            .chain(self.rounds.iter().map(|round| &round.grade.key));
        if key.token.is_some() && known.into_iter().any(|known| known == key) {
            return;
        }
        if key.outcome.is_some() {
            self.outcome.clone_from(&key.outcome);
        }
        self.open_grades.push(OpenGrade {
            key: key.clone(),
            began_at: seq,
            answer: self.answer.clone(),
        });
        self.idle = None;
    }

    fn end_grade(&mut self, seq: u64, grade: &Grade) {
        let key = &grade.key;
        let may_be = |open: &OpenGrade| {
            let tokens_differ = open.key.token.is_some() && key.token.is_some();
            !tokens_differ
                && (&open.key.outcome, open.key.iteration) == (&key.outcome, key.iteration)
        };
        let by_token = self
            .open_grades
            .iter()
            .position(|open| key.token.is_some() && open.key.token == key.token);
        let (began_at, answer) = match by_token.or_else(|| self.open_grades.iter().position(may_be))
        {
            Some(index) => {
                let open = self.open_grades.remove(index);
                (open.began_at, open.answer)
            }
            None if self.is_repeat(grade) => return,
            None => (0, self.answer.clone()),
        };
        if self.outcome.is_none() {
            self.outcome.clone_from(&key.outcome);
        }
        let graded = self.output.as_deref().map(Rc::from).or(answer.clone());
        if grade.result == GradeResult::NeedsRevision {
            // A revision with no text must not show the text that was sent back.
            if self.answer == answer {
                self.answer = None;
            }
            self.output = None;
        }
        self.rounds.push(Round { grade: grade.clone(), began_at, ended_at: seq, answer: graded });
    }

    fn is_repeat(&self, grade: &Grade) -> bool {
        let could_recur =
            |round: &&Round| grade.key.token.is_some() || round.ended_at > self.arrived_at;
        self.rounds.iter().filter(could_recur).any(|round| round.grade == *grade)
    }

    fn become_idle(&mut self, seq: u64, stop: Option<&Stop>) {
        let Some(mut stop) = stop.cloned() else {
            self.idle.get_or_insert(Idle { at: seq, stop: None, resolved: false });
            return;
        };
        self.output = stop.output.take().or(self.output.take());
        if let Some(ids) = &stop.jobs {
            self.jobs.replace(ids);
        }
        let was_end_turn = stop.reason == StopReason::EndTurn;
        stop = self.with_interrupt(stop);
        self.interrupt_due &= !was_end_turn;
        let explains = |(_, limit): &&(_, Option<_>)| match limit {
            Some(_) => matches!(stop.reason, StopReason::Error | StopReason::BudgetPaused),
            // A fault that the agent outlasted does not excuse a refusal or a spent budget.
            None => stop.reason == StopReason::Error && stop.external,
        };
        if let Some((detail, limit)) = self.stop_cause.as_ref().filter(explains) {
            if let Some(limit) = limit.filter(|limit| *limit != SpendLimit::Session) {
                stop.set_limit(limit);
            }
            stop.detail = Some(detail.clone()).filter(|detail| !detail.is_empty()).or(stop.detail);
        }
        self.idle = Some(Idle { at: seq, stop: Some(stop), resolved: false });
    }

    /// Claude calls the stop after an interrupt the end of a turn.
    fn with_interrupt(&self, stop: Stop) -> Stop {
        match stop.reason {
            StopReason::EndTurn if self.interrupt_due => {
                Stop::new(StopReason::Interrupted, "interrupted")
            }
            _ => stop,
        }
    }

    pub fn stop(&self) -> Option<&Stop> {
        self.idle.as_ref()?.stop.as_ref()
    }

    /// Its main thread's stop stands in for an idle that has not come.
    pub fn stop_or_threads(&self) -> Option<&Stop> {
        self.stop().or(self.thread_stop.as_ref())
    }

    /// Whether the session has stopped for any reason but to wait for its grader.
    pub fn has_stopped(&self) -> bool {
        let waits_for_grader =
            self.stop().is_some_and(|stop| stop.reason == StopReason::AwaitingDelegation)
                && (self.is_grading() || self.last_round().is_some());
        self.terminated || (self.idle.is_some() && !waits_for_grader)
    }

    /// Whether an interrupt has been asked for, and has not taken effect yet.
    pub fn is_interrupt_due(&self) -> bool {
        self.interrupt_due
    }

    /// Whether a grade of the latest turn has begun and not ended.
    pub fn is_grading(&self) -> bool {
        let ended_since =
            |open: &OpenGrade| self.rounds.iter().any(|round| round.began_at > open.began_at);
        self.open_grades.iter().any(|open| open.began_at > self.arrived_at && !ended_since(open))
    }

    /// The last grade to end in the latest turn.
    pub fn last_round(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| round.ended_at > self.arrived_at)
    }

    /// The `seq` at which the last grade of any turn ended.
    pub fn last_graded_at(&self) -> Option<u64> {
        self.rounds.last().map(|round| round.ended_at)
    }

    pub fn is_revision_due(&self) -> bool {
        !self.is_grading()
            && self
                .last_round()
                .is_some_and(|round| round.grade.result == GradeResult::NeedsRevision)
    }

    /// The round whose verdict holds for `outcome` and for every message so far.
    pub fn verdict(&self, outcome: &OutcomeId) -> Option<&Round> {
        let of_outcome = |round: &&Round| round.grade.key.outcome.as_ref() == Some(outcome);
        // Order by start, so that an older grade which ends late does not replace a newer one.
        let place =
            |round: &&Round| if round.began_at > 0 { round.began_at } else { round.ended_at };
        let round = self.rounds.iter().filter(of_outcome).max_by_key(place)?;
        // A grade with no start may be of an older answer. That rules out a pass, but loses no failure.
        let since = if round.grade.result == GradeResult::Satisfied {
            round.began_at
        } else {
            place(&round)
        };
        let is_current =
            since > self.arrived_at && self.inbox.waiting_since().is_none() && !self.is_grading();
        (is_current && round.grade.result.is_verdict()).then_some(round)
    }

    /// The latest grade-and-revise loop of `outcome`, oldest round first.
    pub fn latest_loop(&self, outcome: Option<&OutcomeId>) -> Vec<&Round> {
        let rounds = self.rounds.iter().filter(|round| round.grade.key.outcome.as_ref() == outcome);
        let this_loop = last_loop(rounds.collect());
        let is_stale = |last: &&Round| {
            last.ended_at < self.asked_at && last.grade.result != GradeResult::NeedsRevision
        };
        if this_loop.last().is_some_and(is_stale) { Vec::new() } else { this_loop }
    }

    /// The last loop of each outcome that another has replaced, oldest first.
    pub fn earlier_loops(&self, active: Option<&OutcomeId>) -> Vec<Vec<&Round>> {
        let by_outcome =
            self.rounds.chunk_by(|one, next| one.grade.key.outcome == next.grade.key.outcome);
        let mut loops = Vec::from_iter(by_outcome.map(|rounds| last_loop(rounds.iter().collect())));
        loops.pop_if(|rounds| rounds[0].grade.key.outcome.as_ref() == active);
        loops
    }

    /// What the grades cost beside the session; `None` if any amount is unknown.
    pub fn grade_costs(&self) -> Option<Money> {
        let cost = |round: &Round| match round.grade.cost {
            GradeCost::Separate(amount) => amount,
            GradeCost::InSession => Some(Money::ZERO),
        };
        self.rounds.iter().map(cost).sum()
    }
}

/// The last round, and those before it that asked for a revision.
fn last_loop(mut rounds: Vec<&Round>) -> Vec<&Round> {
    let earlier = rounds.iter().rev().skip(1);
    let revised = earlier.take_while(|round| round.grade.result == GradeResult::NeedsRevision);
    rounds.split_off(rounds.len().saturating_sub(revised.count() + 1))
}
