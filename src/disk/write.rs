//! Replaces files without ever leaving half of one.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
};

use anyhow::Context;
use soft_canonicalize::soft_canonicalize;
use tempfile::NamedTempFile;

#[derive(Clone, Copy)]
pub enum Access {
    Usual = 0o666,
    OwnerOnly = 0o600,
}

/// A file in `folder` that vanishes unless it is given its final name.
#[cfg_attr(windows, expect(unused_variables, reason = "a file gets the access of its folder"))]
pub fn draft_in(folder: &Path, access: Access) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(access as u32));
    builder.prefix(".vetta-").tempfile_in(folder)
}

/// Whether `path` is a device, a pipe or one of our own streams, which can be written to but
/// must not be replaced.
pub fn is_special(path: &Path) -> bool {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => path.starts_with("/dev/fd") || own_stream(path).is_some(),
        Ok(found) => !found.is_dir(),
        Err(_) => false,
    }
}

/// stdout or stderr, if `path` leads to the same file, as /dev/stdout does under `>> log`.
#[cfg(unix)]
fn own_stream(path: &Path) -> Option<File> {
    use std::os::{fd::AsFd, unix::fs::MetadataExt};
    let identity = |found: fs::Metadata| (found.dev(), found.ino());
    let wanted = fs::metadata(path).map(identity).ok()?;
    let streams = [io::stdout().as_fd(), io::stderr().as_fd()].map(|fd| fd.try_clone_to_owned());
    let is_wanted = |stream: &File| stream.metadata().is_ok_and(|found| identity(found) == wanted);
    streams.into_iter().flatten().map(File::from).find(is_wanted)
}

#[cfg(not(unix))]
fn own_stream(_: &Path) -> Option<File> {
    None
}

/// Replaces `path` atomically with what `content` writes. A symbolic link stays one.
pub fn replace(
    path: &Path,
    access: Access,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> anyhow::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        content(&mut out).and_then(|()| out.flush())
    };
    let write = || -> io::Result<()> {
        if is_special(path) {
            let open = || File::options().append(true).open(path);
            return fill(&own_stream(path).map_or_else(open, Ok)?);
        }
        let target = soft_canonicalize(path)?;
        let draft = draft_in(target.parent().unwrap_or(&target), access)?;
        fill(draft.as_file())?;
        draft.as_file().sync_all()?;
        draft.persist(target)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
