//! The files under a folder.

use std::{
    collections::{BTreeSet, HashSet},
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

/// Folders that tools write to as a side effect of being run.
const CACHES: [&str; 2] = [".git", "__pycache__"];

fn is_cache(name: &OsStr) -> bool {
    CACHES.iter().any(|cache| name == *cache)
}

fn is_in_a_repository(folder: &Path) -> bool {
    folder.ancestors().any(|folder| folder.join(".git").exists())
}

/// `root` may be a file too. Links are followed, and one that dangles or loops is passed over.
pub fn files_under(root: &Path) -> io::Result<Vec<PathBuf>> {
    let is_kept = |entry: &DirEntry| entry.depth() == 0 || !is_cache(entry.file_name());
    let mut files = Vec::new();
    for entry in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_kept) {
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

/// The files under `folder` that a search tool would look at: none that is hidden, or that
/// git or an `.ignore` file would ignore.
pub fn project_files(folder: &Path) -> impl Iterator<Item = io::Result<PathBuf>> + use<> {
    let mut walk = walk_as_git(folder, true);
    walk.follow_links(true);
    walk.filter_entry(|entry| !is_cache(entry.file_name()));
    walk.build().filter_map(|entry| match entry {
        Ok(entry) => entry.file_type()?.is_file().then(|| Ok(entry.into_path())),
        // The others are links that dangle or loop, and patterns that git would pass over too.
        Err(error) => (error.io_error()?.kind() != io::ErrorKind::NotFound)
            .then(|| Err(io::Error::other(error))),
    })
}

/// Tells whether the own `.ignore` of one of these folders lists a file.
pub fn listed_in_ignore(folders: &BTreeSet<&Path>) -> impl Fn(&Path) -> bool + use<> {
    let lists = folders.iter().filter_map(|folder| {
        Some((
            std::path::absolute(folder).ok()?,
            ignore::gitignore::Gitignore::new(folder.join(".ignore")).0,
        ))
    });
    let lists = Vec::from_iter(lists);
    move |path| {
        let path = std::path::absolute(path).unwrap_or_default();
        lists.iter().any(|(folder, patterns)| {
            path.strip_prefix(folder)
                .is_ok_and(|below| patterns.matched_path_or_any_parents(below, false).is_ignore())
        })
    }
}

fn walk_as_git(folder: &Path, with_parents: bool) -> ignore::WalkBuilder {
    // Outside a repository, a `.gitignore` further up is some other project's.
    let here = folder.canonicalize().unwrap_or_default();
    let in_repository = with_parents && is_in_a_repository(&here);
    let mut walk = ignore::WalkBuilder::new(folder);
    walk.require_git(in_repository).parents(in_repository);
    walk
}

/// Tells whether git would ignore a path below `folder`, and given whether that is a folder. The
/// user's global patterns are left out, so that every machine gives the same answer.
pub fn git_ignores(folder: &Path, with_parents: bool) -> impl FnMut(&Path, bool) -> bool + use<> {
    let mut matchers = walk_as_git(folder, with_parents)
        .hidden(false)
        .ignore(false)
        .git_global(false)
        .git_exclude(with_parents)
        .build_matchers();
    move |path, is_folder| {
        path.iter().any(is_cache)
            || matchers.iter_mut().any(|matcher| matcher.matched(path, is_folder).is_ignore())
    }
}

/// The files below `folder` that git tracks though a pattern ignores them, with their folders.
/// None where there is no repository, or no git.
pub fn tracked_though_ignored(folder: &Path) -> HashSet<PathBuf> {
    if !is_in_a_repository(folder) {
        return HashSet::new();
    }
    let mut git = std::process::Command::new("git");
    let listed = git
        .args(["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"])
        .current_dir(folder)
        .output();
    let listed = listed
        .map(|output| String::from_utf8_lossy(&output.stdout).into_owned())
        .unwrap_or_default();
    listed
        .split_terminator('\0')
        .flat_map(|file| Path::new(file).ancestors())
        .map(PathBuf::from)
        .collect()
}
