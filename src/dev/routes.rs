//! The routes, as the Vetta API has them.

use std::{collections::HashMap, convert::Infallible, sync::Arc};

use axum::{
    Json, Router,
    body::Bytes,
    extract::{Path, Query, State},
    http::StatusCode,
    response::{IntoResponse, Sse, sse},
    routing::{get, post},
};
use futures_util::stream;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{
    AGENT,
    refusal::{Refusal, body, require},
    session::LiveSession,
    store::{Store, StoredOutcome, new_id, now},
};
use crate::{
    api::Vetta,
    model::{OutcomeDraft, Rubric, limits},
};

type Shared = State<Arc<Store>>;
type Parameters = Query<HashMap<String, String>>;
type Reply<T = Json<Value>> = Result<T, Refusal>;

pub fn routes(store: Arc<Store>) -> Router {
    let me = json!({
        "object": "identity", "principal": {"type": "key", "id": "key_local"},
        "organization": {"id": "org_local", "name": "local", "mode": "test"}, "scopes": ["admin"], "user": null,
    });
    let unserved = || async {
        Refusal::new(
            StatusCode::NOT_IMPLEMENTED,
            "feature_not_configured",
            "the local runtime serves outcomes and sessions only",
        )
    };
    Router::new()
        .route("/healthz", get(Json(json!({"status": "ok"}))))
        .route("/v1/me", get(Json(me)))
        .route(
            "/v1/agents",
            get(async |State(store): Shared, Query(query): Parameters| {
                page(vec![agent(&store, AGENT)], &query)
            }),
        )
        .route(
            "/v1/agents/{id}",
            get(async |State(store): Shared, Path(id): Path<String>| Json(agent(&store, &id))),
        )
        .route("/v1/outcomes", get(list_outcomes).post(create_outcome))
        .route("/v1/outcomes/{id}", get(show_outcome))
        .route("/v1/sessions", get(list_sessions).post(create_session))
        .route("/v1/sessions/{id}", get(show_session))
        .route("/v1/sessions/{id}/outcome", post(set_outcome))
        .route("/v1/sessions/{id}/messages", post(send))
        .route("/v1/sessions/{id}/interrupt", post(interrupt))
        .route("/v1/sessions/{id}/cancel", post(cancel))
        .route("/v1/sessions/{id}/events", get(events))
        .route("/v1/sessions/{id}/stream", get(follow))
        .fallback(unserved)
        .method_not_allowed_fallback(unserved)
        .with_state(store)
}

/// Every id names the one agent, so that a script written for the service runs unchanged.
fn agent(store: &Store, id: &str) -> Value {
    json!({
        "id": id, "object": "agent", "name": "local", "model": store.model, "system": store.cast,
        "handoffs": false, "multiagent": false, "current_version": 1,
    })
}

fn number(query: &HashMap<String, String>, name: &str) -> Reply<Option<usize>> {
    query
        .get(name)
        .map(|text| text.parse().map_err(|_| Refusal::invalid(format!("`{name}` is not a number"))))
        .transpose()
}

fn limit(query: &HashMap<String, String>) -> Reply<usize> {
    let limit = number(query, "limit")?.unwrap_or(20);
    require((1..=100).contains(&limit), "`limit` is from 1 to 100").map(|()| limit)
}

