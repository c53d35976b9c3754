//! The pieces of JSON that both providers have.

use std::{
    collections::{BTreeMap, HashMap},
    fmt,
};

use serde::{
    Deserialize, Deserializer,
    de::{SeqAccess, Visitor, value::SeqAccessDeserializer},
};
use serde_json::{Map, Value};

use crate::model::{
    self, Error, GradeResult, KEY_TAG, OutcomeId, Result,
    tolerant::{self, List},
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

/// Our own key, and the user's tags.
pub fn key_and_tags(metadata: Map<String, Value>) -> (Option<String>, BTreeMap<String, String>) {
    let text = |value| match value {
        Value::String(text) => text,
        other => other.to_string(),
    };
    let mut tags: BTreeMap<_, _> =
        metadata.into_iter().map(|(key, value)| (key, text(value))).collect();
    (tags.remove(KEY_TAG), tags)
}

/// A message's text, which comes as a string or as a list of blocks.
#[derive(Default)]
pub struct Content(String);

tolerant::types!(
    struct Block {
        text: Option<String>,
    }

    /// An entry of a session's `outcome_evaluations`.
    pub struct Evaluation {
        outcome_id: Option<OutcomeId>,
        description: Option<String>,
        result: GradeResult,
        iteration: Option<Count>,
        explanation: Option<String>,
        attached_at: String,
    }

    /// Token counts, under the names of either provider.
    pub struct TokenUsage {
        #[serde(alias = "input_tokens")]
        input: Option<Count>,
        #[serde(alias = "output_tokens")]
        output: Option<Count>,
        reasoning: Option<Count>,
        #[serde(alias = "cache_read_input_tokens")]
        cache_read: Option<Count>,
        #[serde(alias = "cache_creation_input_tokens")]
        cache_write: Option<Count>,
        /// The cache writes, by how long they are kept.
        cache_creation: HashMap<String, Option<u64>>,
    }

    /// A frame by which a stream reports its own failure.
    pub struct StreamError<'a> {
        pub r#type: &'a str,
        pub error: Option<Map<String, Value>>,
    }
);

impl Content {
    pub fn into_text(self) -> String {
        self.0
    }
}

// By hand, because nearly every event has content and `#[serde(untagged)]` is slow.
impl<'de> Deserialize<'de> for Content {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct StringOrBlocks;

        impl<'de> Visitor<'de> for StringOrBlocks {
            type Value = Content;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a string or a list of blocks")
            }

            fn visit_str<E>(self, text: &str) -> Result<Content, E> {
                Ok(Content(text.into()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Content, A::Error> {
                let blocks = List::<Block>::deserialize(SeqAccessDeserializer::new(items))?;
                let texts = blocks.into_iter().filter_map(|block| block.text);
                Ok(Content(texts.reduce(|all, text| all + "\n" + &text).unwrap_or_default()))
            }
        }

        deserializer.deserialize_any(StringOrBlocks)
    }
}

impl From<Evaluation> for model::Evaluation {
    fn from(entry: Evaluation) -> Self {
        Self {
            outcome: entry.outcome_id,
            name: None,
            description: entry.description,
            result: entry.result,
            iteration: number(entry.iteration),
            explanation: entry.explanation,
            attached_at: model::time(&entry.attached_at),
        }
    }
}

/// An object's id is the one field that it cannot do without. `noun` is as in "a session".
pub fn required_id<T>(id: Option<T>, noun: &str) -> Result<T> {
    id.ok_or_else(|| {
        Error::failed(format!("the service sent {noun} without a usable id"))
            .hint("check that the base URL names the API")
    })
}

impl TokenUsage {
    /// `None` if the service gave no count.
    pub fn in_words(self) -> Option<String> {
        let if_any = |count: Option<u64>| count.filter(|count| *count > 0);
        let by_lifetime = self.cache_creation.into_values().flatten().reduce(u64::saturating_add);
        let counts = [
            (number(self.input), "in"),
            (number(self.output), "out"),
            (if_any(number(self.reasoning)), "reasoning"),
            (if_any(number(self.cache_read)), "read from the cache"),
            (if_any(number(self.cache_write).or(by_lifetime)), "written to the cache"),
        ];
        let parts =
            counts.into_iter().filter_map(|(count, kind)| Some(format!("{} {kind}", count?)));
        parts.reduce(|all, part| format!("{all}, {part}"))
    }
}
