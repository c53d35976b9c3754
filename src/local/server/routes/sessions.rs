//! `/v1/sessions`, with messages, interrupts and cancelling.

use std::sync::Arc;

use axum::{
    Json,
    body::Bytes,
    extract::{Path, Query, State},
    http::StatusCode,
    response::IntoResponse,
};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::handler::{Parameters, Reply, SharedStore, page};
use crate::{
    local::{
        Setup,
        meter::Meter,
        server::{
            ids::{new_id, now},
            refusal::{body, require},
            session::LiveSession,
            store::Store,
        },
    },
    model::Money,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewSession {
    agent_id: String,
    message: String,
    outcome: Option<String>,
    agent_version: Option<u64>,
    budget_micro_usd: Option<Money>,
    window: Option<String>,
    #[serde(default)]
    metadata: Map<String, Value>,
}

pub async fn create(State(store): SharedStore, bytes: Bytes) -> Reply<impl IntoResponse> {
    let new: NewSession = body(&bytes)?;
    require(!new.message.trim().is_empty(), "`message` is blank")?;
    let outcome = new.outcome.map(|id| store.outcome(&id)).transpose()?;
    let setup = store.take_setup(new.metadata.get(Setup::TICKET).and_then(Value::as_str))?;
    let id = new_id("ses");
    let object = json!({
        "id": id,
        "object": "session",
        "agent_id": new.agent_id,
        "agent_version": new.agent_version.unwrap_or(1),
        "status": "queued",
        "stop_reason": null,
        "stop_code": null,
        "model": store.agent(&new.agent_id).model,
        "window": new.window,
        "budget_micro_usd": new.budget_micro_usd,
        "consumed_micro_usd": null,
        "token_usage": null,
        "pending_actions": [],
        "structured_output": null,
        "outcome_evaluations": [],
        "last_seq": 0,
        "metadata": new.metadata,
        "created_at": now(),
        "ended_at": null,
    });
    let session = Arc::new(LiveSession::new(
        id,
        object,
        setup,
        Meter::new(new.budget_micro_usd, store.metered),
    ));
    store.sessions().insert(session.id.clone(), session.clone());
    if let Some(outcome) = outcome {
        session.state().attach(outcome);
    }
    deliver(&store, &session, &new.message);
    Ok((StatusCode::CREATED, shown(&session)))
}

fn deliver(store: &Store, session: &Arc<LiveSession>, message: &str) {
    if session.state().accept(message) {
        // Fails only while the runtime shuts down.
        let _ = store.wake.send(session.clone());
    }
}

fn shown(session: &LiveSession) -> Json<Value> {
    Json(session.state().object.clone())
}

pub async fn list(State(store): SharedStore, Query(query): Parameters) -> Reply {
    let filters = ["agent_id", "status", "stop_reason", "deployment_id"];
    let matches = |row: &Value| {
        filters.iter().all(|key| query.get(*key).is_none_or(|wanted| row[key] == *wanted))
    };
    page(
        store.sessions().values().map(|session| shown(session).0).filter(matches).collect(),
        &query,
    )
}

pub async fn show(State(store): SharedStore, Path(id): Path<String>) -> Reply {
    Ok(shown(&*store.session(&id)?))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Attachment {
    outcome: String,
}

pub async fn set_outcome(State(store): SharedStore, Path(id): Path<String>, bytes: Bytes) -> Reply {
    let (session, outcome) =
        (store.session(&id)?, store.outcome(&body::<Attachment>(&bytes)?.outcome)?);
    let mut state = session.state();
    state.require_idle()?;
    Ok(Json(state.attach(outcome)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewMessage {
    message: String,
    #[serde(default)]
    interrupt: bool,
    #[serde(default)]
    queue: bool,
}

pub async fn send(
    State(store): SharedStore,
    Path(id): Path<String>,
    bytes: Bytes,
) -> Reply<impl IntoResponse> {
    let (session, new) = (store.session(&id)?, body::<NewMessage>(&bytes)?);
    require(!new.message.trim().is_empty(), "`message` is blank")?;
    require(!(new.interrupt && new.queue), "give `interrupt` or `queue`, not both")?;
    let accepted_seq = {
        let mut state = session.state();
        if new.interrupt || new.queue { state.require_live() } else { state.require_idle() }?;
        if new.interrupt {
            state.interrupt();
        }
        state.log.len()
    };
    deliver(&store, &session, &new.message);
    Ok((
        StatusCode::ACCEPTED,
        Json(json!({
            "session_id": id,
            "status": shown(&session)["status"],
            "accepted_seq": accepted_seq,
        })),
    ))
}

pub async fn interrupt(State(store): SharedStore, Path(id): Path<String>) -> Reply {
    let session = store.session(&id)?;
    session.state().require_live()?;
    session.state().interrupt();
    Ok(shown(&session))
}

pub async fn cancel(State(store): SharedStore, Path(id): Path<String>) -> Reply {
    let session = store.session(&id)?;
    session.state().cancel();
    Ok(shown(&session))
}
