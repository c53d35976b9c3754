//! The files that a command reads and writes. No output may be an input or another output.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

use clap::ArgMatches;

use crate::{
    config::Profiles,
    disk::{self, FileIdentity},
    local::{CommandFiles, NamedFile, named_files},
    model::{Error, Mount, Result},
    report::{Format, is_our_report},
    run::Journal,
};

/// Besides the reports. Any other flag that takes a path counts as an input.
const OUTPUT_FLAGS: [&str; 3] = ["journal", "download", "output"];
const COMMAND_FLAGS: [&str; 3] = ["agent_cmd", "baseline_agent_cmd", "grader_cmd"];

pub struct Paths {
    inputs: Vec<PathBuf>,
    /// Each with its flag.
    outputs: Vec<(&'static str, PathBuf)>,
    commands: CommandFiles,
}

fn values<'a, T: Clone + Send + Sync + 'static>(
    matches: &'a ArgMatches,
    id: &str,
) -> impl Iterator<Item = &'a T> + use<'a, T> {
    matches.try_get_many(id).ok().flatten().into_iter().flatten()
}

fn is_ours(path: &Path) -> bool {
    disk::is_special(path) || is_our_report(path) || Journal::is_at(path)
}

impl Paths {
    /// Those on the command line, and the profile file.
    pub fn of(matches: &ArgMatches) -> Self {
        let output_flags = Format::ALL.map(Format::flag).into_iter().chain(OUTPUT_FLAGS);
        let outputs: Vec<_> = output_flags
            .filter_map(|flag| Some((flag, values::<PathBuf>(matches, flag).next()?.clone())))
            .collect();
        let mut inputs = Vec::from_iter(Profiles::path());
        for id in matches.ids().filter(|id| outputs.iter().all(|(flag, _)| *id != flag)) {
            let paths = values::<PathBuf>(matches, id.as_str()).cloned();
            inputs.extend(
                paths.map(|path| if disk::is_stdin(&path) { "/dev/stdin".into() } else { path }),
            );
            inputs.extend(values::<Mount>(matches, id.as_str()).map(|mount| mount.source.clone()));
        }
        // A rubric that is only a path will be refused, and its file must outlast that.
        let rubrics = values::<String>(matches, "rubric").map(|text| disk::path_meant_by(text));
        inputs.extend(rubrics.map(PathBuf::from).filter(|path| path.is_file()));

        let commands = COMMAND_FLAGS.iter().flat_map(|id| values(matches, id).map(String::as_str));
        let mut commands = named_files(&commands.collect::<Vec<_>>());
        // A word is only a guess at an input, and may as well name what this command wrote last time.
        let is_output =
            |path: &Path| outputs.iter().any(|(_, output)| disk::is_same_file(path, output));
        commands.read.retain(|file| !(is_ours(&file.path) && is_output(&file.path)));
        inputs.extend(commands.read.iter().map(|file| file.path.clone()));
        Self { inputs, outputs, commands }
    }

    /// The files that the agent's and the grader's commands name as inputs.
    pub fn scripts(&self) -> &[NamedFile] {
        &self.commands.read
    }

    /// For the files that another file names.
    pub fn add_inputs(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        self.inputs.extend(paths);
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
        let mut files = self.inputs.iter().cloned().chain(within);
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
