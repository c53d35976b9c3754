//! A session as one read shows it, and the reasons for which it stops.

use std::{collections::BTreeMap, time::SystemTime};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Exit, GradeResult, Label, Money, OutcomeId, Raw, SessionId, Tokens};

#[derive(Debug, Clone, derive_more::AsRef)]
pub struct Session {
    pub id: SessionId,
    pub agent: String,
    pub agent_version: Option<u64>,
    pub model: Option<String>,
    pub status: SessionStatus,
    pub status_label: Label,
    pub stop: Option<Stop>,
    pub cost: Option<Money>,
    /// Its grades are billed beside `cost`.
    pub excludes_grading: bool,
    pub budget: Option<Money>,
    pub tokens: Raw,
    /// Of the agent and the grader together. Only the local runtime gives this.
    pub total_tokens: Option<Tokens>,
    /// What it has made. Only the local runtime lists them here.
    pub files: Vec<SessionFile>,
    /// As JSON text.
    pub structured_output: Option<String>,
    /// Oldest first; the last is the active one.
    pub evaluations: Vec<Evaluation>,
    /// The last event that this read takes into account, where the service says so.
    pub last_seq: Option<u64>,
    pub created_at: Option<SystemTime>,
    /// Another session started it, as its grader or a member of its team.
    pub is_child: bool,
    pub title: Option<String>,
    /// The user's tags. A value that is not a string is here as JSON text.
    pub metadata: BTreeMap<String, String>,
    /// The key under which we made it, if its metadata has that.
    pub key: Option<String>,
    #[as_ref]
    pub raw: Raw,
}

impl Session {
    /// Whether the agent or its grader is at work, as far as one read shows.
    pub fn is_at_work(&self) -> bool {
        let awaits_grader =
            self.stop.as_ref().is_some_and(|stop| stop.reason == StopReason::AwaitingDelegation);
        self.status.is_busy() || (awaits_grader && !self.status.is_terminal())
    }

    /// One that is known to exist, and could not be read.
    pub fn unread(id: SessionId) -> Self {
        Self {
            raw: json!({"id": id}).into(),
            id,
            agent: String::new(),
            agent_version: None,
            model: None,
            status: SessionStatus::Unknown,
            status_label: Label::default(),
            stop: None,
            cost: None,
            budget: None,
            tokens: Raw::default(),
            total_tokens: None,
            files: Vec::new(),
            excludes_grading: false,
            structured_output: None,
            evaluations: Vec::new(),
            last_seq: None,
            created_at: None,
            is_child: false,
            title: None,
            metadata: BTreeMap::new(),
            key: None,
        }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct SessionFile {
    /// Its path among the session's outputs.
    pub name: String,
    pub size_bytes: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SessionStatus {
    Queued,
    Running,
    Idle,
    Completed,
    Failed,
    Cancelled,
    Unknown,
}

impl SessionStatus {
    pub fn is_busy(self) -> bool {
        matches!(self, Self::Queued | Self::Running)
    }

    pub fn is_terminal(self) -> bool {
        matches!(self, Self::Completed | Self::Failed | Self::Cancelled)
    }
}

/// An attached outcome with its latest result.
#[derive(Debug, Clone)]
pub struct Evaluation {
    pub outcome: Option<OutcomeId>,
    /// Known once the stored outcome has been read.
    pub name: Option<String>,
    pub description: Option<String>,
    pub result: GradeResult,
    pub iteration: Option<u64>,
    pub explanation: Option<String>,
    pub attached_at: Option<SystemTime>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Stop {
    pub reason: StopReason,
    pub label: Label,
    pub detail: Option<String>,
    /// The cause lies outside the agent's work, as a platform fault or an empty balance does.
    pub external: bool,
    /// For a budget pause, which limit was reached.
    pub limit: SpendLimit,
    pub pending: Vec<PendingAction>,
    /// The turn's structured output, as JSON text.
    pub output: Option<String>,
    /// The ids of the background jobs that are out. `None` says nothing about them.
    pub jobs: Option<Vec<String>>,
}

impl Stop {
    pub fn new(reason: StopReason, label: impl Into<Label>) -> Self {
        use StopReason::*;
        let external = matches!(reason, Interrupted | Error | AwaitingDelegation | Unknown);
        let label = label.into();
        Self {
            reason,
            label,
            detail: None,
            external,
            limit: SpendLimit::Session,
            pending: Vec::new(),
            output: None,
            jobs: None,
        }
    }

    /// Only the session's own budget is the agent's to keep within.
    pub fn set_limit(&mut self, limit: SpendLimit) {
        (self.limit, self.external) = (limit, limit != SpendLimit::Session);
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SpendLimit {
    Session,
    /// The agent's ceiling for one task, which a larger session budget does not lift.
    AgentTask,
    /// The agent's cap on all its sessions in a period.
    AgentPeriod,
    Balance,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StopReason {
    EndTurn,
    AwaitingInput,
    AwaitingApproval,
    BudgetPaused,
    Interrupted,
    Error,
    StepLimit,
    ContextExhausted,
    AwaitingDelegation,
    AwaitingAnswer,
    Unknown,
}

impl StopReason {
    /// The code of a run that stops this way without a verdict, if the reason has its own.
    pub fn exit(self) -> Option<Exit> {
        Some(match self {
            Self::EndTurn | Self::Unknown => return None,
            Self::AwaitingInput => Exit::AwaitingInput,
            Self::AwaitingApproval => Exit::AwaitingApproval,
            Self::BudgetPaused => Exit::BudgetPaused,
            Self::Interrupted => Exit::Interrupted,
            Self::Error => Exit::SessionError,
            Self::StepLimit => Exit::StepLimit,
            Self::ContextExhausted => Exit::ContextExhausted,
            Self::AwaitingDelegation => Exit::AwaitingDelegation,
            Self::AwaitingAnswer => Exit::AwaitingAnswer,
        })
    }

    /// Whether someone else can clear this stop, so that the same turn goes on.
    pub fn is_pause(self) -> bool {
        matches!(self, Self::AwaitingApproval | Self::AwaitingAnswer | Self::BudgetPaused)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct PendingAction {
    pub id: String,
    pub action: Action,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// A tool call to allow or deny, described where the service describes it.
    Tool(Option<String>),
    /// A call, described, that the program which owns the tool must run and answer.
    CustomTool(String),
    Question {
        prompt: String,
        fields: Vec<Field>,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub key: String,
    pub label: String,
    pub options: Vec<String>,
    pub optional: bool,
    pub multiple: bool,
}
