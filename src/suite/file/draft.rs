//! A case as the suite file and the command line give it. A dataset's rows fill in its texts.

use std::{collections::HashSet, path::Path};

use secrecy::SecretString;

use super::{
    row::Row,
    settings::{CaseSettings, OutcomeSource},
    source::{Entry, Section},
    template::placeholders,
};
use crate::{
    disk,
    model::{
        AgentId, EnvironmentId, Error, Launch, OutcomeChoice, OutcomeDraft, OutcomeRef, Result,
        Rubric, limits,
    },
    runtime::Runtime,
    suite::{Case, Expect, KnownAnswer, Selection, Suite},
};

pub type IsDone = Box<dyn Fn(&Case, &Runtime) -> bool>;

/// What the command line says, which wins over the file.
#[derive(Default)]
pub struct Overrides {
    pub agent: Option<AgentId>,
    pub agent_version: Option<u64>,
    pub environment: Option<EnvironmentId>,
    pub system: Option<String>,
    pub repo_token: Option<SecretString>,
    pub repeat: Option<usize>,
    pub selection: Selection,
    /// Says whether a chosen case is left out after all, as it has passed already.
    pub is_done: Option<IsDone>,
    /// The local one stands in for the file's agent, with its version and environment.
    pub runtime: Option<Runtime>,
    /// Each case's `answer` is graded once, and no agent works on its task.
    pub calibrate: bool,
}

pub struct Draft {
    place: String,
    name: Option<String>,
    tags: Vec<String>,
    launch: Launch,
    pub repeat: usize,
    min_pass_rate: Option<f64>,
    /// `answer` and `expect`, in a calibration.
    known: Option<[String; 2]>,
}

/// What a case is chosen by.
#[derive(Clone)]
pub struct Label {
    pub name: String,
    pub tags: Vec<String>,
}

impl Draft {
    pub fn read(
        section: &Section,
        defaults: CaseSettings,
        folder: &Path,
        overrides: &Overrides,
    ) -> Result<Self> {
        let message = match section.one_of(&["message", "message_file"])? {
            Some(entry) if entry.key == "message" => entry.text()?,
            Some(entry) => {
                disk::read_text(&entry.path(folder)?).map_err(|error| entry.blame(error))?
            }
            None => {
                return Err(
                    section.lacks("message", "give the task as `message` or `message_file`")
                );
            }
        };
        let mut settings = defaults.overridden_by(section, folder)?;
        let known = overrides.calibrate.then(|| read_known(section, folder)).transpose()?;
        if known.is_some() {
            // These serve only an agent's work.
            (settings.environment, settings.repo) = (None, None);
            (settings.mounts, settings.vaults) = (Vec::new(), Vec::new());
            settings.max_iterations = Some(1);
        }
        let outcome = match settings.source {
            Some(OutcomeSource::Stored(reference)) => OutcomeChoice::Stored(reference),
            Some(OutcomeSource::Rubric(rubric)) => {
                let max_iterations = settings
                    .max_iterations
                    .map_or(OutcomeDraft::DEFAULT_ITERATIONS, |most| most as u8);
                OutcomeChoice::Inline(OutcomeDraft {
                    description: settings.description,
                    rubric,
                    max_iterations,
                })
            }
            None => {
                return Err(section.lacks(
                    "rubric",
                    "give `rubric`, `rubric_file` or `outcome`, here or at the top of the file",
                ));
            }
        };
        let is_files_agent = overrides.agent.is_none() || overrides.agent == settings.agent;
        let agent = overrides.agent.clone().or(settings.agent).ok_or_else(|| {
            section.lacks("agent", "give `agent` in the file, or --agent, or --local")
        })?;
        let launch = Launch {
            agent_version: overrides
                .agent_version
                .or(settings.agent_version.filter(|_| is_files_agent)),
            environment: overrides.environment.clone().or(settings
                .environment
                .filter(|_| !overrides.runtime.as_ref().is_some_and(Runtime::is_local))),
            system: overrides.system.clone(),
            message: Some(message),
            outcome: Some(outcome),
            budget: settings.budget,
            mounts: settings.mounts,
            vaults: settings.vaults,
            repo: settings.repo,
            repo_token: overrides.repo_token.clone(),
            ..Launch::new(agent)
        };

        Ok(Self {
            place: section.place.clone(),
            name: section.read("name", Entry::parsed)?,
            tags: section.read("tags", |entry| entry.list(Entry::scalar))?.unwrap_or_default(),
            launch,
            repeat: overrides.repeat.or(settings.repeat.map(|repeat| repeat as usize)).unwrap_or(1),
            min_pass_rate: settings.min_pass_rate,
            known,
        })
    }

    /// Every text into which a row is filled.
    pub fn texts(&self) -> Vec<String> {
        let of_outcome = match self.launch.outcome.clone() {
            Some(OutcomeChoice::Inline(OutcomeDraft { description, rubric, .. })) => {
                [description, rubric.text().map(String::from)]
            }
            stored => [stored.as_ref().and_then(typed_name), None],
        };
        let single = [self.name.clone(), self.launch.message.clone()].into_iter().chain(of_outcome);
        single.flatten().chain(self.tags.iter().chain(self.known_texts()).cloned()).collect()
    }