/// `rows` are oldest first, and a page is newest first.
fn page(mut rows: Vec<Value>, query: &HashMap<String, String>) -> Reply {
    if let Some(after) = query.get("after").filter(|after| !after.is_empty()) {
        rows.truncate(
            rows.iter()
                .position(|row| row["id"] == *after)
                .ok_or_else(|| Refusal::invalid("unknown cursor"))?,
        );
    }
    let data: Vec<_> = rows.iter().rev().take(limit(query)?).collect();
    let cursor = data.last().filter(|_| data.len() < rows.len()).map(|row| &row["id"]);
    Ok(Json(json!({"data": data, "has_more": cursor.is_some(), "next_cursor": cursor})))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewOutcome {
    name: String,
    description: String,
    rubric: Option<String>,
    rubric_file: Option<String>,
    max_iterations: Option<u8>,
}

async fn create_outcome(State(store): Shared, bytes: Bytes) -> Reply<impl IntoResponse> {
    let NewOutcome { name, description, rubric, rubric_file, max_iterations } = body(&bytes)?;
    require(rubric_file.is_none(), "the local runtime has no files; give the rubric as text")?;
    let (rubric, max_iterations) =
        (rubric.unwrap_or_default(), max_iterations.unwrap_or(OutcomeDraft::DEFAULT_ITERATIONS));
    require(
        [&name, &description, &rubric].iter().all(|text| !text.trim().is_empty()),
        "`name`, `description` and `rubric` are required",
    )?;
    require(
        (1..=limits::MAX_ITERATIONS).contains(&max_iterations),
        "`max_iterations` is from 1 to 20",
    )?;
    let draft = OutcomeDraft {
        description: Some(description.clone()),
        rubric: Rubric::Text(rubric.clone()),
        max_iterations,
    };
    Vetta::check_new_outcome(&name, &draft).map_err(|error| Refusal::invalid(error.message))?;
    let outcome = StoredOutcome {
        id: new_id("ocm"),
        name,
        description,
        rubric,
        max_iterations,
        created_at: now(),
    };
    let reply = Json(json!(outcome));
    store.outcomes().push(Arc::new(outcome));
    Ok((StatusCode::CREATED, reply))
}

async fn list_outcomes(State(store): Shared, Query(query): Parameters) -> Reply {
    page(store.outcomes().iter().map(|outcome| json!(**outcome)).collect(), &query)
}

async fn show_outcome(State(store): Shared, Path(id): Path<String>) -> Reply {
    Ok(Json(json!(*store.outcome(&id)?)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewSession {
    agent_id: String,
    message: String,
    outcome: Option<String>,
    agent_version: Option<u64>,
    budget_micro_usd: Option<u64>,
    window: Option<String>,
    #[serde(default)]
    metadata: Map<String, Value>,
}

async fn create_session(State(store): Shared, bytes: Bytes) -> Reply<impl IntoResponse> {
    let new: NewSession = body(&bytes)?;
    require(!new.message.trim().is_empty(), "`message` is blank")?;
    let outcome = new.outcome.map(|id| store.outcome(&id)).transpose()?;
    let id = new_id("ses");
    let object = json!({
        "id": id, "object": "session", "agent_id": new.agent_id, "agent_version": new.agent_version.unwrap_or(1),
        "status": "queued", "stop_reason": null, "stop_code": null, "model": store.model, "window": new.window,
        "budget_micro_usd": new.budget_micro_usd, "consumed_micro_usd": 0, "token_usage": null, "pending_actions": [],
        "structured_output": null, "outcome_evaluations": [], "last_seq": 0, "metadata": new.metadata,
        "created_at": now(), "ended_at": null,
    });
    let session = Arc::new(LiveSession::new(id, object));
    store.sessions().push(session.clone());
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

async fn list_sessions(State(store): Shared, Query(query): Parameters) -> Reply {
    let filters = ["agent_id", "status", "stop_reason", "deployment_id"];
    let matches = |row: &Value| {
        filters.iter().all(|key| query.get(*key).is_none_or(|wanted| row[key] == *wanted))
    };
    page(store.sessions().iter().map(|session| shown(session).0).filter(matches).collect(), &query)
}

async fn show_session(State(store): Shared, Path(id): Path<String>) -> Reply {
    Ok(shown(&*store.session(&id)?))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Attachment {
    outcome: String,
}

async fn set_outcome(State(store): Shared, Path(id): Path<String>, bytes: Bytes) -> Reply {
    let (session, outcome) =
        (store.session(&id)?, store.outcome(&body::<Attachment>(&bytes)?.outcome)?);
    let mut state = session.state();
    state.require_rest()?;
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

async fn send(
    State(store): Shared,
    Path(id): Path<String>,
    bytes: Bytes,
) -> Reply<impl IntoResponse> {
    let (session, new) = (store.session(&id)?, body::<NewMessage>(&bytes)?);
    require(!new.message.trim().is_empty(), "`message` is blank")?;
    require(!(new.interrupt && new.queue), "give `interrupt` or `queue`, not both")?;
    let accepted_seq = {
        let mut state = session.state();
        if new.interrupt || new.queue { state.require_live() } else { state.require_rest() }?;
        if new.interrupt {
            state.interrupt();
        }
        state.log.len()
    };
    deliver(&store, &session, &new.message);
    Ok((
        StatusCode::ACCEPTED,
        Json(
            json!({"session_id": id, "status": shown(&session)["status"], "accepted_seq": accepted_seq}),
        ),
    ))
}

async fn interrupt(State(store): Shared, Path(id): Path<String>) -> Reply {
    let session = store.session(&id)?;
    session.state().require_live()?;
    session.state().interrupt();
    Ok(shown(&session))
}

async fn cancel(State(store): Shared, Path(id): Path<String>) -> Reply {
    let session = store.session(&id)?;
    session.state().cancel();
    Ok(shown(&session))
}

async fn events(State(store): Shared, Path(id): Path<String>, Query(query): Parameters) -> Reply {
    let (session, after) = (store.session(&id)?, number(&query, "after_seq")?.unwrap_or_default());
    let with_opt_in = query.get("include_accepted").is_some_and(|wanted| wanted == "true");
    let log = &session.state().log;
    let end = after.saturating_add(limit(&query)?).min(log.len());
    let rows = log[after.min(end)..end].iter();
    let data: Vec<_> = rows
        .filter(|event| {
            with_opt_in || !Vetta::is_opt_in(event["type"].as_str().unwrap_or_default())
        })
        .collect();
    Ok(Json(
        json!({"data": data, "has_more": end < log.len(), "next_cursor": (end < log.len()).then(|| end.to_string())}),
    ))
}

async fn follow(
    State(store): Shared,
    Path(id): Path<String>,
    Query(query): Parameters,
) -> Reply<impl IntoResponse> {
    let (session, after) = (store.session(&id)?, number(&query, "after_seq")?.unwrap_or_default());
    let logged = session.state().logged.subscribe();
    let frames = stream::unfold((session, logged, after), async |(session, mut logged, sent)| {
        loop {
            let (next, is_over) = {
                let state = session.state();
                (state.log.get(sent).map(Value::to_string), state.is_cancelled())
            };
            match next {
                Some(event) => {
                    let frame = sse::Event::default().id((sent + 1).to_string()).data(event);
                    return Some((Ok::<_, Infallible>(frame), (session, logged, sent + 1)));
                }
                None if is_over => return None,
                None => logged.changed().await.ok()?,
            }
        }
    });
    Ok(Sse::new(frames))
}
