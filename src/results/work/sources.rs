//! The files that the work depends on, as hashes.

use std::{
    collections::{BTreeMap, HashMap},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{
    disk,
    local::{LocalSettings, NamedFile},
    model::{Error, Result},
    suite::{Case, Suite},
};

/// The SHA-256 of each file, by its name.
pub(super) type Hashes = BTreeMap<String, String>;

/// What the work depends on outside the suite file and the service.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Sources {
    /// A digest of the local runtime's settings, if it is used.
    pub runtime: Option<String>,
    /// The files that the local commands name, in a journal that does not watch the whole folder.
    #[serde(default)]
    pub scripts: Hashes,
    pub depends_on: Hashes,
    /// By case and target, which are the same from any working folder.
    #[serde(default)]
    pub mounts: Hashes,
    #[serde(default)]
    pub workdirs: Hashes,
}

impl Sources {
    /// `files_under` lists a path of `depends_on`, or a `workdir`.
    pub fn read(
        suite: &Suite,
        depends_on: &[PathBuf],
        files_under: impl Fn(&Path) -> io::Result<Vec<PathBuf>>,
    ) -> Result<Self> {
        let mut dependencies = Vec::new();
        for root in depends_on {
            if !(root.is_file() || root.is_dir()) {
                let message =
                    format!("--depends-on {}: there is no such file or folder", root.display());
                return Err(Error::usage(message, "check the path"));
            }
            dependencies.extend(files_under(root).map_err(|error| unreadable(root, error))?);
        }
        let mut copied = Vec::new();
        for root in &suite.commands.workdirs {
            copied.extend(files_under(root).map_err(|error| unreadable(root, error))?);
        }
        Ok(Self {
            workdirs: hashes(copied.into_iter().map(NamedFile::at))?,
            runtime: suite.runtime.local().map(LocalSettings::digest),
            scripts: Hashes::new(),
            depends_on: hashes(dependencies.into_iter().map(NamedFile::at))?,
            mounts: hashes(suite.as_written().flat_map(mounted))?,
        })
    }

    pub(super) fn difference(&self, now: &Self) -> Option<String> {
        if self.runtime != now.runtime {
            return Some("--local, or a command, model or setting of it, differs".into());
        }
        let scripts = hashes(self.scripts.keys().filter_map(|name| NamedFile::find(name)))
            .unwrap_or_default();
        let added = |then: &Hashes, now: &Hashes, place: &str| {
            Some(format!("{} is new {place}", now.keys().find(|name| !then.contains_key(*name))?))
        };
        changed(&self.scripts, &scripts, "is gone")
            .or_else(|| changed(&self.mounts, &now.mounts, "is gone"))
            .or_else(|| {
                changed(&self.depends_on, &now.depends_on, "is no longer under --depends-on")
            })
            .or_else(|| added(&self.depends_on, &now.depends_on, "under --depends-on"))
            .or_else(|| changed(&self.workdirs, &now.workdirs, "is gone"))
            .or_else(|| added(&self.workdirs, &now.workdirs, "in the workdir"))
    }
}

fn changed(recorded: &Hashes, now: &Hashes, if_absent: &str) -> Option<String> {
    recorded.iter().find_map(|(name, hash)| match now.get(name) {
        Some(found) => (found != hash).then(|| format!("{name} has changed")),
        None => Some(format!("{name} {if_absent}")),
    })
}

/// Reads a file once, however many names it has.
pub(super) fn hashes(files: impl Iterator<Item = NamedFile>) -> Result<Hashes> {
    let (mut by_path, mut by_name) = (HashMap::new(), Hashes::new());
    for NamedFile { name, path } in files {
        if !by_path.contains_key(&path) {
            let hash = disk::sha256(&path).map_err(|error| unreadable(&path, error))?;
            by_path.insert(path.clone(), hash);
        }
        by_name.insert(name, by_path[&path].clone());
    }
    Ok(by_name)
}

fn mounted(case: &Case) -> impl Iterator<Item = NamedFile> {
    case.launch.mounts.iter().map(|mount| NamedFile {
        name: format!("the mount {} of case `{}`", mount.target, case.name),
        path: mount.source.clone(),
    })
}

fn unreadable(path: &Path, error: io::Error) -> Error {
    let message = format!("cannot read {} to see whether it has changed: {error}", path.display());
    Error::usage(
        message,
        "make it readable, or leave it out: from --depends-on, or with an .ignore file",
    )
}
