//! The Vetta API. Every mutation carries an idempotency key, so any of them can be repeated.

mod checks;
mod events;
mod objects;
mod outcomes;
mod service;

use reqwest::Method;
use serde_json::{Map, Value, json};

use super::{
    ListOptions, ProviderInfo, fields,
    paging::{self, Cursors},
    transport::{Dialect, IdempotencyKey, Request, Transport},
};
use crate::model::{
    Agent, AgentDraft, AgentId, Error, Identity, Page, RefusalCode, Result, Session, SessionId,
    limits,
};

const API_VERSION: &str = "2026-09-30";

pub static INFO: ProviderInfo = ProviderInfo {
    name: "vetta",
    base_url: "https://api.vetta.sh",
    api_version: API_VERSION,
    // An interrupt leaves a queued session alone.
    stop_command: "cancel",
    numbers_events: true,
    delivers_files: false,
    upload_limit: 25 * limits::MIB,
    check_launch: checks::launch,
    check_outcome: checks::outcome,
};

static DIALECT: Dialect = Dialect { headers: &[("vetta-version", API_VERSION)], code, hint };

fn code(code: &str) -> RefusalCode {
    match code {
        "session_terminal" => RefusalCode::SessionEnded,
        "idempotency_conflict" => RefusalCode::KeyInUse,
        "job_not_ready" | "compliance_pending" => RefusalCode::NotReady,
        _ => RefusalCode::Other,
    }
}

fn hint(status: u16, code: &str) -> Option<&'static str> {
    Some(match (status, code) {
        (401, _) => "check NAIVE_API_KEY or run `vetta login`; `vetta whoami` tests a key",
        (403, _) => {
            "the key needs the read and write scopes for agents, sessions and files; `vetta whoami` lists its own"
        }
        (404, _) => {
            "check the id and the provider; a test key does not see live objects, nor a live key test ones"
        }
        (_, "budget_exceeded") => {
            "raise --budget-usd, or the agent's caps with `vetta agent update`; a budget must cover one whole model call"
        }
        (_, "insufficient_credits") => "add credits to the organization's balance",
        (_, "subscription_required") => "the organization needs an active plan",
        (_, "session_terminal") => "the session has ended for good; start another with `vetta run`",
        (_, "name_conflict") => {
            "choose another name, or change the agent that has it with `vetta agent update`"
        }
        (_, "version_conflict") => {
            "the agent has changed since; `vetta agent show` gives its version"
        }
        (_, "window_unavailable") => "the agent's model lacks that window; choose another --window",
        _ => return None,
    })
}

pub struct Vetta {
    transport: Transport,
    test_mode: bool,
}

fn get(path: impl Into<String>) -> Request {
    Request::new(&DIALECT, Method::GET, path.into())
}

fn change(method: Method, path: impl Into<String>) -> Request {
    Request::new(&DIALECT, method, path.into()).keyed(&IdempotencyKey::random())
}

fn post(path: impl Into<String>) -> Request {
    change(Method::POST, path)
}

fn next_cursor(reply: &Value) -> Result<Option<String>> {
    if reply["has_more"] != true {
        return Ok(None);
    }
    let last_id = || fields::text(&fields::items(&reply["data"]).last()?["id"]);
    let cursor =
        fields::text(&reply["next_cursor"]).filter(|cursor| !cursor.is_empty()).or_else(last_id);
    cursor.map(Some).ok_or_else(|| Error::failed("the service's list has more pages but no cursor"))
}

fn agent_body(draft: &AgentDraft, budget: Value) -> Value {
    json!({
        "name": draft.name,
        "model": draft.model,
        "system": draft.system,
        "handoffs": draft.gradable.then_some(false),
        "budget": budget,
    })
}

impl Vetta {
    /// `test_mode` says that the key works on test data, which is kept apart from live data.
    pub fn new(transport: Transport, test_mode: bool) -> Self {
        Self { transport, test_mode }
    }

    /// Whether the events list leaves this type out unless asked.
    pub fn is_opt_in(event_type: &str) -> bool {
        events::OPT_IN.contains(&event_type)
    }

    async fn list<T>(
        &self,
        request: Request,
        options: &ListOptions,
        parse: fn(Value) -> Result<T>,
    ) -> Result<Page<T>> {
        let cursors = Cursors { parameter: "after", next: next_cursor };
        paging::list(&self.transport, request, &cursors, options, parse).await
    }

    async fn session_from(&self, request: Request) -> Result<Session> {
        objects::session(self.transport.json(request).await?)
    }

    pub async fn me(&self) -> Result<Identity> {
        let raw = self.transport.json(get("/v1/me")).await?;
        let [principal, organization, scopes, user] =
            ["principal", "organization", "scopes", "user"].map(|key| raw[key].clone().into());
        let [organization_id, organization_name] =
            ["id", "name"].map(|key| fields::text(&raw["organization"][key]));
        Ok(Identity { organization_id, organization_name, principal, organization, scopes, user })
    }

    pub async fn cancel(&self, id: &SessionId) -> Result<Session> {
        self.session_from(Request { urgent: true, ..post(format!("/v1/sessions/{id}/cancel")) })
            .await
    }

    pub async fn answer(
        &self,
        id: &SessionId,
        tool_call: &str,
        answers: Map<String, Value>,
    ) -> Result<Session> {
        let body = json!({"tool_call_id": tool_call, "answers": answers});
        self.session_from(post(format!("/v1/sessions/{id}/answers")).json(body)).await
    }

    pub async fn update_agent(
        &self,
        id: &AgentId,
        draft: &AgentDraft,
        expected_version: Option<u64>,
    ) -> Result<Agent> {
        let path = format!("/v1/agents/{id}");
        let changes = [
            ("cap_micro_usd", json!(draft.budget)),
            ("max_task_micro_usd", json!(draft.max_task)),
            ("period", json!(draft.budget_period)),
        ];
        let mut budget = Value::Null;
        // A budget is sent whole, so the parts that stay come from the agent.
        if changes.iter().any(|(_, value)| !value.is_null()) {
            let current = self.transport.json(get(&path)).await?;
            for (key, value) in changes {
                budget[key] = if value.is_null() { current["budget"][key].clone() } else { value };
            }
        }
        let mut body = agent_body(draft, budget);
        body["expected_version"] = json!(expected_version);
        objects::agent(self.transport.json(change(Method::PATCH, path).json(body)).await?)
    }
}
