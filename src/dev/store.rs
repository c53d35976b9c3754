//! The runtime's outcomes and sessions.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::SystemTime,
};

use serde::Serialize;
use tokio::sync::mpsc::UnboundedSender;

use super::{refusal::Refusal, session::LiveSession};

pub struct Store {
    pub model: String,
    /// What the agent and the grader are, in place of a system prompt.
    pub system: String,
    outcomes: Mutex<Vec<Arc<StoredOutcome>>>,
    sessions: Mutex<Vec<Arc<LiveSession>>>,
    /// Takes a session that has a message and nobody working on it.
    pub wake: UnboundedSender<Arc<LiveSession>>,
}

#[derive(Serialize)]
#[serde(tag = "object", rename = "outcome")]
pub struct StoredOutcome {
    pub id: String,
    pub name: String,
    pub description: String,
    pub rubric: String,
    pub max_iterations: u8,
    pub created_at: String,
}

pub fn new_id(prefix: &str) -> String {
    const CROCKFORD: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let symbols: String =
        (0..26).map(|_| char::from(CROCKFORD[fastrand::usize(..CROCKFORD.len())])).collect();
    format!("{prefix}_{symbols}")
}

pub fn now() -> String {
    humantime::format_rfc3339_millis(SystemTime::now()).to_string()
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Store {
    pub fn new(model: String, system: String, wake: UnboundedSender<Arc<LiveSession>>) -> Self {
        Self { model, system, outcomes: Mutex::default(), sessions: Mutex::default(), wake }
    }

    /// Oldest first.
    pub fn outcomes(&self) -> MutexGuard<'_, Vec<Arc<StoredOutcome>>> {
        locked(&self.outcomes)
    }

    pub fn sessions(&self) -> MutexGuard<'_, Vec<Arc<LiveSession>>> {
        locked(&self.sessions)
    }

    pub fn outcome(&self, id: &str) -> Result<Arc<StoredOutcome>, Refusal> {
        self.outcomes()
            .iter()
            .rfind(|outcome| outcome.id == id)
            .cloned()
            .ok_or_else(|| Refusal::not_found("outcome"))
    }

    pub fn session(&self, id: &str) -> Result<Arc<LiveSession>, Refusal> {
        self.sessions()
            .iter()
            .rfind(|session| session.id == id)
            .cloned()
            .ok_or_else(|| Refusal::not_found("session"))
    }
}
