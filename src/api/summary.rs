//! The pieces from which both providers put an event into words.

use serde_json::{Map, Value};

use super::wire;
use crate::model::{Event, Raw, Session};

/// What every event has, and a table shows in other columns.
const ENVELOPE: [&str; 6] = ["id", "seq", "type", "session_id", "created_at", "processed_at"];

/// For a type that this version does not know.
pub fn fields_in_words(event: &Event) -> String {
    let mut whole: Map<String, Value> = event.raw.decode();
    whole.retain(|key, _| !ENVELOPE.contains(&key.as_str()));
    Raw::from(whole.remove("data").unwrap_or(whole.into())).in_words()
}

pub fn tokens_in_words(session: &Session) -> Option<String> {
    session.tokens.decode::<wire::TokenUsage>().in_words()
}

/// `words`, and after a colon the detail if there is one.
pub(super) fn with(words: impl Into<String>, detail: impl AsRef<str>) -> String {
    match (words.into(), detail.as_ref().trim()) {
        (words, "") => words,
        (words, detail) => format!("{words}: {detail}"),
    }
}

/// A code such as `rate_limited`.
pub(super) fn spaced(code: &str) -> String {
    code.replace('_', " ")
}

pub(super) fn named(name: &str, otherwise: &str) -> String {
    if name.is_empty() { otherwise } else { name }.into()
}

pub(super) fn tool_call(name: &str, arguments: Option<Raw>) -> String {
    match (named(name, "a tool"), arguments.map(|raw| raw.in_words()).unwrap_or_default()) {
        (name, arguments) if arguments.is_empty() => name,
        (name, arguments) => format!("{name} ({arguments})"),
    }
}

pub(super) fn tool_result(name: &str, is_error: bool, output: &str) -> String {
    with(
        format!("{} {}", named(name, "the tool"), if is_error { "failed" } else { "returned" }),
        output,
    )
}

pub(super) fn decision(decision: &str, reason: &str) -> String {
    let words = match decision {
        "allow" => "the tool call was allowed",
        "deny" => "the tool call was denied",
        _ => "the tool call was decided",
    };
    with(words, reason)
}

pub(super) fn model_reply(model: &str, tokens: wire::TokenUsage) -> String {
    let tokens = tokens.in_words().map(|counts| format!("; tokens: {counts}"));
    format!("{} answered{}", named(model, "the model"), tokens.unwrap_or_default())
}
