//! A case as the suite file and the command line give it. A dataset's rows fill in its texts.

use std::{path::Path, rc::Rc};

use secrecy::SecretString;

use super::{
    checks::{CheckTemplate, WrittenCheck},
    placeholder::placeholders,
    row::Row,
    settings::{CaseSettings, OutcomeSource},
    source::{Entry, Section},
    texts::{Label, Texts},
};
use crate::{
    disk,
    local::{LocalSettings, ShellCommand},
    model::{
        Directory, Error, Launch, Names, OutcomeChoice, OutcomeDraft, OutcomeRef, Result, Rubric,
        SharedText,
    },
    suite::{Case, Expect, Selection, Suite, must_meet::MustMeet},
};

pub type IsDone = Box<dyn Fn(&Case, &Suite) -> bool>;

/// What the command line says, which wins over the file.
#[derive(Default)]
pub struct Overrides {
    pub names: Names,
    /// These alone yield to the file's.
    pub default_names: Names,
    pub directory: Directory,
    pub agent_version: Option<u64>,
    pub system: Option<Rc<str>>,
    pub repo_token: Option<SecretString>,
    pub repeat: Option<usize>,
    pub max_iterations: Option<u8>,
    pub selection: Selection,
    /// Says whether a chosen case is left out after all, as it has passed already.
    pub is_done: Option<IsDone>,
    /// With `--local`, which stands in for the file's agent, with its version and environment.
    pub local: Option<LocalSettings>,
    /// Each case's `answer` is graded once, and no agent works on its task.
    pub calibrate: bool,
}

pub struct Draft {
    place: String,
    pub texts: Texts,
    pub launch: Launch,
    written_checks: Vec<WrittenCheck>,
    pub must_meet: Rc<[MustMeet]>,
    pub workdir: Option<Rc<Path>>,
    pub repeat: usize,
    /// Its own `max_iterations`, or the flag, says how many rounds it gets.
    pub sets_rounds: bool,
    min_pass_rate: Option<f64>,
    /// `answer` and `expect`, in a calibration.
    pub known: Option<[String; 2]>,
}

impl Draft {
    pub fn read(
        section: &Section,
        defaults: CaseSettings,
        folder: &Path,
        overrides: &Overrides,
        has_rows: bool,
    ) -> Result<Self> {
        let message = match section.one_of(&["message", "message_file"])? {
            Some(entry) if entry.key == "message" => entry.text()?,
            Some(entry) => entry.file(folder, disk::read_text)?,
            None => {
                return Err(
                    section.lacks("message", "give the task as `message` or `message_file`")
                );
            }
        };
        let mut settings = defaults.overridden_by(section, folder, &overrides.directory)?;
        settings.max_iterations =
            overrides.max_iterations.map(u64::from).or(settings.max_iterations);
        let known = overrides.calibrate.then(|| read_known(section, folder)).transpose()?;
        if known.is_some() || overrides.local.as_ref().is_some_and(|local| local.has_known_answers)
        {
            // These serve only an agent's work.
            (settings.environment, settings.repo) = (None, None);
            (settings.mounts, settings.vaults) = (Vec::new(), Vec::new());
            settings.max_iterations = Some(1);
        }
        if known.is_some() {
            // Its bad answers are meant to fail.
            settings.must_meet.clear();
        }
        let max_iterations =
            settings.max_iterations.map_or(OutcomeDraft::DEFAULT_ITERATIONS, |most| most as u8);
        let inline = |rubric| {
            Some(OutcomeChoice::Inline(OutcomeDraft {
                description: settings.description,
                rubric,
                max_iterations,
            }))
        };
        let outcome = match settings.source {
            Some(OutcomeSource::Stored(_)) if overrides.max_iterations.is_some() => {
                let hint = "leave out --max-iterations, or give a `rubric` or `rubric_file`";
                return Err(Error::usage("a stored `outcome` has its own limit on rounds", hint)
                    .at(&section.place));
            }
            Some(OutcomeSource::Stored(reference)) => Some(OutcomeChoice::Stored(reference)),
            Some(OutcomeSource::Rubric(rubric)) => inline(rubric),
            None if settings.checks.is_empty() => {
                return Err(section.lacks("rubric", "give `rubric`, `rubric_file`, `outcome` or `checks`, here or at the top of the file"));
            }
            None => inline(Rubric::Absent).filter(|_| overrides.local.is_some()),
        };
        let checks = settings
            .checks
            .iter()
            .map(|check| check.template(folder, has_rows))
            .collect::<Result<_>>()?;
        let Overrides { names, default_names, directory, .. } = overrides;
        let in_file = Names {
            agent: settings.agent,
            environment: settings.environment.filter(|_| overrides.local.is_none()),
        };
        let is_files_agent = (in_file.agent.is_none() && overrides.local.is_none())
            || !directory.is_another_agent(&names.agent, &in_file.agent);
        let Names { agent, environment } = names.clone().or(in_file).or(default_names.clone());
        let agent = agent.ok_or_else(|| {
            section.lacks("agent", "add --local to run on this machine; on a service, give `agent`, --agent or VETTA_AGENT")
        })?;
        let launch = Launch {
            agent_version: overrides
                .agent_version
                .or(settings.agent_version.filter(|_| is_files_agent)),
            environment: environment.map(|one| directory.environment(&one)).transpose()?,
            system: overrides.system.clone(),
            message: Some(message.into()),
            outcome,
            budget: settings.budget,
            mounts: settings.mounts,
            vaults: settings.vaults,
            repo: settings.repo,
            repo_token: overrides.repo_token.clone(),
            ..Launch::new(directory.agent(&agent)?)
        };

        let workdir = match &overrides.local {
            Some(local) => local.workdir.as_deref().map(Rc::from).or(settings.workdir),
            None if settings.workdir.is_none() => None,
            None => {
                let hint =
                    "add --local; on Claude, give the agent its files with `mounts` or `repo`";
                return Err(Error::usage("a service's agent cannot work in a `workdir`", hint)
                    .at(&section.place));
            }
        };
        let name = section.read("name", Entry::parsed)?;
        let tags = section.read("tags", |entry| entry.list(Entry::scalar))?.unwrap_or_default();
        Ok(Self {
            place: section.place.clone(),
            texts: Texts::new(name, tags, &launch, checks, known.clone(), has_rows),
            launch,
            written_checks: settings.checks,
            must_meet: settings.must_meet.into(),
            workdir,
            repeat: overrides.repeat.or(settings.repeat.map(|repeat| repeat as usize)).unwrap_or(1),
            sets_rounds: section.get("max_iterations").is_some()
                || overrides.max_iterations.is_some(),
            min_pass_rate: settings.min_pass_rate,
            known,
        })
    }

