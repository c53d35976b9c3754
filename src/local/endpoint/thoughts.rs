//! Tells a model's words from the thoughts that it left in front of them.

use serde::de::IgnoredAny;

use super::pieces::{Piece, pieces};

/// What opens thoughts, and what closes them.
pub type Tags = (&'static str, &'static str);

pub const THINK: Tags = ("<think>", "</think>");

/// The text after the thoughts, or `None` if they never end. Some chat templates write the opening
/// tag into the prompt, so a closing one is enough. A tag inside a JSON string is no tag.
pub fn after_thoughts(reply: &str, (open, close): Tags) -> Option<&str> {
    let mut words = reply;
    if reply.contains(close) && serde_json::from_str::<IgnoredAny>(reply).is_err() {
        let mut offset = 0;
        for piece in pieces(reply) {
            if let Piece::Prose(prose) = piece
                && let Some(at) = prose.rfind(close)
            {
                words = without_blank_start(&reply[offset + at + close.len()..]);
            }
            offset += piece.text().len();
        }
    }
    (!words.trim_start().starts_with(open)).then_some(words)
}

/// The first line keeps its indent, as it may be code.
fn without_blank_start(text: &str) -> &str {
    let blanks = &text[..text.len() - text.trim_start().len()];
    &text[blanks.rfind('\n').map_or(blanks.len(), |at| at + 1)..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_follows_the_last_thought_is_said() {
        let json = r#"{"leak": "</think>"}"#;
        for (reply, words) in [
            ("<think>30?</think> \n\n  20", Some("  20")),
            ("30?</think>25?</think> 20", Some("20")),
            ("  Use a <think> tag", Some("  Use a <think> tag")),
            (json, Some(json)),
            (r#"["</think>"]"#, Some(r#"["</think>"]"#)),
            (&format!("<think>{json}</think>{json}"), Some(json)),
            ("\n<think>30?", None),
            ("<think>30?</think><think>25?", None),
        ] {
            assert_eq!(after_thoughts(reply, THINK), words, "{reply}");
        }
    }
}
