//! Claude's JSON, under its own names: objects, then events, then request bodies.
//!
//! In a reply, unknown fields are ignored, and a field of the wrong type counts as absent.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use serde_with::skip_serializing_none;

use crate::{
    api::wire::{Content, Count, Evaluation},
    model::{
        AgentId, EnvironmentId, FileId, GradeResult, OutcomeId, Raw, SessionId, SharedText,
        VaultId,
        tolerant::{self, List},
    },
};

tolerant::types!(
    pub struct Cursor {
        pub next_page: Option<String>,
    }

    /// A list, or the reply to sent events.
    pub struct Rows {
        pub data: Vec<Value>,
    }

    pub struct Session {
        pub id: Option<SessionId>,
        pub agent: SessionAgent,
        pub status: String,
        pub usage: Raw,
        pub budget: Budget,
        pub title: Option<String>,
        pub metadata: Map<String, Value>,
        pub outcome_evaluations: List<Evaluation>,
        pub created_at: String,
    }

    pub struct SessionAgent {
        pub id: String,
        pub version: Option<Count>,
        pub model: Option<Model>,
    }

    pub struct Usage {
        pub list_cost: Cost,
    }

    pub struct Budget {
        pub max_list_cost: Cost,
    }

    pub struct Cost {
        /// In cents.
        pub amount: Option<Count>,
        pub currency: Option<String>,
    }

    pub struct Agent {
        pub id: Option<AgentId>,
        pub name: String,
        pub model: Option<Model>,
        pub version: Option<Count>,
        pub system: Option<String>,
        pub created_at: String,
        pub archived_at: Option<String>,
    }

    pub struct Environment {
        pub id: Option<EnvironmentId>,
        pub name: String,
        pub config: Config,
        pub created_at: String,
    }

    pub struct Config {
        pub networking: Network,
        /// A list for each package manager, beside a `type`.
        pub packages: BTreeMap<String, Raw>,
    }

    pub struct Network {
        pub r#type: String,
        pub allowed_hosts: Vec<String>,
        pub allow_package_managers: bool,
        pub allow_mcp_servers: bool,
    }

    pub struct File {
        pub id: Option<FileId>,
        pub filename: String,
        pub size_bytes: Option<Count>,
        pub downloadable: bool,
        pub created_at: String,
    }

    /// What every event has.
    pub struct Envelope {
        pub id: Option<String>,
        pub r#type: Option<String>,
        /// Null while a user's event is queued.
        pub processed_at: Option<String>,
    }

    /// The rest of an event, by its `type`.
    pub enum Event {
        #[serde(rename = "agent.message")]
        AgentMessage { content: Content },
        #[serde(rename = "user.message")]
        UserMessage { content: Content },
        #[serde(rename = "user.define_outcome")]
        DefineOutcome { outcome_id: Option<OutcomeId> },
        #[serde(rename = "user.interrupt")]
        Interrupt {},
        #[serde(rename = "agent.tool_use", alias = "agent.mcp_tool_use")]
        ToolUse { name: String, input: Raw, evaluated_permission: String },
        #[serde(rename = "agent.custom_tool_use")]
        CustomToolUse { name: String, input: Raw, evaluated_permission: String },
        #[serde(rename = "user.tool_confirmation", alias = "user.tool_result")]
        ToolResolved { tool_use_id: String },
        #[serde(rename = "user.custom_tool_result")]
        CustomToolResult { custom_tool_use_id: String },
        #[serde(rename = "session.status_running", alias = "session.status_rescheduled")]
        Running {},
        #[serde(rename = "session.status_idle")]
        Idle { stop_reason: StopReason, stop_details: StopDetails },
        #[serde(rename = "session.thread_status_running")]
        ThreadRunning { session_thread_id: String },
        #[serde(rename = "session.thread_status_idle")]
        ThreadIdle { session_thread_id: String, stop_reason: StopReason, stop_details: StopDetails },
        #[serde(rename = "session.status_terminated", alias = "session.deleted")]
        Terminated {},
        #[serde(rename = "workflow_run.created")]
        WorkflowCreated { workflow_run_id: String },
        #[serde(rename = "workflow_run.status_ended")]
        WorkflowEnded { workflow_run_id: String },
        #[serde(rename = "session.usage")]
        Usage { usage: Usage },
        #[serde(rename = "session.error")]
        Error { error: SessionError },
        #[serde(rename = "span.outcome_evaluation_start")]
        EvaluationStart { outcome_id: Option<OutcomeId>, iteration: Option<Count> },
        #[serde(rename = "span.outcome_evaluation_end")]
        EvaluationEnd(#[serde_with(skip_apply)] Grade),
        #[default]
        #[serde(other)]
        Other,
    }

    pub struct StopReason {
        pub r#type: Option<String>,
        pub event_ids: List<Option<String>>,
    }

    pub struct StopDetails {
        pub r#type: String,
        pub explanation: Option<String>,
    }

    pub struct SessionError {
        pub r#type: String,
        pub message: String,
        pub mcp_server_name: Option<String>,
        pub repository_url: Option<String>,
        pub retry_status: RetryStatus,
    }

    pub struct RetryStatus {
        pub r#type: String,
    }

    pub struct Grade {
        pub outcome_id: Option<OutcomeId>,
        pub iteration: Option<Count>,
        pub outcome_evaluation_start_id: Option<String>,
        pub result: GradeResult,
        pub explanation: Option<String>,
    }

    /// The rest of a `user.define_outcome`.
    pub struct DefinedOutcome {
        pub description: String,
        pub rubric: DefinedRubric,
        pub max_iterations: Option<u8>,
    }

    pub struct DefinedRubric {
        pub content: Option<String>,
        pub file_id: Option<FileId>,
    }

    /// The fields by which an event that we sent is recognised in the log.
    pub struct Echo {
        pub r#type: String,
        pub tool_use_id: Option<String>,
        pub content: Content,
    }
);

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Model {
    Id(String),
    Config { id: String },
}

#[skip_serializing_none]
#[derive(Serialize)]
pub struct NewSession<'a> {
    pub agent: AgentChoice<'a>,
    pub environment_id: Option<&'a EnvironmentId>,
    pub metadata: Metadata<'a>,
    pub budget: Option<NewBudget>,
    pub resources: Option<Vec<Resource<'a>>>,
    pub title: Option<String>,
    pub vault_ids: Option<&'a [VaultId]>,
}

