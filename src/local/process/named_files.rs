//! The files that the words of a shell command name.

use std::{
    collections::HashMap,
    env,
    path::{Component, Path, PathBuf},
    sync::LazyLock,
};

use regex::Regex;

use super::{START_VARIABLE, ShellCommand};
use crate::disk::{begins_with, is_same_file};

pub const ON_THE_PATH: &str = " on the PATH";

#[derive(Clone)]
pub struct NamedFile {
    /// Stays the same when the project's folder moves.
    pub name: String,
    pub path: PathBuf,
}

impl NamedFile {
    pub fn at(path: PathBuf) -> Self {
        let plain: PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
        Self { name: plain.to_string_lossy().into(), path }
    }

    /// Named from `folder`, and so the same wherever `vetta` is started.
    pub fn seen_from(self, folder: &Path) -> Self {
        match self.path.strip_prefix(folder) {
            Ok(below) if !self.name.ends_with(ON_THE_PATH) => {
                Self { name: Self::at(below.into()).name, ..self }
            }
            _ => self,
        }
    }

    /// Where the file of a stored name is now.
    pub fn find(name: &str) -> Option<Self> {
        match name.strip_suffix(ON_THE_PATH) {
            Some(word) => script_on_path(word),
            None => {
                Path::new(name).is_file().then(|| Self { name: name.into(), path: name.into() })
            }
        }
    }
}

#[derive(Default)]
pub struct CommandFiles {
    pub read: Vec<NamedFile>,
    /// Those that follow a `>` or `tee`.
    pub written: Vec<PathBuf>,
}

/// Only those that exist. A word may be meant in any folder that an earlier one names, as after `cd`.
pub fn named_files<'a>(commands: impl IntoIterator<Item = &'a ShellCommand>) -> CommandFiles {
    let mut files = CommandFiles::default();
    for command in commands {
        let (mut folders, mut previous) = (vec![command.folder.clone()], String::new());
        for word in words(command).into_iter().filter(|word| word != "-a") {
            let paths =
                Vec::from_iter(folders.iter().flat_map(|folder| paths(folder, &word, &previous)));
            folders.extend(
                paths.iter().find(|path| path.is_dir() && !folders.contains(path)).cloned(),
            );
            let found = paths.into_iter().filter(|path| path.is_file() && !is_stream(path));
            match previous.as_str() {
                ">" | "tee" => files.written.extend(found),
                _ => files.read.extend(found.map(NamedFile::at).chain(script_on_path(&word))),
            }
            previous = word;
        }
    }
    files.read.retain(|file| !files.written.iter().any(|target| is_same_file(&file.path, target)));
    files
}

/// What a word may name: a path, the matches of a pattern, or after `-m` a Python module.
fn paths(folder: &Path, word: &str, previous: &str) -> Vec<PathBuf> {
    if previous == "-m" {
        let module = folder.join(word.replace('.', "/"));
        return vec![folder.join(word), module.with_extension("py"), module.join("__main__.py")];
    }
    // A bare `*` is more often arithmetic than every file here.
    if word.contains('*') && word.contains(['.', '/']) && word.contains(char::is_alphanumeric) {
        return glob::glob(&folder.join(word).to_string_lossy())
            .into_iter()
            .flatten()
            .flatten()
            .collect();
    }
    // `cmd.exe` adds these to a program's name.
    let endings = if cfg!(windows) { ["", ".bat", ".cmd", ".exe"].as_slice() } else { &[""] };
    endings.iter().map(|ending| folder.join(format!("{word}{ending}"))).collect()
}

fn words(ShellCommand { line, folder }: &ShellCommand) -> Vec<String> {
    // These are set for the command, whatever our environment holds.
    let own = ["PWD", START_VARIABLE].map(|name| (name.to_owned(), ".".to_owned()));
    let (mut words, mut assigned) = (Vec::new(), HashMap::from(own));
    let line = if cfg!(windows) { &from_cmd(line) } else { line };
    let spaced = line.replace("$(pwd)", ".").replace('>', " > ");
    for word in shlex::split(&spaced).unwrap_or_else(|| vec![spaced]) {
        let variable = |name: &str| assigned.get(name).cloned().or_else(|| env::var(name).ok());
        let word = shellexpand::full_with_context_no_errors(&word, || variable("HOME"), variable);
        assigned.extend(
            word.split_once('=')
                .map(|(name, value)| (name.into(), value.trim_end_matches(';').into())),
        );
        // One that is no path may hold some, as `--prompt=a.md` and the word after `sh -c` do.
        match folder.join(&*word).exists() {
            true => words.push(word.into()),
            false => words.extend(
                word.split(is_separator).filter(|piece| !piece.is_empty()).map(String::from),
            ),
        }
    }
    words
}

/// A line for `cmd.exe`, with its paths and variables as `sh` writes them.
fn from_cmd(line: &str) -> String {
    static VARIABLE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"%(\w+)%").expect("the pattern is fixed"));
    VARIABLE.replace_all(&line.replace('\\', "/").replace("%CD%", "."), "$${$1}").into()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ";&|()<`'\"=@".contains(c)
}

/// /dev/stdin and its like are the command's own streams, whatever they lead to here.
fn is_stream(path: &Path) -> bool {
    ["/dev/std", "/dev/fd/", "/proc/"].iter().any(|start| path.to_string_lossy().starts_with(start))
}

/// Compiled programs are left out, or any update of the system would count as a change.
fn script_on_path(name: &str) -> Option<NamedFile> {
    let folders = env::var_os("PATH").filter(|_| !name.contains('/'))?;
    let path =
        env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file())?;
    begins_with(&path, "#!").then(|| NamedFile { name: format!("{name}{ON_THE_PATH}"), path })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_for_cmd_keeps_its_paths_and_variables() {
        assert_eq!(from_cmd(r"py %HERE%\a.py %CD%\b 5%"), "py ${HERE}/a.py ./b 5%");
    }

    #[test]
    #[cfg(unix)]
    fn a_file_is_found_wherever_a_word_names_it() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["a.md", "b c.md", "bot.py", "log"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        for (command, expected) in [
            ("cat DIR/a.md;echo DIR/absent|cat<DIR/log", "a.md,log"),
            (r"cat DIR/b\ c.md", "b c.md"),
            (r#"run --prompt=DIR/a.md -d @DIR/log"#, "a.md,log"),
            (r#"sh -c 'echo "$(cat DIR/a.md)"'"#, "a.md"),
            (r#"python -c 'exec(open("DIR/a.md").read())'"#, "a.md"),
            ("cd DIR && cat $PWD/a.md 2>log", "a.md"),
            ("sh -c 'cat DIR/a.md >> DIR/log'; cat DIR/log /dev/stdin", "a.md"),
            ("cat DIR/a.md|tee -a DIR/log", "a.md"),
            ("cd DIR; python -m bot *.md 2 * 3", "bot.py,a.md,b c.md"),
            ("F=a; cat DIR/$F.md", "a.md"),
            ("cat DIR/a.md # it's unclosed", "a.md"),
        ] {
            let command = command.replace("DIR", &folder.path().to_string_lossy());
            let found = named_files([&ShellCommand::here(command.clone())]).read;
            let names =
                found.iter().filter_map(|file| file.path.strip_prefix(&folder).ok()?.to_str());
            assert_eq!(names.collect::<Vec<_>>().join(","), expected, "{command}");
        }
    }
}
