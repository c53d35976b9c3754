//! Middleware for every route: it checks the caller, and answers a repeated idempotency key from
//! its cache.

use std::{collections::HashMap, sync::Arc};

use axum::{
    Router,
    body::{Body, Bytes, to_bytes},
    extract::{DefaultBodyLimit, Request, State},
    http::{HeaderMap, Method, StatusCode, header},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use tokio::sync::Mutex;

use super::refusal::Refusal;
use crate::model::limits;

pub struct Guard {
    port: u16,
    key: Option<String>,
    replies: Mutex<Replies>,
}

#[derive(Default)]
struct Replies {
    by_key: HashMap<String, Reply>,
    /// The key of the request that made each object, by the object's id.
    key_of: HashMap<String, String>,
}

struct Reply {
    /// A hash of its path and body.
    request: [u8; 32],
    status: StatusCode,
    body: Bytes,
}

#[derive(Deserialize)]
struct Created {
    id: String,
}

impl Guard {
    pub fn new(port: u16, key: Option<String>) -> Arc<Self> {
        Arc::new(Self { port, key, replies: Mutex::default() })
    }

    pub fn around(self: &Arc<Self>, routes: Router) -> Router {
        routes.layer(DefaultBodyLimit::disable()).layer(from_fn_with_state(self.clone(), admit))
    }

    /// Drops the reply to the request that made this object.
    pub async fn forget(&self, id: &str) {
        let Replies { by_key, key_of } = &mut *self.replies.lock().await;
        key_of.remove(id).and_then(|key| by_key.remove(&key));
    }

    fn is_own(&self, authority: &str) -> bool {
        let host = authority.strip_suffix(&format!(":{}", self.port)).unwrap_or(authority);
        ["127.0.0.1", "localhost", "[::1]"].iter().any(|own| host.eq_ignore_ascii_case(own))
    }

    /// A request makes this server run commands, and any web page can send one to loopback.
    fn check(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let own_origin = |origin: &str| {
            origin
                .strip_prefix("http://")
                .is_some_and(|rest| rest.ends_with(&format!(":{}", self.port)) && self.is_own(rest))
        };
        if !text(header::HOST).is_some_and(|host| self.is_own(host))
            || !text(header::ORIGIN).is_none_or(own_origin)
        {
            return Err(Refusal::new(
                StatusCode::FORBIDDEN,
                "forbidden",
                "the local runtime refuses a foreign Host or Origin",
            ));
        }
        match &self.key {
            Some(key) if text(header::AUTHORIZATION) != Some(&format!("Bearer {key}")) => {
                Err(Refusal::new(
                    StatusCode::UNAUTHORIZED,
                    "unauthorized",
                    "this runtime serves one command only",
                ))
            }
            _ => Ok(()),
        }
    }
}

async fn admit(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    guard.check(request.headers())?;
    if request.method() == Method::GET {
        return Ok(next.run(request).await);
    }
    let (head, body) = request.into_parts();
    let too_large = |_| {
        Refusal::invalid(format!(
            "the body is over the limit of {} MiB",
            limits::REPLY_BYTES / limits::MIB
        ))
    };
    let body = to_bytes(body, limits::REPLY_BYTES).await.map_err(too_large)?;
    let key =
        head.headers.get("idempotency-key").and_then(|key| key.to_str().ok()).map(String::from);
    let asked: [u8; 32] = Sha256::new()
        .chain_update(head.uri.path())
        .chain_update([0])
        .chain_update(&body)
        .finalize()
        .into();
    let mut replies = guard.replies.lock().await;
    let as_json = [(header::CONTENT_TYPE, "application/json")];
    if let Some(first) = key.as_ref().and_then(|key| replies.by_key.get(key)) {
        if first.request != asked {
            return Err(Refusal::conflict(
                "idempotency_conflict",
                "this key was used for another request",
            ));
        }
        return Ok((first.status, as_json, [("idempotency-replayed", "true")], first.body.clone())
            .into_response());
    }
    let response = next.run(Request::from_parts(head, Body::from(body))).await;
    let Some(key) = key.filter(|_| response.status().is_success()) else { return Ok(response) };
    let (status, body) =
        (response.status(), to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default());
    if let Ok(Created { id }) = serde_json::from_slice(&body) {
        replies.key_of.entry(id).or_insert(key.clone());
    }
    replies.by_key.insert(key, Reply { request: asked, status, body: body.clone() });
    Ok((status, as_json, body).into_response())
}
