//! Readers of the values that many flags take.

use std::path::{Path, PathBuf};

use crate::{
    disk,
    model::{BLANK, Error, Result},
};

pub fn text(value: &str) -> Result<String, &'static str> {
    if value.trim().is_empty() { Err(BLANK) } else { Ok(value.into()) }
}

/// Text that may begin with `-`, as a Markdown list does. It refuses a flag, which is what follows
/// in `--message $UNSET --outcome=x`.
pub fn prose(value: &str) -> Result<String, &'static str> {
    let name = value.split('=').next().and_then(|word| word.strip_prefix("--")).unwrap_or_default();
    let is_flag = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    if is_flag {
        return Err(
            "that is a flag, so the text is missing; if it comes from a variable, check that it is set",
        );
    }
    text(value)
}

pub fn path(value: &str) -> Result<PathBuf, &'static str> {
    text(value).map(PathBuf::from)
}

/// The text of a flag, or of the file that `file_flag` names.
pub fn text_or_file(
    text: Option<&str>,
    file: Option<&Path>,
    file_flag: &str,
) -> Result<Option<String>> {
    let from_file = file.map(disk::read_text).transpose().map_err(|error| error.at(file_flag))?;
    Ok(from_file.or(text.map(String::from)))
}

pub fn one_reader_of_stdin<'a>(paths: impl IntoIterator<Item = &'a Option<PathBuf>>) -> Result<()> {
    if paths.into_iter().flatten().filter(|path| disk::is_stdin(path)).count() > 1 {
        return Err(Error::usage(
            "two flags read stdin",
            "give `-` to one, and a file to the other",
        ));
    }
    Ok(())
}
