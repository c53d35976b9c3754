//! Reads the command line. One that cannot be read touches no file: nothing says for sure which of
//! its words are reports, and which are inputs.

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::{CommandFactory, FromArgMatches, Parser, error::ErrorKind};

use super::{
    cli::{Cli, Command},
    short_help::shortened,
};
use crate::{
    app::Context,
    config,
    model::{Exit, clean},
};

/// `Err` is the exit code once help, the version or an error has been shown.
pub fn parse(arguments: Vec<OsString>) -> Result<(Command, Context), Exit> {
    let quick = named_in(&Cli::command(), &arguments).try_get_matches_from(&arguments);
    // Help and errors need the whole tree.
    let parsed = quick
        .and_then(|mut matches| Cli::from_arg_matches_mut(&mut matches))
        .or_else(|_| Cli::try_parse_from(&arguments));
    let error = match parsed {
        Ok(Cli { command, globals }) => return Ok((command, globals.context())),
        Err(error) if wants_short_help(&error, &arguments) => {
            shortened(Cli::command()).try_get_matches_from(&arguments).err().unwrap_or(error)
        }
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

/// As after `-h`, or after a group of commands alone.
fn wants_short_help(error: &clap::Error, arguments: &[OsString]) -> bool {
    let is_long = arguments.iter().any(|word| word == "--help" || word == "help");
    match error.kind() {
        ErrorKind::DisplayHelp => !is_long || arguments.contains(&"-h".into()),
        kind => kind == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand,
    }
}

/// The tree without the commands that no argument names, and that so cannot be chosen. clap copies
/// the global flags into every command beside the chosen one: a sixth of a quick command's time.
fn named_in(tree: &clap::Command, arguments: &[OsString]) -> clap::Command {
    if !tree.has_subcommands() {
        return tree.clone();
    }
    let is_named = |command: &&clap::Command| {
        command
            .get_all_aliases()
            .chain([command.get_name()])
            .any(|name| arguments.contains(&name.into()))
    };
    let named = tree.get_subcommands().filter(is_named).map(|command| named_in(command, arguments));
    clap::Command::new(&*tree.get_name().to_owned().leak())
        .args(tree.get_arguments())
        .subcommands(named)
}

#[cfg(test)]
mod tests {
    use clap::ArgMatches;

    use super::*;

    /// Each command's name, and every value that it was given.
    fn reading(matches: &ArgMatches) -> String {
        let values = matches
            .ids()
            .map(|id| format!("{id}={:?}", matches.get_raw(id.as_str()).map(Vec::from_iter)));
        let below = matches.subcommand().map(|(name, below)| format!("{name} {}", reading(below)));
        Vec::from_iter(values.filter(|value| !value.starts_with("Globals=")).chain(below)).join(" ")
    }

    #[test]
    fn the_named_commands_read_a_line_as_the_whole_tree_does() {
        for line in [
            "vetta --json session -q show ses_1 --provider claude",
            "vetta --profile suite session get run",
            "vetta run --message session --rubric get --local",
            "vetta session outcome set ses_1 --outcome outcome --human",
            "vetta auth whoami --org login",
        ] {
            let arguments = Vec::from_iter(line.split(' ').map(OsString::from));
            let [quick, whole] = [named_in(&Cli::command(), &arguments), Cli::command()]
                .map(|tree| reading(&tree.try_get_matches_from(&arguments).unwrap()));
            assert_eq!(quick, whole);
        }
    }
}
