//! Removes secrets from what a server sends, since servers and agents sometimes echo them.

use std::{borrow::Cow, cell::RefCell};

use secrecy::{ExposeSecret, SecretString};
use serde_json::Value;

/// A shorter one may be a word such as `local`, and redacting it would damage ordinary text.
const SHORTEST_SECRET: usize = 12;
const REDACTED: &str = "[redacted]";
const CREDENTIAL_WORDS: [&str; 8] =
    ["auth", "cookie", "credential", "jwt", "key", "password", "secret", "token"];

#[derive(Default)]
pub struct Secrets {
    /// These go from every reply.
    credentials: RefCell<Vec<SecretString>>,
    /// These go from errors, even when short.
    values: RefCell<Vec<SecretString>>,
}

/// Of `Bearer TOKEN`, a server may echo the token alone.
fn remember(list: &RefCell<Vec<SecretString>>, value: &str) {
    let mut list = list.borrow_mut();
    for part in [Some(value), value.split_whitespace().last()].into_iter().flatten() {
        if !part.is_empty() && list.iter().all(|known| known.expose_secret() != part) {
            list.push(part.into());
        }
    }
}

fn without_long<'a>(text: &'a str, secrets: &[SecretString]) -> Cow<'a, str> {
    let mut text = Cow::Borrowed(text);
    for secret in secrets.iter().map(ExposeSecret::expose_secret) {
        if secret.len() >= SHORTEST_SECRET && text.contains(secret) {
            text = text.replace(secret, REDACTED).into();
        }
    }
    text
}

impl Secrets {
    pub fn new(keys: Vec<SecretString>) -> Self {
        Self { credentials: keys.into(), ..Self::default() }
    }

    pub fn add_token(&self, token: &str) {
        remember(&self.credentials, token);
        remember(&self.values, token);
    }

    /// Other headers often hold a project's name or an id, which a reply needs unchanged.
    pub fn add_header(&self, name: &str, value: &str) {
        let is_credential = CREDENTIAL_WORDS.iter().any(|word| name.contains(word))
            || value.to_ascii_lowercase().starts_with("bearer ");
        if is_credential { self.add_token(value) } else { remember(&self.values, value) }
    }

    pub fn redact<'a>(&self, text: &'a str) -> Cow<'a, str> {
        without_long(text, &self.credentials.borrow())
    }

    /// Nothing is decided by an error's words, so short values go too, where they stand alone.
    pub fn redact_error(&self, message: &str) -> String {
        let values = self.values.borrow();
        let without =
            |text: String, value: &SecretString| without_word(&text, value.expose_secret());
        values.iter().fold(without_long(&self.redact(message), &values).into(), without)
    }

    /// For the errors that come inside a successful reply, as events do.
    pub fn redact_errors_in(&self, reply: &mut Value) {
        if self.values.borrow().is_empty() {
            return;
        }
        if let Some(Value::String(message)) = reply.pointer_mut("/error/message") {
            *message = self.redact_error(message);
        }
        let rows = reply.get_mut("data").and_then(Value::as_array_mut);
        rows.into_iter().flatten().for_each(|row| self.redact_errors_in(row));
    }
}

fn without_word(text: &str, word: &str) -> String {
    let (mut kept, mut copied) = (String::new(), 0);
    for (at, _) in text.match_indices(word) {
        let end = at + word.len();
        if !text[..at].ends_with(char::is_alphanumeric)
            && !text[end..].starts_with(char::is_alphanumeric)
        {
            kept.extend([&text[copied..at], REDACTED]);
            copied = end;
        }
    }
    kept + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_value_goes_only_from_errors_and_only_as_a_word() {
        let secrets = Secrets::new(vec!["local".into()]);
        ["ml", "Bearer 0123456789ab"]
            .into_iter()
            .for_each(|value| secrets.add_header("x-gate", value));
        let text = "local html of ml: x0123456789ab";
        assert_eq!(secrets.redact(text), "local html of ml: x[redacted]");
        assert_eq!(secrets.redact_error(text), "local html of [redacted]: x[redacted]");
    }
}
