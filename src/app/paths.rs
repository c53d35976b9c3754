//! The files that a command reads and writes. No output may be an input or another output.

use std::{
    collections::{BTreeSet, HashSet},
    io,
    path::{Path, PathBuf},
};

use super::Context;
use crate::{
    config::Profiles,
    disk::{self, FileIdentity},
    local::{CommandFiles, NamedFile, ShellCommand, named_files},
    model::{Error, Result, limits},
    report::{Format, ReportFiles, backup_of, backup_path, is_our_report},
    run::Journal,
};

pub struct Paths {
    pub reports: ReportFiles,
    inputs: Vec<PathBuf>,
    /// Each with its flag.
    outputs: Vec<(String, PathBuf)>,
    /// Those of the agent, the grader and the checks.
    commands: Vec<ShellCommand>,
    /// What those named as this command began.
    named: CommandFiles,
}

fn is_ours(path: &Path) -> bool {
    disk::is_special(path) || is_our_report(path) || Journal::is_at(path)
}

/// Tells whether a path is one of these files.
fn is_among(paths: impl Iterator<Item = PathBuf>) -> impl Fn(&Path) -> bool {
    let files: HashSet<_> = paths.filter_map(|path| FileIdentity::of(&path)).collect();
    move |path| FileIdentity::of(path).is_some_and(|file| files.contains(&file))
}

impl Paths {
    /// With the inputs that every command has.
    pub fn new(context: &Context, reports: ReportFiles) -> Self {
        let with_backup = |(format, path): &(Format, PathBuf)| {
            let flag = format.to_string();
            [path.clone()].into_iter().chain(backup_of(path)).map(move |path| (flag.clone(), path))
        };
        let outputs = reports.iter().flat_map(with_backup).collect();
        let paths = Self {
            reports,
            inputs: Vec::new(),
            outputs,
            commands: Vec::new(),
            named: CommandFiles::default(),
        };
        paths.reading(Profiles::path()).reading(&context.flags.ca_cert)
    }

    pub fn writing(mut self, flag: &str, path: &Option<PathBuf>) -> Self {
        self.outputs.extend(path.clone().map(|path| (flag.into(), path)));
        self
    }

    pub fn reading(mut self, paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        self.add_inputs(paths);
        self
    }

    pub fn add_inputs(&mut self, paths: impl IntoIterator<Item: AsRef<Path>>) {
        let file =
            |path: &Path| if disk::is_stdin(path) { "/dev/stdin".into() } else { path.into() };
        self.inputs.extend(paths.into_iter().map(|path| -> PathBuf { file(path.as_ref()) }));
    }

