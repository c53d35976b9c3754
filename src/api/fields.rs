//! Tolerant reads of a service's JSON. Only an object's id is required; a field of the wrong
//! type counts as absent.

use std::str::FromStr;

use serde_json::Value;

use crate::model::{Error, Evaluation, GradeResult, Result};

pub fn text(value: &Value) -> Option<String> {
    value.as_str().map(String::from)
}

pub fn text_or_empty(value: &Value) -> String {
    text(value).unwrap_or_default()
}

/// A count, which some replies write as a string.
pub fn count(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn id<T: FromStr>(value: &Value) -> Option<T> {
    value.as_str()?.parse().ok()
}

pub fn own_id<T: FromStr>(object: &Value, noun: &str) -> Result<T> {
    id(&object["id"]).ok_or_else(|| {
        Error::failed(format!("the service sent {noun} without a usable id"))
            .hint("check that the base URL names the API")
    })
}

/// A message's words, whether it is a string or a list of blocks.
pub fn content(value: &Value) -> String {
    text(value).unwrap_or_else(|| {
        let blocks: Vec<_> =
            items(value).iter().filter_map(|block| block["text"].as_str()).collect();
        blocks.join("\n")
    })
}

pub fn result(value: &Value) -> GradeResult {
    text(value).unwrap_or_else(|| "unknown".into()).into()
}

pub fn evaluation(entry: &Value) -> Evaluation {
    Evaluation {
        outcome: id(&entry["outcome_id"]),
        result: result(&entry["result"]),
        iteration: count(&entry["iteration"]),
        explanation: text(&entry["explanation"]),
    }
}
