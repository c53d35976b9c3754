//! Keeps a report of paid trials when something is about to replace it.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, de::IgnoredAny};

use crate::{
    disk::{self, Access},
    model::{Error, Result},
};

#[derive(Deserialize)]
struct Run {
    #[serde(default)]
    cases: Vec<Case>,
    /// In an A/B test.
    new: Option<Box<Run>>,
}

#[derive(Deserialize)]
struct Case {
    #[serde(default)]
    trials: Vec<Trial>,
}

#[derive(Deserialize)]
struct Trial {
    #[serde(default)]
    gate: Gate,
}

#[derive(Default, Deserialize)]
struct Gate {
    result: Option<IgnoredAny>,
    answer: Option<IgnoredAny>,
}

/// What a report holds, the least first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    /// As when a mistyped command or an empty balance let no agent work.
    Trials,
    Work,
}

/// `None` unless it is a JSON report that holds trials.
fn worth(path: &Path) -> Option<Worth> {
    let source =
        (path.is_file() && !disk::is_special(path)).then(|| disk::stream_text(path, None))?;
    let run: Run = serde_json::from_reader(source.ok()?).ok()?;
    let trials = run
        .cases
        .iter()
        .chain(run.new.iter().flat_map(|new| &new.cases))
        .flat_map(|case| &case.trials);
    trials
        .map(
            |Trial { gate }| {
                if gate.result.or(gate.answer).is_some() { Worth::Work } else { Worth::Trials }
            },
        )
        .max()
}

/// Where the file at `path` would be kept, unless it is worth less than what is kept there.
pub fn backup_of(path: &Path) -> Option<PathBuf> {
    let backup = backup_path(path);
    (worth(path)? == Worth::Work || worth(&backup) < Some(Worth::Work)).then_some(backup)
}

pub fn backup_path(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(".bak");
    name.into()
}

/// A copy, so that a link at `path` stays one.
pub fn back_up(path: &Path) -> Result<()> {
    let Some(backup) = backup_of(path) else { return Ok(()) };
    let copied = disk::replace(&backup, Access::Usual, |out| {
        io::copy(&mut File::open(path)?, out).map(drop)
    });
    copied.map_err(|error| {
        Error::from(error).hint(format!(
            "{} holds trials, and is kept there; move it away yourself",
            path.display()
        ))
    })
}
