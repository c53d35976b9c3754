//! Vetta's events in words, where their `EventKind` does not say enough.

use crate::{
    api::{
        summary::{decision, model_reply, named, spaced, tool_call, tool_result, with},
        wire::{Content, TokenUsage},
    },
    model::{Event, EventKind, Money, Raw, tolerant},
};

tolerant::types!(
    struct Envelope {
        r#type: String,
        data: Data,
    }

    /// The fields that a summary uses, of all types together.
    struct Data {
        content: Content,
        name: String,
        args: Option<Raw>,
        output: Option<Raw>,
        /// The earlier name of `output`.
        result: Option<Raw>,
        is_error: bool,
        decision: String,
        answers: Option<Raw>,
        attempt: Option<u64>,
        in_ms: Option<u64>,
        code: String,
        reason: String,
        detail: String,
        mode: String,
        markdown: String,
        member: String,
        summary: String,
        error: String,
        kind: String,
        model: String,
        token_usage: TokenUsage,
        consumed_micro_usd: Option<Money>,
    }
);

pub fn summary(event: &Event) -> Option<String> {
    let Envelope { r#type: name, data } = event.raw.decode();
    let in_words = |raw: Option<Raw>| raw.map(|raw| raw.in_words()).unwrap_or_default();
    let member = named(&data.member, "another agent");
    let job = format!("the {} job", named(&spaced(&data.kind), "media"));
    Some(match name.as_str() {
        "message.accepted" if event.kind == EventKind::Other => {
            with("platform", data.content.into_text())
        }
        "tool.started" => format!("calls {}", tool_call(&data.name, data.args)),
        "tool.completed" => {
            tool_result(&data.name, data.is_error, &in_words(data.output.or(data.result)))
        }
        "tool.confirm" => format!("asks to call {}", tool_call(&data.name, data.args)),
        "tool.confirm.resolved" => decision(&data.decision, &data.reason),
        "tool.confirm.answered" => with("the question was answered", in_words(data.answers)),
        "session.usage" => format!("{} so far, without grading", data.consumed_micro_usd?),
        "session.retrying" => {
            let wait = data.in_ms.map(|wait| format!(" in {:.1}s", wait as f64 / 1000.0));
            with(
                format!("retry {}{}", data.attempt.unwrap_or(1), wait.unwrap_or_default()),
                spaced(&data.code),
            )
        }
        "session.degraded" => {
            with(with("goes on in a reduced way", spaced(&data.reason)), data.detail)
        }
        "session.computer_replaced" => {
            with("the agent's computer was replaced", spaced(&data.reason))
        }
        "session.mode" => with("the mode changed", spaced(&data.mode)),
        "plan.updated" => with("the plan changed", data.markdown),
        "outcome.evaluation.progress" => "the grader is at work".into(),
        "handoff.sent" => with("handed off", data.content.into_text()),
        "thread.created" => format!("{member} began a thread"),
        "thread.running" => format!("{member} is at work"),
        "thread.idle" => with(format!("{member} stopped"), named(&data.error, &data.summary)),
        "thread.terminated" => with(format!("the thread of {member} ended"), data.error),
        "span.model_request.end" => model_reply(&data.model, data.token_usage),
        "media.job.queued" => format!("{job} is queued"),
        "media.job.completed" => format!("{job} is done"),
        "media.job.failed" => with(format!("{job} failed"), spaced(&data.code)),
        _ => return from_name(&name),
    })
}

/// For the families whose name says all that is documented of them.
fn from_name(name: &str) -> Option<String> {
    let words = |name: &str| spaced(name).replace('.', " ");
    match name.split_once('.')? {
        ("span", step) => match step.rsplit_once('.')? {
            (step, "start") => Some(format!("{} began", words(step))),
            (step, "end") => Some(format!("{} ended", words(step))),
            _ => None,
        },
        ("browser" | "file" | "app" | "wallet" | "card", _) => Some(words(name)),
        _ => None,
    }
}
