//! A session's copy of its `workdir`, and which of its files the agent has changed.

use std::{
    collections::{BTreeMap, HashMap},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use walkdir::WalkDir;

use super::{
    diff, is_in_place,
    workdir::{Stamp, Workdir},
};
use crate::disk;

/// By path, with `None` for a file that is gone.
type Changes = BTreeMap<PathBuf, Option<Stamp>>;

pub struct WorkCopy {
    original: Arc<Workdir>,
    root: PathBuf,
    copied: HashMap<PathBuf, Stamp>,
    /// As of its last answer. `None` before the first.
    by_agent: Option<Changes>,
    /// By the checks and the grader, such as a test's log.
    by_others: Changes,
    /// A text file whose change the last diff could not show.
    pub too_large: Option<PathBuf>,
}

impl WorkCopy {
    pub fn create(original: Arc<Workdir>, root: &Path) -> io::Result<Self> {
        let copied = original.copy_to(root)?.into_iter().collect();
        Ok(Self {
            original,
            root: root.into(),
            copied,
            by_agent: None,
            by_others: Changes::new(),
            too_large: None,
        })
    }

    pub fn before_answer(&mut self) -> io::Result<()> {
        if let Some(by_agent) = &self.by_agent {
            self.by_others = self
                .changes()?
                .into_iter()
                .filter(|(path, _)| !by_agent.contains_key(path))
                .collect();
        }
        Ok(())
    }

    /// Writes all that the agent has changed so far.
    pub fn after_answer(&mut self, out: &mut dyn io::Write) -> io::Result<()> {
        let mut changes = self.changes()?;
        changes.retain(|path, stamp| self.by_others.get(path) != Some(stamp));
        self.too_large = None;
        for (path, stamp) in &changes {
            let old = self
                .copied
                .get(path)
                .map(|copied| self.original.original(path, copied))
                .transpose()?;
            let new = stamp.as_ref().map(|_| self.root.join(path));
            if !diff::write(out, path, old.as_deref(), new.as_deref())? {
                self.too_large = Some(path.clone());
            }
        }
        self.by_agent = Some(changes);
        Ok(())
    }

    /// The agent's own `.gitignore` can hide only files that are new.
    fn changes(&self) -> io::Result<Changes> {
        if !is_in_place(&self.root) {
            return Err(io::Error::other("its copy of the workdir has been removed"));
        }
        let mut was_ignored = self.original.ignores();
        let (mut is_ignored, mut found) = (disk::git_ignores(&self.root, false), HashMap::new());
        let below = |path: &Path| path.strip_prefix(&self.root).unwrap_or(path).to_owned();
        let entries = WalkDir::new(&self.root).min_depth(1).into_iter();
        let entries = entries
            .filter_entry(|entry| !was_ignored(&below(entry.path()), entry.file_type().is_dir()));
        for entry in entries {
            let entry = entry?;
            let (path, kind) = (below(entry.path()), entry.file_type());
            if (kind.is_file() || kind.is_symlink())
                && (self.copied.contains_key(&path) || !is_ignored(&path, false))
            {
                found.insert(path, Stamp::of(&entry.path().symlink_metadata()?));
            }
        }
        let gone = self
            .copied
            .keys()
            .filter(|path| !found.contains_key(*path) && !was_ignored(path, false));
        let mut changes = Changes::from_iter(gone.map(|path| (path.clone(), None)));
        let changed =
            found.into_iter().filter(|(path, stamp)| self.copied.get(path) != Some(stamp));
        changes.extend(changed.map(|(path, stamp)| (path, Some(stamp))));
        Ok(changes)
    }
}
