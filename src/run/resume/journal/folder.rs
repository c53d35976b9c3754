//! Records the working folder as a local run begins and ends.

use super::{Journal, record::FolderLine};
use crate::{
    local::NamedFile,
    model::Result,
    results::{FolderUpdate, Snapshot},
};

impl Journal {
    /// One that an earlier release began goes on without the folder.
    pub fn watches_the_folder(&self) -> bool {
        self.folder.is_some() || self.trials.is_empty()
    }

    /// Refuses a folder that has changed. Otherwise gives what to record once the run may begin.
    pub fn check_folder(&mut self, now: &Snapshot) -> Result<FolderUpdate> {
        let folder = self.folder.get_or_insert_default();
        let update = folder.at_start(now);
        folder.apply(update.clone());
        match folder.difference(now, |name| NamedFile::find(name).is_some()) {
            Some(difference) => Err(self.other_work(
                difference,
                "name another journal; or, if the agent and the grader do not read such a file, list it in a file named .ignore",
            )),
            None => Ok(update),
        }
    }

    pub fn record_folder(&self, folder: FolderUpdate) -> Result<()> {
        self.append(&FolderLine { folder }, false)
    }

    /// Names the files that changed while the run went on.
    pub fn close_folder(&self, now: &Snapshot) -> Result<Option<String>> {
        let Some(update) = self.folder.as_ref().map(|folder| folder.at_end(now)) else {
            return Ok(None);
        };
        let changed = update.names();
        self.record_folder(update).map(|()| changed)
    }
}
