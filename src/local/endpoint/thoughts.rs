//! Tells a model's words from the thoughts that it left in front of them.

use serde::de::IgnoredAny;

use super::pieces::{Piece, pieces};

/// What opens thoughts, and what closes them.
pub type Tags = (&'static str, &'static str);

/// Those that open models use. Some servers drop gpt-oss's tokens, and leave the words between them.
pub const THOUGHTS: [Tags; 10] = [
    ("<think>", "</think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<seed:think>", "</seed:think>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<unused94>", "<unused95>"),
    ("<|channel>thought", "<channel|>"),
    ("<|channel|>analysis", "<|channel|>final"),
    ("<|start|>assistant<|channel|>analysis", "assistantfinal"),
];

/// The text after all thoughts, or `None` if they never end.
pub fn words(reply: &str) -> Option<&str> {
    let words = THOUGHTS.into_iter().try_fold(reply, after_thoughts)?;
    // gpt-oss wraps its final message in tokens.
    Some(match words.split_once("<|message|>") {
        Some((head, message)) if head.is_empty() || head.starts_with("<|constrain|>") => {
            message.trim_end().trim_end_matches("<|return|>").trim_end_matches("<|end|>")
        }
        _ => words,
    })
}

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
            ("[THINK]30?[/THINK]20", Some("20")),
            ("<|channel>thought\n30?<channel|>20", Some("20")),
            (
                "<|channel|>analysis<|message|>30?<|end|><|start|>assistant<|channel|>final<|message|>20<|return|>",
                Some("20"),
            ),
            ("analysis30?assistantfinal20", Some("20")),
            ("<|channel>thought\n30?", None),
            ("\n<think>30?", None),
            ("<think>30?</think><think>25?", None),
        ] {
            assert_eq!(super::words(reply), words, "{reply}");
        }
    }
}
