//! A session's own folders, and the files that it makes in them. All of it blocks.

mod shown;

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use walkdir::WalkDir;

pub use shown::ShownFile;

use crate::{
    disk,
    model::{SessionFile, limits},
};

/// They are removed when it is dropped.
pub struct Folders {
    root: PathBuf,
    pub outputs: PathBuf,
}

#[derive(Clone)]
pub struct Output {
    pub listed: SessionFile,
    path: PathBuf,
}

/// Runs `work` on another thread, so that the other trials go on.
pub async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    tokio::task::spawn_blocking(work).await?
}

impl Folders {
    pub fn create(session: &str) -> io::Result<Arc<Self>> {
        let root = disk::scratch_folder(session)?;
        let folders = Self { outputs: root.join("outputs"), root };
        fs::create_dir(&folders.outputs)?;
        Ok(Arc::new(folders))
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
                let listed = SessionFile {
                    name: name_below(&self.outputs, entry.path()),
                    size_bytes: entry.metadata()?.len(),
                };
                files.push(Output { listed, path: entry.into_path() });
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
    path.canonicalize().is_ok_and(|real| real == path)
}

/// With `/` on every system.
fn name_below(root: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
}