#[skip_serializing_none]
#[derive(Serialize)]
#[serde(tag = "type")]
pub enum AgentChoice<'a> {
    #[serde(rename = "agent")]
    Version { id: &'a AgentId, version: u64 },
    #[serde(rename = "agent_with_overrides")]
    WithPrompt { id: &'a AgentId, system: &'a str, version: Option<u64> },
    #[serde(untagged)]
    Latest(&'a AgentId),
}

#[skip_serializing_none]
#[derive(Serialize)]
pub struct Metadata<'a> {
    #[serde(flatten)]
    pub labels: &'a BTreeMap<String, String>,
    pub vetta_key: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "limit")]
pub struct NewBudget {
    pub max_list_cost: NewCost,
}

#[derive(Serialize)]
pub struct NewCost {
    /// In cents.
    pub amount: String,
    pub currency: &'static str,
}

#[skip_serializing_none]
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Resource<'a> {
    File {
        file_id: &'a FileId,
        mount_path: &'a str,
    },
    GithubRepository {
        url: &'a str,
        authorization_token: Option<&'a str>,
        checkout: Option<Checkout<'a>>,
    },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Checkout<'a> {
    Branch { name: &'a str },
    Commit { sha: &'a str },
}

#[skip_serializing_none]
#[derive(Serialize)]
#[serde(tag = "type")]
pub enum NewEvent<'a> {
    #[serde(rename = "user.message")]
    Message { content: [TextBlock<'a>; 1] },
    #[serde(rename = "user.define_outcome")]
    DefineOutcome { description: String, rubric: Rubric<'a>, max_iterations: u8 },
    #[serde(rename = "user.interrupt")]
    Interrupt,
    #[serde(rename = "user.tool_confirmation")]
    ToolConfirmation { tool_use_id: &'a str, result: &'static str, deny_message: Option<&'a str> },
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "text")]
pub struct TextBlock<'a> {
    pub text: Cow<'a, str>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Rubric<'a> {
    Text { content: &'a SharedText },
    File { file_id: &'a FileId },
}

#[skip_serializing_none]
#[derive(Serialize)]
pub struct NewAgent<'a> {
    pub name: Option<&'a str>,
    pub model: Option<&'a str>,
    pub system: Option<&'a str>,
    pub tools: [BuiltInTools; 1],
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "agent_toolset_20260401")]
pub struct BuiltInTools {}

#[derive(Serialize)]
pub struct NewEnvironment<'a> {
    pub name: &'a str,
    pub config: CloudConfig<'a>,
}

#[skip_serializing_none]
#[derive(Serialize)]
#[serde(tag = "type", rename = "cloud")]
pub struct CloudConfig<'a> {
    pub networking: Networking<'a>,
    pub packages: Option<BTreeMap<&'a str, Vec<&'a str>>>,
}

#[skip_serializing_none]
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Networking<'a> {
    Unrestricted,
    Limited {
        allowed_hosts: Option<&'a [String]>,
        allow_package_managers: Option<bool>,
        allow_mcp_servers: Option<bool>,
    },
}
