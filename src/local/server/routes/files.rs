//! `/v1/files`, for the outputs of a session.

use axum::{
    Json,
    body::Body,
    extract::{Path, Query, State},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio_util::io::ReaderStream;

use super::handler::{Parameters, Reply, SharedStore, page};
use crate::local::{files::Output, server::refusal::Refusal};

fn object(session: &str, index: usize, Output { listed, .. }: &Output) -> Value {
    let folder = listed.name.rsplit_once('/').map_or("", |(folder, _)| folder);
    json!({
        "id": format!("fil_{session}_{index}"),
        "object": "file",
        "name": listed.name,
        "folder": folder,
        "size_bytes": listed.size_bytes,
    })
}

pub async fn list(State(store): SharedStore, Query(query): Parameters) -> Reply {
    let id = query
        .get("session_id")
        .ok_or_else(|| Refusal::invalid("the local runtime lists files only by session"))?;
    let session = store.session(id)?;
    let rows = session
        .state()
        .outputs
        .iter()
        .enumerate()
        .map(|(index, output)| object(id, index, output))
        .collect();
    page(rows, &query)
}

pub async fn show(
    State(store): SharedStore,
    Path(id): Path<String>,
    Query(query): Parameters,
) -> Reply<Response> {
    let find = || {
        let (session, index) = id.strip_prefix("fil_")?.rsplit_once('_')?;
        let index: usize = index.parse().ok()?;
        let output = store.session(session).ok()?.state().outputs.get(index)?.clone();
        Some((object(session, index, &output), output))
    };
    let (object, output) = find().ok_or_else(|| Refusal::not_found("file"))?;
    if query.get("download").is_none_or(|wanted| wanted != "true") {
        return Ok(Json(object).into_response());
    }
    let file = output.open().map_err(|error| Refusal::invalid(error.to_string()))?;
    let bytes = ReaderStream::with_capacity(tokio::fs::File::from_std(file), 64 * 1024);
    Ok(Body::from_stream(bytes).into_response())
}
