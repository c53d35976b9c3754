//! Reading the user's text files, and replacing files without ever leaving half of one.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use tempfile::NamedTempFile;

use crate::model::{Error, Result, Rubric, limits};

/// Reads a file that must hold some text; `-` is stdin.
pub fn read_text(path: &Path) -> Result<String> {
    let text = read_up_to(path, limits::INPUT_BYTES)?;
    if text.trim().is_empty() {
        return Err(Error::usage(format!("{} is blank", name(path)), "put the text in it"));
    }
    Ok(text)
}

/// `typed` names an uploaded file if it looks like a file id and no local file has that name.
pub fn read_rubric(path: &Path, typed: &str) -> Result<Rubric> {
    let looks_like_id = ["fil_", "file_"].iter().any(|prefix| typed.starts_with(prefix));
    match typed.parse() {
        Ok(id) if looks_like_id && !path.exists() => Ok(Rubric::File(id)),
        _ => read_text(path).map(Rubric::Text),
    }
}

/// A rubric given as text. One that is only a path would be graded as those few characters, so it
/// is refused. `folder` is where such a path would start, and `file_option` takes a file.
pub fn inline_rubric(text: &str, folder: &Path, file_option: &str) -> Result<Rubric> {
    let (line, lower) = (text.trim(), text.trim().to_lowercase());
    let is_file = |path: &Path| path.exists() && !path.is_dir();
    let is_address = lower.starts_with("file://");
    let has_extension = [".md", ".txt"].iter().any(|extension| lower.ends_with(extension));
    let is_path = match line.split_whitespace().count() {
        1 => is_address || has_extension || is_stdin(Path::new(line)),
        _ => is_address && has_extension && line.lines().count() == 1,
    };
    let named = Path::new(line.strip_prefix("file://").unwrap_or(line));
    if is_path || is_file(named) || is_file(&folder.join(named)) {
        return Err(Error::usage(
            format!("the rubric is only a path, `{line}`, and the grader would see just that text"),
            format!("give the file with {file_option}; if the text is meant, begin it with `- `"),
        ));
    }
    Ok(Rubric::Text(plain_line_ends(text)))
}

/// Reads text as it would have been had it been saved as plain UTF-8 with `\n` line ends.
pub fn read_up_to(path: &Path, limit: usize) -> Result<String> {
    let unreadable = |error: io::Error| {
        Error::usage(format!("cannot read {}: {error}", name(path)), "check the path")
    };
    let source: Box<dyn Read> = match is_stdin(path) {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(unreadable)?),
    };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > limit {
        let message = format!("{} is over the limit of {} MiB", name(path), limit / limits::MIB);
        return Err(Error::usage(message, "check that this is the right file, or shorten it"));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed || text.contains('\0') {
        let message =
            format!("{} is binary, or text in an encoding that it does not name", name(path));
        return Err(Error::usage(message, "save it as UTF-8 text"));
    }
    Ok(plain_line_ends(&text))
}

pub fn plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn name(path: &Path) -> String {
    if is_stdin(path) { "stdin".into() } else { path.display().to_string() }
}

#[derive(Clone, Copy)]
pub enum Access {
    Usual = 0o666,
    OwnerOnly = 0o600,
}

/// A file in `folder` that vanishes unless it is given its final name.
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
        Err(_) => path.is_symlink(),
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

/// The file that `replace` would write, whether or not it exists yet.
pub fn resolved(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

/// Replaces `path` atomically. A symbolic link stays one.
pub fn replace(path: &Path, mut content: impl Read, access: Access) -> anyhow::Result<()> {
    let mut write = || -> io::Result<()> {
        if is_special(path) {
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, access as u32);
            let open = || options.create(true).append(true).open(path);
            return io::copy(&mut content, &mut own_stream(path).map_or_else(open, Ok)?).map(drop);
        }
        let target = resolved(path)?;
        let mut draft = draft_in(target.parent().unwrap_or(&target), access)?;
        io::copy(&mut content, &mut draft)?;
        draft.flush()?;
        draft.as_file().sync_all()?;
        draft.persist(target)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