    pub fn known_texts(&self) -> &[String] {
        self.known.as_ref().map_or(&[], |known| known)
    }

    pub fn label(
        &self,
        row: Option<&Row>,
        default_name: impl FnOnce() -> Result<String>,
    ) -> Result<Label> {
        let name = match &self.name {
            Some(name) if row.is_some() => required("name", name, row)?.trim().into(),
            Some(name) => name.clone(),
            None => default_name()?,
        };
        let mut seen = HashSet::new();
        let tags = self.tags.iter().map(|tag| fill(tag, row).trim().to_owned());
        Ok(Label {
            name,
            tags: tags.filter(|tag| !tag.is_empty() && seen.insert(tag.clone())).collect(),
        })
    }

    pub fn stored_outcome(&self, row: Option<&Row>) -> Result<Option<OutcomeRef>> {
        let Some(name) = self.launch.outcome.as_ref().and_then(typed_name) else { return Ok(None) };
        let parsed = required("outcome", &name, row)?.parse();
        parsed.map(Some).map_err(|hint| Error::usage("`outcome` cannot be used", hint))
    }

    pub fn case(
        &self,
        Label { name, tags }: Label,
        row: Option<&Row>,
        suite: &Suite,
    ) -> Result<Case> {
        let mut launch = self.launch.clone();
        if let Some(message) = &mut launch.message {
            *message = required("message", message, row)?;
        }
        if let Some(OutcomeChoice::Inline(draft)) = &mut launch.outcome {
            if let Rubric::Text(rubric) = &mut draft.rubric {
                *rubric = required("rubric", rubric, row)?;
            }
            let description = draft.description.as_ref().map(|text| fill(text, row));
            draft.description = description.filter(|text| !text.trim().is_empty());
        }
        launch.outcome = self.stored_outcome(row)?.map(OutcomeChoice::Stored).or(launch.outcome);
        Ok(Case {
            place: self.place.clone(),
            repeat: self.repeat,
            min_pass_rate: self.min_pass_rate.unwrap_or(suite.default_pass_rate(&tags)),
            known: self.known.as_ref().map(|texts| known_answer(texts, row)).transpose()?,
            tags,
            ..Case::new(name, launch)
        })
    }

    /// The case with its placeholders, which is never run.
    pub fn template(&self, name: &str, stored: Option<OutcomeRef>) -> Case {
        let outcome = stored.map(OutcomeChoice::Stored).or(self.launch.outcome.clone());
        Case { repeat: 0, ..Case::new(name.into(), Launch { outcome, ..self.launch.clone() }) }
    }
}

fn typed_name(outcome: &OutcomeChoice) -> Option<String> {
    match outcome {
        OutcomeChoice::Stored(OutcomeRef::Newest(name)) => Some(format!("{name}@latest")),
        OutcomeChoice::Stored(other) => Some(other.id_or_name()),
        OutcomeChoice::Inline(_) => None,
    }
}

fn fill(text: &str, row: Option<&Row>) -> String {
    row.map_or_else(|| text.into(), |row| row.fill(text))
}

/// Names the key, and the column that it takes its text from.
fn source(key: &str, text: &str, row: Option<&Row>) -> String {
    let column = placeholders(text).next().filter(|_| row.is_some());
    column.map_or(format!("`{key}`"), |(_, name)| format!("`{key}`, from the column `{name}`"))
}

fn required(key: &str, text: &str, row: Option<&Row>) -> Result<String> {
    Some(fill(text, row)).filter(|filled| !filled.trim().is_empty()).ok_or_else(|| {
        Error::usage("it is blank", "fill in the cell, or remove the row")
            .at(source(key, text, row))
    })
}

fn read_known(section: &Section, folder: &Path) -> Result<[String; 2]> {
    // A blank answer is one that a grader should be tried on.
    let answer = match section.one_of(&["answer", "answer_file"])? {
        Some(entry) if entry.key == "answer" => entry.scalar()?,
        Some(entry) => {
            disk::read_maybe_blank(&entry.path(folder)?).map_err(|error| entry.blame(error))?
        }
        None => {
            return Err(
                section.lacks("answer", "give the answer to grade as `answer` or `answer_file`")
            );
        }
    };
    let entry = section.get("expect").ok_or_else(|| section.lacks("expect", Expect::HINT))?;
    let expect = entry.scalar()?;
    if placeholders(&expect).next().is_none() {
        Expect::parse(&expect).map_err(|error| entry.blame(error))?;
    }
    Ok([answer, expect])
}

fn known_answer([answer, expect]: &[String; 2], row: Option<&Row>) -> Result<KnownAnswer> {
    let (filled, word) = (fill(answer, row), fill(expect, row));
    if filled.len() > limits::ANSWER_BYTES {
        let message = format!("it is over the limit of {} MiB", limits::ANSWER_BYTES / limits::MIB);
        return Err(Error::usage(message, "shorten the answer").at(source("answer", answer, row)));
    }
    let expect = Expect::parse(&word).map_err(|error| error.at(source("expect", expect, row)))?;
    Ok(KnownAnswer { answer: filled, expect })
}
