//! `vetta environment …`

use clap::Subcommand;

use super::{
    Context,
    flags::{ListFlags, text},
};
use crate::{model::Result, ui::views::catalog};

/// Make the sandboxes that sessions run in (Claude)
#[derive(Subcommand)]
pub enum Command {
    /// Make a cloud environment with limited networking
    #[command(after_help = "Example:\n  vetta environment create --provider claude --name ci")]
    Create {
        /// The environment's name
        #[arg(long, value_parser = text)]
        name: String,
    },
    /// List environments
    List(ListFlags),
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<()> {
        let service = context.connect().await?.service;
        match self {
            Self::Create { name } => {
                let environment = service.create_environment(&name).await?;
                context.ui.show(&environment.raw, || catalog::environment(&environment))
            }
            Self::List(page) => context.ui.show_page(
                &service.environments(&page.options()).await?,
                "environments",
                catalog::environments,
            ),
        }
    }
}
