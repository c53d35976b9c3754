//! Vetta's log: numbered without gaps, and replayed from any number.

use serde_json::Value;

use super::{http::get, objects, wire};
use crate::{
    api::{service::Log, transport::Request, wire::number},
    model::{
        Event, EventKind, Grade, GradeCost, GradeKey, GradeResult, Message, Money, SessionId,
        SpendLimit,
        tolerant::{decode, decode_variant},
    },
};

/// The types that the events list leaves out unless asked.
pub const OPT_IN: [&str; 9] = [
    "message.accepted",
    "handoff.sent",
    "tool.confirm.resolved",
    "tool.confirm.answered",
    "session.mode",
    "plan.updated",
    "outcome.evaluation.started",
    "outcome.evaluation.progress",
    "outcome.evaluation.completed",
];

pub struct VettaLog {
    pub session: SessionId,
    /// The last event delivered.
    pub cursor: u64,
}

impl Log for VettaLog {
    fn replays(&self) -> bool {
        true
    }

    fn stream_request(&self) -> Request {
        get(format!("/v1/sessions/{}/stream", self.session)).query("after_seq", Some(self.cursor))
    }

    // Asks for every type, so that the last `seq` serves as the cursor. The form of `next_cursor`
    // is not documented.
    fn history_request(&self, _: Option<String>) -> Request {
        get(format!("/v1/sessions/{}/events", self.session))
            .query("after_seq", Some(self.cursor))
            .query("limit", Some(100))
            .query("include_accepted", Some(true))
    }

    fn next_page(&self, reply: &Value) -> Option<String> {
        let page: wire::Page = decode(reply);
        let last = page.data.into_iter().filter_map(|row| number(row.seq)).max();
        page.has_more.then(|| last.unwrap_or(self.cursor).to_string())
    }

    fn skips_ahead(&self, event: &Value) -> bool {
        number(decode::<wire::Row>(event).seq)
            .is_some_and(|seq| seq > self.cursor.saturating_add(1))
    }

    fn admit(&mut self, raw: Value) -> Option<Event> {
        let wire::Envelope { seq, r#type: name, created_at } = decode(&raw);
        self.cursor = number(seq).filter(|seq| *seq > self.cursor)?;
        Some(Event {
            seq: self.cursor,
            kind: kind(&name, decode_variant(&name, &raw)),
            opt_in: OPT_IN.contains(&name.as_str()),
            name: name.into(),
            time: created_at,
            raw: raw.into(),
        })
    }
}

fn kind(name: &str, event: wire::Event) -> EventKind {
    use wire::Event::*;
    let message = |data: wire::Message| Message {
        id: data.client_message_id,
        text: data.content.into_text(),
    };
    match event {
        MessageDelta { data } => EventKind::Delta(data.content.into_text()),
        MessageAccepted { data } if data.from == "platform" => EventKind::Other,
        MessageCompleted { data } if data.from == "platform" => EventKind::Notice(message(data)),
        MessageAccepted { data } => EventKind::Queued(message(data)),
        MessageCompleted { data } if data.role == "user" => EventKind::Arrived(message(data)),
        MessageCompleted { data } => EventKind::Answer(data.content.into_text()),
        SessionDelayed {} => {
            EventKind::RetriedFault("the model's endpoint is busy or failing".into())
        }
        SessionRunning {} => EventKind::Running,
        SessionUsage { data } => EventKind::Usage(data.consumed_micro_usd),
        SessionIdle { data } => EventKind::Idle(objects::stop(data).map(Box::new)),
        EvaluationStarted { data } => EventKind::GradeStarted(grade(data).key),
        EvaluationCompleted { data } => EventKind::GradeEnded(Box::new(grade(data))),
        JobEnded { data } => EventKind::JobEnded(data.job_id),
        ConfirmResolved {} => EventKind::Resolved,
        BudgetExceeded { data } => EventKind::LimitReached {
            limit: match (data.code.as_deref(), data.param.as_deref()) {
                (Some("insufficient_credits"), _) => SpendLimit::Balance,
                (_, Some("budget.max_task_micro_usd")) => SpendLimit::AgentTask,
                (_, Some("budget.cap_micro_usd")) => SpendLimit::AgentPeriod,
                _ => SpendLimit::Session,
            },
            detail: data.message.or(data.code).unwrap_or_default(),
        },
        Other if name.starts_with("span.") => EventKind::Timing,
        Other => EventKind::Other,
    }
}

fn grade(data: wire::Grade) -> Grade {
    let no_grader_ran = data.result == GradeResult::Interrupted && data.thread_id.is_none();
    Grade {
        key: GradeKey {
            outcome: data.outcome_id,
            iteration: number(data.iteration),
            token: data.thread_id,
        },
        result: data.result,
        explanation: data.explanation,
        criteria: data.criteria,
        cost: GradeCost::Separate(data.consumed_micro_usd.or(no_grader_ran.then_some(Money::ZERO))),
    }
}
