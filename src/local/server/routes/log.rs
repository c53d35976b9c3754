//! A session's events, as a list and as a stream.

use std::convert::Infallible;

use axum::{
    Json,
    extract::{Path, Query, State},
    response::{IntoResponse, Sse, sse},
};
use futures_util::stream;
use serde_json::{Value, json};

use super::handler::{Parameters, Reply, SharedStore, limit, number};
use crate::api::Vetta;

pub async fn list(
    State(store): SharedStore,
    Path(id): Path<String>,
    Query(query): Parameters,
) -> Reply {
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
    Ok(Json(json!({
        "data": data,
        "has_more": end < log.len(),
        "next_cursor": (end < log.len()).then(|| end.to_string()),
    })))
}

pub async fn stream(
    State(store): SharedStore,
    Path(id): Path<String>,
    Query(query): Parameters,
) -> Reply<impl IntoResponse> {
    let (session, after) = (store.session(&id)?, number(&query, "after_seq")?.unwrap_or_default());
    let logged = session.state().logged.subscribe();
    let frames = stream::unfold((session, logged, after), async |(session, mut logged, sent)| {
        loop {
            let (next, is_over) = {
                let state = session.state();
                (state.log.get(sent).map(Value::to_string), state.has_ended())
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
