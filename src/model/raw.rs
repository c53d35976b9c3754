//! A service's own JSON and words. They are kept only to be printed, so neither type can be
//! indexed or compared with a string.

use derive_more::{Display, From};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::tolerant;

/// JSON as the service sent it, with the fields that we do not know.
#[derive(Debug, Clone, Default, Serialize, Deserialize, Display, From)]
#[serde(transparent)]
pub struct Raw(Value);

impl Raw {
    /// The same object with one more key.
    pub fn with(&self, key: &str, value: impl Serialize) -> Self {
        let mut object = self.0.clone();
        object[key] = json!(value);
        Self(object)
    }

    /// For people, where nothing is known of its shape.
    pub fn in_words(&self) -> String {
        words(&self.0)
    }

    /// For the API clients, to read it as one of their wire types.
    pub fn decode<'a, T: Deserialize<'a> + Default>(&'a self) -> T {
        tolerant::decode(&self.0)
    }
}

fn words(value: &Value) -> String {
    let join = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::Null => "-".into(),
        Value::String(text) => text.clone(),
        Value::Array(items) => join(items.iter().map(words).collect()),
        Value::Object(fields) => {
            let given = fields.iter().filter(|(_, value)| !value.is_null());
            let field =
                |(key, value): (&String, &Value)| match (key.replace('_', " "), words(value)) {
                    (key, inner) if value.is_object() => format!("{key} ({inner})"),
                    (key, text) => format!("{key}: {text}"),
                };
            join(given.map(field).collect())
        }
        other => other.to_string(),
    }
}

/// The service's name for a status, a stop reason or a type of event.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Display, From)]
#[from(forward)]
pub struct Label(String);

impl Label {
    pub fn in_words(&self) -> String {
        self.0.replace('_', " ")
    }
}
