//! Vetta's JSON, under its own names: objects, then events, then request bodies.
//!
//! In a reply, unknown fields are ignored, and a field of the wrong type counts as absent.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use serde_with::{apply, skip_serializing_none};

use crate::{
    api::wire::{Content, Count, Evaluation},
    model::{
        AgentId, Criteria, FileId, GradeResult, Money, OutcomeId, Raw, SessionFile, SessionId,
        SharedText, Tokens,
        tolerant::{self, List, or_default},
    },
};

tolerant::types!(
    pub struct Page {
        pub data: List<Row>,
        pub has_more: bool,
        pub next_cursor: Option<String>,
    }

    /// What paging needs of a listed object or event.
    pub struct Row {
        pub id: Option<String>,
        pub seq: Option<Count>,
    }

    pub struct Session {
        pub id: Option<SessionId>,
        pub agent_id: String,
        pub agent_version: Option<Count>,
        pub model: Option<String>,
        pub status: String,
        #[serde_with(skip_apply)]
        #[serde(flatten)]
        pub stop: Stop,
        pub consumed_micro_usd: Option<Money>,
        pub budget_micro_usd: Option<Money>,
        pub token_usage: Raw,
        /// Only the local runtime has these two.
        pub total_tokens: Option<Tokens>,
        pub files: Vec<SessionFile>,
        pub outcome_evaluations: List<Evaluation>,
        pub last_seq: Option<Count>,
        pub parent_session_id: String,
        pub metadata: Map<String, Value>,
        pub created_at: String,
    }

    /// The fields that a session and a `session.idle` event share.
    pub struct Stop {
        pub stop_reason: Option<String>,
        /// The event's name for `stop_code`.
        pub code: Option<String>,
        pub stop_code: Option<String>,
        pub error: Option<String>,
        pub pending_actions: List<PendingAction>,
        pub structured_output: Option<Raw>,
        pub background: Option<List<Job>>,
    }

    pub struct Job {
        pub job_id: String,
    }

    pub struct PendingAction {
        pub kind: String,
        pub tool_call_id: Option<String>,
        pub name: Option<String>,
        pub args: Option<Raw>,
        pub question: Question,
    }

    pub struct Question {
        pub prompt: String,
        pub fields: List<Field>,
    }

    pub struct Field {
        pub key: Option<String>,
        pub label: Option<String>,
        pub options: List<Option<Choice>>,
        pub optional: bool,
        pub multiple: bool,
    }

    pub struct Outcome {
        pub id: Option<OutcomeId>,
        pub name: String,
        pub description: String,
        pub rubric: Option<String>,
        pub rubric_file: Option<FileId>,
        pub max_iterations: Option<Count>,
        pub created_at: String,
    }

    pub struct Agent {
        pub id: Option<AgentId>,
        pub name: String,
        pub model: Option<String>,
        pub current_version: Option<Count>,
        pub system: Option<String>,
        pub handoffs: Option<bool>,
        pub multiagent: Option<Multiagent>,
        pub budget: AgentBudget,
        pub metadata: Map<String, Value>,
        pub created_at: String,
    }

    pub struct AgentVersion {
        pub version: Option<Count>,
        pub metadata: Map<String, Value>,
    }

    pub struct File {
        pub id: Option<FileId>,
        pub name: String,
        /// Only the local runtime has this.
        pub folder: String,
        pub size_bytes: Option<Count>,
        pub sha256: Option<String>,
        pub created_at: String,
    }

    pub struct Identity {
        pub principal: Raw,
        pub organization: Raw,
        pub scopes: Raw,
        pub user: Raw,
    }

    pub struct Organization {
        pub id: Option<String>,
        pub name: Option<String>,
    }

    /// The reply to a new message.
    pub struct Accepted {
        pub accepted_seq: Option<Count>,
    }

    /// What every event has.
    pub struct Envelope {
        pub seq: Option<Count>,
        pub r#type: String,
        pub created_at: Option<String>,
    }

    /// The rest of an event, by its `type`.
    pub enum Event {
        #[serde(rename = "message.accepted")]
        MessageAccepted { data: Message },
        #[serde(rename = "message.delta")]
        MessageDelta { data: Message },
        #[serde(rename = "message.completed")]
        MessageCompleted { data: Message },
        /// Only the local runtime has this.
        #[serde(rename = "session.delayed")]
        SessionDelayed {},
        #[serde(rename = "session.running")]
        SessionRunning {},
        #[serde(rename = "session.usage")]
        SessionUsage { data: Usage },
        #[serde(rename = "session.idle")]
        SessionIdle { data: Stop },
        #[serde(rename = "outcome.evaluation.started")]
        EvaluationStarted { data: Grade },
        #[serde(rename = "outcome.evaluation.completed")]
        EvaluationCompleted { data: Grade },
        #[serde(rename = "tool.confirm.resolved", alias = "tool.confirm.answered")]
        ConfirmResolved {},
        #[serde(rename = "media.job.completed", alias = "media.job.failed")]
        JobEnded { data: Job },
        #[serde(rename = "budget.exceeded")]
        BudgetExceeded { data: BudgetExceeded },
        #[default]
        #[serde(other)]
        Other,
    }

    pub struct Message {
        pub client_message_id: Option<String>,
        pub role: String,
        pub from: String,
        pub content: Content,
    }

    pub struct Usage {
        pub consumed_micro_usd: Option<Money>,
    }

    pub struct Grade {
        pub outcome_id: Option<OutcomeId>,
        pub iteration: Option<Count>,
        pub thread_id: Option<String>,
        pub result: GradeResult,
        pub explanation: Option<String>,
        pub criteria: Criteria,
        pub consumed_micro_usd: Option<Money>,
    }

    pub struct BudgetExceeded {
        pub code: Option<String>,
        pub message: Option<String>,
        pub param: Option<String>,
    }
);

