//! One case, as the suite file and the command line give it.

use std::{collections::HashSet, path::Path};

use super::{
    settings::{CaseSettings, OutcomeSource, SHARED_KEYS},
    source::{Entry, Section},
};
use crate::{
    disk,
    model::{AgentId, EnvironmentId, Launch, OutcomeChoice, OutcomeDraft, Result},
    suite::{Case, KnownAnswer, Selection, Suite},
};

pub const SUITE_KEYS: [&str; 5] =
    ["provider", "min_total_pass_rate", "min_tag_pass_rate", "cases_file", "case"];
pub const CASE_KEYS: [&str; 7] =
    ["name", "message", "message_file", "tags", "answer", "answer_file", "expect"];

/// What the command line says, which wins over the file.
#[derive(Default)]
pub struct Overrides {
    pub agent: Option<AgentId>,
    pub agent_version: Option<u64>,
    pub environment: Option<EnvironmentId>,
    pub system: Option<String>,
    pub repeat: Option<usize>,
    pub selection: Selection,
    /// The local runtime stands in for the file's agent, with its version and environment.
    pub local: bool,
    /// Each case's `answer` is graded once, and no agent works on its task.
    pub calibrate: bool,
}

impl Case {
    pub(super) fn read(
        section: &Section,
        defaults: CaseSettings,
        folder: &Path,
        overrides: &Overrides,
        suite: &Suite,
    ) -> Result<Self> {
        section.allow(
            &[SHARED_KEYS.as_slice(), &CASE_KEYS].concat(),
            &SUITE_KEYS,
            "put it at the top of the suite file, above the first [[case]]",
        )?;
        let name: String = section
            .read("name", Entry::parsed)?
            .ok_or_else(|| section.lacks("name", "name each case, as reports go by it"))?;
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
        let known = overrides.calibrate.then(|| KnownAnswer::read(section, folder)).transpose()?;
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
            environment: overrides
                .environment
                .clone()
                .or(settings.environment.filter(|_| !overrides.local)),
            system: overrides.system.clone(),
            message: Some(message),
            outcome: Some(outcome),
            budget: settings.budget,
            mounts: settings.mounts,
            vaults: settings.vaults,
            repo: settings.repo,
            ..Launch::new(agent)
        };
        let repeat =
            overrides.repeat.or(settings.repeat.map(|repeat| repeat as usize)).unwrap_or(1);
        let tags =
            distinct(section.read("tags", |entry| entry.list(Entry::scalar))?.iter().flatten());
        Ok(Self {
            place: section.place.clone(),
            repeat,
            min_pass_rate: settings.min_pass_rate.unwrap_or(suite.default_pass_rate(&tags)),
            tags,
            known,
            ..Self::new(name, launch)
        })
    }
}

/// Trimmed, and without empty ones.
fn distinct(tags: impl Iterator<Item = impl AsRef<str>>) -> Vec<String> {
    let mut seen = HashSet::new();
    let tags = tags.map(|tag| tag.as_ref().trim().to_owned());
    tags.filter(|tag| !tag.is_empty() && seen.insert(tag.clone())).collect()
}