    /// Takes the files that these commands of flags name for inputs. Give the outputs first.
    pub fn running<'a>(mut self, lines: impl IntoIterator<Item = &'a String>) -> Self {
        self.set_commands(lines.into_iter().cloned().map(ShellCommand::here).collect());
        self
    }

    /// The same for all that will run, once the suite has been read.
    pub fn set_commands(&mut self, commands: Vec<ShellCommand>) {
        let mut named = named_files(&commands);
        // A word is only a guess at an input, and may as well name what this command wrote last time.
        let is_output =
            |path: &Path| self.outputs.iter().any(|(_, output)| disk::is_same_file(path, output));
        named.read.retain(|file| !(is_ours(&file.path) && is_output(&file.path)));
        (self.commands, self.named) = (commands, named);
    }

    pub fn runs_commands(&self) -> bool {
        !self.commands.is_empty()
    }

    /// What this command writes.
    fn written(&self) -> impl Iterator<Item = PathBuf> {
        let files = self.outputs.iter().flat_map(|(_, output)| {
            // A download folder may hold inputs too. Its outputs are in [SIDE/]CASE/trial-N.
            let is_written = move |file: &PathBuf| {
                let mut below = file.strip_prefix(output).into_iter().flatten().skip(1).take(2);
                file == output || below.any(|name| name.to_string_lossy().starts_with("trial-"))
            };
            disk::files_under(output).into_iter().flatten().filter(is_written)
        });
        let backups = self.reports.iter().map(|(_, path)| backup_path(path));
        files.chain(backups).chain(["/dev/stdout", "/dev/stderr"].map(PathBuf::from))
    }

    /// The files under an input, less those that this command or its agent and grader write there.
    pub fn inputs_under(&self, root: &Path) -> io::Result<Vec<PathBuf>> {
        let is_written = is_among(self.written().chain(self.named.written.clone()));
        Ok(disk::files_under(root)?.into_iter().filter(|path| !is_written(path)).collect())
    }

    /// What the commands may read: the files that they name, and those of the folders that they
    /// start in. The suite's own files are left out, since its cases stand for them.
    pub fn watched_files(&self) -> Result<Vec<NamedFile>> {
        let (is_written, is_input) =
            (is_among(self.written()), is_among(self.inputs.iter().cloned()));
        let folders = BTreeSet::from_iter(self.commands.iter().map(ShellCommand::start_dir));
        let (mut files, mut bytes, is_listed) = (Vec::new(), 0, disk::listed_in_ignore(&folders));
        let refuse = |why: String| {
            Error::usage(
                format!("--journal watches the folder that the commands start in, and {why}"),
                "list what the agent and the grader do not read in a file named .ignore, or run from a smaller folder",
            )
        };
        for path in folders.iter().flat_map(|folder| disk::project_files(folder)) {
            let path = path.map_err(|error| refuse(format!("cannot read it all: {error}")))?;
            if is_written(&path) || is_input(&path) || is_ours(&path) {
                continue;
            }
            bytes += path.metadata().map_or(0, |found| found.len());
            files.push(NamedFile::at(path));
            if files.len() > limits::FOLDER_FILES || bytes > limits::FOLDER_BYTES as u64 {
                let (most_files, most_mib) =
                    (limits::FOLDER_FILES, limits::FOLDER_BYTES / limits::MIB);
                return Err(refuse(format!(
                    "it is over the limit of {most_files} files or {most_mib} MiB"
                )));
            }
        }
        let named = named_files(&self.commands).read.into_iter();
        files.extend(named.filter(|file| !is_written(&file.path) && !is_listed(&file.path)));
        Ok(files)
    }

    /// The input that writing to `output` would replace.
    pub fn input_at(&self, output: &Path) -> Option<PathBuf> {
        let wanted = FileIdentity::of(output)?;
        // An input folder may hold this command's own earlier output.
        let is_foreign = output.metadata().is_ok_and(|found| found.len() > 0) && !is_ours(output);
        let folders = self.inputs.iter().filter(|input| is_foreign && input.is_dir());
        let within = folders.flat_map(|folder| disk::files_under(folder).unwrap_or_default());
        let scripts = self.named.read.iter().map(|file| &file.path);
        let mut files = self.inputs.iter().chain(scripts).cloned().chain(within);
        files.find(|input| FileIdentity::of(input).as_ref() == Some(&wanted))
    }

    pub fn check(&self) -> Result<()> {
        for (index, (flag, path)) in self.outputs.iter().enumerate() {
            let refuse = |what: String| {
                let message = format!("--{flag} {} would replace {what}", path.display());
                Err(Error::usage(message, format!("give --{flag} a path of its own")))
            };
            if let Some(input) = self.input_at(path) {
                return refuse(format!("{}, which this command reads", input.display()));
            }
            // Our own stdout is added to and not replaced, so two reports can share it.
            let is_shared = |(_, other): &&(_, PathBuf)| {
                disk::is_same_file(path, other) && !disk::is_special(path)
            };
            if let Some((other, _)) = self.outputs[index + 1..].iter().find(is_shared) {
                return refuse(format!("what --{other} writes"));
            }
        }
        self.commands.iter().try_for_each(ShellCommand::check)
    }
}
