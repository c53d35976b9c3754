//! `vetta outcome …`

use clap::Subcommand;

use super::flags::{ListFlags, RubricFlags, text};
use crate::{
    api::Vetta,
    app::Context,
    model::{Error, OutcomeRef, Result},
    ui::views::catalog,
};

#[derive(Subcommand)]
pub enum Command {
    /// Store a description and a rubric
    ///
    /// An outcome cannot be changed or deleted. If the newest outcome of that name has this content, nothing is stored.
    #[command(mut_arg("description", |arg| arg.required(true)))]
    #[command(after_help = "\
Example:
  vetta outcome create --name refund-quality --description 'A correct, policy-compliant refund.' \\
      --rubric-file ./rubrics/refund.md --max-iterations 4")]
    Create {
        /// What --outcome will call it
        #[arg(long, value_parser = text)]
        name: String,
        #[command(flatten)]
        content: RubricFlags,
    },
    /// List outcomes
    #[command(after_help = "Example:\n  vetta outcome list --all")]
    List(ListFlags),
    /// Show an outcome and its rubric
    #[command(after_help = "Example:\n  vetta outcome show refund-quality@latest")]
    #[command(alias = "get")]
    Show {
        /// An id or a name; NAME@latest is the newest of that name
        outcome: OutcomeRef,
    },
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<()> {
        context.require_vetta(
            "outcome",
            "it stores no outcomes; give `vetta run` one inline, with --rubric or --rubric-file",
        )?;
        let outcome = match self {
            Self::Create { name, content } => {
                let draft = content
                    .draft(None)?
                    .ok_or_else(|| Error::usage("an outcome needs a rubric", RubricFlags::HINT))?;
                Vetta::check_new_outcome(&name, &draft)?;
                context.vetta().await?.create_outcome(&name, &draft).await?
            }
            Self::List(page) => {
                return context.ui.show_page(
                    &context.vetta().await?.outcomes(&page.options()).await?,
                    "outcomes",
                    catalog::outcomes,
                );
            }
            Self::Show { outcome } => context.vetta().await?.outcome(&outcome).await?,
        };
        context.ui.show(&outcome.raw, || catalog::outcome(&outcome))
    }
}
