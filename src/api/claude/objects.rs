//! Claude's objects as the model's.

use serde_json::Value;

use crate::{
    api::fields::{self, count, items, own_id, text, text_or_empty},
    model::{Agent, Environment, Money, RemoteFile, Result, Session, SessionStatus},
};

pub fn money(cost: &Value) -> Option<Money> {
    let in_dollars = cost["currency"].as_str().is_none_or(|currency| currency == "USD");
    Money::from_cents(count(&cost["amount"]).filter(|_| in_dollars)?)
}

fn model(agent: &Value) -> Option<String> {
    text(&agent["model"]["id"]).or(text(&agent["model"]))
}

pub fn session(raw: Value) -> Result<Session> {
    let status_word = text_or_empty(&raw["status"]);
    Ok(Session {
        id: own_id(&raw, "a session")?,
        agent: text_or_empty(&raw["agent"]["id"]),
        agent_version: count(&raw["agent"]["version"]),
        model: model(&raw["agent"]),
        status: match status_word.as_str() {
            "running" | "rescheduling" => SessionStatus::Running,
            "idle" => SessionStatus::Idle,
            "terminated" => SessionStatus::Failed,
            _ => SessionStatus::Unknown,
        },
        status_label: status_word.into(),
        structured_output: Some(raw["structured_output"].clone())
            .filter(|output| !output.is_null())
            .map(Into::into),
        stop: None,
        cost: money(&raw["usage"]["list_cost"]),
        budget: money(&raw["budget"]["max_list_cost"]),
        tokens: raw["usage"].clone().into(),
        evaluations: items(&raw["outcome_evaluations"]).iter().map(fields::evaluation).collect(),
        last_seq: None,
        created_at: text_or_empty(&raw["created_at"]),
        raw: raw.into(),
    })
}

pub fn agent(raw: Value) -> Result<Agent> {
    Ok(Agent {
        id: own_id(&raw, "an agent")?,
        name: text_or_empty(&raw["name"]),
        model: model(&raw),
        version: count(&raw["version"]),
        system: text(&raw["system"]),
        ungradable: raw["archived_at"].is_string().then_some("it is archived"),
        raw: raw.into(),
    })
}

pub fn environment(raw: Value) -> Result<Environment> {
    Ok(Environment {
        id: own_id(&raw, "an environment")?,
        name: text_or_empty(&raw["name"]),
        created_at: text_or_empty(&raw["created_at"]),
        raw: raw.into(),
    })
}

pub fn file(raw: Value) -> Result<RemoteFile> {
    Ok(RemoteFile {
        id: own_id(&raw, "a file")?,
        name: text_or_empty(&raw["filename"]),
        size: count(&raw["size_bytes"]),
        sha256: None,
        downloadable: raw["downloadable"] == true,
        created_at: text_or_empty(&raw["created_at"]),
        raw: raw.into(),
    })
}
