//! The rows of a CSV or TSV dataset, below a header that has to be found.

use std::{cmp::Reverse, path::Path};

use serde_json::{Map, Value};

use super::{
    placeholder::column_key,
    records::{Record, Records},
    row::{Cell, Column, Row, Warnings},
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
    /// The most filled cells in a row above it.
    widest_above: usize,
}

/// Some Windows programs end a file with Ctrl-Z.
fn is_blank(cell: &str) -> bool {
    matches!(cell.trim(), "" | "\u{1A}")
}

fn filled_cells(record: &Record) -> usize {
    record.cells.iter().filter(|cell| !is_blank(cell)).count()
}

/// Up to the last cell that is filled. Spreadsheets pad some rows, and cut others short.
fn width(cells: &[String]) -> usize {
    cells.iter().rposition(|cell| !is_blank(cell)).map_or(0, |last| last + 1)
}

fn is_empty(record: &Record) -> bool {
    record.flaw.is_none() && filled_cells(record) == 0
}

/// The first row with every column in use, or else the one that comes nearest. `delimiters` break
/// a tie.
fn find_header(path: &Path, delimiters: &[u8], columns: &[Column]) -> Result<Option<Header>> {
    let mut found = Vec::new();
    for &delimiter in delimiters {
        let mut records = Records::new(disk::stream_text(path)?, path, delimiter);
        let (mut nearest, mut widest) = (None, 0);
        for _ in 0..ROWS_ABOVE_A_HEADER {
            let record = match records.next() {
                Ok(Some(record)) if is_empty(&record) => continue,
                Ok(Some(record)) => record,
                Err(error) if nearest.is_none() && found.is_empty() => return Err(error),
                Ok(None) | Err(_) => break,
            };
            let keys: Vec<_> = record.cells.iter().map(|cell| column_key(cell)).collect();
            let matches = columns
                .iter()
                .filter(|column| keys.iter().any(|key| *key == column.key || key == column.path()))
                .count();
            let widest_above = widest;
            widest = widest.max(filled_cells(&record));
            let candidates =
                nearest.into_iter().chain([Header { record, delimiter, matches, widest_above }]);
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
    let is_unsplit = filled_cells(record) < 2;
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
    warnings: &mut Warnings,
    visit: &mut dyn FnMut(&Row) -> Result<()>,
) -> Result<()> {
    let Some(Header { record: header, delimiter, widest_above, .. }) =
        find_header(path, delimiters, columns)?
    else {
        return Ok(());
    };
    let mut records = Records::new(disk::stream_text(path)?, path, delimiter);
    header.flaw.clone().map_or(Ok(()), Err)?;
    if widest_above >= filled_cells(&header).max(2) {
        warnings.add(|| records.place(header.line), "this row was taken for the header, and full rows above it were skipped; check the names in the placeholders");
    }
    let names: Vec<_> = header.cells.iter().map(|name| name.trim()).collect();
    let index = |column: &Column| {
        let found = column.find(|key| {
            let mut indices = (0..names.len()).filter(|index| column_key(names[*index]) == key);
            let first = indices.next();
            indices.next().map_or(Ok(first), |_| Err(column.twice("column")))
        });
        found?.ok_or_else(|| column.absent("column", names.iter().copied()))
    };
    let indices: Result<Vec<_>> = columns.iter().map(index).collect();
    let indices = indices.map_err(|error| error.at(records.place(header.line)))?;
    while let Some(record) = records.next()? {
        // Files that were joined keep the header of each.
        let is_header = || {
            filled_cells(&header) > 1
                && record
                    .cells
                    .iter()
                    .map(|cell| cell.trim_start_matches('\u{FEFF}'))
                    .eq(&header.cells)
        };
        if record.line <= header.line || is_empty(&record) || is_header() {
            continue;
        }
        let Record { line, cells, flaw } = record;
        flaw.map_or(Ok(()), Err)?;
        check_width(&cells, &header, delimiter).map_err(|error| error.at(records.place(line)))?;
        if width(&cells) > width(&header.cells) {
            warnings.add(|| records.place(line), "this row has a cell past the header's last name; check that its cells have not shifted");
        }
        if delimiter == b'\t' && cells.iter().any(|cell| cell.contains('\t') && cell.contains('\n'))
        {
            warnings.add(|| records.place(line), "a quoted cell holds a tab and a line break; check that a stray quote has not joined two rows");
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
            cells: Vec::from_iter(indices.iter().map(|&(index, is_optional)| Cell {
                text: cell(index),
                is_json: false,
                is_optional,
            })),
            json: &json,
        })?;
    }
    Ok(())
}

fn check_width(cells: &[String], header: &Record, delimiter: u8) -> Result<()> {
    let (width, allowed) = (width(cells), header.cells.len());
    if width <= allowed {
        return Ok(());
    }
    let message =
        format!("this row has {width} cells, and the header on line {} has {allowed}", header.line);
    let or =
        if allowed == 1 && delimiter == b',' { ", or end the file's name in .tsv" } else { "" };
    Err(Error::usage(
        message,
        format!("put a cell that holds {:?} in double quotes{or}", char::from(delimiter)),
    ))
}
