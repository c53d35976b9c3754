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
    /// The device and inode, which hard links share too.
    #[cfg(unix)]
    Existing(u64, u64),
    /// Where the file is, or would be created.
    Path(PathBuf),
}

impl FileIdentity {
    /// `None` for a folder, a device or a pipe, which no write replaces.
    pub fn of(path: &Path) -> Option<Self> {
        // Resolving is slower, and matters only for a path that leads nowhere as it is spelt.
        match fs::metadata(path).or_else(|_| fs::metadata(soft_canonicalize(path)?)) {
            Ok(found) if !found.is_file() => None,
            #[cfg(unix)]
            Ok(found) => {
                use std::os::unix::fs::MetadataExt;
                Some(Self::Existing(found.dev(), found.ino()))
            }
            _ => soft_canonicalize(path).ok().map(Self::Path),
        }
    }

    pub fn exists(&self) -> bool {
        !matches!(self, Self::Path(path) if !path.exists())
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
