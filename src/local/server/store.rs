//! The runtime's outcomes and sessions.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use indexmap::IndexMap;
use tokio::sync::mpsc::UnboundedSender;

use super::{
    ids::BASELINE_AGENT,
    refusal::Refusal,
    session::{LiveSession, StoredOutcome},
};
use crate::local::{Roles, Setup, meter::Metered};

pub struct AgentTexts {
    pub model: String,
    /// What the agent and the grader are, in place of a system prompt.
    pub system: String,
}

pub struct Store {
    agent: AgentTexts,
    baseline: Option<AgentTexts>,
    /// It serves only this process, whose sessions may have checks.
    pub is_private: bool,
    pub metered: Metered,
    default_setup: Arc<Setup>,
    /// By ticket, until a session takes it.
    setups: Mutex<HashMap<String, Setup>>,
    outcomes: Mutex<IndexMap<String, Arc<StoredOutcome>>>,
    sessions: Mutex<IndexMap<String, Arc<LiveSession>>>,
    /// Send a session here when it has a message and no worker; one is then started for it.
    pub wake: UnboundedSender<Arc<LiveSession>>,
}

impl Store {
    pub fn new(roles: &Roles, is_private: bool, wake: UnboundedSender<Arc<LiveSession>>) -> Self {
        let texts = |agent| AgentTexts { model: roles.model(agent), system: roles.describe(agent) };
        Self {
            agent: texts(&roles.agent),
            baseline: roles.baseline.as_ref().map(texts),
            is_private,
            metered: roles.metered,
            default_setup: roles.setup.clone(),
            setups: Mutex::default(),
            outcomes: Mutex::default(),
            sessions: Mutex::default(),
            wake,
        }
    }

    pub fn agent(&self, id: &str) -> &AgentTexts {
        self.baseline.as_ref().filter(|_| id == BASELINE_AGENT).unwrap_or(&self.agent)
    }

    /// By id, oldest first.
    pub fn outcomes(&self) -> MutexGuard<'_, IndexMap<String, Arc<StoredOutcome>>> {
        self.outcomes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn sessions(&self) -> MutexGuard<'_, IndexMap<String, Arc<LiveSession>>> {
        self.sessions.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn setups(&self) -> MutexGuard<'_, HashMap<String, Setup>> {
        self.setups.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take_setup(&self, ticket: Option<&str>) -> Result<Arc<Setup>, Refusal> {
        let Some(ticket) = ticket else { return Ok(self.default_setup.clone()) };
        self.setups().remove(ticket).map(Arc::new).ok_or_else(|| Refusal::not_found("setup"))
    }

    pub fn outcome(&self, id: &str) -> Result<Arc<StoredOutcome>, Refusal> {
        self.outcomes().get(id).cloned().ok_or_else(|| Refusal::not_found("outcome"))
    }

    pub fn session(&self, id: &str) -> Result<Arc<LiveSession>, Refusal> {
        self.sessions().get(id).cloned().ok_or_else(|| Refusal::not_found("session"))
    }
}
