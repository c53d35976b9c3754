//! `vetta suite …`

mod ab;
mod agent;
mod calibrate;
mod choice;
mod compare;
mod run;
mod show;
mod trials;

use clap::Subcommand;

use crate::{
    app::Context,
    model::{Exit, Result},
};

/// Run many graded trials, see why they failed, compare two runs or agents, or test a grader
#[derive(Subcommand)]
pub enum Command {
    Run(Box<run::Args>),
    Show(show::Args),
    Compare(compare::Args),
    Ab(Box<ab::Args>),
    Calibrate(Box<calibrate::Args>),
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<Exit> {
        match self {
            Self::Run(args) => args.run(context).await,
            Self::Show(args) => Ok(args.run(context)),
            Self::Compare(args) => Ok(args.run(context)),
            Self::Ab(args) => args.run(context).await,
            Self::Calibrate(args) => args.run(context).await,
        }
    }
}
