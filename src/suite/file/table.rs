//! The rows of a table, below a header that has to be found.

use std::{cmp::Reverse, path::Path};

use serde_json::{Map, Value};

use super::{
    placeholder::column_key,
    records::Record,
    row::{Cell, Column, Row},
};
use crate::model::{Error, Result, excerpt};

/// No title is longer, and a file that lacks a column is refused without being read through.
const ROWS_ABOVE_A_HEADER: usize = 1000;

pub struct Header {
    pub record: Record,
    /// How many of the columns in use it has.
    matches: usize,
    has_columns_in_use: bool,
    /// The first row above it, if those are data and no title.
    data_above: Option<Record>,
}

impl Header {
    /// The first row with every column in use, or else the one that comes nearest.
    pub fn find(
        records: impl Iterator<Item = Result<Record>>,
        columns: &[Column],
    ) -> Result<Option<Self>> {
        let (mut nearest, mut first, mut widest) = (None::<Self>, None::<Record>, 0);
        let rows = records
            .take(ROWS_ABOVE_A_HEADER)
            .filter(|row| !row.as_ref().is_ok_and(Record::is_empty));
        for (rows_above, record) in rows.enumerate() {
            let record = match record {
                Err(_) if nearest.is_some() => break,
                record => record?,
            };
            let keys: Vec<_> = record.cells.iter().map(|cell| column_key(cell)).collect();
            let has = |column: &&Column| {
                keys.iter().any(|key| *key == column.key || key == column.path())
            };
            let (matches, filled) = (columns.iter().filter(has).count(), record.filled());
            let is_under_a_full_row = record.cells.len() > 1 && widest >= record.width();
            let is_under_data = is_under_a_full_row || (filled == 1 && rows_above > 1);
            let data_above = first.clone().filter(|_| is_under_data);
            first.get_or_insert_with(|| record.clone());
            // A title has one cell, in whichever column.
            widest = widest.max(if filled > 1 { record.width() } else { 0 });
            let header =
                Self { record, matches, has_columns_in_use: !columns.is_empty(), data_above };
            nearest = nearest.into_iter().chain([header]).min_by_key(Self::rank);
            if matches == columns.len() {
                break;
            }
        }
        Ok(nearest)
    }

    /// The least is the best. Where no name tells, a row that splits is more likely than a title.
    pub fn rank(&self) -> impl Ord + use<> {
        let is_one_cell = self.record.filled() < 2;
        let is_a_title = is_one_cell && self.has_columns_in_use && self.matches == 0;
        let loses_a_tie = is_one_cell && !self.has_columns_in_use;
        (Reverse(self.matches), is_a_title, self.record.line, loses_a_tie)
    }

    /// For each column in use, its index and whether it is optional.
    fn places(&self, columns: &[Column]) -> Result<Vec<(usize, bool)>> {
        let names = &self.record.cells;
        let place = |column: &Column| {
            let found = column.find(|key| {
                let mut indices =
                    (0..names.len()).filter(|index| column_key(&names[*index]) == key);
                let first = indices.next();
                indices.next().map_or(Ok(first), |_| Err(column.twice("column")))
            });
            found?.ok_or_else(|| column.absent("column", names.iter().map(|name| name.trim())))
        };
        let places = columns.iter().map(place).collect::<Result<_>>()?;
        let Some(Record { line, cells, .. }) = &self.data_above else { return Ok(places) };
        let first = excerpt(&cells.join(", "), 200);
        Err(Error::usage(
            format!(
                "this is the first row with the columns in use, and rows of data stand above it; line {line} has: {first}"
            ),
            "name the header's columns in the placeholders, or remove the rows above the header",
        ))
    }

    /// `records` begin at the top of the file. `check` may refuse one that is below the header.
    pub fn each_row(
        &self,
        path: &Path,
        records: impl Iterator<Item = Result<Record>>,
        columns: &[Column],
        check: impl Fn(&Record, &[usize]) -> Result<()>,
        visit: &mut dyn FnMut(&Row) -> Result<()>,
    ) -> Result<()> {
        let (header, place) = (&self.record, |line: usize| format!("{}:{line}", path.display()));
        header.flaw.clone().map_or(Ok(()), Err)?;
        let places = self.places(columns).map_err(|error| error.at(place(header.line)))?;
        let in_use: Vec<_> = places.iter().map(|(index, _)| *index).collect();
        for record in records {
            let record = record?;
            // Files that were joined keep the header of each.
            let is_header = || {
                header.filled() > 1
                    && record
                        .cells
                        .iter()
                        .map(|cell| cell.trim_start_matches('\u{FEFF}'))
                        .eq(&header.cells)
            };
            if record.line <= header.line || record.is_empty() || is_header() {
                continue;
            }
            record.flaw.clone().map_or(Ok(()), Err)?;
            check(&record, &in_use).map_err(|error| error.at(place(record.line)))?;
            let text = |index: usize| record.cells.get(index).cloned().unwrap_or_default();
            let json = || {
                let names = header.cells.iter().map(|name| name.trim()).zip(0..);
                let named = names.filter(|(name, _)| !name.is_empty());
                Ok(Value::from(Map::from_iter(
                    named.map(|(name, index)| (name.into(), text(index).into())),
                ))
                .to_string())
            };
            let cell = |&(index, is_optional): &(usize, bool)| Cell {
                text: text(index),
                is_json: false,
                is_optional,
            };
            visit(&Row {
                line: record.line,
                columns,
                cells: places.iter().map(cell).collect(),
                json: &json,
            })?;
        }
        Ok(())
    }
}
