//! The flags that set up the agent of `suite run`, and the new one of `suite ab`.

use std::path::PathBuf;

use clap::Args;

use super::trials::TrialFlags;
use crate::{
    commands::{
        Context,
        flags::{RepoTokenFlag, path, text_or_file},
        paths::Paths,
    },
    local::LocalSettings,
    model::{EnvironmentId, Result},
    suite::{Overrides, Suite},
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
    pub fn prompt(&self) -> Result<Option<String>> {
        text_or_file(None, self.system_file.as_deref(), "--system-file")
    }

    pub fn read_suite(
        &self,
        trials: &TrialFlags,
        context: &Context,
        paths: &mut Paths,
        local: Option<LocalSettings>,
        own: Overrides,
    ) -> Result<Suite> {
        let mut suite = trials.read_suite(
            context,
            paths,
            local,
            Overrides { environment: self.environment.clone(), ..own },
        )?;
        let token = self.token.read(suite.as_written().any(|case| case.launch.repo.is_some()))?;
        suite.cases.iter_mut().for_each(|case| case.launch.repo_token.clone_from(&token));
        Ok(suite)
    }
}
