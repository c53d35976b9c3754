//! The routes, as the Vetta API has them.

mod files;
mod handler;
mod log;
mod outcomes;
mod sessions;

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{Path, Query, State},
    http::StatusCode,
    routing::{get, post},
};
use serde_json::{Value, json};

use super::{ids::AGENT, refusal::Refusal, store::Store};
use handler::{Parameters, SharedStore, page};

pub fn routes(store: Arc<Store>) -> Router {
    let me = json!({
        "object": "identity",
        "principal": {"type": "key", "id": "key_local"},
        "organization": {"id": "org_local", "name": "local", "mode": "test"},
        "scopes": ["admin"],
        "user": null,
    });
    let unserved = || async {
        Refusal::new(
            StatusCode::NOT_IMPLEMENTED,
            "feature_not_configured",
            "the local runtime has no uploads, approvals, questions, or budgets or agents to change",
        )
    };
    Router::new()
        .route("/healthz", get(Json(json!({"status": "ok"}))))
        .route("/v1/me", get(Json(me)))
        .route(
            "/v1/agents",
            get(async |State(store): SharedStore, Query(query): Parameters| {
                page(vec![agent(&store, AGENT)], &query)
            }),
        )
        .route(
            "/v1/agents/{id}",
            get(async |State(store): SharedStore, Path(id): Path<String>| Json(agent(&store, &id))),
        )
        .route("/v1/files", get(files::list))
        .route("/v1/files/{id}", get(files::show))
        .route("/v1/outcomes", get(outcomes::list).post(outcomes::create))
        .route("/v1/outcomes/{id}", get(outcomes::show))
        .route("/v1/sessions", get(sessions::list).post(sessions::create))
        .route("/v1/sessions/{id}", get(sessions::show))
        .route("/v1/sessions/{id}/outcome", post(sessions::set_outcome))
        .route("/v1/sessions/{id}/messages", post(sessions::send))
        .route("/v1/sessions/{id}/interrupt", post(sessions::interrupt))
        .route("/v1/sessions/{id}/cancel", post(sessions::cancel))
        .route("/v1/sessions/{id}/events", get(log::list))
        .route("/v1/sessions/{id}/stream", get(log::stream))
        .fallback(unserved)
        .method_not_allowed_fallback(unserved)
        .with_state(store)
}

/// Any id names an agent, so that a script written for the service runs unchanged.
fn agent(store: &Store, id: &str) -> Value {
    let texts = store.agent(id);
    json!({
        "id": id, "object": "agent", "name": "local", "model": texts.model, "system": texts.system,
        "handoffs": false, "multiagent": false, "current_version": 1,
    })
}
