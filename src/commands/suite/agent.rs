//! The flags that set up the agent of `suite run`, and the new one of `suite ab`.

use std::path::PathBuf;

use clap::Args;

use crate::{
    commands::flags::{RepoTokenFlag, path, text_or_file},
    model::{EnvironmentId, Result},
    suite::Overrides,
};

#[derive(Args)]
pub struct AgentFlags {
    /// An environment in place of the file's
    #[arg(long, help_heading = "Claude", value_name = "ID")]
    environment: Option<EnvironmentId>,
    /// A system prompt in place of the agent's, on Claude or for a local --model
    #[arg(long, help_heading = None, value_name = "PATH", value_parser = path)]
    pub system_file: Option<PathBuf>,
    #[command(flatten)]
    token: RepoTokenFlag,
}

impl AgentFlags {
    /// `system` comes from `prompt`.
    pub fn add_to(&self, overrides: Overrides, system: Option<String>) -> Result<Overrides> {
        Ok(Overrides {
            environment: self.environment.clone(),
            repo_token: self.token.read()?,
            system,
            ..overrides
        })
    }

    pub fn prompt(&self) -> Result<Option<String>> {
        text_or_file(None, self.system_file.as_deref(), "--system-file")
    }
}
