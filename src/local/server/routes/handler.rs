//! What every route's handler takes and gives, and how it pages a list.

use std::{collections::HashMap, sync::Arc};

use axum::{
    Json,
    extract::{Query, State},
};
use serde_json::{Value, json};

use crate::local::server::{
    refusal::{Refusal, require},
    store::Store,
};

pub type SharedStore = State<Arc<Store>>;
pub type Parameters = Query<HashMap<String, String>>;
pub type Reply<T = Json<Value>> = Result<T, Refusal>;

pub fn number(query: &HashMap<String, String>, name: &str) -> Reply<Option<usize>> {
    query
        .get(name)
        .map(|text| text.parse().map_err(|_| Refusal::invalid(format!("`{name}` is not a number"))))
        .transpose()
}

pub fn limit(query: &HashMap<String, String>) -> Reply<usize> {
    let limit = number(query, "limit")?.unwrap_or(20);
    require((1..=100).contains(&limit), "`limit` is from 1 to 100").map(|()| limit)
}

/// `rows` are oldest first, and a page is newest first.
pub fn page(mut rows: Vec<Value>, query: &HashMap<String, String>) -> Reply {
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
