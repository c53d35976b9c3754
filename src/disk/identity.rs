//! Tells whether two paths are one file, however they are spelt or linked, and what a file holds.

use std::{
    fs,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};
use soft_canonicalize::soft_canonicalize;
use std::io::{self, Read};

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum FileIdentity {
    /// The device and the file's number on it, which hard links share too.
    Existing(u64, u64),
    /// Where the file would be created.
    Path(PathBuf),
}

impl FileIdentity {
    /// `None` for a folder, a device or a pipe, which no write replaces.
    pub fn of(path: &Path) -> Option<Self> {
        // Resolving is slower, and matters only for a path that leads nowhere as it is spelt.
        match Self::existing(path).or_else(|_| Self::existing(&soft_canonicalize(path)?)) {
            Ok(found) => found,
            // These systems' usual disks ignore the case of a name.
            Err(_) if cfg!(any(windows, target_os = "macos")) => Some(Self::Path(
                soft_canonicalize(path).ok()?.to_string_lossy().to_lowercase().into(),
            )),
            Err(_) => soft_canonicalize(path).ok().map(Self::Path),
        }
    }

    #[cfg(unix)]
    fn existing(path: &Path) -> io::Result<Option<Self>> {
        use std::os::unix::fs::MetadataExt;
        let found = fs::metadata(path)?;
        Ok(found.is_file().then(|| Self::Existing(found.dev(), found.ino())))
    }

    #[cfg(windows)]
    fn existing(path: &Path) -> io::Result<Option<Self>> {
        if !fs::metadata(path)?.is_file() {
            return Ok(None);
        }
        let found = winapi_util::file::information(winapi_util::Handle::from_path_any(path)?)?;
        Ok(Some(Self::Existing(found.volume_serial_number(), found.file_index())))
    }

    pub fn exists(&self) -> bool {
        matches!(self, Self::Existing(..))
    }
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    FileIdentity::of(one).is_some_and(|one| Some(one) == FileIdentity::of(other))
}

pub fn sha256(path: &Path) -> io::Result<String> {
    let (mut file, mut hash, mut buffer) =
        (fs::File::open(path)?, Sha256::new(), vec![0; 64 * 1024]);
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hex::encode(hash.finalize())),
            count => hash.update(&buffer[..count]),
        }
    }
}
