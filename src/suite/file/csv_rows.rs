//! The rows of a CSV or TSV dataset, whose delimiter has to be found.

use std::{io::BufRead, iter, path::Path};

use encoding_rs::Encoding;

use super::{
    records::{Record, Records},
    row::{Column, Row},
    table::Header,
};
use crate::{
    disk,
    model::{Error, Result},
};

/// The first of `delimiters` wins a tie.
pub fn each(
    path: &Path,
    encoding: Option<&'static Encoding>,
    delimiters: &[u8],
    columns: &[Column],
    visit: &mut dyn FnMut(&Row) -> Result<()>,
) -> Result<()> {
    let declared = declared_delimiter(disk::stream_text(path, encoding)?);
    let records = |delimiter| -> Result<_> {
        let mut records = Records::new(disk::stream_text(path, encoding)?, path, delimiter);
        Ok(iter::from_fn(move || records.next().transpose()).skip(declared.iter().len()))
    };
    let mut found = Vec::new();
    for &delimiter in declared.as_ref().map_or(delimiters, std::slice::from_ref) {
        match Header::find(records(delimiter)?, columns) {
            Err(error) if found.is_empty() => return Err(error),
            header => found.extend(header.ok().flatten().map(|header| (header, delimiter))),
        }
    }
    let Some((header, delimiter)) = found.into_iter().min_by_key(|(header, _)| header.rank())
    else {
        return Ok(());
    };
    let check = |record: &Record, _: &[usize]| check(record, &header.record, delimiter);
    header.each_row(path, records(delimiter)?, columns, check, visit)
}

/// Excel reads a first line such as `sep=;`.
fn declared_delimiter(source: impl BufRead) -> Option<u8> {
    let mut start = Vec::new();
    source.take(8).read_until(b'\n', &mut start).ok()?;
    start.make_ascii_lowercase();
    match start.strip_prefix(b"\"").unwrap_or(&start) {
        [b's', b'e', b'p', b'=', delimiter, b'"' | b'\r' | b'\n', ..]
            if !delimiter.is_ascii_alphanumeric() =>
        {
            Some(*delimiter)
        }
        _ => None,
    }
}

/// Refuses a row whose cells may stand under the wrong names.
fn check(row: &Record, header: &Record, delimiter: u8) -> Result<()> {
    let (width, allowed) = (row.width(), header.width());
    if width > allowed {
        let message = format!(
            "this row has {width} cells, and the header on line {} has {allowed}",
            header.line
        );
        let or = if allowed == 1 && delimiter == b',' {
            "end the file's name in .tsv"
        } else {
            "give every column a name"
        };
        let hint = format!(
            "give each row its own line, put a cell that holds {:?} in double quotes, or {or}",
            char::from(delimiter)
        );
        return Err(Error::usage(message, hint));
    }
    if delimiter != b'\t' {
        return Ok(());
    }
    // Many writers of TSV quote nothing, so a quote in the data can swallow the rows up to the next.
    let count = |c: char| row.cells.iter().map(|cell| cell.matches(c).count()).sum::<usize>();
    let (lines, quoted_tabs) = (1 + count('\n'), count('\t'));
    let tabs = row.cells.len() - 1 + quoted_tabs;
    if lines > 1 && quoted_tabs > 0 && tabs == lines * (header.cells.len() - 1) {
        return Err(Error::usage(
            format!("a quoted cell runs over {lines} lines, each of which could be a row"),
            r#"write a cell that begins with a quote as in """5"" nail", or save the file as CSV"#,
        ));
    }
    Ok(())
}
