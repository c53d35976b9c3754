//! The fields of an event as text, for one that has no summary in words.

use serde_json::{Map, Value};

use crate::model::Event;

/// What every event has, and a table shows in other columns.
const ENVELOPE: [&str; 6] = ["id", "seq", "type", "session_id", "created_at", "processed_at"];

/// As `key=value` pairs.
pub fn event_fields(event: &Event) -> String {
    let whole: Map<String, Value> = event.raw.decode();
    let fields = whole.get("data").and_then(Value::as_object).unwrap_or(&whole);
    let shown =
        fields.iter().filter(|(key, value)| !ENVELOPE.contains(&key.as_str()) && !value.is_null());
    let pair = |(key, value): (&String, &Value)| match value {
        Value::String(text) => format!("{key}={text}"),
        other => format!("{key}={other}"),
    };
    shown.map(pair).collect::<Vec<_>>().join(" ")
}
