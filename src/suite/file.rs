//! A suite file, read into cases that are ready to launch.

use std::{
    collections::{BTreeSet, HashMap},
    path::{Path, PathBuf},
};

use super::{
    KnownAnswer,
    source::{self, Entry, Section},
};
use crate::{
    api::Provider,
    disk,
    model::{
        AgentId, EnvironmentId, Error, Launch, Money, Mount, OutcomeChoice, OutcomeDraft,
        OutcomeRef, Repository, Result, Rubric, VaultId, limits, nearest,
    },
};

const SHARED_KEYS: [&str; 14] = [
    "agent",
    "agent_version",
    "environment",
    "description",
    "rubric",
    "rubric_file",
    "outcome",
    "max_iterations",
    "budget_usd",
    "repeat",
    "min_pass_rate",
    "mounts",
    "vaults",
    "repo",
];
const SUITE_KEYS: [&str; 4] = ["provider", "min_total_pass_rate", "cases_file", "case"];
const CASE_KEYS: [&str; 6] = ["name", "message", "message_file", "answer", "answer_file", "expect"];
const FILE_KEYS: [&str; 4] = ["rubric_file", "message_file", "answer_file", "cases_file"];

pub struct Suite {
    pub name: String,
    pub provider: Option<Provider>,
    pub min_total_pass_rate: Option<f64>,
    /// It runs with `--local`.
    pub is_local: bool,
    pub cases: Vec<Case>,
    /// Every file that the suite file names, for any case.
    pub files: Vec<PathBuf>,
}

pub struct Case {
    pub name: String,
    /// `file:line`
    pub place: String,
    pub launch: Launch,
    /// 0 for a case that `--case` leaves out.
    pub repeat: usize,
    pub min_pass_rate: f64,
    /// Known once the agent has been read.
    pub model: Option<String>,
    /// Only in a calibration.
    pub known: Option<KnownAnswer>,
}

/// What the command line says, which wins over the file.
#[derive(Default)]
pub struct Overrides {
    pub agent: Option<AgentId>,
    pub agent_version: Option<u64>,
    pub environment: Option<EnvironmentId>,
    pub system: Option<String>,
    pub repeat: Option<usize>,
    pub only: Vec<String>,
    /// The local runtime stands in for the file's agent, with its version and environment.
    pub local: bool,
    /// Each case's `answer` is graded once, and no agent works on its task.
    pub calibrate: bool,
}

/// The keys that a case takes from the top of the file unless it has its own.
#[derive(Clone, Default)]
struct CaseSettings {
    agent: Option<AgentId>,
    agent_version: Option<u64>,
    environment: Option<EnvironmentId>,
    description: Option<String>,
    source: Option<OutcomeSource>,
    max_iterations: Option<u64>,
    budget: Option<Money>,
    repeat: Option<u64>,
    min_pass_rate: Option<f64>,
    mounts: Vec<Mount>,
    vaults: Vec<VaultId>,
    repo: Option<Repository>,
}

#[derive(Clone)]
enum OutcomeSource {
    Rubric(Rubric),
    Stored(OutcomeRef),
}

impl OutcomeSource {
    fn read(entry: &Entry, folder: &Path) -> Result<Self> {
        Ok(match entry.key.as_str() {
            "outcome" => Self::Stored(entry.parsed()?),
            "rubric" => Self::Rubric(
                disk::inline_rubric(&entry.text()?, folder, "`rubric_file`")
                    .map_err(|error| entry.blame(error))?,
            ),
            _ => Self::Rubric(
                disk::read_rubric(&entry.path(folder)?, &entry.text()?)
                    .map_err(|error| entry.blame(error))?,
            ),
        })
    }
}

fn mounts(entry: &Entry, folder: &Path) -> Result<Vec<Mount>> {
    let mounts = entry.list(|item| {
        let text = item.text()?;
        Mount::parse(&text, folder)
            .map_err(|hint| item.refuse(format!("cannot use `{text}`"), hint))
    })?;
    Mount::check_targets(&mounts).map_err(|error| entry.blame(error)).map(|()| mounts)
}

/// The error does not quote it, as it may hold a token.
fn repo(entry: &Entry) -> Result<Repository> {
    entry.text()?.parse().map_err(|hint| entry.refuse("it cannot be used", hint))
}

impl CaseSettings {
    fn overridden_by(self, section: &Section, folder: &Path) -> Result<Self> {
        let source = section
            .one_of(&["rubric", "rubric_file", "outcome"])?
            .map(|entry| OutcomeSource::read(entry, folder));
        let source = source.transpose()?.or(self.source);
        if let (Some(OutcomeSource::Stored(_)), Some(entry)) =
            (&source, section.get("description").or(section.get("max_iterations")))
        {
            return Err(entry.refuse(
                "a stored `outcome` has its own",
                "leave this out, or give a `rubric` or `rubric_file`",
            ));
        }
        let agent = section.read("agent", Entry::parsed)?;
        // A case that names another agent does not inherit the version.
        let inherited_version =
            self.agent_version.filter(|_| agent.is_none() || agent == self.agent);
        Ok(Self {
            agent: agent.or(self.agent),
            agent_version: section
                .read("agent_version", |entry| entry.whole(1..=u32::MAX.into()))?
                .or(inherited_version),
            environment: section.read("environment", Entry::parsed)?.or(self.environment),
            description: section.read("description", Entry::text)?.or(self.description),
            source,
            max_iterations: section
                .read("max_iterations", |entry| entry.whole(1..=limits::MAX_ITERATIONS.into()))?
                .or(self.max_iterations),
            budget: section.read("budget_usd", Entry::parsed)?.or(self.budget),
            repeat: section
                .read("repeat", |entry| entry.whole(1..=limits::TRIALS as u64))?
                .or(self.repeat),
            min_pass_rate: section.read("min_pass_rate", Entry::rate)?.or(self.min_pass_rate),
            mounts: section.read("mounts", |entry| mounts(entry, folder))?.unwrap_or(self.mounts),
            vaults: section
                .read("vaults", |entry| entry.list(Entry::parsed))?
                .unwrap_or(self.vaults),
            repo: section.read("repo", repo)?.or(self.repo),
        })
    }
}

