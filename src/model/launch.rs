//! Everything that a user can ask of a new session. Each provider refuses what it lacks.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
    rc::Rc,
};

use secrecy::SecretString;
use serde_json::Value;

use super::{
    AgentId, EnvironmentId, Error, Money, OutcomeChoice, OutcomeDraft, Repository, Result, Rubric,
    SharedText, VaultId,
};

#[derive(Debug, Clone)]
pub struct Launch {
    pub agent: AgentId,
    pub agent_version: Option<u64>,
    pub message: Option<SharedText>,
    pub outcome: Option<OutcomeChoice>,
    pub budget: Option<Money>,
    pub metadata: BTreeMap<String, String>,
    pub window: Option<String>,
    pub output_schema: Option<Value>,
    pub require_output: bool,
    pub identity: Option<String>,
    pub environment: Option<EnvironmentId>,
    pub system: Option<Rc<str>>,
    pub mounts: Vec<Mount>,
    pub title: Option<String>,
    pub vaults: Vec<VaultId>,
    pub repo: Option<Repository>,
    pub repo_token: Option<SecretString>,
}

impl Launch {
    /// Its outcome, unless that is a stored one.
    pub fn draft(&self) -> Option<&OutcomeDraft> {
        match &self.outcome {
            Some(OutcomeChoice::Inline(draft)) => Some(draft),
            _ => None,
        }
    }

    pub fn has_rubric(&self) -> bool {
        !matches!(
            self.outcome,
            None | Some(OutcomeChoice::Inline(OutcomeDraft { rubric: Rubric::Absent, .. }))
        )
    }

    pub fn new(agent: AgentId) -> Self {
        Self {
            agent,
            agent_version: None,
            message: None,
            outcome: None,
            budget: None,
            metadata: BTreeMap::new(),
            window: None,
            output_schema: None,
            require_output: false,
            identity: None,
            environment: None,
            system: None,
            mounts: Vec::new(),
            title: None,
            vaults: Vec::new(),
            repo: None,
            repo_token: None,
        }
    }
}

/// A local file, and its absolute path among the session's inputs.
#[derive(Debug, Clone)]
pub struct Mount {
    pub source: PathBuf,
    pub target: String,
}

impl Mount {
    /// Reads `PATH` or `PATH=NAME`, where the path begins in `folder`.
    pub fn parse(text: &str, folder: &Path) -> Result<Self, &'static str> {
        let (source, name) = match text.rsplit_once('=') {
            Some((source, name)) if !folder.join(text).exists() => {
                (source, name.trim_start_matches('/').into())
            }
            _ => (text, Path::new(text).file_name().unwrap_or_default().to_string_lossy()),
        };
        if source.trim().is_empty() || name.split('/').any(|part| matches!(part, "" | "." | "..")) {
            return Err("name a file, as in data/in.csv or data/in.csv=orders.csv");
        }
        Ok(Self { source: folder.join(source), target: format!("/{name}") })
    }

    pub fn check_targets(mounts: &[Self]) -> Result<()> {
        let mut targets = HashSet::new();
        match mounts.iter().find(|mount| !targets.insert(&mount.target)) {
            Some(mount) => Err(Error::usage(
                format!("two files would be mounted as {}", mount.target),
                "rename one, as in PATH=NAME",
            )),
            None => Ok(()),
        }
    }
}
