//! Reads the command line, and deals with one that cannot be read.

use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use clap::{CommandFactory, FromArgMatches};

use super::{
    Context,
    cli::{Cli, Command},
};
use crate::{
    config, disk,
    model::{Error, ErrorKind, Exit, clean},
    report::{Format, ReportFiles},
    results::Report,
};

/// `Err` is the exit code once help, the version or an error has been shown.
pub fn parse(arguments: Vec<OsString>) -> Result<(Command, Context), Exit> {
    let error = match read(&arguments) {
        Ok(parsed) => return Ok(parsed),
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

    if !arguments.iter().any(|argument| argument == "--dry-run") {
        let summary = safe.lines().next().unwrap_or_default().trim_start_matches("error: ");
        let report = Report::Error(Error::new(ErrorKind::Usage, summary));
        stale_reports(&arguments).write(&report, Duration::ZERO);
    }
    Err(Exit::Usage)
}

/// The earlier reports that a command line which cannot be parsed was to replace. It may name any
/// file as a report, even one that it was to read.
fn stale_reports(arguments: &[String]) -> ReportFiles {
    let words = arguments
        .iter()
        .flat_map(|argument| argument.splitn(if argument.starts_with("--") { 2 } else { 1 }, '='));
    let words: Vec<_> = words.collect();
    let command =
        words.iter().find(|word| ["run", "ab", "calibrate", "show", "compare"].contains(word));
    let reads_reports = matches!(command, Some(&("show" | "compare")));
    let files = Format::ALL.into_iter().fold(ReportFiles::default(), |files, format| {
        let flag = format!("--{}", format.flag());
        let path = words.windows(2).find(|pair| pair[0] == flag).map(|pair| PathBuf::from(pair[1]));
        files.with(format, path.as_ref())
    });
    files.only(|format, path| {
        let times_named =
            || words.iter().filter(|word| disk::is_same_file(path, word.as_ref())).count();
        format.is_at(path) && (format != Format::Json || (!reads_reports && times_named() == 1))
    })
}

fn read(arguments: &[OsString]) -> Result<(Command, Context), clap::Error> {
    let mut matches = Cli::command().try_get_matches_from(arguments)?;
    let Cli { command, globals } = Cli::from_arg_matches(&matches)?;
    while let Some((_, inner)) = matches.remove_subcommand() {
        matches = inner;
    }
    Ok((command, Context::new(globals, matches)))
}
