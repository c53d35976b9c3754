//! Reads what an OpenAI-compatible endpoint replies: the model's words, or why they are of no use.

use serde_json::Value;
use unicode_width::UnicodeWidthChar;

use crate::{
    api::transport::{self, InnerError},
    model::{
        Tokens,
        tolerant::{self, List},
    },
};

// Parts of a `finish_reason`. Servers have too many words for a good ending to list those.
const CUT: [&str; 3] = ["length", "max_", "limit"];
const FILTERED: [&str; 6] = ["filter", "safety", "recitation", "prohibited", "block", "guardrail"];
const BROKEN: [&str; 6] = ["error", "abort", "cancel", "insufficient", "timeout", "rate_limit"];

/// It comes as a 429, and no wait clears it.
pub const SPENT_QUOTA: &str = "insufficient_quota";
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
        completion_tokens: Option<f64>,
        total_tokens: Option<f64>,
        prompt_tokens_details: PromptDetails,
        cache_read_input_tokens: f64,
        cache_creation_input_tokens: f64,
    }

    struct PromptDetails {
        cached_tokens: f64,
    }
);

/// Each ends a sentence that begins "the model".
#[derive(Debug, PartialEq)]
pub enum Flaw {
    /// What the model wrote led to this.
    Unfinished(&'static str),
    Broken(String),
}

/// No tokenizer makes fewer of a text. A word takes one, and in a script without spaces, so do a
/// few letters.
pub fn least_tokens(text: &str) -> usize {
    let share = |letter: char| match letter {
        _ if letter.is_alphabetic() && letter.width() == Some(2) => 1.0 / 3.0,
        // Thai, Lao, Tibetan, Burmese and Khmer.
        '\u{E00}'..='\u{109F}' | '\u{1780}'..='\u{17FF}' => 1.0 / 6.0,
        _ => 0.0,
    };
    let words =
        text.split(|c: char| c.is_whitespace() || (c.is_ascii_punctuation() && !"'_-".contains(c)));
    let tokens = |word: &str| (word.chars().map(share).sum::<f64>() as usize).max(1);
    words.filter(|word| !word.is_empty()).map(tokens).sum()
}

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
    /// `None` if the endpoint does not count them.
    pub fn tokens(&self) -> Option<Tokens> {
        let Usage { completion_tokens, total_tokens, .. } = self.usage;
        let input = self.usage.prompt_tokens()? as f64;
        // Some servers bill for thoughts, and count them only in the total.
        let rest = total_tokens.map(|total| total - input).filter(|rest| *rest > 0.0);
        let output = completion_tokens.into_iter().chain(rest).reduce(f64::max)?;
        Some(Tokens { input: input as u64, output: output as u64 })
    }

    /// Why the reply must not be used. Its prompt has at least `least_tokens`.
    pub fn flaw(&self, least_tokens: usize) -> Option<Flaw> {
        if let Some(tokens) = self.usage.prompt_tokens().filter(|tokens| *tokens < least_tokens) {
            return Some(Flaw::Broken(format!(
                "read {tokens} tokens of a prompt that has at least {least_tokens}, so its server \
             cut the prompt; raise the server's context size"
            )));
        }
        let Some(choice) = self.choices.first() else {
            return Some(Flaw::Broken("sent a reply with no `choices`; check its address".into()));
        };
        let reason = choice.finish_reason.to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| reason.contains(word));
        if has(&BROKEN) {
            Some(Flaw::Broken("ended its reply with an error".into()))
        } else if has(&CUT) {
            let why =
                "was cut off at its token limit; raise `max_tokens` or the server's context size";
            Some(Flaw::Unfinished(why))
        } else {
            has(&FILTERED).then_some(Flaw::Unfinished("was stopped by a content filter"))
        }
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
        _ if labels.concat().contains(SPENT_QUOTA) => false,
        Some(status) => transport::is_transient(status),
        None => !LASTING_ERRORS.iter().any(|word| labels.concat().contains(word)),
    };
    let message = error_message(error).or(error_message(reply)).unwrap_or(error.to_string());
    let follows_work = tolerant::decode::<Completion>(reply).tokens().is_some();
    Some(InnerError { message, status, is_transient, follows_work })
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
                decode::<Completion>(&json!({"choices": [{}], "usage": usage})).flaw(100).is_some(),
                is_cut,
                "{usage}"
            );
        }
    }

    #[test]
    fn a_prompt_has_a_least_count_of_tokens_in_any_script() {
        assert_eq!(least_tokens("It's a well-known fact: {\"a\":[1,2]}"), 7);
        for (words, least) in
            [("订单已退款。", 166), ("ご注文を返金します", 300), ("คืนเงินแล้ว", 183)]
        {
            assert!(least_tokens(&words.repeat(100)).abs_diff(least) <= 1, "{words}");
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
