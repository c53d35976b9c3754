//! Where sessions run, and a connection to that place.

use std::rc::Rc;

use crate::{
    api::{Provider, ProviderInfo, Service, reject_flags},
    local::{self, LocalSettings},
    model::{AgentId, Error, Launch, OutcomeChoice, OutcomeDraft, Result, Rubric},
};

#[derive(Clone)]
pub enum Runtime {
    Service(Provider),
    /// `--local`. Its sessions end with this process.
    Local(Rc<LocalSettings>),
}

impl Runtime {
    /// The one whose API it speaks.
    pub fn provider(&self) -> Provider {
        match self {
            Self::Service(provider) => *provider,
            Self::Local(_) => Provider::Vetta,
        }
    }

    pub fn is_local(&self) -> bool {
        self.local().is_some()
    }

    pub fn local(&self) -> Option<&LocalSettings> {
        match self {
            Self::Service(_) => None,
            Self::Local(settings) => Some(settings),
        }
    }

    /// Whether this agent is a user's command or model. `vetta dev` is a service like any other, and
    /// only its agent's id gives it away.
    pub fn runs_locally(&self, agent: &AgentId) -> bool {
        self.is_local() || agent.to_string() == local::AGENT
    }

    /// Why it could not keep to a budget, if it could not.
    pub fn check_prices(&self) -> Result<()> {
        self.local().map_or(Ok(()), LocalSettings::check_prices)
    }

    /// A suite that is written for a service keeps its budgets under `--local`, so this only warns.
    pub fn budget_warning(&self) -> Option<String> {
        let Error { message, hint, .. } =
            self.local().filter(|local| local.metered().tokens)?.check_prices().err()?;
        Some(format!("the budget cannot hold, as {message}; {}", hint?))
    }

    /// Refuses, without a request, what it would refuse or ignore.
    pub fn check(&self, launch: &Launch, has_run_key: bool) -> Result<()> {
        if self.is_local() {
            check_local(launch)?;
        }
        self.provider().check_launch(launch)?;
        if has_run_key { (self.provider().info().check_run_key)(launch) } else { Ok(()) }
    }
}

fn check_local(launch: &Launch) -> Result<()> {
    let is_stored = matches!(launch.outcome, Some(OutcomeChoice::Stored(_)));
    let is_uploaded = matches!(
        launch.outcome,
        Some(OutcomeChoice::Inline(OutcomeDraft { rubric: Rubric::File(_), .. }))
    );
    let flags = [
        (is_stored, "stored outcomes", "give the rubric as text or as a file"),
        (is_uploaded, "uploaded files", "give the path of a local rubric"),
        (
            launch.output_schema.is_some() || launch.require_output,
            "--output-schema or --require-output",
            "check the format in the rubric",
        ),
        (
            launch.window.is_some() || launch.identity.is_some(),
            "--window or --identity",
            "leave it out",
        ),
        (
            launch.environment.is_some() || !launch.mounts.is_empty(),
            "--environment, --mount or `mounts`",
            "an agent command sees this machine's files",
        ),
        (
            launch.repo.is_some() || !launch.vaults.is_empty(),
            "--repo, --vault, `repo` or `vaults`",
            "an agent command sees this machine's files and variables",
        ),
        (launch.title.is_some(), "--title", "leave it out"),
    ];
    reject_flags("--local", &flags)
}

pub struct Connection {
    pub runtime: Runtime,
    pub service: Box<dyn Service>,
    /// The flags with which another command reaches the same service.
    pub flags: String,
    /// The one that `--local` started.
    pub server: Option<local::Server>,
}

impl Connection {
    pub fn info(&self) -> &'static ProviderInfo {
        self.runtime.provider().info()
    }

    /// A command for the user to paste.
    pub fn command(&self, words: &str) -> String {
        format!("vetta {words}{}", self.flags)
    }
}
