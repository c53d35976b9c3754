//! A server's text as JSON.

use serde_json::Value;

use crate::model::{Error, limits};

pub enum Unreadable {
    NotJson,
    TooDeep(Error),
}

pub fn parse(text: &str) -> Result<Value, Unreadable> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&mend_surrogates(text))).map_err(
        |error| match error.to_string().starts_with("recursion limit") {
            true => Unreadable::TooDeep(Error::failed(format!(
                "the service sent JSON nested past the limit of {} levels",
                limits::JSON_DEPTH
            ))),
            false => Unreadable::NotJson,
        },
    )
}

/// A service that cuts text in the middle of an emoji escapes half a surrogate pair. That is
/// valid JSON which serde_json refuses, and it must not cost a verdict.
fn mend_surrogates(text: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut mended = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find('\\') {
        let (before, escape) = rest.split_at(at);
        let (length, keep) = match (unit(escape), escape.get(6..).and_then(unit)) {
            (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => (12, true),
            (Some(0xD800..0xE000), _) => (6, false),
            _ if escape.starts_with("\\\\") => (2, true),
            _ => (1, true),
        };
        mended += before;
        mended += if keep { &escape[..length] } else { "\u{FFFD}" };
        rest = &escape[length..];
    }
    mended + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_surrogate_pair_costs_one_character() {
        let parsed = parse(r#""\ud83d \ud83d\ude00 \\ud83d \ude00""#).ok().unwrap();
        assert_eq!(parsed, "\u{FFFD} 😀 \\ud83d \u{FFFD}");
    }

    #[test]
    fn nesting_is_bounded() {
        let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
        assert!(parse(&nested(limits::JSON_DEPTH - 1)).is_ok());
        assert!(matches!(parse(&nested(limits::JSON_DEPTH + 1)), Err(Unreadable::TooDeep(_))));
    }
}
