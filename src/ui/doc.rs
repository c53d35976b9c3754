//! What to show, apart from how: the terminal and Markdown both render these.

use anstyle::{AnsiColor, Style};

const NO_VALUE: &str = "-";

pub type Doc = Vec<Block>;

#[derive(Debug, Clone)]
pub enum Block {
    Heading(String),
    Text(Cell),
    /// Someone else's text, with its own lines.
    Quote(String),
    Fields(Vec<(String, Cell)>),
    Table(Table),
}

impl Block {
    pub fn heading(text: impl Into<String>) -> Self {
        Self::Heading(text.into())
    }

    pub fn text(text: impl ToString) -> Self {
        Self::Text(Cell::prose(text))
    }

    pub fn fields<'a>(fields: impl IntoIterator<Item = (&'a str, Cell)>) -> Self {
        Self::Fields(fields.into_iter().map(|(label, cell)| (label.into(), cell)).collect())
    }

    pub fn without_column(self, title: &str) -> Self {
        self.without_column_of(title, |_| true)
    }

    /// Leaves the column out if none of its cells has a value.
    pub fn without_empty_column(self, title: &str) -> Self {
        self.without_column_of(title, |cell| cell.text == NO_VALUE)
    }

    fn without_column_of(mut self, title: &str, is_needless: fn(&Cell) -> bool) -> Self {
        if let Self::Table(Table { titles, rows }) = &mut self
            && let Some(column) = titles.iter().position(|own| own == title)
            && rows.iter().all(|row| is_needless(&row[column]))
        {
            titles.remove(column);
            rows.iter_mut().for_each(|row| drop(row.remove(column)));
        }
        self
    }

    pub fn table(titles: &[&str], rows: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        Self::Table(Table {
            titles: titles.iter().map(ToString::to_string).collect(),
            rows: rows.into_iter().collect(),
        })
    }
}

#[derive(Debug, Clone)]
pub struct Table {
    pub titles: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Debug, Clone)]
pub struct Cell {
    pub text: String,
    pub tone: Tone,
    pub wrapping: Wrapping,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Wrapping {
    Never,
    Prose,
    /// With a `\` at each line's end, so that it can still be pasted into a shell.
    Command,
}

impl Cell {
    /// An id, a figure or a word, which is never cut.
    pub fn whole(text: impl ToString) -> Self {
        Self { text: text.to_string(), tone: Tone::Plain, wrapping: Wrapping::Never }
    }

    pub fn prose(text: impl ToString) -> Self {
        Self { wrapping: Wrapping::Prose, ..Self::whole(text) }
    }

    pub fn command(text: impl ToString) -> Self {
        Self { wrapping: Wrapping::Command, ..Self::whole(text) }
    }

    pub fn maybe(value: Option<impl ToString>) -> Self {
        value.map_or(Self::whole(NO_VALUE).toned(Tone::Faint), Self::whole)
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Good,
    Doubtful,
    Bad,
}

impl Tone {
    pub fn paint(self, text: &str, color: bool) -> String {
        let style = match self {
            _ if !color => Style::new(),
            Self::Plain => Style::new(),
            Self::Strong => Style::new().bold(),
            Self::Faint => Style::new().dimmed(),
            Self::Good => AnsiColor::Green.on_default(),
            Self::Doubtful => AnsiColor::Yellow.on_default(),
            Self::Bad => AnsiColor::Red.on_default(),
        };
        format!("{style}{text}{style:#}")
    }
}
