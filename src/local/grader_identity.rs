//! The digests by which a stored run is known to have had the same grader.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    rc::Rc,
};

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    ShellCommand,
    process::{ON_THE_PATH, named_files},
    settings::LocalSettings,
};
use crate::{
    disk,
    model::{digest, limits},
};

/// A larger file, such as a model's weights, is known by its size.
const MOST_HASHED_BYTES: u64 = 256 * limits::MIB as u64;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LocalGrader {
    /// Its command, or its model and parameters.
    settings: String,
    /// All of `named_files` together. An earlier report has only this.
    files: String,
    /// Each file that its command or a check's names. Null for one that changed during the run, as a log does.
    named_files: Option<BTreeMap<String, Option<String>>>,
}

/// The commands of a suite's checks, and the folders whose copies they start in.
#[derive(Clone, Default)]
pub struct SuiteCommands {
    pub checks: IndexSet<ShellCommand>,
    pub workdirs: BTreeSet<Rc<Path>>,
}

impl LocalGrader {
    /// Reports hold this, so a new setting may enter it only when it is given.
    pub fn of(local: &LocalSettings, SuiteCommands { checks, workdirs }: &SuiteCommands) -> Self {
        let (grader, model) = (&local.grader, local.grading_model());
        let settings = digest(&json!([grader.line(), model, grader.parameters]));
        let files = grader.command.iter().chain(checks).flat_map(|command| {
            let own =
                named_files([command]).read.into_iter().map(|file| file.seen_from(&command.folder));
            own.chain(workdirs.iter().flat_map(|workdir| {
                let named = named_files([&ShellCommand::new(command.line.clone(), workdir)]).read;
                named.into_iter().map(|file| file.seen_from(workdir.parent().unwrap_or(workdir)))
            }))
        });
        let hashes = files.map(|file| {
            let hash = match file.path.metadata().map(|found| found.len()) {
                Ok(size) if size > MOST_HASHED_BYTES => Some(size.to_string()),
                _ => disk::sha256(&file.path).ok(),
            };
            (file.name, hash)
        });
        let hashes: Vec<_> = hashes.collect();
        let files = digest(&hashes.iter().map(|(_, hash)| hash.clone()).collect());
        Self { settings, files, named_files: Some(hashes.into_iter().collect()) }
    }

    /// This is the grader as a run began, and `end` the same as it ended.
    pub fn forget_what_changed(&mut self, end: Self) {
        let Some((began, ended)) = self.named_files.as_mut().zip(end.named_files) else { return };
        for (name, hash) in ended {
            if began.get(&name) != Some(&hash) {
                began.insert(name, None);
            }
        }
    }

    /// How the grader of a later run differs, if it does.
    pub fn difference(&self, new: &Self) -> Option<String> {
        if self.settings != new.settings {
            return Some("its command, model or parameters differ".into());
        }
        let Some((old, new)) = self.named_files.as_ref().zip(new.named_files.as_ref()) else {
            return (self.files != new.files)
                .then(|| "a file that its command names has changed".into());
        };
        let name =
            old.keys().chain(new.keys()).find(|name| match (old.get(*name), new.get(*name)) {
                (Some(None), _) | (None, Some(None)) => false,
                // The same program may be a script on one machine and compiled on another.
                (None, _) | (_, None) => !name.ends_with(ON_THE_PATH),
                (before, now) => before != now,
            })?;
        Some(format!("{name} has changed"))
    }
}
