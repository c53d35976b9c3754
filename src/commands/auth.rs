//! `vetta login`, `logout` and `whoami`.

use clap::Subcommand;

use crate::{
    app::{self, Context},
    model::Result,
    ui::views::catalog,
};

#[derive(Subcommand)]
pub enum Command {
    /// Check a Vetta key and save it as a profile
    ///
    /// The key comes from --api-key, else NAIVE_API_KEY, else stdin, where a terminal asks for it.
    /// It is saved in the profile in use, or in the one that --profile names, which becomes the default.
    /// The file, ~/.config/vetta/config.json, is shared with the vendor's CLI.
    #[command(after_help = "Examples:\n  vetta login\n  vetta login --profile ci < key.txt")]
    Login,
    /// Forget a profile's key
    #[command(after_help = "Example:\n  vetta logout --profile ci")]
    Logout,
    /// Show whose Vetta key is in use, and its scopes
    #[command(after_help = "Example:\n  vetta whoami")]
    Whoami,
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<()> {
        let instead = "set ANTHROPIC_API_KEY; `vetta agent list` tests it";
        context.require_vetta("login`, `logout` or `whoami", instead)?;
        context.flags.check_for_vetta()?;
        let shown = match self {
            Self::Login => app::account::log_in(context).await?,
            Self::Logout => app::account::log_out(context)?,
            Self::Whoami => app::account::whoami(context).await?,
        };
        context.ui.show(&shown, || catalog::summary(&shown))
    }
}
