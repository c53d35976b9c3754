//! A folder of which each session gets a copy.

#[cfg(unix)]
use std::os::unix::fs::{symlink as symlink_dir, symlink as symlink_file};
#[cfg(windows)]
use std::os::windows::fs::{symlink_dir, symlink_file};
use std::{
    collections::HashSet,
    fs::{self, File, Metadata},
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use walkdir::WalkDir;

use super::pointers;
use crate::{
    disk,
    model::{Error, Result, limits},
};

/// It is listed once, so a report that is written into it later is in no copy.
pub struct Workdir {
    root: PathBuf,
    /// Below `root`, each folder before what it holds.
    entries: Vec<(PathBuf, Kind)>,
    /// Whether the `.gitignore` files above it count. They do not if they ignore all of it.
    obeys_parents: bool,
    tracked: HashSet<PathBuf>,
}

#[derive(PartialEq)]
enum Kind {
    Folder,
    File,
    Link,
    PythonPointer,
}

/// Differs once a file has been written, replaced or given another mode.
#[derive(Clone, PartialEq)]
pub struct Stamp {
    size: u64,
    modified: Option<SystemTime>,
    /// The inode, and when that last changed.
    #[cfg(unix)]
    inode: (u64, i64, i64),
}

impl Stamp {
    pub fn of(found: &Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            size: found.len(),
            modified: found.modified().ok(),
            #[cfg(unix)]
            inode: (found.ino(), found.ctime(), found.ctime_nsec()),
        }
    }
}

impl Workdir {
    pub fn check(path: &Path) -> Result<()> {
        match path.metadata().map_err(|error| disk::unreadable(path, error))?.is_dir() {
            true => Ok(()),
            false => Err(Error::usage(
                format!("{} is not a folder", path.display()),
                "name the folder that the agent is to work in",
            )),
        }
    }

    /// Sockets, pipes and devices are left out.
    pub fn read(path: &Path) -> Result<Arc<Self>> {
        Self::check(path)?;
        let root = dunce::canonicalize(path).map_err(|error| disk::unreadable(path, error))?;
        let unreadable = |error: walkdir::Error| {
            Error::usage(
                format!("cannot copy {}: {error}", path.display()),
                "make it readable, or move it away",
            )
        };
        let (mut entries, mut bytes) = (Vec::new(), 0);
        for entry in WalkDir::new(&root).min_depth(1) {
            let entry = entry.map_err(unreadable)?;
            let below = entry.path().strip_prefix(&root).unwrap_or(entry.path()).to_owned();
            let kind = match entry.file_type() {
                kind if kind.is_dir() => Kind::Folder,
                _ if pointers::is_foreign_git_file(&root, &below) => continue,
                kind if kind.is_file() && pointers::is_python_pointer(&root, &below) => {
                    Kind::PythonPointer
                }
                kind if kind.is_file() => Kind::File,
                kind if kind.is_symlink() => Kind::Link,
                _ => continue,
            };
            if kind == Kind::File {
                bytes += entry.metadata().map_err(unreadable)?.len();
            }
            entries.push((below, kind));
            if entries.len() > limits::WORKDIR_FILES || bytes > limits::WORKDIR_BYTES as u64 {
                let (files, mib) = (limits::WORKDIR_FILES, limits::WORKDIR_BYTES / limits::MIB);
                return Err(Error::usage(
                    format!("{} is over the limit of {files} files or {mib} MiB", path.display()),
                    "each session copies all of it, so move builds and large data out",
                ));
            }
        }
        let mut is_ignored = disk::git_ignores(&root, true);
        let obeys_parents =
            entries.iter().any(|(path, kind)| *kind == Kind::File && !is_ignored(path, false));
        Ok(Arc::new(Self {
            tracked: disk::tracked_though_ignored(&root),
            root,
            entries,
            obeys_parents,
        }))
    }

    /// Tells whether git would ignore a path in it, given whether that is a folder.
    pub(super) fn ignores(&self) -> impl FnMut(&Path, bool) -> bool {
        let mut by_pattern = disk::git_ignores(&self.root, self.obeys_parents);
        move |path, is_folder| !self.tracked.contains(path) && by_pattern(path, is_folder)
    }

    /// The original of a copied file, unless it has been edited since.
    pub(super) fn original(&self, path: &Path, copied: &Stamp) -> io::Result<PathBuf> {
        let file = self.root.join(path);
        let found = file.symlink_metadata()?;
        if found.is_file()
            && found.modified().ok() != copied.modified
            && !pointers::is_python_pointer(&self.root, path)
        {
            return Err(io::Error::other(format!(
                "{} has been edited since it was copied",
                file.display()
            )));
        }
        Ok(file)
    }

    /// Gives the stamp of each file and link in the copy.
    pub(super) fn copy_to(&self, copy: &Path) -> io::Result<Vec<(PathBuf, Stamp)>> {
        fs::create_dir(copy)?;
        let copy_one = |path: &PathBuf, kind: &Kind| {
            let target = copy.join(path);
            match kind {
                Kind::Folder => fs::create_dir(target).map(|()| None),
                Kind::File => copy_file(&self.root.join(path), &target).map(Some),
                Kind::PythonPointer => {
                    fs::write(&target, pointers::redirected(&self.root, copy, path)?)?;
                    fs::set_permissions(&target, self.root.join(path).metadata()?.permissions())?;
                    target.metadata().map(Some)
                }
                Kind::Link => {
                    let link =
                        if self.root.join(path).is_dir() { symlink_dir } else { symlink_file };
                    link(&pointers::link_target(&self.root, copy, path)?, &target)?;
                    target.symlink_metadata().map(Some)
                }
            }
        };
        let mut stamps = Vec::new();
        for (path, kind) in &self.entries {
            let copied = copy_one(path, kind).map_err(|error| {
                io::Error::other(format!("cannot copy {}: {error}", self.root.join(path).display()))
            })?;
            stamps.extend(copied.map(|found| (path.clone(), Stamp::of(&found))));
        }
        Ok(stamps)
    }
}

/// It keeps its mode, and its time, by which a build tool knows what is stale.
fn copy_file(source: &Path, target: &Path) -> io::Result<Metadata> {
    let mut source = File::open(source)?;
    let (found, mut options) = (source.metadata()?, File::options());
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        &mut options,
        std::os::unix::fs::MetadataExt::mode(&found),
    );
    let mut target = options.write(true).create_new(true).open(target)?;
    io::copy(&mut source, &mut target)?;
    target.set_modified(found.modified()?)?;
    target.metadata()
}
