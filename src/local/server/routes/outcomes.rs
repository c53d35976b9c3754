//! `/v1/outcomes`

use std::sync::Arc;

use axum::{
    Json,
    body::Bytes,
    extract::{Path, Query, State},
    http::StatusCode,
    response::IntoResponse,
};
use serde::Deserialize;
use serde_json::json;

use super::handler::{Parameters, Reply, SharedStore, page};
use crate::{
    api::Vetta,
    local::server::{
        ids::{new_id, now},
        refusal::{Refusal, body, require},
        session::StoredOutcome,
    },
    model::{OutcomeDraft, Rubric, limits},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewOutcome {
    name: String,
    description: String,
    rubric: Option<String>,
    rubric_file: Option<String>,
    max_iterations: Option<u8>,
}

pub async fn create(State(store): SharedStore, bytes: Bytes) -> Reply<impl IntoResponse> {
    let NewOutcome { name, description, rubric, rubric_file, max_iterations } = body(&bytes)?;
    require(rubric_file.is_none(), "the local runtime has no uploads; give the rubric as text")?;
    let is_for_checks = rubric.is_none() && store.is_private;
    let (rubric, max_iterations) =
        (rubric.unwrap_or_default(), max_iterations.unwrap_or(OutcomeDraft::DEFAULT_ITERATIONS));
    require(
        [&name, &description].iter().all(|text| !text.trim().is_empty())
            && (is_for_checks || !rubric.trim().is_empty()),
        "`name`, `description` and `rubric` are required",
    )?;
    require(
        (1..=limits::MAX_ITERATIONS).contains(&max_iterations),
        "`max_iterations` is from 1 to 20",
    )?;
    let draft = OutcomeDraft {
        description: Some(description.as_str().into()),
        rubric: Rubric::Text(rubric.as_str().into()),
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
    store.outcomes().insert(outcome.id.clone(), Arc::new(outcome));
    Ok((StatusCode::CREATED, reply))
}

pub async fn list(State(store): SharedStore, Query(query): Parameters) -> Reply {
    page(store.outcomes().values().map(|outcome| json!(**outcome)).collect(), &query)
}

pub async fn show(State(store): SharedStore, Path(id): Path<String>) -> Reply {
    Ok(Json(json!(*store.outcome(&id)?)))
}
