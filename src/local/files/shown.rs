//! What a model judge is shown of a session's files.

use std::io::{self, Read};

use super::Output;
use crate::model::{SessionFile, limits};

/// As git does, this much of a file decides whether it is text.
pub const START_BYTES: u64 = 8_000;

pub struct ShownFile {
    pub listed: SessionFile,
    /// All of it, or `None` if it is no text.
    pub text: Option<String>,
}

/// Text in an old encoding counts, since most of it can be read.
pub fn is_text(start: &[u8]) -> bool {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(start);
    let has_controls =
        || text.contains(|c: char| c.is_control() && !c.is_whitespace() && c != '\x1b');
    !(text.contains('\0') || (is_malformed && has_controls()))
}

impl ShownFile {
    /// An error past the limits, since a judge must never take a part for the whole.
    pub fn all(outputs: &[Output]) -> io::Result<Vec<Self>> {
        let over = |limit: String| {
            io::Error::other(format!(
                "they are over a judge's limit of {limit}; check them with a command"
            ))
        };
        if outputs.len() > limits::JUDGED_FILES {
            return Err(over(format!("{} files", limits::JUDGED_FILES)));
        }
        let mut room = limits::JUDGED_BYTES;
        let show = |output: &Output| {
            let (mut file, mut bytes) = (output.open()?, Vec::new());
            file.by_ref().take(START_BYTES).read_to_end(&mut bytes)?;
            let mut text = None;
            if is_text(&bytes) {
                file.take(room as u64 + 1).read_to_end(&mut bytes)?;
                let limit = || {
                    over(format!(
                        "{} MiB of text, at {}",
                        limits::JUDGED_BYTES / limits::MIB,
                        output.listed.name
                    ))
                };
                room = room.checked_sub(bytes.len()).ok_or_else(limit)?;
                text = Some(encoding_rs::UTF_8.decode(&bytes).0.into());
            }
            Ok(Self { listed: output.listed.clone(), text })
        };
        outputs.iter().map(show).collect()
    }
}
