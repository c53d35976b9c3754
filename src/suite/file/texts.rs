//! The texts of a case that a dataset's rows fill in.

use std::collections::HashSet;

use super::{
    checks::CheckTemplate,
    placeholder::column_key,
    row::{Cell, Column, Row},
    template::{Template, nothing_to_grade_against},
};
use crate::{
    model::{
        Error, Launch, Members, OutcomeChoice, OutcomeRef, Result, Rubric, SharedText, limits,
        tag_key,
    },
    suite::{Expect, FilledCell, KnownAnswer},
};

/// Those of one `[[case]]` or `[[dataset]]`.
pub struct Texts {
    name: Option<Template>,
    tags: Vec<Template>,
    pub message: Option<Template>,
    description: Option<Template>,
    rubric: Option<Template>,
    outcome: Option<Template>,
    pub checks: Vec<CheckTemplate>,
    /// `answer` and `expect`, in a calibration.
    known: Option<[Template; 2]>,
}

/// What a case is chosen by.
#[derive(Clone)]
pub struct Label {
    pub name: String,
    pub tags: Vec<String>,
}

impl Texts {
    pub fn new(
        name: Option<String>,
        tags: Vec<String>,
        launch: &Launch,
        checks: Vec<CheckTemplate>,
        known: Option<[String; 2]>,
        has_rows: bool,
    ) -> Self {
        let template = |text: &SharedText| Template::new(text, has_rows);
        let own = |text: String| template(&text.into());
        let (description, rubric, outcome) = match &launch.outcome {
            Some(OutcomeChoice::Inline(draft)) => {
                (draft.description.as_ref(), draft.rubric.text(), None)
            }
            Some(OutcomeChoice::Stored(OutcomeRef::Newest(name))) => {
                (None, None, Some(format!("{name}@latest")))
            }
            Some(OutcomeChoice::Stored(other)) => (None, None, Some(other.id_or_name())),
            None => (None, None, None),
        };
        Self {
            name: name.map(own),
            tags: tags.into_iter().map(own).collect(),
            message: launch.message.as_ref().map(template),
            description: description.map(template),
            rubric: rubric.map(template),
            outcome: outcome.map(own),
            checks,
            known: known.map(|known| known.map(own)),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Template> {
        let single = [&self.name, &self.message, &self.description, &self.rubric, &self.outcome];
        single
            .into_iter()
            .flatten()
            .chain(self.check_texts())
            .chain(&self.tags)
            .chain(self.known.iter().flatten())
    }

    fn check_texts(&self) -> impl Iterator<Item = &Template> {
        self.checks.iter().filter_map(CheckTemplate::text)
    }

    /// Whether the grader sees a cell that the message lacks. A command sees the `whole` row. Checks
    /// count only where they run in each round.
    pub fn hide_a_cell(&self, row: &Row, whole: Option<&str>, with_checks: bool) -> bool {
        let is_asked = |path: &str| {
            self.message.iter().flat_map(Template::columns).any(|asked| {
                match path.strip_prefix(asked.path()) {
                    // In a table, `q.answer` is a column of its own and no part of `q`.
                    Some(rest) => {
                        matches!(rest, "" | "?")
                            || (rest.starts_with('.') && row.cell(asked).is_json)
                    }
                    None => false,
                }
            })
        };
        let mut graded = self
            .rubric
            .iter()
            .chain(&self.description)
            .chain(self.check_texts().filter(|_| with_checks))
            .flat_map(Template::columns);
        graded.any(|column| !is_asked(column.path()))
            || whole.is_some_and(|json| !is_all_asked(json, "", &is_asked))
    }

    pub fn label(&self, row: &Row, default_name: impl FnOnce() -> Result<String>) -> Result<Label> {
        let name = match &self.name {
            Some(name) if name.columns().next().is_some() => {
                required("name", name, row)?.get().trim().into()
            }
            Some(name) => name.fill(row)?.to_string(),
            None => default_name()?,
        };
        let (mut tags, mut seen) = (Vec::new(), HashSet::new());
        for tag in &self.tags {
            match tag.only_cell(row) {
                Some(cell) => tags.extend(tags_in(cell)),
                None => tags.push(tag.fill(row)?.get().trim().to_owned()),
            }
        }
        tags.retain(|tag| !tag.is_empty() && seen.insert(tag_key(tag)));
        Ok(Label { name, tags })
    }

    pub fn stored_outcome(&self, row: &Row) -> Result<Option<OutcomeRef>> {
        let Some(name) = &self.outcome else { return Ok(None) };
        let parsed = required("outcome", name, row)?.get().parse();
        parsed.map(Some).map_err(|hint| Error::usage("`outcome` cannot be used", hint))
    }

    /// Says where the cells went in the rubric.
    pub fn fill(&self, launch: &mut Launch, row: &Row) -> Result<Vec<FilledCell>> {
        let mut cells = Vec::new();
        launch.message =
            self.message.as_ref().map(|text| required("message", text, row)).transpose()?;
        if let Some(OutcomeChoice::Inline(draft)) = &mut launch.outcome {
            if let Some(template) = &self.rubric {
                let rubric;
                (rubric, cells) =
                    template.fill_rubric(row).map_err(|error| error.at("`rubric`"))?;
                draft.rubric = Rubric::Text(not_blank("rubric", template, rubric)?);
            }
            draft.description = self.description(row)?;
        }
        if let Some(stored) = self.stored_outcome(row)? {
            launch.outcome = Some(OutcomeChoice::Stored(stored));
        }
        Ok(cells)
    }

    /// One that is only a blank cell is left out. In any other, the grader would miss that cell.
    fn description(&self, row: &Row) -> Result<Option<SharedText>> {
        let Some(text) = self
            .description
            .as_ref()
            .filter(|text| !text.only_cell(row).is_some_and(Cell::is_blank))
        else {
            return Ok(None);
        };
        if let Some(Column { name, .. }) =
            text.columns().find(|column| row.cell(column).is_missed())
        {
            return Err(
                nothing_to_grade_against(name).at(format!("`description`: the column `{name}`"))
            );
        }
        Ok(Some(filled("description", text, row)?).filter(|text| !text.is_blank()))
    }

    pub fn known_answer(&self, row: &Row) -> Result<Option<KnownAnswer>> {
        let Some([answer, expect]) = &self.known else { return Ok(None) };
        let text = filled("answer", answer, row)?;
        if text.bytes() > limits::ANSWER_BYTES {
            let message =
                format!("it is over the limit of {} MiB", limits::ANSWER_BYTES / limits::MIB);
            return Err(Error::usage(message, "shorten the answer").at(source("answer", answer)));
        }
        let word = Expect::parse(&filled("expect", expect, row)?.get());
        let expect = word.map_err(|error| error.at(source("expect", expect)))?;
        Ok(Some(KnownAnswer { answer: text.to_string(), expect }))
    }
}

/// For the JSON object whose keys' paths begin with `prefix`.
fn is_all_asked(json: &str, prefix: &str, is_asked: &dyn Fn(&str) -> bool) -> bool {
    Members::parse(json).is_ok_and(|Members(members)| {
        members.iter().all(|(key, value)| {
            let path = format!("{prefix}{}", column_key(key));
            is_asked(&path) || is_all_asked(value.get(), &format!("{path}."), is_asked)
        })
    })
}

/// One for each element of a list, or for each part between commas.
fn tags_in(cell: &Cell) -> Vec<String> {
    if let Some(elements) = cell.elements() {
        return elements
            .iter()
            .filter(|one| !one.is_blank())
            .map(|one| one.text.trim().into())
            .collect();
    }
    // Python writes a list into a CSV as ['a', 'b'], and Postgres as {a,b}.
    let text = if cell.is_blank() { "" } else { cell.text.trim() };
    let list =
        text.strip_prefix(['[', '(', '{']).and_then(|rest| rest.strip_suffix([']', ')', '}']));
    let is_padding = |c: char| c.is_whitespace() || (list.is_some() && "'\"".contains(c));
    list.unwrap_or(text)
        .split([',', '，'])
        .map(|part| part.trim_matches(is_padding).into())
        .collect()
}

/// Names the key, and the column that it takes its text from.
fn source(key: &str, text: &Template) -> String {
    text.columns().next().map_or(format!("`{key}`"), |Column { name, .. }| {
        format!("`{key}`, from the column `{name}`")
    })
}

fn filled(key: &str, text: &Template, row: &Row) -> Result<SharedText> {
    text.fill(row).map_err(|error| error.at(format!("`{key}`")))
}

fn required(key: &str, text: &Template, row: &Row) -> Result<SharedText> {
    // JSON's null would be filled in as a word.
    let is_null = text.only_cell(row).is_some_and(Cell::is_blank);
    not_blank(key, text, if is_null { "".into() } else { filled(key, text, row)? })
}

fn not_blank(key: &str, text: &Template, filled: SharedText) -> Result<SharedText> {
    match filled.is_blank() {
        true => Err(Error::usage("it is blank", "fill in the cell, or remove the row")
            .at(source(key, text))),
        false => Ok(filled),
    }
}
