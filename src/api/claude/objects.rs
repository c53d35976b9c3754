//! Turns Claude's objects into the model's.

use serde_json::Value;

use super::wire;
use crate::{
    api::wire::{key_and_tags, number, required_id},
    model::{
        Agent, Environment, Money, Networking, Package, RemoteFile, Result, Sandbox, Session,
        SessionStatus, time, tolerant::decode,
    },
};

pub fn money(cost: wire::Cost) -> Option<Money> {
    let in_dollars = cost.currency.is_none_or(|currency| currency == "USD");
    Money::from_cents(number(cost.amount).filter(|_| in_dollars)?)
}

fn model_id(model: wire::Model) -> String {
    let (wire::Model::Id(id) | wire::Model::Config { id }) = model;
    id
}

pub fn session(raw: Value) -> Result<Session> {
    let session: wire::Session = decode(&raw);
    let (key, metadata) = key_and_tags(session.metadata);
    Ok(Session {
        id: required_id(session.id, "a session")?,
        agent: session.agent.id,
        agent_version: number(session.agent.version),
        model: session.agent.model.map(model_id),
        status: match session.status.as_str() {
            "running" | "rescheduling" => SessionStatus::Running,
            "idle" => SessionStatus::Idle,
            "terminated" => SessionStatus::Failed,
            _ => SessionStatus::Unknown,
        },
        status_label: session.status.into(),
        stop: None,
        cost: money(session.usage.decode::<wire::Usage>().list_cost),
        budget: money(session.budget.max_list_cost),
        excludes_grading: false,
        tokens: session.usage,
        total_tokens: None,
        files: Vec::new(),
        structured_output: None,
        evaluations: session.outcome_evaluations.into_iter().map(Into::into).collect(),
        last_seq: None,
        created_at: time(&session.created_at),
        is_child: false,
        title: session.title.filter(|title| !title.trim().is_empty()),
        metadata,
        key,
        raw: raw.into(),
    })
}

pub fn agent(raw: Value) -> Result<Agent> {
    let agent: wire::Agent = decode(&raw);
    Ok(Agent {
        id: required_id(agent.id, "an agent")?,
        name: agent.name,
        model: agent.model.map(model_id),
        version: number(agent.version),
        system: agent.system,
        created_at: agent.created_at,
        ungradable: agent.archived_at.map(|_| "it is archived"),
        raw: raw.into(),
    })
}

pub fn environment(raw: Value) -> Result<Environment> {
    let wire::Environment { id, name, config, created_at } = decode(&raw);
    Ok(Environment {
        id: required_id(id, "an environment")?,
        name,
        sandbox: sandbox(config),
        created_at,
        raw: raw.into(),
    })
}

fn sandbox(wire::Config { networking, packages }: wire::Config) -> Option<Sandbox> {
    let networking = match networking.r#type.as_str() {
        "unrestricted" => Networking::Unrestricted,
        "limited" => Networking::Limited {
            hosts: networking.allowed_hosts,
            package_managers: networking.allow_package_managers,
            mcp_servers: networking.allow_mcp_servers,
        },
        _ => return None,
    };
    let packages = packages.iter().flat_map(|(manager, names)| {
        names
            .decode::<Vec<String>>()
            .into_iter()
            .map(|name| Package { manager: manager.clone(), name })
    });
    Some(Sandbox { networking, packages: packages.collect() })
}

pub fn file(raw: Value) -> Result<RemoteFile> {
    let file: wire::File = decode(&raw);
    Ok(RemoteFile {
        folder: String::new(),
        id: required_id(file.id, "a file")?,
        name: file.filename,
        size: number(file.size_bytes),
        sha256: None,
        downloadable: file.downloadable,
        created_at: file.created_at,
        raw: raw.into(),
    })
}
