//! Claude's log: events without numbers, which the stream and the history both deliver.

use serde_json::Value;

use super::{get, next_page, objects, seen::SeenEvents};
use crate::{
    api::{
        fields::{self, content, count, items, text},
        log::Log,
        transport::Request,
    },
    model::{
        Action, Criteria, Criterion, Event, EventKind, Grade, GradeCost, GradeKey, Message,
        PendingAction, SessionId, Stop, StopReason,
    },
};

const PAGE_SIZE: usize = 1000;
const LABELS: [(&str, bool); 3] =
    [(" (met)", true), (" (not met)", false), (" (partially met)", false)];

pub struct ClaudeLog {
    session: SessionId,
    seen: SeenEvents,
    delivered: u64,
}

impl ClaudeLog {
    pub fn new(session: SessionId) -> Self {
        Self { session, seen: SeenEvents::default(), delivered: 0 }
    }

    fn is_new(&mut self, name: &str, event: &Value) -> bool {
        let stamp = event["processed_at"].as_str();
        let time = stamp.and_then(|stamp| humantime::parse_rfc3339(stamp).ok());
        match event["id"].as_str().filter(|id| !id.is_empty()) {
            // A queued event comes again, under the same id, when it is processed.
            Some(id) if stamp.is_none() => {
                !self.seen.contains(id) && self.seen.insert((id, "queued"), None)
            }
            Some(id) => self.seen.insert(id, time),
            // An interrupt may have no id. Heartbeats and previews have none, and are no events.
            None if stamp.is_some()
                || name.starts_with("user.")
                || name.starts_with("session.") =>
            {
                self.seen.insert((name, stamp), time)
            }
            None => false,
        }
    }
}

impl Log for ClaudeLog {
    fn replays(&self) -> bool {
        false
    }

    fn stream_request(&self) -> Request {
        get(format!("/v1/sessions/{}/events/stream", self.session))
    }

    // Always from the start: whether a filter by time keeps queued messages is not documented.
    fn history_request(&self, page: Option<String>) -> Request {
        get(format!("/v1/sessions/{}/events", self.session))
            .query("limit", Some(PAGE_SIZE))
            .query("page", page)
    }

    fn next_page(&self, reply: &Value) -> Option<String> {
        next_page(reply)
    }

    fn skips_ahead(&self, _: &Value) -> bool {
        false
    }

    fn admit(&mut self, raw: Value) -> Option<Event> {
        let name = raw["type"].as_str().filter(|name| *name != "ping")?;
        self.is_new(name, &raw).then_some(())?;
        self.delivered += 1;
        Some(Event {
            seq: self.delivered,
            kind: kind(name, &raw),
            name: name.into(),
            time: text(&raw["created_at"]).or(text(&raw["processed_at"])),
            opt_in: false,
            raw: raw.into(),
        })
    }
}

fn kind(name: &str, event: &Value) -> EventKind {
    let message = || Message { id: text(&event["id"]), text: content(&event["content"]) };
    match name {
        "agent.message" => EventKind::Answer(content(&event["content"])),
        "user.message" if event["processed_at"].is_string() => EventKind::Arrived(message()),
        "user.message" => EventKind::Queued(message()),
        "user.define_outcome" => EventKind::OutcomeSet(fields::id(&event["outcome_id"])),
        "user.interrupt" => EventKind::InterruptRequested,
        "user.tool_confirmation" | "user.custom_tool_result" | "user.tool_result" => {
            EventKind::Resolved
        }
        "session.status_running" | "session.status_rescheduled" => EventKind::Running,
        "session.status_idle" => EventKind::Idle(stop(event).map(Box::new)),
        "session.status_terminated" | "session.deleted" => EventKind::Terminated,
        "session.usage" => EventKind::Usage(objects::money(&event["usage"]["list_cost"])),
        "session.error" if event["error"]["retry_status"]["type"] != "retrying" => {
            EventKind::StopCause {
                detail: fields::text_or_empty(&event["error"]["message"]),
                external: true,
            }
        }
        "span.outcome_evaluation_start" => EventKind::GradeStarted(grade_key(event, "id")),
        "span.outcome_evaluation_end" => EventKind::GradeEnded(Box::new(grade(event))),
        _ if name.starts_with("span.") => EventKind::Timing,
        _ => EventKind::Other,
    }
}

fn stop(event: &Value) -> Option<Stop> {
    let word = event["stop_reason"]["type"].as_str()?;
    let reason = match word {
        "end_turn" => StopReason::EndTurn,
        "requires_action" => StopReason::AwaitingApproval,
        "budget_reached" => StopReason::BudgetPaused,
        "retries_exhausted" | "refusal" => StopReason::Error,
        _ => StopReason::Unknown,
    };
    let mut stop = Stop::new(reason, word);
    stop.external &= word != "refusal";
    stop.detail = text(&event["stop_details"]["explanation"]);
    let ids = items(&event["stop_reason"]["event_ids"]).iter().filter_map(text);
    stop.pending = ids.map(|id| PendingAction { id, action: Action::Tool(None) }).collect();
    Some(stop)
}

fn grade_key(event: &Value, token: &str) -> GradeKey {
    GradeKey {
        outcome: fields::id(&event["outcome_id"]),
        iteration: count(&event["iteration"]),
        token: text(&event[token]).filter(|token| !token.is_empty()),
    }
}

fn grade(event: &Value) -> Grade {
    let explanation = text(&event["explanation"]);
    Grade {
        key: grade_key(event, "outcome_evaluation_start_id"),
        result: fields::result(&event["result"]),
        criteria: Criteria::without_json(
            explanation.iter().flat_map(|text| text.lines()).filter_map(bullet).collect(),
        ),
        explanation,
        // The event's own `usage` has been all zeros in practice.
        cost: GradeCost::InSession,
    }
}

/// Reads `- <criterion> (<label>): <reason>`, which the grader writes by habit, not by contract.
fn bullet(line: &str) -> Option<Criterion> {
    let line = line.strip_prefix("- ")?;
    let labels = LABELS.iter().filter_map(|(label, met)| Some((line.find(label)?, *met)));
    let (at, met) = labels.min()?;
    Some(Criterion::new(&line[..at], met.into()))
}
