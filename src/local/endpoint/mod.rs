//! A model behind an OpenAI-compatible endpoint.

mod completion;
mod pieces;
mod thoughts;

use std::collections::BTreeMap;

use reqwest::Method;
use serde_json::{Value, json};

use super::step::{Step, StepError};
use crate::{
    api::transport::{Dialect, Request, Transport},
    model::{Error, ErrorKind, Price, RefusalCode, excerpt, tolerant},
};
use completion::{Completion, Flaw};
pub use pieces::{Piece, mended, pieces};
pub use thoughts::{THOUGHTS, Tags, after_thoughts, words};

const ERROR_CHARACTERS: usize = 300;

static DIALECT: Dialect = Dialect {
    headers: &[],
    list_headers: &[],
    code: |code| match code {
        completion::SPENT_QUOTA => RefusalCode::SpendLimit,
        _ => RefusalCode::Other,
    },
    hint: |_, _| None,
    any_error: Some(completion::error_message),
    inner_error: completion::inner_error,
    cursor: "after",
    next_cursor: |_| Ok(None),
};

/// Each has an address and a key of its own, and never gets the other's key.
#[derive(Clone, Copy, PartialEq)]
pub enum Endpoint {
    Model,
    Grader,
}

impl Endpoint {
    pub const ALL: [Self; 2] = [Self::Model, Self::Grader];

    pub fn flag(self) -> &'static str {
        if self == Self::Model { "--model-url" } else { "--grader-url" }
    }

    pub fn key_variable(self) -> &'static str {
        if self == Self::Model { "VETTA_MODEL_API_KEY" } else { "VETTA_GRADER_API_KEY" }
    }
}

pub struct Chat {
    pub endpoint: Endpoint,
    pub transport: Transport,
    pub model: String,
    pub price: Option<Price>,
    /// The user's additions to each request, which win over ours.
    pub parameters: BTreeMap<String, Value>,
}

/// Each message completes a sentence that begins with "the agent" or "the grader".
pub enum ChatError {
    /// The endpoint turned the request down, and may take one of another form.
    Refused(String),
    /// The model ran out of tokens, or was filtered.
    Unfinished(String),
    Broken(String),
    /// The budget kept it from being asked.
    Unasked(StepError),
}

impl From<ChatError> for StepError {
    fn from(error: ChatError) -> Self {
        match error {
            ChatError::Unfinished(why) => Self::Failed(why),
            ChatError::Unasked(error) => error,
            ChatError::Refused(why) | ChatError::Broken(why) => Self::Unavailable(why),
        }
    }
}

impl Chat {
    /// The reply's text, which may be empty. `messages` are pairs of a role and its text.
    pub async fn complete(
        &self,
        messages: &[(&str, String)],
        schema: Option<Value>,
        step: &Step<'_>,
    ) -> Result<String, ChatError> {
        step.meter.check_budget().map_err(ChatError::Unasked)?;
        let request = Request::new(&DIALECT, Method::POST, "/chat/completions".into())
            .json(self.body(messages, schema))
            .idempotent();
        if self.transport.is_paused() {
            (step.on_delay)();
        }
        let attempt = async || {
            step.meter
                .during(self.transport.json_once(&request))
                .await
                .inspect_err(|_| (step.on_delay)())
        };
        let (reply, _) =
            self.transport.retrying(attempt).await.map_err(|error| self.error(&error))?;
        let completion: Completion = tolerant::decode(&reply);
        step.meter.add(completion.tokens(), self.price);
        let of_model = |flaw: &str| format!("model {} {flaw}", self.model);
        match completion.flaw(messages.iter().map(|(_, text)| completion::least_tokens(text)).sum())
        {
            Some(Flaw::Unfinished(flaw)) => Err(ChatError::Unfinished(of_model(flaw))),
            Some(Flaw::Broken(flaw)) => Err(ChatError::Broken(of_model(&flaw))),
            None => Ok(completion.text().unwrap_or_default()),
        }
    }

    fn body(&self, messages: &[(&str, String)], schema: Option<Value>) -> Value {
        // A command's output may echo a key, which is not for this endpoint to see.
        let messages = messages
            .iter()
            .map(|(role, text)| json!({"role": role, "content": self.transport.redact(text)}));
        let mut body = json!({"model": self.model, "messages": Value::from_iter(messages)});
        if let Some(schema) = schema {
            body["response_format"] = json!({
                "type": "json_schema",
                "json_schema": {"name": "verdict", "strict": true, "schema": schema},
            });
        }
        self.parameters.iter().for_each(|(key, value)| body[key] = value.clone());
        body
    }

    fn error(&self, error: &Error) -> ChatError {
        let cause = excerpt(&error.message, ERROR_CHARACTERS);
        let why = format!("got no reply from the model {}: {cause}", self.model);
        let (url, key) = (self.endpoint.flag(), self.endpoint.key_variable());
        match error.kind {
            ErrorKind::Refused { status: 402 | 429, .. } => ChatError::Broken(why),
            ErrorKind::Refused { status: 401, .. } => {
                ChatError::Broken(format!("{why}; check {key}"))
            }
            ErrorKind::Refused { status: 403..=405, .. } => {
                ChatError::Refused(format!("{why}; check {url}, the model's name and {key}"))
            }
            ErrorKind::Refused { .. } => ChatError::Refused(why),
            _ => {
                let in_suite = url.trim_start_matches('-').replace('-', "_");
                ChatError::Broken(format!(
                    "{why}; check {url} (in a suite, `{in_suite}`), and that its server runs"
                ))
            }
        }
    }
}
