//! A `Doc` as lines that fit a terminal.

use comfy_table::{Attribute, Color, LineStyle, TableStyle};

use super::{
    doc::{Block, Cell, Doc, Table, Tone, Wrapping},
    text::{self, defuse, wrap, wrap_command},
};
use crate::model::clean;

/// Of a screen's 60, this leaves room for the decision above and for the lines on stderr.
const SCREEN_LINES: usize = 46;
const GAP: usize = 2;
/// The titles, and the rule under them.
const HEADER_LINES: usize = 2;
/// Prose in a narrower column is hard to read, so the table takes another form.
const NARROWEST_PROSE: usize = 20;
/// No id is longer. A longer "word" is someone's prose, and is wrapped.
const WIDEST_WHOLE: usize = 64;
/// With more columns below a row than this, a list of fields is easier to read.
const MOST_STACKED: usize = 2;

#[derive(Debug, Clone, Copy)]
pub struct Layout {
    pub width: usize,
    pub color: bool,
}

fn wraps(cell: &Cell) -> bool {
    cell.wrapping != Wrapping::Never || text::width(&cell.text) > WIDEST_WHOLE
}

fn lines_of(cell: &Cell, width: usize) -> Vec<String> {
    match cell.wrapping {
        Wrapping::Command => wrap_command(&cell.text, width),
        _ => wrap(&cell.text, if wraps(cell) { width } else { WIDEST_WHOLE }),
    }
}

impl Layout {
    /// The first of ever shorter pages that fits a screen, or else the last.
    pub fn first_that_fits(self, pages: impl Iterator<Item = Doc>) -> Doc {
        let mut last = Doc::new();
        for page in pages {
            last = page;
            if self.render(&last).lines().count() <= SCREEN_LINES {
                break;
            }
        }
        last
    }

    /// Whether a table's columns all fit side by side.
    pub fn fits(self, block: &Block) -> bool {
        !matches!(block, Block::Table(table) if self.column_widths(table).is_none())
    }

    pub fn render(self, doc: &[Block]) -> String {
        let mut page = String::new();
        for (index, block) in doc.iter().enumerate() {
            if index > 0 && !matches!(doc[index - 1], Block::Heading(_)) {
                page.push('\n');
            }
            for line in self.block(block) {
                page += defuse(line.trim_end()).as_ref();
                page.push('\n');
            }
        }
        page
    }

    fn block(self, block: &Block) -> Vec<String> {
        match block {
            Block::Heading(title) => {
                self.painted(&Cell::prose(title).toned(Tone::Strong), self.width)
            }
            Block::Text(cell) => self.painted(cell, self.width),
            Block::Quote(quote) => {
                self.indented(|inner| inner.painted(&Cell::prose(quote), inner.width))
            }
            Block::Fields(fields) => {
                self.fields(fields.iter().map(|(label, cell)| (label.as_str(), cell)).collect())
            }
            Block::Table(table) => (self.column_widths(table))
                .map(|widths| self.grid(table, &widths))
                .or_else(|| (1..=MOST_STACKED).find_map(|count| self.stacked_grid(table, count)))
                .unwrap_or_else(|| self.records(table)),
        }
    }

    fn painted(self, cell: &Cell, width: usize) -> Vec<String> {
        lines_of(cell, width).iter().map(|line| cell.tone.paint(line, self.color)).collect()
    }

    fn indented(self, lines: impl FnOnce(Self) -> Vec<String>) -> Vec<String> {
        lines(Self { width: self.width - GAP, ..self })
            .iter()
            .map(|line| format!("  {line}"))
            .collect()
    }

    fn fields(self, fields: Vec<(&str, &Cell)>) -> Vec<String> {
        let indent =
            fields.iter().map(|(label, _)| text::width(label)).max().unwrap_or_default() + GAP;
        let mut lines = Vec::new();
        for (label, cell) in fields {
            let mut lead =
                Tone::Faint.paint(label, self.color) + &" ".repeat(indent - text::width(label));
            for line in self.painted(cell, self.width.saturating_sub(indent)) {
                lines.push(std::mem::replace(&mut lead, " ".repeat(indent)) + &line);
            }
        }
        lines
    }

    fn records(self, table: &Table) -> Vec<String> {
        let labels: Vec<_> = table.titles.iter().map(|title| title.to_lowercase()).collect();
        let records: Vec<_> = table
            .rows
            .iter()
            .map(|row| self.fields(labels.iter().map(String::as_str).zip(row).collect()))
            .collect();
        records.join(&String::new())
    }

    /// Shares out the width, narrowest prose first; `None` if the columns do not fit side by side.
    fn column_widths(self, table: &Table) -> Option<Vec<usize>> {
        let cells = |column: usize| table.rows.iter().map(move |row| &row[column]);
        let columns = 0..table.titles.len();
        let natural = |column| {
            cells(column)
                .map(|cell| text::width(&clean(&cell.text)))
                .fold(text::width(&table.titles[column]), usize::max)
        };
        let mut widths: Vec<_> = columns.clone().map(natural).collect();
        let (mut prose, whole): (Vec<_>, Vec<_>) =
            columns.partition(|column| cells(*column).any(wraps));
        let taken =
            whole.iter().map(|column| widths[*column]).sum::<usize>() + GAP * (widths.len() - 1);
        let mut left = self.width.checked_sub(taken)?;
        prose.sort_by_key(|column| widths[*column]);
        for (done, column) in prose.iter().enumerate() {
            let share = left / (prose.len() - done);
            let uncut =
                cells(*column).filter(|cell| !wraps(cell)).map(|cell| text::width(&cell.text));
            if share < uncut.fold(widths[*column].min(NARROWEST_PROSE), usize::max) {
                return None;
            }
            widths[*column] = widths[*column].min(share);
            left -= widths[*column];
        }
        Some(widths)
    }