#[apply(Option => #[serde(default, deserialize_with = "or_default")])]
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Choice {
    Text(String),
    Object { value: Option<String>, label: Option<String> },
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Multiagent {
    Enabled(bool),
    Roster {},
}

/// Untyped, because an update sends back the parts that it keeps. One that read as absent would
/// go back as null, and could clear a spend cap.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct AgentBudget {
    pub cap_micro_usd: Value,
    pub max_task_micro_usd: Value,
    pub period: Value,
}

/// Keep the order of the fields: a journal's idempotency keys hold only for the same bytes.
#[skip_serializing_none]
#[derive(Serialize)]
pub struct NewSession<'a> {
    pub agent_id: &'a AgentId,
    pub agent_version: Option<u64>,
    pub message: Option<&'a SharedText>,
    pub outcome: Option<&'a OutcomeId>,
    pub budget_micro_usd: Option<Money>,
    pub metadata: Option<&'a BTreeMap<String, String>>,
    pub window: Option<&'a str>,
    pub output_schema: Option<&'a Value>,
    pub structured_output_required: Option<bool>,
    pub identity: Option<&'a str>,
}

/// Keep the order of the fields: an outcome's idempotency key and inline name are digests of them.
#[skip_serializing_none]
#[derive(Serialize)]
pub struct NewOutcome<'a> {
    pub description: Cow<'a, str>,
    pub max_iterations: u8,
    pub rubric: Option<&'a SharedText>,
    pub rubric_file: Option<&'a FileId>,
    pub name: Option<&'a str>,
}

#[skip_serializing_none]
#[derive(Serialize)]
pub struct NewMessage<'a> {
    pub message: &'a str,
    pub queue: Option<bool>,
    pub interrupt: Option<bool>,
}

#[skip_serializing_none]
#[derive(Serialize)]
pub struct Confirmation<'a> {
    pub tool_call_id: &'a str,
    pub decision: &'static str,
    pub reason: Option<&'a str>,
    pub scope: Option<&'static str>,
}

/// A new agent, or the fields of one to change.
#[skip_serializing_none]
#[derive(Serialize)]
pub struct AgentFields<'a> {
    pub name: Option<&'a str>,
    pub model: Option<&'a str>,
    pub system: Option<&'a str>,
    pub handoffs: Option<bool>,
    pub budget: Option<AgentBudget>,
    pub expected_version: Option<u64>,
    pub metadata: Option<Map<String, Value>>,
}
