//! The rows of a CSV or TSV dataset, below a header that has to be found.

use std::{cmp::Reverse, path::Path};

use serde_json::{Map, Value};

use super::{
    records::{Record, Records},
    row::{Column, Row},
    template::column_key,
};
use crate::{
    disk,
    model::{Error, Result},
};

/// No title is longer, and a file that lacks a column is refused without being read through.
const ROWS_ABOVE_A_HEADER: usize = 1000;

struct Header {
    record: Record,
    delimiter: u8,
    /// How many of the columns in use it has.
    matches: usize,
}

fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}

fn is_empty(record: &Record) -> bool {
    record.flaw.is_none() && record.cells.iter().all(|cell| is_blank(cell))
}

/// The first row with every column in use, or else the one that comes nearest. `delimiters` break
/// a tie.
fn find_header(path: &Path, delimiters: &[u8], columns: &[Column]) -> Result<Option<Header>> {
    let mut found = Vec::new();
    for &delimiter in delimiters {
        let mut records = Records::new(disk::stream_text(path)?, path, delimiter);
        let mut nearest = None;
        for _ in 0..ROWS_ABOVE_A_HEADER {
            let record = match records.next() {
                Ok(Some(record)) if is_empty(&record) => continue,
                Ok(Some(record)) => record,
                Err(error) if nearest.is_none() && found.is_empty() => return Err(error),
                Ok(None) | Err(_) => break,
            };
            let keys: Vec<_> = record.cells.iter().map(|cell| column_key(cell)).collect();
            let matches = columns.iter().filter(|column| keys.contains(&column.key)).count();
            let candidates = nearest.into_iter().chain([Header { record, delimiter, matches }]);
            nearest = candidates.min_by_key(|header| rank(header, columns));
            if matches == columns.len() {
                break;
            }
        }
        found.extend(nearest);
    }
    Ok(found.into_iter().min_by_key(|header| rank(header, columns)))
}

/// The least is the best. Where no name tells, a row that splits is more likely than a title.
fn rank(Header { record, matches, .. }: &Header, columns: &[Column]) -> impl Ord + use<> {
    let is_unsplit = record.cells.iter().filter(|cell| !is_blank(cell)).count() < 2;
    let line = record.line;
    (
        Reverse(*matches),
        *matches == 0 && is_unsplit && !columns.is_empty(),
        line,
        columns.is_empty() && is_unsplit,
    )
}

pub fn each(
    path: &Path,
    delimiters: &[u8],
    columns: &[Column],
    visit: &mut dyn FnMut(&Row) -> Result<()>,
) -> Result<()> {
    let Some(Header { record: header, delimiter, .. }) = find_header(path, delimiters, columns)?
    else {
        return Ok(());
    };
    let mut records = Records::new(disk::stream_text(path)?, path, delimiter);
    header.flaw.map_or(Ok(()), Err)?;
    let names: Vec<_> = header.cells.iter().map(|name| name.trim()).collect();
    let index = |column: &Column| {
        let mut indices = (0..names.len()).filter(|index| column_key(names[*index]) == column.key);
        match (indices.next(), indices.next()) {
            (Some(index), None) => Ok(index),
            (None, _) => Err(column.absent("column", names.iter().copied())),
            _ => Err(column.twice("column")),
        }
    };
    let indices: Result<Vec<_>> = columns.iter().map(index).collect();
    let indices = indices.map_err(|error| error.at(records.place(header.line)))?;
    while let Some(record) = records.next()? {
        if record.line <= header.line || is_empty(&record) {
            continue;
        }
        let Record { line, cells, flaw } = record;
        flaw.map_or(Ok(()), Err)?;
        // Spreadsheets pad some rows with empty cells, and cut others short.
        let width = cells.iter().rposition(|cell| !is_blank(cell)).map_or(0, |last| last + 1);
        if width > names.len() {
            let message = format!(
                "this row has {width} cells, and the header on line {} has {}",
                header.line,
                names.len()
            );
            let hint =
                format!("put a cell that holds {:?} in double quotes", char::from(delimiter));
            return Err(Error::usage(message, hint).at(records.place(line)));
        }
        let cell = |index: usize| cells.get(index).cloned().unwrap_or_default();
        let json = || {
            let named = names.iter().zip(0..).filter(|(name, _)| !name.is_empty());
            let row: Map<_, _> =
                named.map(|(name, index)| (name.to_string(), cell(index).into())).collect();
            Ok(Value::from(row).to_string())
        };
        visit(&Row {
            line,
            columns,
            cells: indices.iter().copied().map(cell).collect(),
            json: &json,
        })?;
    }
    Ok(())
}