    /// A grid with the last `count` columns below each row. `None` if the rest do not fit either, or
    /// if there is one row, and nothing in it deserves the whole width.
    fn stacked_grid(self, table: &Table, count: usize) -> Option<Vec<String>> {
        let kept = table.titles.len().checked_sub(count).filter(|kept| *kept > 1)?;
        let mut rest = table.clone();
        let labels: Vec<_> = rest.titles.drain(kept..).map(|title| title.to_lowercase()).collect();
        let below: Vec<_> = rest.rows.iter_mut().map(|row| row.split_off(kept)).collect();
        let is_long = |cell: &Cell| text::width(&cell.text) >= NARROWEST_PROSE;
        if matches!(below.as_slice(), [only] if !only.iter().all(is_long)) {
            return None;
        }
        let widths = self.column_widths(&rest)?;
        let mut grid = self.grid(&rest, &widths).into_iter();
        let mut lines: Vec<_> = grid.by_ref().take(HEADER_LINES).collect();
        for (row, cells) in rest.rows.iter().zip(&below) {
            let heights = row.iter().zip(&widths).map(|(cell, width)| lines_of(cell, *width).len());
            lines.extend(grid.by_ref().take(heights.max().unwrap_or(1)));
            let fields = labels.iter().map(String::as_str).zip(cells);
            let given = fields.filter(|(_, cell)| !matches!(cell.text.as_str(), "" | "-"));
            lines.extend(self.indented(|inner| inner.fields(given.collect())));
        }
        Some(lines)
    }

    fn grid(self, table: &Table, widths: &[usize]) -> Vec<String> {
        let mut grid = comfy_table::Table::new();
        grid.load_style(TableStyle::new().header_separator(LineStyle::none().fill('─')))
            .force_no_tty();
        if self.color {
            grid.enforce_styling().style_text_only();
        }
        grid.set_header(table.titles.iter().map(|title| toned(title.clone(), Tone::Faint)));
        for row in &table.rows {
            grid.add_row(
                row.iter()
                    .zip(widths)
                    .map(|(cell, width)| toned(lines_of(cell, *width).join("\n"), cell.tone)),
            );
        }
        for (index, column) in grid.column_iter_mut().enumerate() {
            column.set_padding((0, if index + 1 == widths.len() { 0 } else { GAP as u16 }));
        }
        grid.lines().collect()
    }
}

fn toned(text: String, tone: Tone) -> comfy_table::Cell {
    let cell = comfy_table::Cell::new(text);
    match tone {
        Tone::Plain => cell,
        Tone::Strong => cell.add_attribute(Attribute::Bold),
        Tone::Faint => cell.add_attribute(Attribute::Dim),
        Tone::Good => cell.fg(Color::DarkGreen),
        Tone::Doubtful => cell.fg(Color::DarkYellow),
        Tone::Bad => cell.fg(Color::DarkRed),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_last_column_goes_below_its_own_row() {
        let row = |name| {
            let why = format!("{name} was sent back once more");
            vec![Cell::whole("ocm_01j8rf6tq2m4vz9"), Cell::prose(name), Cell::prose(why)]
        };
        let rows = [row("a name that takes two lines"), row("b")];
        let page = Layout { width: 44, color: false };
        assert_eq!(
            page.render(&[Block::table(&["ID", "NAME", "WHY"], rows)]).lines().collect::<Vec<_>>()
                [2..],
            [
                "ocm_01j8rf6tq2m4vz9  a name that takes two",
                "                     lines",
                "  why  a name that takes two lines was sent",
                "       back once more",
                "ocm_01j8rf6tq2m4vz9  b",
                "  why  b was sent back once more",
            ]
        );
    }

    #[test]
    fn short_columns_are_stacked_too_and_empty_cells_left_out() {
        let row = |title| {
            ["ses_01j8rf6tq2m4vz9", "satisfied", "$0.031245", title].map(Cell::whole).into()
        };
        let doc = [Block::table(&["ID", "VERDICT", "COST", "TAGS"], [row("pr=7"), row("-")])];
        assert_eq!(
            Layout { width: 32, color: false }.render(&doc).lines().collect::<Vec<_>>()[2..],
            [
                "ses_01j8rf6tq2m4vz9  satisfied",
                "  cost  $0.031245",
                "  tags  pr=7",
                "ses_01j8rf6tq2m4vz9  satisfied",
                "  cost  $0.031245"
            ]
        );
    }

    #[test]
    fn a_table_fits_and_loses_nothing_at_any_width() {
        let id = "ocm_01j8rf6tq2m4vz9xkp3n7c5hwd";
        let prose = "金額は規定どおりです。 ".repeat(12) + &"word ".repeat(40) + "lastword";
        let row = vec![
            Cell::whole(id),
            Cell::whole("max_iterations_reached"),
            Cell::prose("name"),
            Cell::prose(prose),
        ];
        let doc = [Block::table(&["OUTCOME", "RESULT", "NAME", "EXPLANATION"], [row])];
        for width in 45..170 {
            let page = Layout { width, color: false }.render(&doc);
            assert!(text::width(&page) <= width, "at {width}:\n{page}");
            assert!(
                page.contains(id) && page.contains("lastword") && page.matches('金').count() == 12,
                "at {width}:\n{page}"
            );
        }
    }
}
