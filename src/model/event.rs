//! Events, typed as far as a verdict or a table needs, with the service's JSON beside.

use std::time::SystemTime;

use super::{Grade, GradeKey, Label, Money, OutcomeId, Raw, SpendLimit, Stop, time};

#[derive(Debug, Clone)]
pub struct Event {
    /// The place in the log, from 1.
    pub seq: u64,
    pub kind: EventKind,
    pub name: Label,
    /// In RFC 3339.
    pub time: Option<String>,
    /// Left out of a listing unless asked for.
    pub opt_in: bool,
    pub raw: Raw,
}

impl Event {
    pub fn at(&self) -> Option<SystemTime> {
        time(self.time.as_ref()?)
    }
}

#[cfg(test)]
impl Event {
    pub fn of(seq: u64, kind: EventKind) -> Self {
        Self { seq, kind, name: Label::default(), time: None, opt_in: false, raw: Raw::default() }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum EventKind {
    /// The service took a user's message; the agent has not seen it yet.
    Queued(Message),
    /// A message in the user's role reached the agent. It may be the grader's notes.
    Arrived(Message),
    /// A message of the service's own reached the agent. It may have been `Queued` like a user's.
    Notice(Message),
    /// An outcome became the active one. On Claude it is also the task, so it begins a turn.
    OutcomeSet(Option<OutcomeId>),
    Running,
    Delta(String),
    Answer(String),
    GradeStarted(GradeKey),
    GradeEnded(Box<Grade>),
    /// The session's own cost so far.
    Usage(Option<Money>),
    /// An error in the service or a tool. It explains an error stop that follows.
    Fault(String),
    /// The same, but the service tries again by itself.
    RetriedFault(String),
    /// What explains the budget pause that follows.
    LimitReached {
        limit: SpendLimit,
        detail: String,
    },
    /// The next ordinary stop is an interrupt, on a service that does not say so itself.
    InterruptRequested,
    /// Background work, by its id.
    JobStarted(String),
    JobEnded(String),
    /// A pending action was settled, so the session may go on.
    Resolved,
    /// `None` for an idle that gives no reason.
    Idle(Option<Box<Stop>>),
    /// Its stop, or `None` as it runs again. The session's own idle should follow a stop, and may not.
    MainThread(Option<Box<Stop>>),
    Terminated,
    Timing,
    Other,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Message {
    pub id: Option<String>,
    pub text: String,
}
