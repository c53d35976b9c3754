//! Fills a row's cells into a dataset's texts.

use std::{ops::Range, rc::Rc};

use super::{
    placeholder::{lookalikes, placeholders},
    row::{Cell, Column, Row},
};
use crate::{
    model::{Error, Parts, Result, SharedText, after_marker, limits},
    suite::FilledCell,
};

/// A text with its placeholders found, once for all rows.
pub struct Template {
    pieces: Vec<Piece>,
    /// What stands in the braces that are only text, unless a column's name begins it.
    pub lookalikes: Vec<String>,
}

enum Piece {
    Text(Rc<str>),
    Cell { column: Column, written: Rc<str>, alone: Option<Alone> },
}

/// A placeholder that is the whole of its line, or of its list item.
struct Alone {
    /// The indent, and the bullet if there is one.
    line_start: String,
    is_in_an_item: bool,
}

impl Alone {
    fn at(text: &str, span: &Range<usize>) -> Option<Self> {
        let (before, start) =
            text[..span.start].rsplit_once('\n').unwrap_or(("", &text[..span.start]));
        let has_bullet = after_marker(start.trim_start()) == Some("");
        let ends_its_line = text[span.end..].lines().next().is_none_or(|end| end.trim().is_empty());
        (ends_its_line && (has_bullet || start.trim().is_empty())).then(|| Self {
            line_start: start.into(),
            is_in_an_item: has_bullet || Parts::is_in_an_item(before, start),
        })
    }
}

impl Template {
    /// Braces are only text in a case that has no row.
    pub fn new(text: &SharedText, has_rows: bool) -> Self {
        if has_rows { Self::parse(&text.get()) } else { Self::plain(text) }
    }

    fn plain(text: &SharedText) -> Self {
        Self { pieces: text.pieces().cloned().map(Piece::Text).collect(), lookalikes: Vec::new() }
    }

    fn parse(text: &str) -> Self {
        let (mut pieces, mut done) = (Vec::new(), 0);
        let plain =
            |text: &str| (!text.is_empty()).then(|| Piece::Text(text.replace(r"\{{", "{{").into()));
        for (span, name) in placeholders(text) {
            pieces.extend(plain(&text[done..span.start]));
            done = span.end;
            let alone = Alone::at(text, &span);
            pieces.push(Piece::Cell {
                column: Column::named(name),
                written: text[span].into(),
                alone,
            });
        }
        pieces.extend(plain(&text[done..]));
        Self { pieces, lookalikes: lookalikes(text).collect() }
    }

