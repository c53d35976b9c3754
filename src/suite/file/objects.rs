//! Reads JSON objects one at a time: from an array, or one after another as in JSONL.

use std::{
    io::{self, BufRead, Read},
    path::Path,
};

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{
    disk,
    model::{Error, Result, limits},
};

const HINT: &str = r#"write one object a line, as in {"name": "a"}, or one array of objects"#;
const BOM: &[u8] = "\u{FEFF}".as_bytes();

#[derive(Clone, Copy, PartialEq)]
enum State {
    Start,
    Lines,
    InArray,
    AfterArray,
}

pub struct Objects<'a, R> {
    source: R,
    path: &'a Path,
    line: usize,
    state: State,
}

impl<'a, R: BufRead> Objects<'a, R> {
    pub fn new(source: R, path: &'a Path) -> Self {
        Self { source, path, line: 1, state: State::Start }
    }

    /// The next object, and the line on which it begins.
    pub fn next(&mut self) -> Result<Option<(Box<RawValue>, usize)>> {
        loop {
            let next = self.peek().map_err(|error| disk::unreadable(self.path, error))?;
            self.state = match (self.state, next) {
                (State::InArray, None) => return Err(self.refuse("the array is never closed")),
                (_, None) => return Ok(None),
                (State::AfterArray, _) => return Err(self.refuse("more follows the array")),
                (State::Start, Some(b'{')) => {
                    self.state = State::Lines;
                    return self.object().map(Some);
                }
                (_, Some(b'{')) => return self.object().map(Some),
                (State::Start, Some(b'[')) | (State::InArray, Some(b',')) => State::InArray,
                (State::InArray, Some(b']')) => State::AfterArray,
                _ => return Err(self.refuse("not a JSON object")),
            };
            self.source.consume(1);
        }
    }

    /// The next byte that is not blank. Files that were joined keep the BOM of each.
    fn peek(&mut self) -> io::Result<Option<u8>> {
        let mut previous = 0;
        while let Some(&byte) = self.source.fill_buf()?.first() {
            if !(byte.is_ascii_whitespace() || BOM.contains(&byte)) {
                return Ok(Some(byte));
            }
            self.line += usize::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
            previous = byte;
            self.source.consume(1);
        }
        Ok(None)
    }

    fn object(&mut self) -> Result<(Box<RawValue>, usize)> {
        let mut source = self.source.by_ref().take(limits::INPUT_BYTES as u64);
        match Box::<RawValue>::deserialize(&mut serde_json::Deserializer::from_reader(&mut source))
        {
            Ok(object) => {
                let line = self.line;
                self.line += disk::line_breaks(object.get().as_bytes());
                Ok((object, line))
            }
            Err(_) if source.limit() == 0 => {
                let limit = limits::INPUT_BYTES / limits::MIB;
                Err(self.refuse(&format!("this object is over the limit of {limit} MiB")))
            }
            Err(error) if error.is_eof() => Err(self.refuse("this object is never closed")),
            Err(error) => {
                let why = without_position(&error);
                if why.contains("unicode") {
                    return Err(disk::not_utf8(self.place()));
                }
                // The parser has taken the word's first letter.
                let rest = self.source.fill_buf().unwrap_or_default();
                if let Some(word) =
                    ["NaN", "Infinity"].iter().find(|word| rest.starts_with(&word.as_bytes()[1..]))
                {
                    let hint = "Python writes it for a missing number; write null in its place, as pandas' to_json does";
                    return Err(
                        Error::usage(format!("`{word}` is not JSON"), hint).at(self.place())
                    );
                }
                let at = match error.line() {
                    0 | 1 => format!("column {}", error.column()),
                    within => format!("line {}, column {}", self.line + within - 1, error.column()),
                };
                Err(self.refuse(&format!("not valid JSON at {at}: {why}")))
            }
        }
    }

    fn place(&self) -> String {
        format!("{}:{}", self.path.display(), self.line)
    }

    fn refuse(&self, why: &str) -> Error {
        Error::usage(why, HINT).at(self.place())
    }
}

/// The parser counts from the start of what it was given, and not of the file.
pub fn without_position(error: &serde_json::Error) -> String {
    let text = error.to_string();
    text.rsplit_once(" at line ").map_or(text.as_str(), |(why, _)| why).into()
}
