//! Keeps a report of paid trials when something is about to replace it.

use std::{
    fs::File,
    io::{self, BufReader},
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
    trials: Vec<IgnoredAny>,
}

impl Run {
    fn has_trials(&self) -> bool {
        self.cases.iter().any(|case| !case.trials.is_empty())
            || self.new.as_deref().is_some_and(Self::has_trials)
    }
}

/// Where the file at `path` is kept, if it is a JSON report that holds trials.
pub fn backup_of(path: &Path) -> Option<PathBuf> {
    let source =
        (path.is_file() && !disk::is_special(path)).then(|| disk::stream_text(path, None))?;
    let run: Run = serde_json::from_reader(BufReader::new(source.ok()?)).ok()?;
    run.has_trials().then(|| backup_path(path))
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
