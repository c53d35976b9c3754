//! The keys that stand at the top of a suite file or in a case.

use std::{path::Path, rc::Rc};

use super::{
    checks::WrittenCheck,
    source::{Entry, Section},
};
use crate::{
    disk,
    local::Workdir,
    model::{
        AgentRef, Directory, EnvironmentRef, Money, Mount, OutcomeRef, Repository, Result, Rubric,
        SharedText, VaultId, limits,
    },
    suite::must_meet::MustMeet,
};

pub const SHARED_KEYS: [&str; 17] = [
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
    "workdir",
    "checks",
    "must_meet",
];

/// The keys that a case takes from the top of the file unless it has its own.
#[derive(Clone, Default)]
pub struct CaseSettings {
    pub agent: Option<AgentRef>,
    pub agent_version: Option<u64>,
    pub environment: Option<EnvironmentRef>,
    pub description: Option<SharedText>,
    pub source: Option<OutcomeSource>,
    pub max_iterations: Option<u64>,
    pub budget: Option<Money>,
    pub repeat: Option<u64>,
    pub min_pass_rate: Option<f64>,
    pub mounts: Vec<Mount>,
    pub vaults: Vec<VaultId>,
    pub repo: Option<Repository>,
    pub workdir: Option<Rc<Path>>,
    /// A case adds to the top's of these two.
    pub checks: Vec<WrittenCheck>,
    pub must_meet: Vec<MustMeet>,
}

#[derive(Clone)]
pub enum OutcomeSource {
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

fn must_meet(entry: &Entry) -> Result<Vec<MustMeet>> {
    entry.list(|name| Ok(MustMeet { name: name.parsed()?, place: name.place.clone() }))
}

impl CaseSettings {
    pub fn overridden_by(
        self,
        section: &Section,
        folder: &Path,
        directory: &Directory,
    ) -> Result<Self> {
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
            self.agent_version.filter(|_| !directory.is_another_agent(&agent, &self.agent));
        Ok(Self {
            agent: agent.or(self.agent),
            agent_version: section
                .read("agent_version", |entry| entry.whole(1..=u32::MAX.into()))?
                .or(inherited_version),
            environment: section.read("environment", Entry::parsed)?.or(self.environment),
            description: section
                .read("description", Entry::text)?
                .map(Into::into)
                .or(self.description),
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
            workdir: section
                .read("workdir", |entry| {
                    entry.file(folder, |path| Workdir::check(path).map(|()| path.into()))
                })?
                .or(self.workdir),
            checks: [self.checks, section.read("checks", WrittenCheck::all)?.unwrap_or_default()]
                .concat(),
            must_meet: [self.must_meet, section.read("must_meet", must_meet)?.unwrap_or_default()]
                .concat(),
        })
    }
}
