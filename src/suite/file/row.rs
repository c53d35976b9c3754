//! One row of a dataset, whatever the file's format.

use indexmap::IndexMap;
use serde_json::value::RawValue;

use super::placeholder::column_key;
use crate::model::{Error, Result, excerpt};

const NAMES_IN_A_HINT: usize = 30;
pub const SYNTAX: &str = r"a placeholder takes no filter or brackets: write {{column}}, {{a.b}}, {{list.0}} or {{list.*.key}}; \{{ is a plain {{";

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
    pub cells: Vec<Cell>,
    /// All of it as a JSON object on one line. Only the last pass over a file needs this.
    pub json: &'a dyn Fn() -> Result<String>,
}

pub struct Cell {
    pub text: String,
    /// It is a JSON value other than a string.
    pub is_json: bool,
    /// Its placeholder ends in `?`.
    pub is_optional: bool,
}

impl Cell {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty() || (self.is_json && self.text == "null")
    }

    /// It is blank, and its placeholder does not allow for that.
    pub fn is_missed(&self) -> bool {
        self.is_blank() && !self.is_optional
    }

    /// What goes into a text.
    pub fn inserted(&self) -> &str {
        if self.is_optional && self.is_blank() { "" } else { &self.text }
    }

    /// `None` unless its text is a JSON list.
    pub fn elements(&self) -> Option<Vec<Self>> {
        let element = |json: &RawValue| {
            let text: Option<String> = serde_json::from_str(json.get()).ok();
            Self {
                is_json: text.is_none(),
                text: text.unwrap_or_else(|| json.get().into()),
                ..*self
            }
        };
        Some(serde_json::from_str::<Vec<_>>(&self.text).ok()?.into_iter().map(element).collect())
    }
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

    pub fn cell(&self, column: &Column) -> &Cell {
        let place = self.columns.iter().position(|own| own.key == column.key);
        &self.cells[place.expect("a row has every column in use")]
    }
}

impl Column {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), key: column_key(name) }
    }

    /// Without the `?` that makes it optional.
    pub fn path(&self) -> &str {
        self.key.strip_suffix('?').map_or(&self.key, str::trim_end)
    }

    /// What `look` finds for its key, and whether it is optional. A column's own name may end in `?`.
    pub fn find<T>(&self, look: impl Fn(&str) -> Result<Option<T>>) -> Result<Option<(T, bool)>> {
        match look(&self.key)? {
            None if self.path() != self.key => Ok(look(self.path())?.map(|found| (found, true))),
            found => Ok(found.map(|found| (found, false))),
        }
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

        let hint = match name.contains(['|', '[']) {
            true => SYNTAX.into(),
            false => format!(
                r"correct {{{{{name}}}}} in the suite, or add the {noun}; \{{{{ is a plain {{{{"
            ),
        };
        Error::usage(
            format!("there is no {noun} `{name}`; the {noun}s are {}", names.join(", ")),
            hint,
        )
    }

    pub fn twice(&self, noun: &str) -> Error {
        Error::usage(format!("the {noun} `{}` stands twice", self.name), "rename one of the two")
    }
}
