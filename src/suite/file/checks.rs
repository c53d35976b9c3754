//! The `checks` of a suite file, and how a dataset's rows fill them in.

use std::{path::Path, sync::Arc};

use strum::VariantNames;

use super::{
    placeholder::placeholders,
    row::Row,
    source::{Entry, Section},
    template::{Template, nothing_to_grade_against},
};
use crate::{
    local::{self, Check, CheckKind, ShellCommand, Test},
    model::{Error, Result},
};

const EXAMPLE: &str = r#"write them as checks = [{ name = "Says sorry", contains = "sorry" }]"#;

/// A check as it is written.
#[derive(Clone, PartialEq)]
pub struct WrittenCheck {
    name: Arc<str>,
    kind: CheckKind,
    pub text: String,
    place: String,
}

/// The same, ready for the rows of one case or dataset.
pub enum CheckTemplate {
    Fixed(Arc<Check>),
    ByRow { written: WrittenCheck, text: Template },
}

impl WrittenCheck {
    pub fn all(entry: &Entry) -> Result<Vec<Self>> {
        entry.list(|item| {
            Self::read(&item.table().ok_or_else(|| item.refuse("a check is a table", EXAMPLE))?)
        })
    }

    fn read(table: &Section) -> Result<Self> {
        table.allow(&[&["name"], CheckKind::VARIANTS].concat(), &[], "")?;
        let kinds = || format!("give it one of {}", CheckKind::VARIANTS.join(", "));
        let mut given = table.entries().filter_map(|entry| Some((entry.key.parse().ok()?, entry)));
        let (Some((kind, entry)), None) = (given.next(), given.next()) else {
            return Err(
                Error::usage("`checks`: a check has exactly one kind", kinds()).at(&table.place)
            );
        };
        let text = match kind {
            CheckKind::Json if entry.value == true => String::new(),
            CheckKind::Json => {
                return Err(
                    entry.refuse("it can only be true", "write json = true, without quotes")
                );
            }
            CheckKind::Number => entry.parsed()?,
            CheckKind::Equals | CheckKind::Contains | CheckKind::NotContains
                if !entry.value.is_string() =>
            {
                entry.scalar()?
            }
            _ => entry.text()?,
        };
        let name =
            table.read("name", Entry::parsed)?.unwrap_or_else(|| Check::name_of(kind, &text));
        Ok(Self {
            name: name.trim().into(),
            kind,
            text,
            place: format!("{}: `{}`", table.place, entry.key),
        })
    }

    pub fn template(&self, folder: &Path, has_rows: bool) -> Result<CheckTemplate> {
        let text = Template::new(&self.text.as_str().into(), has_rows);
        let made = match placeholders(&self.text).count() {
            cells @ 1.. if has_rows => self
                .check_cells(&text, cells)
                .map(|()| CheckTemplate::ByRow { written: self.clone(), text }),
            _ => self.fixed(&text.join(|_| String::new()), folder).map(CheckTemplate::Fixed),
        };
        made.map_err(|error| error.at(&self.place))
    }

    fn fixed(&self, text: &str, folder: &Path) -> Result<Arc<Check>> {
        let test = match self.kind {
            CheckKind::Command => Test::Command(ShellCommand::new(text.into(), folder)),
            kind if kind.is_pattern() => Test::Pattern(kind, local::compile(text)?),
            kind => Test::text(kind, text)?,
        };
        Ok(Arc::new(Check { name: self.name.clone(), test }))
    }

    /// Refuses a place where a cell would be more than text.
    fn check_cells(&self, text: &Template, cells: usize) -> Result<()> {
        if self.kind == CheckKind::Command {
            let hint = r"it gets the row on stdin, as JSON under `row`; \{{ is a plain {{";
            return Err(Error::usage("a cell is never put into a command", hint));
        }
        let groups = |cell: &str| {
            local::compile(&text.join(|_| cell.into())).map(|pattern| pattern.captures_len())
        };
        // Between [ and ], parentheses make no group.
        if self.kind.is_pattern() && groups("(?:x)")? + cells != groups("(x)")? {
            return Err(Error::usage(
                "a cell cannot stand between [ and ]",
                r"write \[ and \] for plain brackets",
            ));
        }
        Ok(())
    }
}

impl CheckTemplate {
    pub fn text(&self) -> Option<&Template> {
        if let Self::ByRow { text, .. } = self { Some(text) } else { None }
    }

    /// With its placeholders, for a fingerprint.
    pub fn unfilled(&self) -> Arc<Check> {
        match self {
            Self::Fixed(check) => check.clone(),
            Self::ByRow { written: WrittenCheck { name, kind, text, .. }, .. } => Arc::new(Check {
                name: name.clone(),
                test: Test::Text(*kind, text.as_str().into()),
            }),
        }
    }

    /// `None` where it is only a cell that may be blank, and is.
    pub fn fill(&self, row: &Row) -> Result<Option<Arc<Check>>> {
        let (WrittenCheck { name, kind, .. }, text) = match self {
            Self::Fixed(check) => return Ok(Some(check.clone())),
            Self::ByRow { written, text } => (written, text),
        };
        let blame = |error: Error| error.at(format!("the check `{name}`"));
        if let Some(column) = text.columns().find(|column| row.cell(column).is_missed()) {
            return Err(blame(
                nothing_to_grade_against(&column.name).at(format!("the column `{}`", column.name)),
            ));
        }
        if text.join(|column| row.cell(column).inserted().into()).trim().is_empty() {
            return Ok(None);
        }
        let filled = text.join(|column| match row.cell(column).inserted() {
            // A group keeps the cell whole under a `+`, and its spaces under `(?x)`.
            cell if kind.is_pattern() => format!("(?-x:{})", regex::escape(cell)),
            cell => cell.into(),
        });
        Ok(Some(Arc::new(Check {
            name: name.clone(),
            test: Test::text(*kind, &filled).map_err(blame)?,
        })))
    }
}
