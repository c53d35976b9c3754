//! A `[[dataset]]`: a case for each row of a file. The file is streamed each time that it is
//! needed, so only the chosen rows are ever held.

use std::{
    cell::LazyCell,
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use serde_json::json;
use sha2::{Digest, Sha256};

use super::{
    draft::Draft,
    format::Format,
    placeholder::{begins_with_column, placeholders},
    row::{Cell, Column, Row, SYNTAX, Warnings},
    source::{Entry, Section},
    template::Template,
    texts::Label,
};
use crate::{
    model::{Error, Members, Result, digest},
    runtime::Runtime,
    suite::{Case, DatasetOutline, Suite},
};

/// A cell is never a path, a number or an id.
const TEXT_KEYS: [&str; 9] =
    ["checks", "name", "message", "tags", "description", "rubric", "outcome", "answer", "expect"];

pub struct Dataset {
    path: PathBuf,
    format: Format,
    pub draft: Draft,
    columns: Vec<Column>,
}

impl Dataset {
    pub fn read(
        section: &Section,
        folder: &Path,
        draft: impl FnOnce() -> Result<Draft>,
    ) -> Result<Self> {
        let mut others = section.entries().filter(|entry| !TEXT_KEYS.contains(&entry.key.as_str()));
        let has_column = |entry: &&Entry| {
            entry.list(Entry::text).iter().flatten().any(|text| placeholders(text).next().is_some())
        };
        if let Some(entry) = others.find(has_column) {
            let hint = format!(
                "columns are filled into {} and the contents of files",
                TEXT_KEYS.join(", ")
            );
            return Err(entry.refuse("a column cannot stand here", hint));
        }
        let draft = draft()?;
        let entry = section.get("file").ok_or_else(|| {
            Error::usage("the dataset has no `file`", r#"add a line such as file = "tickets.csv""#)
                .at(&section.place)
        })?;
        let (path, mut columns) = (entry.path(folder)?, Vec::<Column>::new());
        for used in draft.texts.all().flat_map(Template::columns) {
            if columns.iter().all(|column| column.key != used.key) {
                columns.push(used.clone());
            }
        }
        Ok(Self { format: Format::of(section, entry, &path)?, path, draft, columns })
    }

    pub fn each_row(&self, mut visit: impl FnMut(Label, &Row) -> Result<()>) -> Result<()> {
        let (stem, mut count) = (self.path.file_stem().unwrap_or_default().to_string_lossy(), 0);
        let mut visit = |row: &Row| {
            count += 1;
            let label = self.draft.texts.label(row, || Ok(format!("{stem}-{count}")));
            visit(label.map_err(|error| error.at(self.place(row)))?, row)
        };
        self.format.each_row(&self.path, &self.columns, &mut visit)?;
        if count == 0 {
            let error = Error::usage(
                "the dataset has no rows",
                "add some, or check that this is the right file",
            );
            return Err(error.at(format!("{}:1", self.path.display())));
        }
        Ok(())
    }

    pub fn place(&self, row: &Row) -> String {
        format!("{}:{}", self.path.display(), row.line)
    }

    pub fn case(&self, label: Label, row: &Row, suite: &Suite) -> Result<Case> {
        let case = self.draft.case(label, row, suite).map_err(|error| error.at(self.place(row)))?;
        let json = (row.json)()?;
        let withheld_rounds = self.withheld_rounds(row, &json, &suite.runtime);
        let mut case = Case { place: self.place(row), row: Some(json), withheld_rounds, ..case };
        if withheld_rounds.is_some() {
            case.set_max_iterations(1);
        }
        Ok(case)
    }

    fn withheld_rounds(&self, row: &Row, json: &str, runtime: &Runtime) -> Option<u8> {
        let (agent, outcome) = (&self.draft.launch.agent, self.draft.launch.draft()?);
        // `vetta dev` gets the row too, and does not say what its grader is.
        let sees_the_row = runtime.local().map_or(runtime.runs_locally(agent), |local| {
            local.grader.command.is_some() || self.draft.commands().next().is_some()
        });
        let is_default = !self.draft.sets_rounds && outcome.max_iterations > 1;
        (is_default
            && self.draft.texts.hide_a_cell(row, sees_the_row.then_some(json), runtime.is_local()))
        .then_some(outcome.max_iterations)
    }

    /// Refuses what was meant as a placeholder, and would stay unfilled.
    fn check_lookalikes(&self, row: &str) -> Result<()> {
        // Most templates have none, and then no row is parsed.
        let columns =
            LazyCell::new(|| Members::parse(row).map(|members| members.0).unwrap_or_default());
        for lookalike in self.draft.texts.all().flat_map(|text| &text.lookalikes) {
            if columns.iter().any(|(column, _)| begins_with_column(lookalike, column)) {
                return Err(Error::usage(format!("cannot fill in {{{{{lookalike}}}}}"), SYNTAX));
            }
        }
        Ok(())
    }

    /// Adds the cases that are chosen, and an outline of all.
    pub fn add_to(
        &self,
        suite: &mut Suite,
        mut is_chosen: impl FnMut(&Label, &Row, &Suite) -> Result<bool>,
    ) -> Result<()> {
        let (mut sum, mut outcomes, mut withholds_rounds) = (0_u128, BTreeSet::new(), false);

        let (asked, mut warnings) = (
            Vec::from_iter(self.draft.texts.message.iter().flat_map(Template::columns)),
            Warnings::default(),
        );
        if asked.is_empty() {
            warnings.add(
                || self.path.display().to_string(),
                "the message has no {{column}}, so every row gets the same task",
            );
        }
        self.each_row(|label, row| {
            let json = (row.json)()?;
            // A sum, so that rows with names of their own may be sorted anew.
            let hash =
                Sha256::new().chain_update(&label.name).chain_update([0]).chain_update(&json);
            sum = sum.wrapping_add(
                hash.finalize()[..16].iter().fold(0, |sum, byte| sum << 8 | u128::from(*byte)),
            );
            let blame = |error: Error| error.at(self.place(row));
            self.check_lookalikes(&json).map_err(blame)?;
            outcomes.insert(self.draft.texts.stored_outcome(row).map_err(blame)?);
            withholds_rounds =
                withholds_rounds || self.withheld_rounds(row, &json, &suite.runtime).is_some();
            // A row that is not chosen may be the only one with such an item.
            if !suite.unknown_names.is_empty()
                && let Ok(case) = self.case(label.clone(), row, suite)
            {
                suite.unknown_names.look_in(&case);
            }
            if is_chosen(&label, row, suite)? {
                let mut cells = asked.iter().map(|column| row.cell(column));
                if !asked.is_empty() && cells.all(Cell::is_missed) {
                    warnings.add(
                        || self.place(row),
                        "every cell that the message uses is blank or null",
                    );
                }
                suite.cases.push(self.case(label, row, suite)?);
            }
            Ok(())
        })?;
        suite.warnings.extend(warnings.lines());
        let name = format!("dataset {}", suite.datasets.len() + 1);
        suite.datasets.push(DatasetOutline {
            withholds_rounds,
            rows: digest(&json!([
                sum.to_string(),
                Vec::from_iter(self.draft.known.iter().flatten())
            ])),
            templates: outcomes
                .into_iter()
                .map(|outcome| self.draft.template(&name, outcome))
                .collect(),
        });
        Ok(())
    }
}
