//! Reads the command line, and deals with one that cannot be read.

use std::{
    ffi::OsString,
    io::{self, Write},
    time::Duration,
};

use clap::{CommandFactory, FromArgMatches};

use super::{Cli, Command, Context};
use crate::{
    config,
    model::{Error, ErrorKind, Exit},
    report::{Report, ReportFiles, is_our_report},
    ui::text::clean,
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

    if arguments.iter().any(|argument| argument == "--dry-run") {
        return Err(Exit::Usage);
    }
    let path_of = |flag: &str| {
        let joined =
            arguments.iter().find_map(|argument| argument.strip_prefix(flag)?.strip_prefix('='));
        joined
            .or(arguments.windows(2).find(|pair| pair[0] == flag).map(|pair| pair[1].as_str()))
            .map(Into::into)
    };
    // A command line that cannot be parsed may name any file as a report.
    let stale = ReportFiles::new(None, |format| path_of(&format!("--{}", format.flag())))
        .only(is_our_report);
    let summary = safe.lines().next().unwrap_or_default().trim_start_matches("error: ");
    stale.write(&Report::Error(Error::new(ErrorKind::Usage, summary)), Duration::ZERO);
    Err(Exit::Usage)
}

fn read(arguments: &[OsString]) -> Result<(Command, Context), clap::Error> {
    let mut matches = Cli::command().try_get_matches_from(arguments)?;
    let Cli { command, globals } = Cli::from_arg_matches(&matches)?;
    while let Some((_, inner)) = matches.remove_subcommand() {
        matches = inner;
    }
    Ok((command, Context::new(globals, matches)))
}
