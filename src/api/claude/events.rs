//! Claude's log: events without numbers, which the stream and the history both deliver.

use serde_json::Value;

use super::{
    criteria,
    http::{get, next_page},
    objects,
    seen::SeenEvents,
    tool_calls::ToolCalls,
    wire,
};
use crate::{
    api::{
        service::Log,
        transport::Request,
        wire::{Content, number},
    },
    model::{
        Event, EventKind, Grade, GradeCost, GradeKey, Message, OutcomeDraft, PendingAction, Rubric,
        SessionId, Stop, StopReason,
        tolerant::{decode, decode_variant},
    },
};

const PAGE_SIZE: usize = 1000;

pub struct ClaudeLog {
    session: SessionId,
    seen: SeenEvents,
    calls: ToolCalls,
    delivered: u64,
    /// The first that ran.
    main_thread: Option<String>,
}

impl ClaudeLog {
    pub fn new(session: SessionId) -> Self {
        Self {
            session,
            seen: SeenEvents::default(),
            calls: ToolCalls::default(),
            delivered: 0,
            main_thread: None,
        }
    }

    /// Another thread's start or stop says nothing of the session.
    fn of_main_thread(&mut self, event: wire::Event) -> wire::Event {
        match &event {
            wire::Event::ThreadRunning { session_thread_id: id }
            | wire::Event::ThreadIdle { session_thread_id: id, .. }
                if self.main_thread.get_or_insert_with(|| id.clone()) != id =>
            {
                wire::Event::Other
            }
            _ => event,
        }
    }

    fn is_new(&mut self, name: &str, event: &wire::Envelope) -> bool {
        let stamp = event.processed_at.as_deref();
        let time = stamp.and_then(|stamp| humantime::parse_rfc3339(stamp).ok());
        match event.id.as_deref().filter(|id| !id.is_empty()) {
            // A queued event comes again, under the same id, when it is processed.
            Some(id) if stamp.is_none() => {
                !self.seen.contains(id) && self.seen.insert((id, "queued"), None)
            }
            Some(id) => self.seen.insert(id, time),
            // A real event, such as an interrupt, may lack an id. Heartbeats and previews lack both
            // an id and a time, and are dropped.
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
        let envelope: wire::Envelope = decode(&raw);
        let name = envelope.r#type.as_deref().filter(|name| *name != "ping")?;
        self.is_new(name, &envelope).then_some(())?;
        self.delivered += 1;
        let event = self.of_main_thread(decode_variant(name, &raw));
        self.calls.observe(&envelope, &event);
        Some(Event {
            seq: self.delivered,
            kind: kind(name, &envelope, event, &self.calls),
            name: name.into(),
            time: envelope.processed_at,
            opt_in: false,
            raw: raw.into(),
        })
    }
}

fn kind(name: &str, envelope: &wire::Envelope, event: wire::Event, calls: &ToolCalls) -> EventKind {
    use wire::Event::*;
    let message = |content: Content| Message { id: envelope.id.clone(), text: content.into_text() };
    match event {
        AgentMessage { content } => EventKind::Answer(content.into_text()),
        UserMessage { content } if envelope.processed_at.is_some() => {
            EventKind::Arrived(message(content))
        }
        UserMessage { content } => EventKind::Queued(message(content)),
        DefineOutcome { outcome_id } => EventKind::OutcomeSet(outcome_id),
        Interrupt {} => EventKind::InterruptRequested,
        ToolResolved { .. } | CustomToolResult { .. } => EventKind::Resolved,
        Running {} => EventKind::Running,
        ThreadRunning { .. } => EventKind::MainThread(None),
        ThreadIdle { stop_reason, stop_details, .. } => {
            EventKind::MainThread(stop(stop_reason, stop_details, calls).map(Box::new))
        }
        Idle { stop_reason, stop_details } => {
            EventKind::Idle(stop(stop_reason, stop_details, calls).map(Box::new))
        }
        WorkflowCreated { workflow_run_id } => EventKind::JobStarted(workflow_run_id),
        WorkflowEnded { workflow_run_id } => EventKind::JobEnded(workflow_run_id),
        Terminated {} => EventKind::Terminated,
        Usage { usage } => EventKind::Usage(objects::money(usage.list_cost)),
        Error { error } if error.retry_status.r#type == "retrying" => {
            EventKind::RetriedFault(fault(error))
        }
        Error { error } => EventKind::Fault(fault(error)),
        EvaluationStart { outcome_id, iteration } => EventKind::GradeStarted(GradeKey {
            outcome: outcome_id,
            iteration: number(iteration),
            token: envelope.id.clone().filter(|id| !id.is_empty()),
        }),
        EvaluationEnd(data) => EventKind::GradeEnded(Box::new(grade(data))),
        Other if name.starts_with("span.") => EventKind::Timing,
        ToolUse { .. } | CustomToolUse { .. } | Other => EventKind::Other,
    }
}

/// The message, with the server or repository that it is about.
fn fault(error: wire::SessionError) -> String {
    let kind = error.r#type.replace('_', " ");
    let words = [&error.message, &kind].into_iter().find(|words| !words.trim().is_empty());
    let words = words.map_or("an error with no message", String::as_str);
    match error.mcp_server_name.or(error.repository_url) {
        Some(subject) if !words.contains(&subject) => format!("{words} ({subject})"),
        _ => words.into(),
    }
}

fn stop(source: wire::StopReason, details: wire::StopDetails, calls: &ToolCalls) -> Option<Stop> {
    let label = Some(details.r#type).filter(|kind| kind == "refusal").or(source.r#type)?;
    let reason = match label.as_str() {
        "end_turn" => StopReason::EndTurn,
        "requires_action" => StopReason::AwaitingApproval,
        "budget_reached" => StopReason::BudgetPaused,
        "retries_exhausted" | "refusal" => StopReason::Error,
        _ => StopReason::Unknown,
    };
    let mut stop = Stop::new(reason, &label);
    stop.external &= label != "refusal";
    stop.detail = details.explanation;
    let ids = source.event_ids.into_iter().flatten();
    stop.pending = ids.map(|id| PendingAction { action: calls.action(&id), id }).collect();
    Some(stop)
}

fn grade(data: wire::Grade) -> Grade {
    Grade {
        key: GradeKey {
            outcome: data.outcome_id,
            iteration: number(data.iteration),
            token: data.outcome_evaluation_start_id.filter(|id| !id.is_empty()),
        },
        result: data.result,
        criteria: criteria::of(data.explanation.as_deref().unwrap_or_default()),
        explanation: data.explanation,
        // The event's own `usage` has been all zeros in practice.
        cost: GradeCost::InSession,
    }
}

pub fn outcome_in(event: &Event) -> Option<OutcomeDraft> {
    let wire::DefinedOutcome { description, rubric, max_iterations } = event.raw.decode();
    Some(OutcomeDraft {
        description: Some(description.into()),
        rubric: rubric
            .content
            .map(|text| Rubric::Text(text.into()))
            .or(rubric.file_id.map(Rubric::File))?,
        max_iterations: max_iterations.unwrap_or(OutcomeDraft::DEFAULT_ITERATIONS),
    })
}
