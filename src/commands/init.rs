use std::path::PathBuf;

use super::flags::path;
use crate::{
    app::{self, Context},
    model::Result,
};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  vetta init\n  vetta suite run evals/suite.toml --local")]
pub struct Args {
    /// The folder to write it in
    #[arg(value_name = "DIR", value_parser = path, default_value = "evals")]
    folder: PathBuf,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        app::init(context, &self.folder)
    }
}
