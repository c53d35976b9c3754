//! One row of a dataset, whatever the file's format.

use indexmap::IndexMap;

use super::placeholder::column_key;
use crate::model::{Error, excerpt};

const NAMES_IN_A_HINT: usize = 30;

/// A column that the dataset's texts use.
#[derive(Clone)]
pub struct Column {
    /// As the first placeholder spells it.
    pub name: String,
    pub key: String,
}

pub struct Row<'a> {
    pub line: usize,
    pub columns: &'a [Column],
    /// One for each of `columns`.
    pub cells: Vec<String>,
    /// All of it as a JSON object on one line. Only the last pass over a file needs this.
    pub json: &'a dyn Fn() -> Result<String, Error>,
}

/// What is allowed but may be a mistake, each kind with the first place where it was seen.
#[derive(Default)]
pub struct Warnings(IndexMap<&'static str, String>);

impl Warnings {
    pub fn add(&mut self, place: impl FnOnce() -> String, warning: &'static str) {
        self.0.entry(warning).or_insert_with(place);
    }

    pub fn lines(self) -> impl Iterator<Item = String> {
        self.0.into_iter().map(|(warning, place)| format!("{place}: {warning}"))
    }
}

impl Row<'_> {
    /// For a case that is not a dataset's, and so uses no column.
    pub const NONE: Row<'static> =
        Row { line: 0, columns: &[], cells: Vec::new(), json: &|| Ok(String::new()) };

    pub fn cell(&self, column: &Column) -> &str {
        let place = self.columns.iter().position(|own| own.key == column.key);
        &self.cells[place.expect("a row has every column in use")]
    }
}

impl Column {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), key: column_key(name) }
    }

    /// `noun` is the format's word for a column, and `names` are those that there are.
    pub fn absent<'a>(&self, noun: &str, names: impl Iterator<Item = &'a str>) -> Error {
        let mut names: Vec<_> = names
            .filter(|name| !name.trim().is_empty())
            .map(|name| format!("`{}`", excerpt(name, 40)))
            .collect();
        if names.len() > NAMES_IN_A_HINT {
            names.splice(NAMES_IN_A_HINT.., ["…".into()]);
        }
        let Self { name, .. } = self;
        Error::usage(
            format!("there is no {noun} `{name}`; the {noun}s are {}", names.join(", ")),
            format!("correct {{{{{name}}}}} in the suite, or add the {noun}"),
        )
    }

    pub fn twice(&self, noun: &str) -> Error {
        Error::usage(format!("the {noun} `{}` stands twice", self.name), "rename one of the two")
    }
}