    pub fn case(&self, Label { name, tags }: Label, row: &Row, suite: &Suite) -> Result<Case> {
        let mut launch = self.launch.clone();
        let checks = self
            .texts
            .checks
            .iter()
            .filter_map(|check| check.fill(row).transpose())
            .collect::<Result<Box<_>>>()?;
        if checks.is_empty() && !launch.has_rubric() {
            return Err(Error::usage(
                "every check is blank, and there is no rubric",
                "fill in a cell, or remove the row",
            ));
        }
        Ok(Case {
            checks,
            must_meet: self.must_meet.clone(),
            cells: self.texts.fill(&mut launch, row)?,
            place: self.place.clone(),
            workdir: self.workdir.clone(),
            repeat: self.repeat,
            min_pass_rate: self.min_pass_rate.unwrap_or(suite.default_pass_rate(&tags)),
            known: self.texts.known_answer(row)?,
            tags,
            ..Case::new(name, launch)
        })
    }

    /// Those of its checks.
    pub fn commands(&self) -> impl Iterator<Item = &ShellCommand> {
        self.texts.checks.iter().filter_map(|check| {
            if let CheckTemplate::Fixed(check) = check { check.command() } else { None }
        })
    }

    /// Refuses a text that a dataset has too, since only the dataset's rows would fill it in.
    pub fn check_shared(&self, datasets: &[&Self]) -> Result<()> {
        let texts = |launch: &Launch| {
            let description = launch.draft().and_then(|draft| draft.description.clone());
            let rubric = launch.draft().and_then(|draft| draft.rubric.text().cloned());
            [("message", launch.message.clone()), ("description", description), ("rubric", rubric)]
        };
        let own = datasets
            .iter()
            .flat_map(|dataset| texts(&self.launch).into_iter().zip(texts(&dataset.launch)));
        let checks = self
            .written_checks
            .iter()
            .filter(|check| datasets.iter().any(|dataset| dataset.written_checks.contains(check)));
        let checks = checks.map(|check| ("check", Some(check.text.as_str().into())));
        for (key, text) in
            own.filter(|(own, theirs)| own == theirs).map(|(own, _)| own).chain(checks)
        {
            if let Some((_, name)) =
                placeholders(&text.as_ref().map(SharedText::get).unwrap_or_default()).next()
            {
                let message = format!(
                    "the case shares its {key} with a dataset, and has no row to fill in {{{{{name}}}}}"
                );
                return Err(Error::usage(
                    message,
                    format!("move that {key} into the [[dataset]], and give the case its own"),
                ));
            }
        }
        Ok(())
    }

    /// The case with its placeholders, which is never run.
    pub fn template(&self, name: &str, stored: Option<OutcomeRef>) -> Case {
        let outcome = stored.map(OutcomeChoice::Stored).or(self.launch.outcome.clone());
        Case {
            checks: self.texts.checks.iter().map(CheckTemplate::unfilled).collect(),
            must_meet: self.must_meet.clone(),
            repeat: 0,
            workdir: self.workdir.clone(),
            ..Case::new(name.into(), Launch { outcome, ..self.launch.clone() })
        }
    }
}

fn read_known(section: &Section, folder: &Path) -> Result<[String; 2]> {
    // A blank answer is one that a grader should be tried on.
    let answer = match section.one_of(&["answer", "answer_file"])? {
        Some(entry) if entry.key == "answer" => entry.scalar()?,
        Some(entry) => entry.file(folder, disk::read_maybe_blank)?,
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