impl Suite {
    pub fn read(path: &Path, overrides: &Overrides) -> Result<Self> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let (top, mut sections) = source::read_toml(path)?;
        top.allow(
            &[SHARED_KEYS.as_slice(), &SUITE_KEYS].concat(),
            &CASE_KEYS,
            "put it under a line [[case]]",
        )?;
        let min_total_pass_rate = top.read("min_total_pass_rate", Entry::rate)?;
        let defaults = CaseSettings {
            min_pass_rate: min_total_pass_rate.map(|_| 0.0),
            ..CaseSettings::default()
        }
        .overridden_by(&top, folder)?;
        if let Some(entry) = top.get("cases_file") {
            sections.extend(
                source::read_jsonl(&entry.path(folder)?).map_err(|error| entry.blame(error))?,
            );
        }
        if sections.is_empty() {
            return Err(Error::usage(
                "the suite has no cases",
                "add a [[case]] with a `name` and a `message`",
            )
            .at(&top.place));
        }
        within_limit(sections.len(), &top.place)?;
        let cases =
            sections.iter().map(|section| Case::read(section, defaults.clone(), folder, overrides));
        let file_entries = sections
            .iter()
            .chain([&top])
            .flat_map(|section| FILE_KEYS.iter().filter_map(|key| section.get(key)));
        let mut suite = Self {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
            provider: top.read("provider", Entry::parsed)?,
            min_total_pass_rate,
            is_local: overrides.local,
            cases: cases.collect::<Result<_>>()?,
            files: file_entries.map(|entry| entry.path(folder)).collect::<Result<_>>()?,
        };
        let mounts =
            suite.cases.iter().flat_map(|case| &case.launch.mounts).chain(&defaults.mounts);
        suite.files.extend(BTreeSet::from_iter(mounts.map(|mount| mount.source.clone())));
        suite.refuse_duplicate_names()?;
        suite.select(&overrides.only)?;
        within_limit(suite.trials(), &top.place)?;
        Ok(suite)
    }

    fn refuse_duplicate_names(&self) -> Result<()> {
        let mut places = HashMap::new();
        for case in &self.cases {
            if let Some(first) = places.insert(&case.name, &case.place) {
                let message =
                    format!("`name`: `{}` is also the name of the case at {first}", case.name);
                return Err(Error::usage(message, "give each case its own name").at(&case.place));
            }
        }
        Ok(())
    }

    fn select(&mut self, only: &[String]) -> Result<()> {
        let names = || self.cases.iter().map(|case| case.name.as_str());
        if let Some(unknown) = only.iter().find(|wanted| names().all(|name| name != *wanted)) {
            let hint = nearest(unknown, names())
                .first()
                .map_or("--dry-run lists the cases".into(), |near| {
                    format!("did you mean `{near}`?")
                });
            return Err(Error::usage(format!("--case: no case is named `{unknown}`"), hint));
        }
        self.cases
            .iter_mut()
            .filter(|case| !only.is_empty() && !only.contains(&case.name))
            .for_each(|case| case.repeat = 0);
        Ok(())
    }

    pub fn selected(&self) -> impl Iterator<Item = &Case> {
        self.selected_with_index().map(|(_, case)| case)
    }

    /// The index is a case's place among all of `cases`, as in a `TrialId`.
    pub fn selected_with_index(&self) -> impl Iterator<Item = (usize, &Case)> {
        self.cases.iter().enumerate().filter(|(_, case)| case.repeat > 0)
    }

    pub fn trials(&self) -> usize {
        self.cases.iter().map(|case| case.repeat).sum()
    }

    /// `None` if some trial has no budget.
    pub fn most_cost(&self) -> Option<Money> {
        self.selected().map(Case::most_cost).sum()
    }

    pub fn check(&self, provider: Provider, max_cost: Option<Money>) -> Result<()> {
        for case in self.selected() {
            let blame = |error: Error| error.at(format!("{}: case `{}`", case.place, case.name));
            provider.check_launch(&case.launch).map_err(blame)?;
            if max_cost.is_some() && case.launch.budget.is_none() {
                let hint = "a cap can hold only if each trial has a budget; add a line such as budget_usd = \"0.50\"";
                return Err(blame(Error::usage("--max-cost-usd needs `budget_usd`", hint)));
            }
        }
        Ok(())
    }
}

fn within_limit(trials: usize, place: &str) -> Result<()> {
    if trials > limits::TRIALS {
        let message = format!("{trials} trials are over the limit of {}", limits::TRIALS);
        return Err(Error::usage(message, "lower `repeat`, or split the suite").at(place));
    }
    Ok(())
}

impl Case {
    fn read(
        section: &Section,
        defaults: CaseSettings,
        folder: &Path,
        overrides: &Overrides,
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
        Ok(Self {
            name,
            place: section.place.clone(),
            launch,
            repeat,
            min_pass_rate: settings.min_pass_rate.unwrap_or(1.0),
            model: None,
            known,
        })
    }

    pub fn max_iterations(&self) -> Option<u8> {
        match &self.launch.outcome {
            Some(OutcomeChoice::Inline(draft)) => Some(draft.max_iterations),
            _ => None,
        }
    }

    pub fn most_cost(&self) -> Option<Money> {
        self.launch.budget.map(|budget| std::iter::repeat_n(budget, self.repeat).sum())
    }
}
