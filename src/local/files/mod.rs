//! A session's own folders, and the files that it makes in them. All of it blocks.

mod diff;
mod pointers;
mod shown;
mod work_copy;
mod workdir;

use std::{
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::{self, BufWriter},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use walkdir::WalkDir;

use crate::{
    disk,
    model::{SessionFile, limits},
};
pub use shown::ShownFile;
use work_copy::WorkCopy;
use workdir::Stamp;
pub use workdir::Workdir;

/// Among the outputs, where the agent has changed its `workdir`.
pub const CHANGES: &str = "changes.diff";

/// They are removed when it is dropped.
pub struct Folders {
    root: PathBuf,
    pub outputs: PathBuf,
    /// Its copy of the `workdir`, in which its commands start.
    pub workdir: Option<PathBuf>,
    copy: Mutex<Option<WorkCopy>>,
    authors: Mutex<Authors>,
}

/// Tells the agent's outputs from those of a check or a grader, which no judge is to take for its work.
#[derive(Default)]
struct Authors {
    of_agent: HashSet<PathBuf>,
    of_others: HashMap<PathBuf, Stamp>,
}

#[derive(Clone)]
pub struct Output {
    pub listed: SessionFile,
    path: PathBuf,
    stamp: Stamp,
}

/// Runs `work` on another thread, so that the other trials go on.
pub async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    tokio::task::spawn_blocking(work).await?
}

impl Folders {
    pub fn create(session: &str, workdir: Option<Arc<Workdir>>) -> io::Result<Arc<Self>> {
        let root = disk::scratch_folder(session)?;
        let folders = Self {
            outputs: root.join("outputs"),
            workdir: workdir.as_ref().map(|_| root.join("workdir")),
            copy: Mutex::default(),
            authors: Mutex::default(),
            root,
        };
        fs::create_dir(&folders.outputs)?;
        if let Some((original, copy)) = workdir.zip(folders.workdir.as_ref()) {
            *folders.copy() = Some(WorkCopy::create(original, copy)?);
        }
        Ok(Arc::new(folders))
    }

    fn copy(&self) -> MutexGuard<'_, Option<WorkCopy>> {
        self.copy.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn authors(&self) -> MutexGuard<'_, Authors> {
        self.authors.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn before_answer(&self) -> io::Result<()> {
        let Authors { of_agent, of_others } = &mut *self.authors();
        let others = self.list()?.into_iter().filter(|output| !of_agent.contains(&output.path));
        *of_others = others.map(|output| (output.path, output.stamp)).collect();
        let Some(copy) = &mut *self.copy() else { return Ok(()) };
        if is_in_place(&self.outputs) {
            let _ = fs::remove_file(self.outputs.join(CHANGES));
        }
        copy.before_answer()
    }

    /// Writes what the agent has changed, if anything.
    pub fn after_answer(&self) -> io::Result<()> {
        let Some(copy) = &mut *self.copy() else { return Ok(()) };
        if !is_in_place(&self.outputs) {
            let _ = fs::remove_file(&self.outputs);
            fs::create_dir(&self.outputs)?;
        }
        let path = self.outputs.join(CHANGES);
        // The agent's own account of its changes must not pass for ours.
        if path.symlink_metadata().is_ok() {
            fs::rename(&path, self.outputs.join(format!("agent-{CHANGES}")))?;
        }
        let mut out = BufWriter::new(File::create_new(&path)?);
        copy.after_answer(&mut out)?;
        if out.into_inner()?.metadata()?.len() == 0 { fs::remove_file(path) } else { Ok(()) }
    }

    /// An error where a model would see only a part of them.
    pub fn for_a_judge(&self) -> io::Result<Vec<ShownFile>> {
        if let Some(path) = self.copy().as_ref().and_then(|copy| copy.too_large.as_ref()) {
            return Err(io::Error::other(format!(
                "{} is too large to show how it has changed",
                path.display()
            )));
        }
        let (mut outputs, mut authors) = (self.list()?, self.authors());
        outputs.retain(|output| authors.of_others.get(&output.path) != Some(&output.stamp));
        authors.of_agent = outputs.iter().map(|output| output.path.clone()).collect();
        ShownFile::all(&outputs)
    }

    /// The regular files among the outputs, by name. No link is followed.
    pub fn list(&self) -> io::Result<Vec<Output>> {
        let mut files = Vec::new();
        if !is_in_place(&self.outputs) {
            return Ok(files);
        }
        for entry in WalkDir::new(&self.outputs).min_depth(1).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                let found = entry.path().symlink_metadata()?;
                let listed = SessionFile {
                    name: name_below(&self.outputs, entry.path()),
                    size_bytes: found.len(),
                };
                files.push(Output { listed, stamp: Stamp::of(&found), path: entry.into_path() });
            }
            if files.len() > limits::SESSION_FILES {
                return Err(io::Error::other(format!(
                    "they are over the limit of {} files",
                    limits::SESSION_FILES
                )));
            }
        }
        Ok(files)
    }

    pub fn remove(&self) {
        disk::remove_tree(&self.root);
    }
}

impl Drop for Folders {
    fn drop(&mut self) {
        self.remove();
    }
}

impl Output {
    pub fn open(&self) -> io::Result<File> {
        match is_in_place(&self.path) && self.path.is_file() {
            true => File::open(&self.path),
            false => {
                Err(io::Error::other(format!("{} is no longer a regular file", self.listed.name)))
            }
        }
    }
}

/// Whether it exists, and no part of its path has been replaced by a link.
fn is_in_place(path: &Path) -> bool {
    path.exists() && !path.ancestors().any(Path::is_symlink)
}

/// With `/` on every system.
fn name_below(root: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
}
