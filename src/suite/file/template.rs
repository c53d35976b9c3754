//! Fills a row's cells into a dataset's texts.

use std::rc::Rc;

use super::placeholder::placeholders;
use super::row::{Column, Row};
use crate::{
    model::{Error, Result, SharedText, limits},
    suite::FilledCell,
};

/// A text with its placeholders found, once for all rows.
pub struct Template(Vec<Piece>);

enum Piece {
    Text(Rc<str>),
    Cell { column: Column, written: Rc<str> },
}

impl Template {
    /// Braces are only text in a case that has no row.
    pub fn plain(text: &SharedText) -> Self {
        Self(text.pieces().cloned().map(Piece::Text).collect())
    }

    pub fn parse(text: &str) -> Self {
        let (mut pieces, mut done) = (Vec::new(), 0);
        let plain = |text: &str| (!text.is_empty()).then(|| Piece::Text(text.into()));
        for (span, name) in placeholders(text) {
            pieces.extend(plain(&text[done..span.start]));
            done = span.end;
            pieces.push(Piece::Cell { column: Column::named(name), written: text[span].into() });
        }
        pieces.extend(plain(&text[done..]));
        Self(pieces)
    }

    pub fn columns(&self) -> impl Iterator<Item = &Column> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Cell { column, .. } => Some(column),
            Piece::Text(_) => None,
        })
    }

    /// What is inserted is not read again.
    pub fn fill(&self, row: &Row) -> Result<SharedText> {
        let mut filled = Filled::default();
        for piece in &self.0 {
            match piece {
                Piece::Text(text) => filled.add(text.clone()),
                Piece::Cell { column, .. } => filled.add(row.cell(column).into()),
            }?;
        }
        Ok(filled.pieces.into_iter().collect())
    }

    /// Also says where the cells went.
    pub fn fill_rubric(&self, row: &Row) -> Result<(SharedText, Vec<FilledCell>)> {
        let mut filled = Filled::default();
        for piece in &self.0 {
            match piece {
                Piece::Text(text) => filled.add(text.clone()),
                Piece::Cell { column, written } => {
                    filled.add_cell(row.cell(column), Some(written.clone()))
                }
            }?;
        }
        Ok((filled.pieces.into_iter().collect(), filled.cells))
    }
}

#[derive(Default)]
struct Filled {
    pieces: Vec<Rc<str>>,
    bytes: usize,
    cells: Vec<FilledCell>,
}

impl Filled {
    fn add(&mut self, text: Rc<str>) -> Result<()> {
        self.bytes += text.len();
        self.pieces.push(text);
        if self.bytes > limits::INPUT_BYTES {
            let message = format!(
                "filled in, it is over the limit of {} MiB",
                limits::INPUT_BYTES / limits::MIB
            );
            return Err(Error::usage(message, "shorten the text or the row's cells"));
        }
        Ok(())
    }

    fn add_cell(&mut self, cell: &str, placeholder: Option<Rc<str>>) -> Result<()> {
        self.cells.push(FilledCell { place: self.bytes..self.bytes + cell.len(), placeholder });
        self.add(cell.into())
    }
}
