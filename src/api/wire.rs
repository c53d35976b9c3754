//! The pieces of JSON that both providers have.

use serde::Deserialize;
use serde_json::{Map, Value};
use serde_with::apply;

use crate::model::{
    self, Error, GradeResult, OutcomeId, Result,
    tolerant::{List, or_default},
};

/// A whole number, which some replies write as a string.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Count {
    Number(u64),
    Text(String),
}

pub fn number(count: Option<Count>) -> Option<u64> {
    match count? {
        Count::Number(number) => Some(number),
        Count::Text(text) => text.parse().ok(),
    }
}

/// A message's content.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Content {
    Text(String),
    Blocks(List<Block>),
}

#[apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
pub struct Block {
    text: Option<String>,
}

impl Default for Content {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl Content {
    pub fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Blocks(blocks) => {
                blocks.into_iter().filter_map(|block| block.text).collect::<Vec<_>>().join("\n")
            }
        }
    }
}

/// An entry of a session's `outcome_evaluations`.
#[apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
pub struct Evaluation {
    outcome_id: Option<OutcomeId>,
    result: GradeResult,
    iteration: Option<Count>,
    explanation: Option<String>,
}

impl From<Evaluation> for model::Evaluation {
    fn from(entry: Evaluation) -> Self {
        Self {
            outcome: entry.outcome_id,
            result: entry.result,
            iteration: number(entry.iteration),
            explanation: entry.explanation,
        }
    }
}

/// A frame by which a stream reports its own failure.
#[apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
pub struct StreamError {
    pub r#type: String,
    pub error: Option<Map<String, Value>>,
}

/// An object's id is the one field that it cannot do without. `noun` is as in "a session".
pub fn required_id<T>(id: Option<T>, noun: &str) -> Result<T> {
    id.ok_or_else(|| {
        Error::failed(format!("the service sent {noun} without a usable id"))
            .hint("check that the base URL names the API")
    })
}
