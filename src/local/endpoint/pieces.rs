//! Splits a model's reply into its JSON objects and the prose between them.

use std::{borrow::Cow, io::Cursor, sync::LazyLock};

use regex::{Captures, Regex};
use serde::{Deserialize, de::IgnoredAny};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Piece<'a> {
    /// Broken JSON is prose too.
    Prose(&'a str),
    Object(&'a str),
}

impl<'a> Piece<'a> {
    pub fn text(self) -> &'a str {
        let (Self::Prose(text) | Self::Object(text)) = self;
        text
    }
}

/// Prose and objects by turns, with prose at both ends. A parse that fails goes on from the byte
/// where it failed, so the time is linear, whatever braces the text holds.
pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut prose_start, mut next) = (Vec::new(), 0, 0);
    while let Some(skipped) = text.as_bytes()[next..].iter().position(|byte| *byte == b'{') {
        let start = next + skipped;
        let mut rest = Cursor::new(&text.as_bytes()[start..]);
        let parsed = IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(&mut rest));
        next = start + rest.position() as usize;
        if parsed.is_ok() {
            pieces.extend([
                Piece::Prose(&text[prose_start..start]),
                Piece::Object(&text[start..next]),
            ]);
            prose_start = next;
        } else {
            next = (next - 1).max(start + 1);
        }
    }
    pieces.push(Piece::Prose(&text[prose_start..]));
    pieces
}

/// Models write `\$` in a string, and a comma before a closing bracket. JSON allows neither.
pub fn mended(text: &str) -> Cow<'_, str> {
    static SLIP: LazyLock<Regex> = LazyLock::new(|| {
        let escape = r#"(?<escape>\\(?:["\\/bfnrt]|u[[:xdigit:]]{4}))"#;
        Regex::new(&format!(r"{escape}|\\|,(?<end>[ \t\r\n]*[}}\]])"))
            .expect("the pattern is fixed")
    });
    SLIP.replace_all(text, |found: &Captures| {
        found.name("escape").or(found.name("end")).map_or(r"\\", |kept| kept.as_str()).to_owned()
    })
}

#[cfg(test)]
mod tests {
    use super::{Piece::*, *};

    #[test]
    fn an_object_is_found_after_any_braces_that_are_not_json() {
        let object = r#"{"a": ["}", {"b": "é"}]}"#;
        for prose in ["", "{order} ", "{{", "} {é", "{\"a\" ", "{\"never closed\n"] {
            let text = format!("{prose}{object}{{");
            assert_eq!(pieces(&text), [Prose(prose), Object(object), Prose("{")], "{text}");
        }
    }

    #[test]
    fn an_object_inside_a_broken_one_is_prose() {
        let text = r#"{"example": {"a": 1},}"#;
        assert_eq!(pieces(text), [Prose(text)]);
    }
}
