//! Claude's events in words, where their `EventKind` does not say enough.

use crate::{
    api::{
        summary::{decision, model_reply, named, spaced, tool_call, tool_result, with},
        wire::{Content, TokenUsage},
    },
    model::{Event, Raw, tolerant},
};

tolerant::types!(
    /// The fields that a summary uses, of all types together.
    struct Fields {
        r#type: String,
        content: Content,
        name: String,
        input: Option<Raw>,
        evaluated_permission: String,
        mcp_server_name: Option<String>,
        is_error: bool,
        /// A word for a tool call's decision, and an object for a workflow run's end.
        result: Raw,
        deny_message: String,
        description: String,
        max_iterations: Option<u64>,
        #[serde(alias = "from_agent_name", alias = "to_agent_name")]
        agent_name: String,
        stop_reason: Cause,
        error: Cause,
        model_usage: TokenUsage,
        agent: Option<Raw>,
        budget: Option<Raw>,
        metadata: Option<Raw>,
        title: Option<Raw>,
    }

    struct Cause {
        r#type: String,
        message: String,
    }
);

impl Cause {
    fn in_words(&self) -> String {
        named(&self.message, &spaced(&self.r#type))
    }
}

pub fn summary(event: &Event) -> Option<String> {
    let fields: Fields = event.raw.decode();
    let (text, agent) = (fields.content.into_text(), named(&fields.agent_name, "another agent"));
    Some(match fields.r#type.as_str() {
        "user.define_outcome" => {
            let rounds = fields.max_iterations.map(|most| format!(" (round limit {most})"));
            with(format!("task{}", rounds.unwrap_or_default()), fields.description)
        }
        "user.tool_confirmation" => {
            decision(&fields.result.decode::<String>(), &fields.deny_message)
        }
        "system.message" => with("system", text),
        "agent.thinking" => "the agent is thinking".into(),
        "agent.tool_use" | "agent.mcp_tool_use" | "agent.custom_tool_use" => {
            let verb = match fields.evaluated_permission.as_str() {
                "ask" => "asks to call",
                "deny" => "may not call",
                _ => "calls",
            };
            let server =
                fields.mcp_server_name.map(|server| format!("{server}'s ")).unwrap_or_default();
            format!("{verb} {server}{}", tool_call(&fields.name, fields.input))
        }
        "agent.tool_result"
        | "agent.mcp_tool_result"
        | "user.tool_result"
        | "user.custom_tool_result" => tool_result("", fields.is_error, &text),
        "agent.thread_context_compacted" => "the context was shortened to fit".into(),
        "agent.thread_message_sent" => with(format!("to {agent}"), text),
        "agent.thread_message_received" => with(format!("from {agent}"), text),
        "session.status_rescheduled" => "the service tries again after an error".into(),
        "session.deleted" => "the session was deleted".into(),
        "session.updated" => {
            let parts = [
                (fields.agent, "agent"),
                (fields.budget, "budget"),
                (fields.metadata, "tags"),
                (fields.title, "title"),
            ];
            let changed: Vec<_> =
                parts.into_iter().filter_map(|(new, part)| new.and(Some(part))).collect();
            with("the session was changed", changed.join(", "))
        }
        "session.thread_created" => format!("{agent} began a thread"),
        "session.thread_status_running" => format!("{agent} is at work"),
        "session.thread_status_idle" => {
            with(format!("{agent} stopped"), fields.stop_reason.in_words())
        }
        "session.thread_status_rescheduled" => format!("{agent} tries again after an error"),
        "session.thread_status_terminated" => format!("the thread of {agent} ended"),
        "span.model_request_start" => "model request began".into(),
        "span.model_request_end" if fields.is_error => "the model request failed".into(),
        "span.model_request_end" => model_reply("", fields.model_usage),
        "span.outcome_evaluation_ongoing" => "the grader is at work".into(),
        "workflow_run.created" => {
            with("a workflow run began", named(&fields.name, &fields.description))
        }
        "workflow_run.phase_started" => "the workflow run began a phase".into(),
        "workflow_run.phase_ended" => "the workflow run ended a phase".into(),
        "workflow_run.status_running" => "the workflow run is at work".into(),
        "workflow_run.status_idle" => "the workflow run is idle".into(),
        "workflow_run.error" => with("the workflow run had an error", fields.error.in_words()),
        "workflow_run.status_ended" => {
            with("the workflow run ended", fields.result.decode::<Cause>().in_words())
        }
        _ => return None,
    })
}
