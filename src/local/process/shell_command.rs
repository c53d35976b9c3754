//! A user's shell command, with the folder that it was written for.

use std::path::{Path, PathBuf};

use crate::model::{Error, Result};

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

    /// `cmd.exe` would run only the first line, and so pass a check that fails in a later one.
    pub fn check(&self) -> Result<()> {
        match self.line.trim().split_once('\n').filter(|_| cfg!(windows)) {
            Some((first, _)) => Err(Error::usage(
                format!("the command that begins `{}` has several lines", first.trim()),
                "on Windows, join them with && or put them in a script",
            )),
            None => Ok(()),
        }
    }

    /// Never empty, as the system takes no such path.
    pub fn start_dir(&self) -> &Path {
        if self.folder.as_os_str().is_empty() { Path::new(".") } else { &self.folder }
    }
}
