//! A model behind an OpenAI-compatible endpoint.

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serde_with::{apply, skip_serializing_none};

use super::StepError;
use crate::{
    api::transport::{Dialect, Request, Transport},
    model::{
        RefusalCode,
        tolerant::{self, List, or_default},
    },
};

static DIALECT: Dialect = Dialect { headers: &[], list_headers: &[], code, hint: |_, _| None };

fn code(code: &str) -> RefusalCode {
    if code == "insufficient_quota" { RefusalCode::SpendLimit } else { RefusalCode::Other }
}

#[skip_serializing_none]
#[derive(Serialize)]
struct CompletionRequest<'a> {
    model: &'a str,
    messages: &'a [Value],
    response_format: Option<Value>,
}

#[apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
struct Completion {
    choices: List<Choice>,
}

#[apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
struct Choice {
    message: Message,
    finish_reason: Option<String>,
}

#[apply(_ => #[serde(default, deserialize_with = "or_default")])]
#[derive(Default, Deserialize)]
struct Message {
    content: Option<String>,
}

pub struct Chat {
    pub transport: Transport,
    pub model: String,
}

impl Chat {
    /// `messages` are pairs of a role and its text.
    pub async fn complete(
        &self,
        messages: &[(&str, String)],
        schema: Option<Value>,
    ) -> Result<String, StepError> {
        let messages: Vec<_> = messages
            .iter()
            .map(|(role, content)| json!({"role": role, "content": content}))
            .collect();
        let ask = |schema: Option<&Value>| {
            let format = schema.map(|schema| {
                json!({
                    "type": "json_schema",
                    "json_schema": {"name": "verdict", "strict": true, "schema": schema},
                })
            });
            let body = CompletionRequest {
                model: &self.model,
                messages: &messages,
                response_format: format,
            };
            self.transport.json(
                Request::new(&DIALECT, Method::POST, "/chat/completions".into())
                    .json(body)
                    .idempotent(),
            )
        };
        let reply = match ask(schema.as_ref()).await {
            // Not every server or model takes a schema, and the prompt asks for the same.
            Err(error) if schema.is_some() && (error.is_refusal(400) || error.is_refusal(422)) => {
                ask(None).await
            }
            reply => reply,
        };
        let advice = "check --model-url, the model's name and VETTA_MODEL_API_KEY";
        let reply = reply.map_err(|error| {
            StepError::Unavailable(format!(
                "got no reply from the model {}: {error}; {advice}",
                self.model
            ))
        })?;
        let Completion { choices } = tolerant::decode(&reply);
        let choice = choices.into_iter().next().unwrap_or_default();
        if schema.is_some() && choice.finish_reason.as_deref() == Some("length") {
            let why = format!("was cut off at the token limit of the model {}", self.model);
            return Err(StepError::Unavailable(why));
        }
        choice.message.content.ok_or_else(|| {
            StepError::Unavailable(format!(
                "got a reply with no text from the model {}",
                self.model
            ))
        })
    }
}
