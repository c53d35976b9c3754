//! The client, with the calls that only Vetta has.

use serde_json::{Value, json};

use super::{
    events,
    http::{get, post},
    objects, wire,
};
use crate::{
    api::transport::{Request, Transport},
    model::{AgentDraft, Identity, Result, Session, SessionId},
};

pub struct Vetta {
    pub(super) transport: Transport,
    pub(super) test_mode: bool,
}

/// The draft's budget, with the parts that it does not give taken from `current`.
pub(super) fn agent_budget(draft: &AgentDraft, current: wire::AgentBudget) -> wire::AgentBudget {
    let or = |new: Value, old| if new.is_null() { old } else { new };
    wire::AgentBudget {
        cap_micro_usd: or(json!(draft.budget), current.cap_micro_usd),
        max_task_micro_usd: or(json!(draft.max_task), current.max_task_micro_usd),
        period: or(json!(draft.budget_period), current.period),
    }
}

pub(super) fn agent_fields(
    draft: &AgentDraft,
    budget: Option<wire::AgentBudget>,
) -> wire::AgentFields<'_> {
    wire::AgentFields {
        name: draft.name.as_deref(),
        model: draft.model.as_deref(),
        system: draft.system.as_deref(),
        handoffs: draft.gradable.then_some(false),
        budget,
        expected_version: None,
        metadata: None,
    }
}

impl Vetta {
    /// The stop reasons of a session that waits for a person.
    pub const PAUSES: [&str; 3] = ["awaiting_answer", "awaiting_approval", "budget_paused"];

    /// `test_mode` says that the key works on test data, which is kept apart from live data.
    pub fn new(transport: Transport, test_mode: bool) -> Self {
        Self { transport, test_mode }
    }

    /// Whether the events list leaves this type out unless asked.
    pub fn is_opt_in(event_type: &str) -> bool {
        events::OPT_IN.contains(&event_type)
    }

    pub(super) async fn session_from(&self, request: Request) -> Result<Session> {
        objects::session(self.transport.json(request).await?)
    }

    pub async fn me(&self) -> Result<Identity> {
        Ok(objects::identity(&self.transport.json(get("/v1/me")).await?))
    }

    pub async fn cancel(&self, id: &SessionId) -> Result<Session> {
        self.session_from(Request { urgent: true, ..post(format!("/v1/sessions/{id}/cancel")) })
            .await
    }
}
