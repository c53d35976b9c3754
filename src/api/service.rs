//! The interface to a provider: `Sessions` for the gate, and `Service` for the other commands.

use async_trait::async_trait;
use serde_json::{Map, Value};

use super::{
    ListOptions, Pages, SessionFilter,
    transport::{IdempotencyKey, Request, Transport, Upload},
};
use crate::model::{
    Agent, AgentDraft, AgentId, Environment, Evaluation, Event, FileId, Launch, Money, Outcome,
    OutcomeChoice, OutcomeId, OutcomeRef, Page, Raw, RemoteFile, Result, RunKey, Sandbox, Session,
    SessionId,
};

/// A launch whose outcome and files the service holds. Any number of sessions can start from it.
#[derive(Debug, Clone)]
pub struct Plan {
    pub(super) launch: Launch,
    pub prepared: Prepared,
}

/// What a plan has beside its launch, which a suite keeps for each of many cases.
#[derive(Debug, Clone, Default)]
pub struct Prepared {
    pub stored_outcome: Option<OutcomeId>,
    /// The uploaded file for each of the launch's mounts.
    pub(super) uploads: Vec<FileId>,
    /// `open` gives an idle session, and its work starts only with `begin`.
    pub needs_begin: bool,
}

impl Plan {
    /// `launch` has the outcome and the mounts that were prepared.
    pub fn new(launch: Launch, prepared: Prepared) -> Self {
        Self { launch, prepared }
    }

    pub fn is_graded(&self) -> bool {
        self.launch.outcome.is_some()
    }
}

#[async_trait(?Send)]
pub trait Sessions {
    fn transport(&self) -> &Transport;

    /// Resolves names and stores what the sessions will refer to. Starts no paid work.
    async fn prepare(&self, launch: &Launch) -> Result<Plan>;

    /// Creates the session. Calling it again with the same key never starts the work twice.
    async fn open(&self, plan: &Plan, key: &IdempotencyKey) -> Result<Opened>;

    /// The sessions of the last 30 days whose work an earlier command began under this key. Without
    /// idempotency keys, `open` finds a session only after this. `agent` is given if all are of that one.
    async fn earlier_sessions(&self, key: &RunKey, agent: Option<&AgentId>)
    -> Result<Vec<Session>>;

    /// Starts the work if `open` did not. `resumed` says that an earlier process may have done so.
    async fn begin(
        &self,
        id: &SessionId,
        plan: &Plan,
        key: &IdempotencyKey,
        resumed: bool,
    ) -> Result<()>;

    async fn read(&self, id: &SessionId) -> Result<Session>;

    /// The same, but `None` if the service has no such session.
    async fn find(&self, id: &SessionId) -> Result<Option<Session>> {
        match self.read(id).await {
            Err(error) if error.is_refusal(404) => Ok(None),
            read => read.map(Some),
        }
    }

    /// Stops the session from spending.
    async fn stop(&self, id: &SessionId) -> Result<Stopped>;

    /// The session's events after `after_seq`, for a `Feed` or a `History` to read.
    fn log(&self, id: &SessionId, after_seq: u64) -> Box<dyn Log>;
}

/// Builds the requests for one session's events, and remembers which have been delivered.
pub trait Log {
    /// Whether a new stream goes on from the last event delivered, or only carries what is new.
    fn replays(&self) -> bool;
    fn stream_request(&self) -> Request;
    /// `page` is `None` for the first page of a pass through the history.
    fn history_request(&self, page: Option<String>) -> Request;
    fn next_page(&self, reply: &Value) -> Option<String>;
    /// Whether an event from the stream proves that others before it were missed.
    fn skips_ahead(&self, event: &Value) -> bool;
    /// Parses an event. `None` for a repeat, and for a frame that is not an event.
    fn admit(&mut self, event: Value) -> Option<Event>;
}

pub struct Opened {
    /// For an earlier one, this may show it as it was at first.
    pub session: Session,
    /// Another process made it, under the same key.
    pub is_earlier: bool,
}

pub enum Stopped {
    /// For good. It has the session if the reply held it.
    Ended(Option<Box<Session>>),
    /// Only the turn ends. A background job goes on, and can wake the session.
    Interrupted,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Delivery {
    Plain,
    Queue,
    Interrupt,
}

pub struct Sent {
    /// The message reaches the agent after this event.
    pub after_seq: Option<u64>,
    pub raw: Raw,
}

pub struct Attached {
    pub evaluation: Evaluation,
    /// Whether the agent is at work on it already, or waits for a message.
    pub started: bool,
    pub raw: Raw,
}

pub struct Confirmation {
    pub tool_call: String,
    pub allow: bool,
    pub reason: Option<String>,
    pub for_session: bool,
}

/// What a provider lacks is a usage error that names what to use in its place.
#[async_trait(?Send)]
pub trait Service: Sessions {
    /// Newest first, with only the service's part of the filter applied.
    fn sessions(&self, filter: &SessionFilter) -> Result<Pages<'_, Session>>;
    /// `None` where outcomes are not stored.
    async fn stored_outcome(&self, reference: &OutcomeRef) -> Result<Option<Outcome>>;

    async fn set_outcome(&self, id: &SessionId, outcome: &OutcomeChoice) -> Result<Attached>;
    async fn send(&self, id: &SessionId, message: &str, delivery: Delivery) -> Result<Sent>;
    async fn interrupt(&self, id: &SessionId) -> Result<Session>;
    async fn confirm(&self, id: &SessionId, confirmation: &Confirmation) -> Result<Session>;
    async fn answer(
        &self,
        id: &SessionId,
        tool_call: &str,
        answers: Map<String, Value>,
    ) -> Result<Session>;
    async fn set_budget(&self, id: &SessionId, budget: Money) -> Result<Session>;

    async fn agents(&self, options: &ListOptions) -> Result<Page<Agent>>;
    async fn agent(&self, id: &AgentId) -> Result<Agent>;
    async fn create_agent(&self, draft: &AgentDraft) -> Result<Agent>;

    async fn environments(&self, options: &ListOptions) -> Result<Page<Environment>>;
    async fn create_environment(&self, name: &str, sandbox: &Sandbox) -> Result<Environment>;

    async fn upload(&self, upload: Upload, session: Option<&SessionId>) -> Result<RemoteFile>;
    async fn files(
        &self,
        session: Option<&SessionId>,
        options: &ListOptions,
    ) -> Result<Page<RemoteFile>>;
    async fn file(&self, id: &FileId) -> Result<RemoteFile>;
    fn content_request(&self, id: &FileId) -> Request;
    /// Every file that a stopped session has made.
    async fn deliverables(&self, id: &SessionId) -> Result<Vec<RemoteFile>>;
}
