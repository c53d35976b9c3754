//! Flags that are built only once their command is chosen.

use clap::{ArgMatches, Args, Command, Error, FromArgMatches};

/// Building the flags of every command would take a quarter of a quick command's time. The command's
/// description must stand on its variant, for the parent's help to have it.
pub struct Lazy<T>(pub Box<T>);

impl<T: Args> Args for Lazy<T> {
    fn augment_args(command: Command) -> Command {
        command.defer(|command| {
            // The global flags are there by now, and would come first in the help. A change moves
            // each to the end.
            let globals = Vec::from_iter(command.get_arguments().map(|flag| flag.get_id().clone()));
            globals.iter().fold(T::augment_args(command), |all, id| all.mut_arg(id, |flag| flag))
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        T::augment_args_for_update(command)
    }
}

impl<T: FromArgMatches> FromArgMatches for Lazy<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        Box::from_arg_matches(matches).map(Self)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        self.0.update_from_arg_matches(matches)
    }
}
