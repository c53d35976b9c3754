//! Vetta's log: numbered without gaps, and replayed from any number.

use serde_json::Value;

use super::{get, objects};
use crate::{
    api::{
        fields::{self, content, count, text},
        log::Log,
        transport::Request,
    },
    model::{Event, EventKind, Grade, GradeCost, GradeKey, GradeResult, Message, Money, SessionId},
};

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

    // With nothing hidden, the last `seq` is the cursor, and the form of `next_cursor` is moot.
    fn history_request(&self, _: Option<String>) -> Request {
        get(format!("/v1/sessions/{}/events", self.session))
            .query("after_seq", Some(self.cursor))
            .query("limit", Some(100))
            .query("include_accepted", Some(true))
    }

    fn next_page(&self, reply: &Value) -> Option<String> {
        let last = fields::items(&reply["data"]).iter().filter_map(|row| count(&row["seq"])).max();
        (reply["has_more"] == true).then(|| last.unwrap_or(self.cursor).to_string())
    }

    fn skips_ahead(&self, event: &Value) -> bool {
        count(&event["seq"]).is_some_and(|seq| seq > self.cursor.saturating_add(1))
    }

    fn admit(&mut self, raw: Value) -> Option<Event> {
        self.cursor = count(&raw["seq"]).filter(|seq| *seq > self.cursor)?;
        let name = raw["type"].as_str().unwrap_or_default();
        Some(Event {
            seq: self.cursor,
            kind: kind(name, &raw),
            opt_in: OPT_IN.contains(&name),
            name: name.into(),
            time: text(&raw["created_at"]),
            raw: raw.into(),
        })
    }
}

fn kind(name: &str, event: &Value) -> EventKind {
    let data = &event["data"];
    let message =
        || Message { id: text(&data["client_message_id"]), text: content(&data["content"]) };
    match name {
        "message.delta" => EventKind::Delta(content(&data["content"])),
        "message.accepted" | "message.completed" if data["from"] == "platform" => EventKind::Other,
        "message.accepted" => EventKind::Queued(message()),
        "message.completed" if data["role"] == "user" => EventKind::Arrived(message()),
        "message.completed" => EventKind::Answer(content(&data["content"])),
        "session.running" => EventKind::Running,
        "session.usage" => EventKind::Usage(objects::money(&data["consumed_micro_usd"])),
        "session.idle" => EventKind::Idle(objects::stop(data).map(Box::new)),
        "outcome.evaluation.started" => EventKind::GradeStarted(grade_key(data)),
        "outcome.evaluation.completed" => EventKind::GradeEnded(Box::new(grade(data))),
        "tool.confirm.resolved" | "tool.confirm.answered" => EventKind::Resolved,
        "budget.exceeded" => EventKind::StopCause {
            detail: [&data["message"], &data["code"]]
                .into_iter()
                .find_map(text)
                .unwrap_or_default(),
            // The balance and the agent's cap for the period are spent by other sessions too.
            external: data["code"] == "insufficient_credits"
                || data["param"] == "budget.cap_micro_usd",
        },
        _ if name.starts_with("span.") => EventKind::Timing,
        _ => EventKind::Other,
    }
}

fn grade_key(data: &Value) -> GradeKey {
    GradeKey {
        outcome: fields::id(&data["outcome_id"]),
        iteration: count(&data["iteration"]),
        token: text(&data["thread_id"]),
    }
}

fn grade(data: &Value) -> Grade {
    let (key, result) = (grade_key(data), fields::result(&data["result"]));
    let no_grader_ran = result == GradeResult::Interrupted && key.token.is_none();
    let cost = objects::money(&data["consumed_micro_usd"]).or(no_grader_ran.then_some(Money::ZERO));
    Grade {
        key,
        result,
        explanation: text(&data["explanation"]),
        criteria: data["criteria"].clone().into(),
        cost: GradeCost::Separate(cost),
    }
}
