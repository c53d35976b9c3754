//! Reads the command line, and deals with one that cannot be read.

use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use clap::{ArgMatches, CommandFactory, FromArgMatches};

use super::Cli;
use crate::{
    config, disk,
    model::{Error, ErrorKind, Exit},
    report::{Format, Report, ReportFiles},
    ui::text::clean,
};

/// `Err` is the exit code once help, the version or an error has been shown.
pub fn parse(arguments: Vec<OsString>) -> Result<Cli, Exit> {
    let error = match read(&arguments) {
        Ok(cli) => return Ok(cli),
        Err(error) => error,
    };
    if !error.use_stderr() {
        let _ = error.print();
        return Err(Exit::Success);
    }
    let arguments: Vec<String> =
        arguments.iter().map(|argument| argument.to_string_lossy().into()).collect();
    // clap quotes what it refuses, which may be a misplaced key.
    let original = error.to_string();
    let keys = arguments
        .iter()
        .flat_map(|argument| argument.split('='))
        .filter(|word| config::owner_of_key(word).is_some());
    let safe = keys.fold(clean(&original), |text, key| text.replace(key, "[redacted]"));
    let _ = if safe == original { error.print() } else { io::stderr().write_all(safe.as_bytes()) };

    let path_of = |flag: &str| {
        let joined =
            arguments.iter().find_map(|argument| argument.strip_prefix(flag)?.strip_prefix('='));
        joined
            .or(arguments.windows(2).find(|pair| pair[0] == flag).map(|pair| pair[1].as_str()))
            .map(Into::into)
    };
    let stale =
        ReportFiles::new(|format| path_of(&format!("--{}", format.flag()))).holding_reports();
    let summary = safe.lines().next().unwrap_or_default().trim_start_matches("error: ");
    stale.write(&Report::Error(Error::new(ErrorKind::Usage, summary)), Duration::ZERO);
    Err(Exit::Usage)
}

fn read(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let matches = Cli::command().try_get_matches_from(arguments)?;
    let innermost = std::iter::successors(Some(&matches), |outer| Some(outer.subcommand()?.1));
    innermost.last().map_or(Ok(()), refuse_shared_files)?;
    Cli::from_arg_matches(&matches)
}

/// A report replaces its file before anything is read, so no other argument may name that file.
fn refuse_shared_files(matches: &ArgMatches) -> Result<(), clap::Error> {
    let file = |id: &str| {
        let path: &PathBuf =
            matches.try_get_one(id).ok()?.filter(|path: &&PathBuf| !disk::is_special(path))?;
        disk::resolved(path).ok()
    };
    for report in Format::ALL.map(Format::flag) {
        let Some(target) = file(report) else { continue };
        let mut others = matches.ids().map(clap::Id::as_str).filter(|id| *id != report);
        if others.any(|id| file(id).as_ref() == Some(&target)) {
            let message = format!(
                "--{report} would replace {}, which another argument names; give the report a file of its own\n",
                target.display()
            );
            return Err(clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message));
        }
    }
    Ok(())
}
