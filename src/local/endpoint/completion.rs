//! Reads what an OpenAI-compatible endpoint replies: the model's words, or why they are of no use.

use serde_json::Value;

use crate::{
    api::transport::{self, InnerError},
    model::tolerant::{self, List},
};

/// Parts of a `finish_reason`. Servers have too many words for a good ending to list those.
const FLAWED_ENDINGS: [(&[&str], &str); 3] = [
    (
        &["length", "max_", "limit"],
        "was cut off at its token limit; raise `max_tokens` or the server's context size",
    ),
    (
        &["filter", "safety", "recitation", "prohibited", "block", "guardrail"],
        "was stopped by a content filter",
    ),
    (&["error", "abort", "cancel", "insufficient", "timeout"], "ended its reply with an error"),
];
/// Parts of the codes and types of errors that no retry clears.
const LASTING_ERRORS: [&str; 8] =
    ["invalid", "not_found", "unsupported", "auth", "permission", "quota", "context", "filter"];

tolerant::types!(
    pub struct Completion {
        choices: List<Choice>,
        usage: Usage,
    }

    struct Choice {
        message: Message,
        finish_reason: String,
    }

    struct Message {
        /// A text, or a list of parts.
        content: Value,
        refusal: Option<String>,
    }

    struct Usage {
        prompt_tokens: f64,
        prompt_tokens_details: PromptDetails,
        cache_read_input_tokens: f64,
        cache_creation_input_tokens: f64,
    }

    struct PromptDetails {
        cached_tokens: f64,
    }
);

impl Usage {
    /// With the cached ones. `None` if the endpoint does not count.
    fn prompt_tokens(&self) -> Option<usize> {
        // `cached_tokens` is meant to be a part of `prompt_tokens`, so a larger one was left out.
        let left_out = Some(self.prompt_tokens_details.cached_tokens)
            .filter(|cached| *cached > self.prompt_tokens);
        let cached = self.cache_read_input_tokens + self.cache_creation_input_tokens;
        let all = self.prompt_tokens + left_out.unwrap_or_default().max(cached);
        (self.prompt_tokens > 0.0).then_some(all as usize)
    }
}

impl Completion {
    /// Why the reply must not be used, as the end of a sentence that begins "the model".
    pub fn flaw(&self, prompt_words: usize) -> Option<String> {
        // No tokenizer makes fewer tokens than there are words.
        if let Some(tokens) = self.usage.prompt_tokens().filter(|tokens| *tokens < prompt_words) {
            return Some(format!(
                "read {tokens} tokens of a prompt of {prompt_words} words, so its server cut the \
                 prompt; raise the server's context size"
            ));
        }
        let reason = self.choices.first()?.finish_reason.to_lowercase();
        let flaw =
            FLAWED_ENDINGS.iter().find(|(words, _)| words.iter().any(|word| reason.contains(word)));
        flaw.map(|(_, flaw)| (*flaw).into())
    }

    /// Without reasoning fields and parts.
    pub fn text(&self) -> Option<String> {
        let Message { content, refusal } = &self.choices.first()?.message;
        let Some(parts) = content.as_array() else {
            let said = content.as_str().filter(|text| !text.is_empty());
            return said.map(String::from).or(refusal.clone());
        };
        let is_thought = |part: &Value| {
            let kind = part["type"].as_str().unwrap_or_default();
            part["thought"] == true
                || ["think", "thought", "reason"].iter().any(|word| kind.contains(word))
        };
        let said = parts.rsplit(is_thought).next()?.iter();
        let texts: Vec<_> =
            said.filter_map(|part| part.as_str().or(part["text"].as_str())).collect();
        (!texts.is_empty()).then(|| texts.concat())
    }
}

pub fn inner_error(reply: &Value) -> Option<InnerError> {
    let is_given = |error: &&Value| match error {
        Value::String(message) => !message.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        other => **other == true,
    };
    let holders = [reply, &reply[0], &reply["choices"][0]];
    let error = holders.map(|holder| &holder["error"]).into_iter().find(is_given);
    let is_bare_error =
        reply["choices"][0].is_null() && error_message(reply).is_some_and(|text| !text.is_empty());
    let error = error.or(is_bare_error.then_some(reply))?;
    let labels = ["code", "status", "type"].map(|key| error[key].to_string().to_lowercase());
    let mut numbers = labels.iter().filter_map(|label| label.trim_matches('"').parse().ok());
    let status = numbers.find(|number| (400..600).contains(number));
    let is_transient = match status {
        Some(status) => transport::is_transient(status),
        None => !LASTING_ERRORS.iter().any(|word| labels.concat().contains(word)),
    };
    let message = error_message(error).or(error_message(reply)).unwrap_or(error.to_string());
    Some(InnerError { message, status, is_transient })
}

/// Servers nest it in many ways.
pub fn error_message(error: &Value) -> Option<String> {
    match error {
        Value::String(message) => Some(message.clone()),
        Value::Array(errors) => error_message(errors.first()?),
        _ => ["message", "error", "detail", "msg"]
            .iter()
            .find_map(|key| error_message(error.get(key)?)),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::model::tolerant::decode;

    #[test]
    fn only_the_parts_after_the_reasoning_are_text() {
        let text = |content| {
            decode::<Completion>(&json!({"choices": [{"message": {"content": content}}]})).text()
        };
        let parts =
            json!([{"text": "draft"}, {"type": "reasoning", "text": "no"}, {"text": "a"}, "b"]);
        assert_eq!(text(parts), Some("ab".into()));
        assert_eq!(text(json!([{"thought": true, "text": "draft"}])), None);
    }

    #[test]
    fn a_prompt_of_100_words_is_cut_if_fewer_tokens_were_read() {
        let cached = |all, cached| json!({"prompt_tokens": all, "prompt_tokens_details": {"cached_tokens": cached}});
        for (usage, is_cut) in [
            (json!({"prompt_tokens": 99.0}), true),
            (json!({"prompt_tokens": 100}), false),
            (json!({"prompt_tokens": 0}), false),
            (json!({"prompt_tokens": 60, "cache_read_input_tokens": 60}), false),
            (cached(5, 95), false),
            (cached(60, 59), true),
        ] {
            assert_eq!(
                decode::<Completion>(&json!({"usage": usage})).flaw(100).is_some(),
                is_cut,
                "{usage}"
            );
        }
    }

    #[test]
    fn an_error_is_found_in_any_shape_and_retried_unless_it_will_last() {
        for (reply, is_transient) in [
            (json!({"error": "why"}), true),
            (json!({"detail": "why"}), true),
            (json!({"error": true, "message": "why"}), true),
            (json!({"error": {"code": "429", "message": "why"}}), true),
            (json!({"choices": [{"error": {"code": 502, "message": "why"}}]}), true),
            (json!([{"error": {"code": 400, "message": "why"}}]), false),
            (json!({"object": "error", "type": "invalid_request_error", "message": "why"}), false),
        ] {
            let error = inner_error(&reply).unwrap();
            assert_eq!(
                (error.message.as_str(), error.is_transient),
                ("why", is_transient),
                "{reply}"
            );
        }
        assert!(
            [json!(null), json!(false), json!({})]
                .iter()
                .all(|none| inner_error(&json!({"error": none})).is_none())
        );
    }
}
