use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Context};
use crate::model::Result;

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

/// Into memory, since clap_complete panics when a write fails.
pub fn script(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "vetta", &mut script);
    script
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        context.ui.print(script(self.shell))
    }
}
