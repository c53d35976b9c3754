//! What a local journal knows of the files that its commands may read: those of the working folder,
//! and those that their words name.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::sources::{Hashes, hashes};
use crate::{local::NamedFile, model::Result};

/// The SHA-256 of no bytes.
const EMPTY: &str = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
/// No file has this hash, so the journal is of other work even if the edit is undone.
const CHANGED: &str = "changed during a run";

const NAMES_IN_A_MESSAGE: usize = 5;

/// The files at one moment.
pub struct Snapshot(Hashes);

impl Snapshot {
    pub fn of(files: Vec<NamedFile>) -> Result<Self> {
        hashes(files.into_iter()).map(Self)
    }
}

/// What a command learnt at its start or its end. A journal holds these.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FolderUpdate {
    covered: Hashes,
    /// They first appeared while a command ran, so they are what its agent or grader writes.
    outputs: BTreeSet<String>,
    /// Covered, but they may be outputs: they were empty, as `tee` makes its file just before a run,
    /// or they appeared after a command that was killed. A change during a run settles it.
    unsure: BTreeSet<String>,
    running: bool,
}

impl FolderUpdate {
    /// The files that it covers, in words.
    pub fn names(&self) -> Option<String> {
        in_words(self.covered.keys())
    }
}

/// With the verb that goes with them, as in "a, b and 2 more have".
fn in_words<'a>(mut names: impl Iterator<Item = &'a String>) -> Option<String> {
    let first: Vec<_> = names.by_ref().take(NAMES_IN_A_MESSAGE).map(String::as_str).collect();
    Some(match (first.as_slice(), names.count()) {
        ([], _) => return None,
        ([only], _) => format!("{only} has"),
        (_, 0) => format!("{} have", first.join(", ")),
        (_, more) => format!("{} and {more} more have", first.join(", ")),
    })
}

/// All updates together.
#[derive(Default)]
pub struct Folder(FolderUpdate);

impl Folder {
    pub fn apply(&mut self, FolderUpdate { covered, outputs, unsure, running }: FolderUpdate) {
        self.0.covered.extend(covered);
        self.0.covered.retain(|name, _| !outputs.contains(name));
        self.0.outputs.extend(outputs);
        self.0.unsure.extend(unsure);
        self.0.running = running;
    }

    /// A file that appeared between two commands is covered from now on.
    pub fn at_start(&self, now: &Snapshot) -> FolderUpdate {
        let was_killed = self.0.running;
        let covered: Hashes =
            self.new_in(now).map(|name| (name.clone(), now.0[name].clone())).collect();
        let unsure = covered
            .iter()
            .filter(|(_, hash)| was_killed || *hash == EMPTY)
            .map(|(name, _)| name.clone())
            .collect();
        let outputs = self
            .changed_in(now)
            .filter(|name| was_killed && self.0.unsure.contains(*name))
            .cloned()
            .collect();
        FolderUpdate { covered, outputs, unsure, running: true }
    }

    pub fn at_end(&self, now: &Snapshot) -> FolderUpdate {
        let (written, changed): (Vec<_>, Vec<_>) =
            self.changed_in(now).partition(|name| self.0.unsure.contains(*name));
        FolderUpdate {
            covered: changed.into_iter().map(|name| (name.clone(), CHANGED.into())).collect(),
            outputs: self.new_in(now).chain(written).cloned().collect(),
            ..FolderUpdate::default()
        }
    }

    fn new_in<'a>(&'a self, now: &'a Snapshot) -> impl Iterator<Item = &'a String> {
        now.0
            .keys()
            .filter(|name| !self.0.covered.contains_key(*name) && !self.0.outputs.contains(*name))
    }

    /// The files that are not as they were. One that `exists` and is not in `now` has been left out.
    pub fn difference(&self, now: &Snapshot, exists: impl Fn(&str) -> bool) -> Option<String> {
        let is_gone = |name: &&String| !now.0.contains_key(*name) && !exists(name);
        let changed = in_words(self.changed_in(now)).map(|names| format!("{names} changed"));
        changed
            .or_else(|| self.0.covered.keys().find(is_gone).map(|name| format!("{name} is gone")))
    }

    fn changed_in<'a>(&'a self, now: &'a Snapshot) -> impl Iterator<Item = &'a String> {
        let differs = |(name, hash): &(&String, &String)| {
            now.0.get(*name).is_some_and(|found| found != *hash)
        };
        self.0.covered.iter().filter(differs).map(|(name, _)| name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is a file's name and its content.
    fn files(words: &str) -> Snapshot {
        let file = |word: &str| {
            (word[..1].to_owned(), if word.len() == 1 { EMPTY } else { word }.to_owned())
        };
        Snapshot(words.split_whitespace().map(file).collect())
    }

    /// Each command is the files at its start, and at its end unless it is killed.
    fn refusal(commands: &[(&str, Option<&str>)]) -> Option<String> {
        let mut folder = Folder::default();
        for (start, end) in commands {
            folder.apply(folder.at_start(&files(start)));
            if let why @ Some(_) = folder.difference(&files(start), |name| name == "i") {
                return why;
            }
            if let Some(end) = end {
                folder.apply(folder.at_end(&files(end)));
            }
        }
        None
    }

    #[test]
    fn what_appears_during_a_run_is_never_a_change() {
        for end in [Some("a1 l1 t1"), None] {
            assert_eq!(
                refusal(&[("a1 t", end), ("a1 l1 t1", Some("a1 l2 t2")), ("a1 l3", None)]),
                None
            );
        }
        assert_eq!(refusal(&[("a1 i1", Some("a1 i2")), ("a1", None)]), None);
    }

    #[test]
    fn any_other_change_is_named() {
        let changed = Some("b has changed".into());
        assert_eq!(
            refusal(&[("a1", Some("a1")), ("a1 b1", Some("a1 b1")), ("a1 b2", None)]),
            changed
        );
        assert_eq!(refusal(&[("b1", Some("b2")), ("b1", None)]), changed);
        assert_eq!(refusal(&[("b1", None), ("b2", None)]), changed);
        assert_eq!(refusal(&[("a1", None), ("a1 b1", Some("a1 b1")), ("a1 b2", None)]), changed);
        assert_eq!(refusal(&[("b", Some("b")), ("b1", None)]), changed);
        assert_eq!(refusal(&[("a1 b1", None), ("a1", None)]), Some("b is gone".into()));
    }
}
