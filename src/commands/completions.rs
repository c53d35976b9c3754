use clap::Command;
use clap_complete::Shell;

use crate::{app::Context, model::Result};

/// Print a shell's completions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  vetta completions bash > ~/.local/share/bash-completion/completions/vetta
  vetta completions zsh > ~/.zfunc/_vetta
  vetta completions fish > ~/.config/fish/completions/vetta.fish")]
pub struct Args {
    /// The shell
    shell: Shell,
}

/// Generates into memory, since clap_complete panics when a write fails.
pub fn script(mut command: Command, shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    if shell == Shell::Fish {
        // The script for fish goes two commands deep, so `session outcome` takes the flags of `set`.
        command = command.mut_subcommand("session", |session| {
            session.mut_subcommand("outcome", with_flags_below)
        });
    }
    clap_complete::generate(shell, &mut command, "vetta", &mut script);
    script
}

fn with_flags_below(command: Command) -> Command {
    let below = command.get_subcommands().flat_map(Command::get_arguments);
    let flags: Vec<_> = below.filter(|arg| !arg.is_positional()).cloned().collect();
    command.args(flags)
}

impl Args {
    pub fn run(self, context: &Context, root: Command) -> Result<()> {
        context.ui.print(script(root, self.shell))
    }
}
