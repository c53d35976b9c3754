//! What a session was asked and what came of it so far, for a person to read. It decides nothing.

use super::{
    Ending, GateReport, Iteration, WaitOptions, decide::current_verdict, log_state::LogState,
};
use crate::{
    api::{History, Sessions},
    model::{EventKind, Money, OutcomeId, Result, Session, SessionStatus, Stop},
};

pub struct SessionDetails {
    /// The user's first message.
    pub task: Option<String>,
    /// The last to reach the agent, if there were more.
    pub latest_message: Option<String>,
    /// The last that has not reached the agent yet.
    pub queued_message: Option<String>,
    pub answer: Option<String>,
    pub rounds: Vec<Iteration>,
    /// Those of the outcomes that were replaced, oldest first.
    pub earlier_rounds: Vec<(Option<OutcomeId>, Vec<Iteration>)>,
    /// The user has sent a message since the last grade.
    pub is_past_its_grade: bool,
    /// With the details that only events give.
    pub stop: Option<Stop>,
    pub faults: Vec<String>,
    /// What the grades cost beside the session, if there were any and every amount is known.
    pub grading_cost: Option<Money>,
}

/// Where an outcome is also the task, its entry in the session describes it.
fn description(session: &Session, outcome: &Option<OutcomeId>) -> Option<String> {
    session.evaluations.iter().find(|entry| entry.outcome == *outcome)?.description.clone()
}

impl SessionDetails {
    /// Reads the session's events, as requests that the command can do without.
    pub async fn read(service: &dyn Sessions, session: &Session) -> Result<Self> {
        let (mut history, mut log) = (History::new(service, &session.id, 0), LogState::default());
        let (mut task, mut latest_message, mut queued) = (None, None, None);
        while let Some(event) = service.transport().optional(history.next()).await? {
            log.fold(&event);
            let asked = match event.kind {
                EventKind::Queued(message) => {
                    queued = Some(message.text);
                    continue;
                }
                EventKind::Arrived(message) if log.asked_at == event.seq => Some(message.text),
                EventKind::OutcomeSet(outcome) => description(session, &outcome),
                _ => continue,
            };
            *(if task.is_none() { &mut task } else { &mut latest_message }) = asked;
        }
        let queued_message = queued.filter(|_| log.inbox.waiting_since().is_some());
        Ok(Self { task, latest_message, queued_message, ..Self::of(&log, session) })
    }

    /// As far as the session object tells it.
    pub fn without_events(session: &Session) -> Self {
        let task = session.evaluations.last().and_then(|entry| entry.description.clone());
        Self { task, ..Self::of(&LogState::default(), session) }
    }

    fn of(log: &LogState, session: &Session) -> Self {
        let ending = match current_verdict(log, session, &WaitOptions::default()) {
            Some(round) => Ending::Verdict(round.grade.result.clone()),
            None => Ending::NoVerdict(String::new()),
        };
        let GateReport { answer, iterations, outcome_id, .. } =
            GateReport::new(&ending, log, Some(session));
        let earlier = log.earlier_loops(outcome_id.as_ref()).into_iter();
        let stop = match &session.stop {
            Some(own) => log.stop().filter(|stop| stop.reason == own.reason).or(Some(own)),
            None => log.stop_or_threads().filter(|_| session.status == SessionStatus::Idle),
        };
        let graded_at = log.last_graded_at();
        Self {
            task: None,
            latest_message: None,
            queued_message: None,
            answer: answer.map(|answer| answer.text().into()),
            rounds: iterations,
            earlier_rounds: earlier
                .map(|rounds| (rounds[0].grade.key.outcome.clone(), Iteration::of_loop(&rounds)))
                .collect(),
            is_past_its_grade: log.inbox.waiting_since().is_some()
                || graded_at.is_some_and(|seq| seq < log.asked_at),
            stop: stop.cloned(),
            faults: log.faults.list().to_vec(),
            grading_cost: graded_at.filter(|_| session.excludes_grading).and(log.grade_costs()),
        }
    }
}
