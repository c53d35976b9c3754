//! One file's change, as git writes it.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
    time::Duration,
};

use serde_json::json;
use similar::TextDiff;

use super::{
    name_below,
    shown::{START_BYTES, is_text},
};
use crate::{disk, model::limits};

/// After this the diff is still right, and only longer than it need be.
const SEARCH: Duration = Duration::from_secs(5);

/// A file before or after. A link's content is its target, which is never read.
struct Side {
    mode: &'static str,
    /// Past the limit, only its start.
    content: Vec<u8>,
    /// Of a file that is past the limit.
    hash: Option<String>,
}

impl Side {
    fn read(path: &Path) -> io::Result<Self> {
        let found = path.symlink_metadata()?;
        if found.is_symlink() {
            let content = path.read_link()?.into_os_string().into_encoded_bytes();
            return Ok(Self { mode: "120000", content, hash: None });
        }
        #[cfg(unix)]
        let is_executable = std::os::unix::fs::MetadataExt::mode(&found) & 0o100 != 0;
        #[cfg(not(unix))]
        let is_executable = false;
        let (is_large, mut content) = (found.len() > limits::INPUT_BYTES as u64, Vec::new());
        File::open(path)?
            .take(if is_large { START_BYTES } else { found.len() })
            .read_to_end(&mut content)?;
        let hash = is_large.then(|| disk::sha256(path)).transpose()?;
        Ok(Self { mode: if is_executable { "100755" } else { "100644" }, content, hash })
    }

    fn is_text(&self) -> bool {
        !self.content.contains(&0) && is_text(&self.content)
    }
}

/// `None` is a file that does not exist. Says whether all of a text's change is shown.
pub fn write(
    out: &mut dyn Write,
    name: &Path,
    old: Option<&Path>,
    new: Option<&Path>,
) -> io::Result<bool> {
    let (old, new) = (old.map(Side::read).transpose()?, new.map(Side::read).transpose()?);
    let [before, after] = [&old, &new]
        .map(|side| side.as_ref().map_or((&[][..], &None), |side| (&side.content, &side.hash)));
    let modes = match [&old, &new].map(|side| side.as_ref().map(|side| side.mode)) {
        [None, Some(mode)] => format!("new file mode {mode}\n"),
        [Some(mode), None] => format!("deleted file mode {mode}\n"),
        [Some(old), Some(new)] if old != new => format!("old mode {old}\nnew mode {new}\n"),
        _ if before == after => return Ok(true),
        _ => String::new(),
    };
    let [a, b] =
        ["a", "b"].map(|side| quoted(format!("{side}/{}", name_below(Path::new(""), name))));
    write!(out, "diff --git {a} {b}\n{modes}")?;
    let [a, b] = [(&old, &a), (&new, &b)]
        .map(|(side, name)| if side.is_some() { name } else { "/dev/null" });
    if before == after {
        // Only its mode has changed, or it is empty.
    } else if !old.iter().chain(&new).all(Side::is_text) {
        writeln!(out, "Binary files {a} and {b} differ")?;
    } else if before.1.is_some() || after.1.is_some() {
        writeln!(out, "Files {a} and {b} differ, and are too large to compare")?;
        return Ok(false);
    } else {
        TextDiff::configure()
            .timeout(SEARCH)
            .diff_lines(before.0, after.0)
            .unified_diff()
            .header(a, b)
            .to_writer(out)?;
    }
    Ok(true)
}

/// So that no name can begin a line of its own.
fn quoted(name: String) -> String {
    if name.contains(|c: char| c.is_control() || "\"\\".contains(c)) {
        json!(name).to_string()
    } else {
        name
    }
}
