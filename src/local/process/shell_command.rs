//! A user's shell command, with the folder that it was written for.

use std::path::{Path, PathBuf};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ShellCommand {
    pub line: String,
    /// The suite's folder, or empty for the working folder.
    pub folder: PathBuf,
}

impl ShellCommand {
    pub fn new(line: String, folder: &Path) -> Self {
        Self { line, folder: folder.into() }
    }

    /// One that a flag gives.
    pub fn here(line: String) -> Self {
        Self::new(line, Path::new(""))
    }

    /// Never empty, as the system takes no such path.
    pub fn start_dir(&self) -> &Path {
        if self.folder.as_os_str().is_empty() { Path::new(".") } else { &self.folder }
    }
}
