//! Reads the command line. One that cannot be read touches no file: nothing says for sure which of
//! its words are reports, and which are inputs.

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::Parser;

use super::cli::{Cli, Command};
use crate::{
    app::Context,
    config,
    model::{Exit, clean},
};

/// `Err` is the exit code once help, the version or an error has been shown.
pub fn parse(arguments: Vec<OsString>) -> Result<(Command, Context), Exit> {
    let error = match Cli::try_parse_from(&arguments) {
        Ok(Cli { command, globals }) => return Ok((command, globals.context())),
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
    Err(Exit::Usage)
}
