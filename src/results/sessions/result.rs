//! What counts of one real session. It holds no task, answer or explanation.

use std::rc::Rc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    api::ProviderInfo,
    gate::{Ending, Standing},
    model::{
        Criterion, Money, OutcomeId, Session, SessionId, SessionVerdict, SpendLimit, Stop,
        StopReason,
    },
    results::criteria::Marked,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SessionResult {
    pub verdict: SessionVerdict,
    /// The active one, where sessions can share an outcome.
    pub outcome: Option<OutcomeId>,
    pub rounds: usize,
    /// With its grading.
    pub cost: Option<Money>,
    pub marks: Vec<Marked>,
    /// Why it has ended with no final grade.
    pub cause: Option<Rc<str>>,
    pub is_unread: bool,
}

impl SessionResult {
    pub fn of(
        session: &Session,
        Standing { verdict, ending, gate, .. }: &Standing,
        provider: &ProviderInfo,
    ) -> Self {
        let entry = session.evaluations.last();
        let mut grades = Vec::from_iter(gate.grades().map(|grade| &grade.criteria));
        let explanation = entry.and_then(|entry| entry.explanation.as_deref());
        let stated = explanation
            .filter(|_| grades.is_empty() && gate.result.is_some())
            .map(provider.criteria_in);
        grades.extend(&stated);
        let stated_rounds = entry.and_then(|entry| entry.iteration).unwrap_or_default() as usize;
        // What a grader writes in place of a name, and a stop's detail, may quote the answer.
        let name: fn(&Criterion) -> Option<&str> =
            |criterion| Some(criterion.name.as_str()).filter(|name| !name.is_empty());
        let cause = match ending {
            None | Some(Ending::Verdict(_)) => None,
            Some(Ending::Stopped(stop)) => Some(cause_of(stop)),
            Some(other) => Some(other.reason(0)),
        };
        Self {
            verdict: *verdict,
            outcome: gate.outcome_id.clone(),
            rounds: if gate.iterations.is_empty() {
                stated_rounds.saturating_add(1)
            } else {
                gate.iterations.len()
            },
            cost: gate.cost,
            marks: Marked::all(&grades, name),
            cause: cause.map(Into::into),
            is_unread: false,
        }
    }

    /// `session` is there if only its events could not be read.
    pub fn unread(session: Option<&Session>) -> Self {
        Self {
            verdict: SessionVerdict::NoVerdict,
            outcome: session.and_then(|session| session.evaluations.last()?.outcome.clone()),
            rounds: 0,
            cost: None,
            marks: Vec::new(),
            cause: Some("it could not be read".into()),
            is_unread: true,
        }
    }
}

fn cause_of(stop: &Stop) -> String {
    match (stop.reason, stop.limit) {
        (StopReason::BudgetPaused, SpendLimit::Session) => "the session's budget ran out".into(),
        (_, SpendLimit::AgentTask | SpendLimit::AgentPeriod) => {
            "a spending limit of the agent was reached".into()
        }
        (_, SpendLimit::Balance) => "the account's balance ran out".into(),
        (StopReason::StepLimit, _) => "the turn reached its step limit".into(),
        _ => format!("the session stopped with {}", stop.label),
    }
}

/// The little that is kept of a list's row, since there may be very many.
#[derive(Debug, Clone)]
pub struct ListedSession {
    pub id: SessionId,
    pub agent: Rc<str>,
    pub version: Option<u64>,
    pub day: Option<Date>,
    /// Its value for the metadata key that groups the sessions.
    pub tag: Option<Rc<str>>,
    /// `None` until it has been read.
    pub result: Option<SessionResult>,
}