    pub fn columns(&self) -> impl Iterator<Item = &Column> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Cell { column, .. } => Some(column),
            Piece::Text(_) => None,
        })
    }

    /// What is inserted is not read again.
    pub fn fill(&self, row: &Row) -> Result<SharedText> {
        let mut filled = Filled::default();
        for piece in &self.pieces {
            match piece {
                Piece::Text(text) => filled.add(text.clone()),
                Piece::Cell { column, .. } => filled.add(row.cell(column).inserted().into()),
            }?;
        }
        Ok(filled.pieces.into_iter().collect())
    }

    /// With what `cell` gives for each placeholder.
    pub fn join(&self, cell: impl Fn(&Column) -> String) -> String {
        self.pieces
            .iter()
            .map(|piece| match piece {
                Piece::Text(text) => text.to_string(),
                Piece::Cell { column, .. } => cell(column),
            })
            .collect()
    }

    /// The cell, if the text is one placeholder and no more.
    pub fn only_cell<'a>(&self, row: &'a Row) -> Option<&'a Cell> {
        let is_blank =
            |piece: &&Piece| matches!(piece, Piece::Text(text) if text.trim().is_empty());
        match Vec::from_iter(self.pieces.iter().filter(|piece| !is_blank(piece)))[..] {
            [Piece::Cell { column, .. }] => Some(row.cell(column)),
            _ => None,
        }
    }

    /// Also says where the cells went.
    pub fn fill_rubric(&self, row: &Row) -> Result<(SharedText, Vec<FilledCell>)> {
        let mut filled = Filled::default();
        for piece in &self.pieces {
            match piece {
                Piece::Text(text) => filled.add(text.clone()),
                Piece::Cell { column, written, alone } => filled
                    .add_to_rubric(row.cell(column), written, alone.as_ref())
                    .map_err(|error| error.at(format!("the column `{}`", column.name))),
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

    fn add_to_rubric(
        &mut self,
        cell: &Cell,
        written: &Rc<str>,
        alone: Option<&Alone>,
    ) -> Result<()> {
        let is_gathered = cell.is_json && written.contains(".*");
        let may_be_a_list = is_gathered || (cell.is_json && alone.is_some());
        let elements = if may_be_a_list { cell.elements() } else { None };
        let has_a_gap = |list: &Vec<Cell>| list.is_empty() || list.iter().any(Cell::is_blank);
        if !cell.is_optional && elements.as_ref().map_or(cell.is_blank(), has_a_gap) {
            return Err(nothing_to_grade_against(written.trim_matches(['{', '}', ' '])));
        }
        match (alone, elements) {
            (Some(Alone { line_start, .. }), Some(elements)) => {
                let bullet = if line_start.trim().is_empty() { "- " } else { "" };
                for (index, element) in elements.iter().filter(|one| !one.is_blank()).enumerate() {
                    let start =
                        if index == 0 { bullet.into() } else { format!("\n{line_start}{bullet}") };
                    self.add(start.into())?;
                    self.add_cell(&element.text, None)?;
                }
                Ok(())
            }
            // It is rubric text, with parts of its own.
            (Some(Alone { is_in_an_item: false, .. }), None) => self.add(cell.inserted().into()),
            _ => self.add_cell(cell.inserted(), Some(written.clone())),
        }
    }

    fn add_cell(&mut self, cell: &str, placeholder: Option<Rc<str>>) -> Result<()> {
        self.cells.push(FilledCell { place: self.bytes..self.bytes + cell.len(), placeholder });
        self.add(cell.into())
    }
}

pub fn nothing_to_grade_against(column: &str) -> Error {
    Error::usage(
        "it is blank, so there is nothing to grade against",
        format!("fill in the cell, or write {{{{{column}?}}}} if it may be blank"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{model::Parts, suite::file::row::Cell};

    /// Every column has this cell.
    fn fill(text: &str, cell: &str, is_json: bool) -> Result<(String, Vec<String>)> {
        let template = Template::parse(text);
        let columns: Vec<_> = template.columns().cloned().collect();
        let cell = |column: &Column| Cell {
            text: cell.into(),
            is_json,
            is_optional: column.key.ends_with('?'),
        };
        let row = Row { columns: &columns, cells: columns.iter().map(cell).collect(), ..Row::NONE };
        let (rubric, cells) = template.fill_rubric(&row)?;
        let parts = Parts::of(&rubric.get(), cells.into_iter().map(|cell| cell.place)).names();
        Ok((rubric.to_string(), parts))
    }

    #[test]
    fn only_a_name_in_double_braces_is_filled_in() {
        for (text, filled) in [
            ("{{a}}{{ b c }}", "<{{b}}><{{b}}>"),
            (r#"{"k": {{a}}}"#, r#"{"k": <{{b}}>}"#),
            ("{{user's é}}", "<{{b}}>"),
            (r"\{{a}} \{{{a}}} \{ {{a}}", r"{{a}} {{{a}}} \{ <{{b}}>"),
        ] {
            assert_eq!(fill(text, "<{{b}}>", false).unwrap().0, filled);
        }
        for text in [r#"{{"a": 1}}"#, "{{'a': 1}}", "{{a\nb}}", "{{a}b}}", "{{ }}", "{a}", "{{a"] {
            assert_eq!(fill(text, "x", false).unwrap().0, text);
        }
    }

    #[test]
    fn a_cell_adds_parts_only_as_a_list_or_outside_any_item() {
        let (text, list) = ("- x\n\n- y", r#"["x", 1.50]"#);
        for (rubric, cell, parts) in [
            ("- A {{c}}\n- B", text, ["A - x - y", "B"].as_slice()),
            ("- {{c}}\n- B", text, &["- x - y", "B"]),
            ("- A\n\n  {{c}}\n- B", text, &["A", "B"]),
            ("- A\n{{c}}\n- B", text, &["A", "x", "y", "B"]),
            ("{{c}}", list, &["x", "1.50"]),
            ("- A\n1. {{c}} \n- B", list, &["A", "x", "1.50", "B"]),
            ("- Is {{c}}", list, &[r#"Is ["x", 1.50]"#]),
            ("- A\n- {{c?}}", "[]", &["A"]),
        ] {
            assert_eq!(fill(rubric, cell, cell != text).unwrap().1, parts, "{rubric}");
        }
        assert_eq!(fill("- {{c}}", list, false).unwrap().1, [list]);
    }

    #[test]
    fn a_rubric_takes_a_blank_cell_only_where_it_says_so() {
        for (cell, is_json) in [(" ", false), ("null", true), ("[]", true), (r#"[""]"#, true)] {
            assert!(fill("- {{c}}", cell, is_json).is_err(), "{cell}");
            assert_eq!(fill("- {{c?}}", cell, is_json).unwrap().0, "- ");
        }
        assert!(fill("- Is {{c.*.d}}", "[null]", true).is_err());
        assert!(fill("- {{c}}", "null", false).is_ok() && fill("- Is {{c}}", "[]", true).is_ok());
    }
}
