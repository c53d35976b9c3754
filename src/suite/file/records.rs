//! Splits CSV or TSV into records, each with its line.
//!
//! The parser accepts any quoting, and would let a stray quote swallow rows. So each cell is made
//! from the bytes that the parser read for it, where that shows.

use std::{io::BufRead, path::Path};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::{
    disk,
    model::{Error, Result, limits},
};

const QUOTE_HINT: &str =
    r#"close the quote; a quote inside a quoted cell is written twice, as in "5"" nail""#;

#[derive(Clone, Default)]
pub struct Record {
    pub line: usize,
    pub cells: Vec<String>,
    /// Why it cannot be used. Above the header that does not matter.
    pub flaw: Option<Error>,
}

/// Some Windows programs end a file with Ctrl-Z.
fn is_blank(cell: &str) -> bool {
    matches!(cell.trim(), "" | "\u{1A}")
}

impl Record {
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !is_blank(cell)).count()
    }

    /// Up to the last cell that is filled. Spreadsheets pad some rows, and cut others short.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !is_blank(cell)).map_or(0, |last| last + 1)
    }

    pub fn is_empty(&self) -> bool {
        self.flaw.is_none() && self.filled() == 0
    }
}

pub struct Records<'a, R> {
    source: R,
    path: &'a Path,
    delimiter: u8,
    parser: Reader,
    line: usize,
    /// The last record ended with a CR, so an LF may still belong to its line end.
    after_cr: bool,
}

impl<'a, R: BufRead> Records<'a, R> {
    pub fn new(source: R, path: &'a Path, delimiter: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(delimiter).build();
        Self { source, path, delimiter, parser, line: 1, after_cr: false }
    }

    pub fn next(&mut self) -> Result<Option<Record>> {
        let mut record = Record { line: self.line, cells: Vec::new(), flaw: None };
        let (mut bytes, mut room, mut unused) = (Vec::new(), limits::INPUT_BYTES, [0; 512]);
        loop {
            let input =
                self.source.fill_buf().map_err(|error| disk::unreadable(self.path, error))?;
            let (result, read, _) = self.parser.read_field(input, &mut unused);
            bytes.extend_from_slice(&input[..read]);
            self.source.consume(read);
            room = room.checked_sub(read).ok_or_else(|| {
                let limit = limits::INPUT_BYTES / limits::MIB;
                let message =
                    format!("this row is over the limit of {limit} MiB, or has an unclosed quote");
                Error::usage(message, QUOTE_HINT).at(self.place(record.line))
            })?;
            let record_end = match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
                ReadFieldResult::End => return Ok(None),
                ReadFieldResult::Field { record_end } => record_end,
            };
            let mut raw = bytes.as_slice();
            if record.cells.is_empty() {
                raw = self.skip_empty_lines(raw);
                record.line = self.line;
            }
            // Unless the file ended, the last byte is the delimiter or the line end.
            let cell =
                self.cell(&raw[..raw.len().saturating_sub(read.min(1))], record.cells.len() + 1);
            record.cells.push(cell.unwrap_or_else(|flaw| {
                record.flaw.get_or_insert(flaw);
                String::new()
            }));
            self.line += disk::line_breaks(raw);
            self.after_cr = raw.ends_with(b"\r");
            if record_end {
                return Ok(Some(record));
            }
            bytes.clear();
        }
    }

    fn skip_empty_lines<'b>(&mut self, raw: &'b [u8]) -> &'b [u8] {
        let (ends, rest) =
            raw.split_at(raw.iter().take_while(|byte| b"\r\n".contains(byte)).count());
        self.line +=
            disk::line_breaks(ends) - usize::from(self.after_cr && ends.starts_with(b"\n"));
        rest
    }

    fn cell(&self, raw: &[u8], number: usize) -> Result<String> {
        let text = str::from_utf8(raw).ok().filter(|text| !text.contains('\0'));
        let text = text.ok_or_else(|| disk::not_utf8(self.place(self.line)))?;
        let is_balanced = text.matches('"').count() % 2 == 0;
        if text.starts_with(' ') && text.trim_start().starts_with('"') && !is_balanced {
            let message = format!("column {number} has a space before its opening quote");
            return Err(Error::usage(message, "remove the space").at(self.place(self.line)));
        }
        let Some(quoted) = text.strip_prefix('"') else { return Ok(text.into()) };
        let inner = quoted.trim_end_matches(' ').strip_suffix('"');
        match inner.filter(|inner| !inner.replace(r#""""#, "").contains('"')) {
            Some(inner) => Ok(disk::plain_line_ends(&inner.replace(r#""""#, "\""))),
            // Text such as `"Hi", she said` from a writer that quotes nothing.
            None if is_balanced && !text.contains(['\r', '\n', self.delimiter.into()]) => {
                Ok(text.into())
            }
            None => {
                let message = format!("column {number} has an unclosed quote");
                Err(Error::usage(message, QUOTE_HINT).at(self.place(self.line)))
            }
        }
    }

    fn place(&self, line: usize) -> String {
        format!("{}:{line}", self.path.display())
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    fn read(text: &str, buffer: usize) -> Vec<Record> {
        let source = BufReader::with_capacity(buffer, text.as_bytes());
        let mut records = Records::new(source, Path::new("t"), b',');
        std::iter::from_fn(|| records.next().unwrap()).collect()
    }

    #[test]
    fn what_a_writer_quotes_reads_back_with_its_lines() {
        let (mut random, pieces) =
            (fastrand::Rng::with_seed(4), ["a", "é", "\"", ",", "\n", " ", ""]);
        for _ in 0..2000 {
            let (end, mut text, mut rows) =
                (["\n", "\r\n", "\r"][random.usize(..3)], String::new(), Vec::new());
            for _ in 0..random.usize(1..5) {
                text += &"\n".repeat(random.usize(..2) + usize::from(!rows.is_empty()));
                let cells = [(); 2]
                    .map(|()| String::from_iter([(); 3].map(|()| pieces[random.usize(..7)])));
                rows.push((text.matches('\n').count() + 1, cells.to_vec()));
                let written =
                    cells.map(|cell| match cell.contains(['"', ',', '\n']) || random.bool() {
                        true => format!("\"{}\"", cell.replace('"', "\"\"")),
                        false => cell,
                    });
                text += &written.join(",");
            }
            let text = (text + &"\n".repeat(random.usize(..3))).replace('\n', end);
            let found = read(&text, random.usize(4..20));
            assert!(found.iter().all(|record| record.flaw.is_none()), "{text:?}");
            assert_eq!(
                Vec::from_iter(found.into_iter().map(|one| (one.line, one.cells))),
                rows,
                "{text:?}"
            );
        }
    }

    #[test]
    fn a_stray_quote_swallows_no_row_and_no_cell() {
        for text in ["1,\"a\n2,b\n", "1,\"a", "1,\"a\n2,\"b\"\n", "1,\"a,\"b\"\n"] {
            assert!(
                read(text, 64)[0].flaw.as_ref().unwrap().message.starts_with("t:1: column 2"),
                "{text:?}"
            );
        }
        assert_eq!(read("\"Hi\" she said,5\" nail", 64)[0].cells, ["\"Hi\" she said", "5\" nail"]);
    }
}
