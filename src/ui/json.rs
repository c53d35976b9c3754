//! JSON that a CI log cannot take for a command. Its value is unchanged.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use serde::Serialize;

fn defused(json: &str) -> Cow<'_, str> {
    match json.contains("##") {
        true => json.replace("##[", "##\\u005b").replace("##vso[", "##vso\\u005b").into(),
        false => json.into(),
    }
}

pub fn json_line(mut json: String) -> String {
    if let Cow::Owned(changed) = defused(&json) {
        json = changed;
    }
    json.push('\n');
    json
}

/// Indented, and written as it is made, because a report can hold hundreds of megabytes of answers.
pub fn write_json(out: &mut dyn Write, json: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(Defusing(&mut *out), json)?;
    out.write_all(b"\n").and_then(|()| out.flush())
}

/// serde_json writes each run of unescaped text in one piece, so no command can span two writes.
struct Defusing<W>(W);

impl<W: Write> Write for Defusing<W> {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        match piece.contains(&b'#') {
            true => self.0.write_all(defused(&String::from_utf8_lossy(piece)).as_bytes()),
            false => self.0.write_all(piece),
        }
        .map(|()| piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
