//! The files under a folder.

use std::{
    io,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

/// Folders that tools write to as a side effect of being run.
const CACHES: [&str; 2] = [".git", "__pycache__"];

/// `root` may be a file too. Links are followed, and one that dangles or loops is passed over.
pub fn files_under(root: &Path) -> io::Result<Vec<PathBuf>> {
    let is_cache = |entry: &DirEntry| {
        entry.depth() > 0 && CACHES.iter().any(|name| entry.file_name() == *name)
    };
    let mut files = Vec::new();
    for entry in
        WalkDir::new(root).follow_links(true).into_iter().filter_entry(|entry| !is_cache(entry))
    {
        match entry {
            Ok(entry) => files.extend(entry.file_type().is_file().then(|| entry.into_path())),
            Err(error)
                if error.depth() > 0
                    && (error.loop_ancestor().is_some()
                        || error
                            .path()
                            .is_some_and(|path| path.is_symlink() && !path.exists())) => {}
            Err(error) => return Err(io::Error::other(error)),
        }
    }
    Ok(files)
}
