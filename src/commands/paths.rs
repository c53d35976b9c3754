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
    judge::named_files,
    model::{Error, Mount, Result},
    report::{Format, is_our_report},
    suite::Journal,
};

/// Besides the reports. Any other flag that takes a path counts as an input.
const OUTPUT_FLAGS: [&str; 3] = ["journal", "download", "output"];
const COMMAND_FLAGS: [&str; 2] = ["agent_cmd", "grader_cmd"];

pub struct Paths {
    inputs: Vec<PathBuf>,
    /// Each with its flag.
    outputs: Vec<(&'static str, PathBuf)>,
}

fn values<'a, T: Clone + Send + Sync + 'static>(
    matches: &'a ArgMatches,
    id: &str,
) -> impl Iterator<Item = &'a T> + use<'a, T> {
    matches.try_get_many(id).ok().flatten().into_iter().flatten()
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
        let commands = COMMAND_FLAGS.iter().flat_map(|id| values(matches, id).map(String::as_str));
        inputs.extend(
            named_files(&commands.collect::<Vec<_>>()).read.into_iter().map(|file| file.path),
        );
        Self { inputs, outputs }
    }

    /// For the files that another file names.
    pub fn add_inputs(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        self.inputs.extend(paths);
    }

    /// The files under an input, less those that this command writes there.
    pub fn inputs_under(&self, root: &Path) -> io::Result<Vec<PathBuf>> {
        let whole = |path: &Path| path.canonicalize().unwrap_or_default();
        let streams = ["/dev/stdout", "/dev/stderr"].map(PathBuf::from);
        // A download folder that holds the input itself must not hide it.
        let outputs =
            self.outputs.iter().filter(|(_, output)| !whole(root).starts_with(whole(output)));
        let written = outputs.flat_map(|(_, output)| disk::files_under(output).unwrap_or_default());
        let written: HashSet<_> =
            written.chain(streams).map(|path| FileIdentity::of(&path)).collect();
        let mut files = disk::files_under(root)?;
        files.retain(|path| !written.contains(&FileIdentity::of(path)));
        Ok(files)
    }

    /// The input that writing to `output` would replace.
    pub fn input_at(&self, output: &Path) -> Option<PathBuf> {
        let wanted = FileIdentity::of(output)?;
        // An input folder may hold this command's own earlier output.
        let is_foreign = output.metadata().is_ok_and(|found| found.len() > 0)
            && !(disk::is_special(output) || is_our_report(output) || Journal::is_at(output));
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
