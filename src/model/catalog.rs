//! The objects around sessions: agents, environments, files and who the key belongs to.

use super::{AgentId, EnvironmentId, FileId, Money, Raw, Sandbox};

#[derive(Debug)]
pub struct Page<T> {
    pub data: Vec<T>,
    /// `None` on the last page.
    pub next_cursor: Option<String>,
}

#[derive(Debug, Clone, derive_more::AsRef)]
pub struct Agent {
    pub id: AgentId,
    pub name: String,
    pub model: Option<String>,
    pub version: Option<u64>,
    pub system: Option<String>,
    /// Why it cannot be graded, if it cannot.
    pub ungradable: Option<&'static str>,
    pub created_at: String,
    #[as_ref]
    pub raw: Raw,
}

/// A new agent, or the fields of one to change.
#[derive(Debug, Default)]
pub struct AgentDraft {
    pub name: Option<String>,
    pub model: Option<String>,
    pub system: Option<String>,
    pub budget: Option<Money>,
    pub max_task: Option<Money>,
    pub budget_period: Option<String>,
    pub gradable: bool,
}

#[derive(Debug, Clone, derive_more::AsRef)]
pub struct Environment {
    pub id: EnvironmentId,
    pub name: String,
    /// `None` if the service does not say, as for one that it does not host.
    pub sandbox: Option<Sandbox>,
    pub created_at: String,
    #[as_ref]
    pub raw: Raw,
}

#[derive(Debug, Clone, derive_more::AsRef)]
pub struct RemoteFile {
    pub id: FileId,
    /// Chosen by an agent, so not safe as a path.
    pub name: String,
    /// The local runtime's files keep their subfolders. No service gives one.
    pub folder: String,
    pub size: Option<u64>,
    pub sha256: Option<String>,
    pub downloadable: bool,
    pub created_at: String,
    #[as_ref]
    pub raw: Raw,
}

#[derive(Debug, Clone)]
pub struct Identity {
    pub organization_id: Option<String>,
    pub organization_name: Option<String>,
    pub principal: Raw,
    pub organization: Raw,
    pub scopes: Raw,
    pub user: Raw,
}
