//! The files that a shell command names, found without running it.

use std::{
    env,
    path::{Path, PathBuf},
};

use crate::disk::{begins_with, is_same_file};

const OPERATORS: &str = ";&|()<>`";

pub struct NamedFile {
    /// Stays the same when the project's folder moves.
    pub name: String,
    pub path: PathBuf,
}

#[derive(Default)]
struct Word {
    text: String,
    is_quoted: bool,
    /// It follows `>` or `>>`.
    is_written: bool,
}

/// The existing files that these commands name, less those that they redirect output to.
pub fn named_files(commands: &[&str]) -> Vec<NamedFile> {
    let words: Vec<_> = commands.iter().flat_map(|command| all_words(command)).collect();
    let after_cd = words.windows(2).filter(|pair| pair[0].text == "cd");
    let folders: Vec<_> =
        after_cd.map(|pair| expand(&pair[1].text)).chain([PathBuf::new()]).collect();
    let (written, read): (Vec<_>, Vec<_>) = words.iter().partition(|word| word.is_written);
    let paths = |word: &Word| {
        folders.iter().flat_map(|folder| candidates(word, folder)).collect::<Vec<_>>()
    };
    let written: Vec<_> = written.into_iter().flat_map(paths).collect();
    // /dev/stdin and its like are the command's own streams, whatever they lead to here.
    let is_stream = |path: &Path| {
        ["/dev/std", "/dev/fd/", "/proc/"]
            .iter()
            .any(|start| path.to_string_lossy().starts_with(start))
    };
    let files = read
        .iter()
        .flat_map(|word| paths(word))
        .filter(|path| path.is_file() && !is_stream(path))
        .filter(|path| !written.iter().any(|target| is_same_file(path, target)))
        .map(|path| NamedFile { name: path.to_string_lossy().into(), path });
    files.chain(read.iter().filter_map(|word| script_on_path(&word.text))).collect()
}

/// With the words inside each quoted one, which may be a command too, as after `sh -c`.
fn all_words(command: &str) -> Vec<Word> {
    let with_inner = |word: Word| {
        let is_compound = word.is_quoted && word.text.contains(is_separator);
        let inner = if is_compound { all_words(&word.text) } else { Vec::new() };
        [word].into_iter().chain(inner.into_iter().map(|inner| Word { is_quoted: true, ..inner }))
    };
    split(command).into_iter().flat_map(with_inner).collect()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || OPERATORS.contains(c)
}

/// shlex would do, but it knows no operators and so no redirections.
fn split(command: &str) -> Vec<Word> {
    let (mut words, mut word, mut quote) = (Vec::new(), Word::default(), None);
    let mut characters = command.chars().chain([' ']);
    while let Some(c) = characters.next() {
        match (c, quote) {
            ('\\', None | Some('"')) => word.text.extend(characters.next().filter(|c| *c != '\n')),
            ('\'' | '"', None) => (quote, word.is_quoted) = (Some(c), true),
            _ if Some(c) == quote => quote = None,
            (_, None) if is_separator(c) => {
                if !word.text.is_empty() {
                    words.push(std::mem::take(&mut word));
                }
                word.is_written |= c == '>';
            }
            _ => word.text.push(c),
        }
    }
    words
}

fn expand(text: &str) -> PathBuf {
    let variable = |name: &str| env::var(name).ok();
    shellexpand::full_with_context_no_errors(text, || variable("HOME"), variable).as_ref().into()
}

/// The paths that a word may mean: itself, its value as in `--prompt=a.md` or `@a.json`, or what
/// it matches as a pattern.
fn candidates(word: &Word, folder: &Path) -> Vec<PathBuf> {
    let values = word.text.match_indices(['=', '@']).map(|(at, _)| &word.text[at + 1..]);
    let mut paths: Vec<_> = [word.text.as_str()]
        .into_iter()
        .chain(values)
        .map(|text| folder.join(expand(text)))
        .collect();
    // A bare `*` is more often arithmetic or a `case` pattern than every file here.
    let is_pattern = word.text.contains(['*', '?'])
        && word.text.contains(['.', '/'])
        && word.text.contains(char::is_alphanumeric);
    if is_pattern && !word.is_quoted {
        let matches = glob::glob(&paths[0].to_string_lossy());
        paths.extend(matches.into_iter().flatten().flatten());
    }
    paths
}

/// Compiled programs are left out, or any update of the system would count as a change.
fn script_on_path(name: &str) -> Option<NamedFile> {
    let folders = env::var_os("PATH").filter(|_| !name.contains('/'))?;
    let path =
        env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file())?;
    begins_with(&path, "#!").then(|| NamedFile { name: format!("{name} on the PATH"), path })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_found_wherever_a_command_names_it() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["a.md", "b c.md", "log"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        for (command, expected) in [
            ("cat DIR/a.md;echo DIR/absent|cat<DIR/log", "a.md,log"),
            (r"cat DIR/b\ c.md", "b c.md"),
            (r#"run --prompt="DIR/b c.md" -d @DIR/log"#, "b c.md,log"),
            (r#"sh -c 'echo "$(cat DIR/a.md)"'"#, "a.md"),
            (r#"python -c 'exec(open("DIR/a.md").read())'"#, "a.md"),
            ("cd DIR && cat a.md 2>log", "a.md"),
            ("cat DIR/*.md", "a.md,b c.md"),
            ("cd DIR; expr 2 * 3; grep '*.md' /dev/stdin", ""),
            ("echo run >> DIR/log; wc -l DIR/./log 2>&1 DIR/a.md", "a.md"),
        ] {
            let command = command.replace("DIR", &folder.path().to_string_lossy());
            let found = named_files(&[&command]);
            let names =
                found.iter().filter_map(|file| file.path.strip_prefix(&folder).ok()?.to_str());
            assert_eq!(names.collect::<Vec<_>>().join(","), expected, "{command}");
        }
    }
}
