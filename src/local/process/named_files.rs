//! The files that a shell command names, found without running it.

use std::{
    collections::HashMap,
    env,
    path::{Path, PathBuf},
};

use super::shell_words::{Word, words};
use crate::disk::{begins_with, is_same_file};

#[derive(Clone)]
pub struct NamedFile {
    /// Stays the same when the project's folder moves.
    pub name: String,
    pub path: PathBuf,
}

#[derive(Default)]
pub struct CommandFiles {
    pub read: Vec<NamedFile>,
    /// What output is redirected to.
    pub written: Vec<PathBuf>,
}

/// What the words so far have set.
struct Shell {
    /// Each folder that a `cd` leads to. A later word may be meant in any of them.
    folders: Vec<PathBuf>,
    variables: HashMap<String, String>,
}

/// The existing files that these commands name.
pub fn named_files(commands: &[&str]) -> CommandFiles {
    let mut files = CommandFiles::default();
    for command in commands {
        // The shell sets PWD itself, whatever our environment holds.
        let variables = HashMap::from([("PWD".into(), ".".into())]);
        let (mut shell, mut follows_cd) = (Shell { folders: Vec::new(), variables }, false);
        for word in words(&command.replace("$(pwd)", ".").replace("`pwd`", ".")) {
            let found =
                shell.paths(&word).into_iter().filter(|path| path.is_file() && !is_stream(path));
            if word.is_written {
                files.written.extend(found);
            } else {
                files.read.extend(
                    found.map(|path| NamedFile { name: path.to_string_lossy().into(), path }),
                );
                files.read.extend(script_on_path(&word.text));
            }
            shell.take(&word.text, follows_cd);
            follows_cd = word.text == "cd";
        }
    }
    files.read.retain(|file| !files.written.iter().any(|target| is_same_file(&file.path, target)));
    files
}

/// /dev/stdin and its like are the command's own streams, whatever they lead to here.
fn is_stream(path: &Path) -> bool {
    ["/dev/std", "/dev/fd/", "/proc/"].iter().any(|start| path.to_string_lossy().starts_with(start))
}

impl Shell {
    fn take(&mut self, word: &str, follows_cd: bool) {
        if follows_cd {
            let (folder, last) = (self.expand(word), self.folders.last().cloned());
            self.folders.push(folder.clone().into());
            self.folders.extend(last.map(|last| last.join(folder)));
        } else if let Some((name, value)) = word.split_once('=') {
            self.variables.insert(name.into(), self.expand(value));
        }
    }

    fn expand(&self, text: &str) -> String {
        let variable =
            |name: &str| self.variables.get(name).cloned().or_else(|| env::var(name).ok());
        shellexpand::full_with_context_no_errors(text, || variable("HOME"), variable).into()
    }

    /// The paths that a word may mean: itself, its value as in `--prompt=a.md` or `@a.json`, or
    /// what it matches as a pattern.
    fn paths(&self, word: &Word) -> Vec<PathBuf> {
        let values = word.text.match_indices(['=', '@']).map(|(at, _)| &word.text[at + 1..]);
        let texts: Vec<_> =
            [word.text.as_str()].into_iter().chain(values).map(|text| self.expand(text)).collect();
        // A bare `*` is more often arithmetic or a `case` pattern than every file here.
        let is_pattern = word.has_wildcard
            && word.text.contains(['.', '/'])
            && word.text.contains(char::is_alphanumeric);
        let mut paths = Vec::new();
        for folder in [&PathBuf::new()].into_iter().chain(&self.folders) {
            paths.extend(texts.iter().map(|text| folder.join(text)));
            if is_pattern {
                let matches = glob::glob(&folder.join(&texts[0]).to_string_lossy());
                paths.extend(matches.into_iter().flatten().flatten());
            }
        }
        paths
    }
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
            ("sh -c 'cat DIR/[a].md > DIR/log'", "a.md"),
            (r#"cd DIR; D=.; cat "$D"/a* "$(pwd)/log" "<b>log</b>""#, "a.md,log,log"),
            ("cd DIR; cat $PWD/a.md", "a.md"),
            ("cat DIR/a.md | tee -a DIR/log", "a.md"),
            ("cat DIR/*.md", "a.md,b c.md"),
            ("cd DIR; expr 2 * 3; grep '*.md' /dev/stdin", ""),
            ("echo run >> DIR/log; wc -l DIR/./log 2>&1 DIR/a.md", "a.md"),
        ] {
            let command = command.replace("DIR", &folder.path().to_string_lossy());
            let found = named_files(&[&command]).read;
            let names =
                found.iter().filter_map(|file| file.path.strip_prefix(&folder).ok()?.to_str());
            assert_eq!(names.collect::<Vec<_>>().join(","), expected, "{command}");
        }
    }
}
