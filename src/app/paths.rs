//! The files that a command reads and writes. No output may be an input or another output.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

use super::Context;
use crate::{
    config::Profiles,
    disk::{self, FileIdentity},
    local::{CommandFiles, NamedFile, named_files},
    model::{Error, Result},
    report::{ReportFiles, is_our_report},
    run::Journal,
};

pub struct Paths {
    pub reports: ReportFiles,
    inputs: Vec<PathBuf>,
    /// Each with its flag.
    outputs: Vec<(String, PathBuf)>,
    commands: CommandFiles,
}

fn is_ours(path: &Path) -> bool {
    disk::is_special(path) || is_our_report(path) || Journal::is_at(path)
}

impl Paths {
    /// With the inputs that every command has.
    pub fn new(context: &Context, reports: ReportFiles) -> Self {
        let outputs =
            reports.iter().map(|(format, path)| (format.to_string(), path.clone())).collect();
        let paths =
            Self { reports, inputs: Vec::new(), outputs, commands: CommandFiles::default() };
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

    /// Takes the files that these shell commands name for inputs. Give the outputs first.
    pub fn running<'a>(self, commands: impl IntoIterator<Item = &'a String>) -> Self {
        let mut commands = named_files(&Vec::from_iter(commands.into_iter().map(String::as_str)));
        // A word is only a guess at an input, and may as well name what this command wrote last time.
        let is_output =
            |path: &Path| self.outputs.iter().any(|(_, output)| disk::is_same_file(path, output));
        commands.read.retain(|file| !(is_ours(&file.path) && is_output(&file.path)));
        Self { commands, ..self }
    }

    /// The files that the agent's and the grader's commands name as inputs.
    pub fn scripts(&self) -> &[NamedFile] {
        &self.commands.read
    }

    /// The files under an input, less those that this command or its agent and grader write there.
    pub fn inputs_under(&self, root: &Path) -> io::Result<Vec<PathBuf>> {
        let mut written = self.commands.written.clone();
        written.extend(["/dev/stdout", "/dev/stderr"].map(PathBuf::from));
        for (_, output) in &self.outputs {
            // A download folder may hold inputs too. Its outputs are in [SIDE/]CASE/trial-N.
            let is_written = |file: &PathBuf| {
                let mut below = file.strip_prefix(output).into_iter().flatten().skip(1).take(2);
                file == output || below.any(|name| name.to_string_lossy().starts_with("trial-"))
            };
            written.extend(disk::files_under(output).into_iter().flatten().filter(is_written));
        }
        let written: HashSet<_> = written.iter().map(|path| FileIdentity::of(path)).collect();
        let mut files = disk::files_under(root)?;
        files.retain(|path| !written.contains(&FileIdentity::of(path)));
        Ok(files)
    }

    /// The input that writing to `output` would replace.
    pub fn input_at(&self, output: &Path) -> Option<PathBuf> {
        let wanted = FileIdentity::of(output)?;
        // An input folder may hold this command's own earlier output.
        let is_foreign = output.metadata().is_ok_and(|found| found.len() > 0) && !is_ours(output);
        let folders = self.inputs.iter().filter(|input| is_foreign && input.is_dir());
        let within = folders.flat_map(|folder| disk::files_under(folder).unwrap_or_default());
        let scripts = self.scripts().iter().map(|file| &file.path);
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
        Ok(())
    }
}
