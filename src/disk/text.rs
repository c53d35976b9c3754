//! Reads the user's text files.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::model::{Error, Result, Rubric, limits};

/// Reads a file that must hold some text; `-` is stdin.
pub fn read_text(path: &Path) -> Result<String> {
    let text = read_maybe_blank(path)?;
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
        _ => Ok(Rubric::Text(read_text(path)?.into())),
    }
}

/// A rubric given as text. One that is only a path would be graded as those few characters, so it
/// is refused. `folder` is where such a path would start, and `file_option` takes a file.
pub fn inline_rubric(text: &str, folder: &Path, file_option: &str) -> Result<Rubric> {
    let (line, lower) = (text.trim(), text.trim().to_lowercase());
    let is_file = |path: &Path| path.exists() && !path.is_dir();
    let is_address = lower.starts_with("file://");
    let has_extension =
        [".md", ".markdown", ".txt"].iter().any(|extension| lower.ends_with(extension));
    let is_path = match line.split_whitespace().count() {
        1 => {
            is_address
                || has_extension
                || ["./", "../", "~/", "fil_"].iter().any(|start| line.starts_with(start))
                || is_stdin(Path::new(line))
        }
        _ => is_address && has_extension && line.lines().count() == 1,
    };
    let named = path_meant_by(text);
    if is_path || is_file(named) || is_file(&folder.join(named)) {
        return Err(Error::usage(
            format!("the rubric is only a path, `{line}`, and the grader would see just that text"),
            format!("give the file with {file_option}; if the text is meant, begin it with `- `"),
        ));
    }
    Ok(Rubric::Text(plain_line_ends(text).into()))
}

/// The file that was meant, if a rubric's text is really a path.
pub fn path_meant_by(rubric: &str) -> &Path {
    Path::new(rubric.trim().trim_start_matches("file://").trim_start_matches('@'))
}

/// Reads text as it would have been had it been saved as plain UTF-8 with `\n` line ends.
pub fn read_maybe_blank(path: &Path) -> Result<String> {
    let limit = limits::INPUT_BYTES;
    let mut bytes = Vec::new();
    open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(path, error))?;
    if bytes.len() > limit {
        let message = format!("{} is over the limit of {} MiB", name(path), limit / limits::MIB);
        return Err(Error::usage(message, "check that this is the right file, or shorten it"));
    }
    decode(path, &bytes).map(|text| plain_line_ends(&text))
}

/// The text of a JSON object of any size. Of any other file it gives only the start, which is
/// enough for a parser to refuse it.
pub fn read_json_object(path: &Path) -> Result<String> {
    let (mut source, mut bytes) = (open(path)?, Vec::new());
    let unreadable = |error| unreadable(path, error);
    source.by_ref().take(limits::MIB as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    let start = encoding_rs::UTF_8.decode(&bytes).0;
    if !start.trim_start().starts_with('{') {
        return Ok(start.into());
    }
    source.read_to_end(&mut bytes).map_err(unreadable)?;
    decode(path, &bytes).map(String::from)
}

/// A file of any size as a stream of UTF-8, which its reader has to validate. A BOM wins over
/// `encoding`.
pub fn stream_text(
    path: &Path,
    encoding: Option<&'static Encoding>,
) -> Result<impl BufRead + use<>> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(encoding).bom_override(true);
    Ok(BufReader::new(decoder.utf8_passthru(true).strip_bom(true).build(open(path)?)))
}

fn open(path: &Path) -> Result<Box<dyn Read>> {
    Ok(match is_stdin(path) {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(|error| unreadable(path, error))?),
    })
}

pub fn unreadable(path: &Path, error: io::Error) -> Error {
    Error::usage(format!("cannot read {}: {error}", name(path)), "check the path")
}

fn decode<'a>(path: &Path, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(not_utf8(name(path)));
    }
    Ok(text)
}

pub const SAVE_AS_UTF8: &str = "save it as UTF-8 text";

pub fn not_utf8(name: String) -> Error {
    let message = format!("{name} is binary, or text in an encoding that it does not name");
    Error::usage(message, SAVE_AS_UTF8)
}

pub fn line_breaks(text: &[u8]) -> usize {
    let is_break = |(at, byte): &(usize, &u8)| {
        **byte == b'\n' || (**byte == b'\r' && text.get(at + 1) != Some(&b'\n'))
    };
    text.iter().enumerate().filter(is_break).count()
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

/// Whether `path` is a regular file with these first bytes.
pub fn begins_with(path: &Path, start: &str) -> bool {
    let mut found = vec![0; start.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut found)).is_ok()
        && found == start.as_bytes()
}
