//! Removes secrets from what a server sends, since servers and agents sometimes echo them.

use std::{borrow::Cow, cell::RefCell};

use secrecy::{ExposeSecret, SecretString};

/// A shorter one may be a word such as `local`, and redacting it would damage ordinary text.
const SHORTEST_SECRET: usize = 12;
const REDACTED: &str = "[redacted]";

pub struct Secrets {
    keys: Vec<SecretString>,
    /// Tokens and the values of headers, which are secret even when short.
    values: RefCell<Vec<SecretString>>,
}

impl Secrets {
    pub fn new(keys: Vec<SecretString>) -> Self {
        Self { keys, values: RefCell::default() }
    }

    pub fn add(&self, value: &str) {
        let mut values = self.values.borrow_mut();
        // Of `Bearer TOKEN`, a server may echo the token alone.
        for part in [Some(value), value.split_whitespace().last()].into_iter().flatten() {
            if !part.is_empty() && values.iter().all(|known| known.expose_secret() != part) {
                values.push(part.into());
            }
        }
    }

    pub fn redact<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let mut text = Cow::Borrowed(text);
        for secret in
            self.keys.iter().chain(&*self.values.borrow()).map(ExposeSecret::expose_secret)
        {
            if secret.len() >= SHORTEST_SECRET && text.contains(secret) {
                text = text.replace(secret, REDACTED).into();
            }
        }
        text
    }

    /// Nothing is decided by an error's words, so short values go too, where they stand alone.
    pub fn redact_error(&self, message: &str) -> String {
        let without =
            |text: String, value: &SecretString| without_word(&text, value.expose_secret());
        self.values.borrow().iter().fold(self.redact(message).into(), without)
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
        ["ml", "Bearer 0123456789ab"].into_iter().for_each(|value| secrets.add(value));
        let text = "local html of ml: x0123456789ab";
        assert_eq!(secrets.redact(text), "local html of ml: x[redacted]");
        assert_eq!(secrets.redact_error(text), "local html of [redacted]: x[redacted]");
    }
}
