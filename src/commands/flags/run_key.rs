//! `--run-key`, by which a command finds the sessions of an earlier one.

use clap::Args;

use crate::model::RunKey;

#[derive(Args)]
pub struct RunKeyFlag {
    /// Reuse or rejoin what this command started with the same key, such as a CI run's id
    #[arg(long, help_heading = "Gate", value_name = "KEY")]
    pub run_key: Option<RunKey>,
}
