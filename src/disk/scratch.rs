//! Temporary folders, all under one that is removed as the process ends.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::Child,
    sync::{Mutex, PoisonError},
};

/// A process that was just killed, or a copy that is under way, may still add a file.
const REMOVALS: usize = 5;

enum Root {
    Unused,
    Made { path: PathBuf, _watcher: Option<Child> },
    Removed,
}

/// Global, because a second signal ends the process without dropping anything.
static ROOT: Mutex<Root> = Mutex::new(Root::Unused);

/// A new, empty folder that only this user can read. No part of its path is a link.
pub fn scratch_folder(name: &str) -> io::Result<PathBuf> {
    let mut root = ROOT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Root::Unused = *root {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        // `cmd.exe` cannot start in the `\\?\` path that the standard library would give.
        let path = dunce::canonicalize(builder.prefix("vetta-").tempdir()?.keep())?;
        *root = Root::Made { _watcher: remove_after_a_kill(&path), path };
    }
    let Root::Made { path: root, .. } = &*root else {
        return Err(io::Error::other("vetta is ending"));
    };
    let folder = root.join(name);
    fs::create_dir(&folder).map(|()| folder)
}

/// Its stdin closes when this process ends, even by SIGKILL.
#[cfg(unix)]
fn remove_after_a_kill(root: &Path) -> Option<Child> {
    use std::{
        os::unix::process::CommandExt,
        process::{Command, Stdio},
    };
    let script = r#"trap '' HUP INT TERM; read _; rm -rf -- "$0" || { sleep 1; rm -rf -- "$0"; }"#;
    let mut watcher = Command::new("/bin/sh");
    watcher.args(["-c", script]).arg(root).process_group(0).current_dir("/");
    watcher.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
}

#[cfg(not(unix))]
fn remove_after_a_kill(_: &Path) -> Option<Child> {
    None
}

pub fn remove_scratch() {
    let mut root = ROOT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Root::Made { path, .. } = &std::mem::replace(&mut *root, Root::Removed) {
        remove_tree(path);
    }
}

pub fn remove_tree(root: &Path) {
    for _ in 0..REMOVALS {
        if fs::remove_dir_all(root).is_ok() || !root.exists() {
            return;
        }
        // Some tools, such as Go's, make their folders read-only.
        #[cfg(unix)]
        for entry in walkdir::WalkDir::new(root).follow_root_links(false).into_iter().flatten() {
            if entry.file_type().is_dir() {
                let _ = fs::set_permissions(
                    entry.path(),
                    std::os::unix::fs::PermissionsExt::from_mode(0o700),
                );
            }
        }
    }
}
