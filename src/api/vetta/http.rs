//! Vetta at the level of HTTP: its headers, its error codes and the fix for each.

use reqwest::Method;
use serde_json::Value;

use super::wire;
use crate::{
    api::transport::{Dialect, IdempotencyKey, Request},
    model::RefusalCode,
    model::{Error, Result, tolerant::decode},
};

pub const API_VERSION: &str = "2026-09-30";

static DIALECT: Dialect = Dialect {
    headers: &[("vetta-version", API_VERSION)],
    list_headers: &[],
    code,
    hint,
    any_error: None,
    inner_error: |_| None,
    cursor: "after",
    next_cursor,
};

fn code(code: &str) -> RefusalCode {
    match code {
        "session_terminal" => RefusalCode::SessionEnded,
        "idempotency_conflict" => RefusalCode::KeyInUse,
        "job_not_ready" | "compliance_pending" => RefusalCode::NotReady,
        _ => RefusalCode::Other,
    }
}

fn hint(status: u16, code: &str) -> Option<&'static str> {
    Some(match (status, code) {
        (401, _) => "check NAIVE_API_KEY or run `vetta login`; `vetta whoami` tests a key",
        (403, _) => {
            "the key needs the read and write scopes for agents, sessions and files; `vetta whoami` lists its own"
        }
        (404, _) => {
            "check the id and the provider; a test key does not see live objects, nor a live key test ones"
        }
        (_, "budget_exceeded") => {
            "raise --budget-usd, or the agent's caps with `vetta agent update`; a budget must cover one whole model call"
        }
        (_, "insufficient_credits") => "add credits to the organization's balance",
        (_, "subscription_required") => "the organization needs an active plan",
        (_, "session_terminal") => "the session has ended for good; start another with `vetta run`",
        (_, "name_conflict") => {
            "choose another name, or change the agent that has it with `vetta agent update`"
        }
        (_, "version_conflict") => {
            "the agent has changed since; `vetta agent show` gives its version"
        }
        (_, "window_unavailable") => "the agent's model lacks that window; choose another --window",
        _ => return None,
    })
}

pub fn get(path: impl Into<String>) -> Request {
    Request::new(&DIALECT, Method::GET, path.into())
}

pub fn change(method: Method, path: impl Into<String>) -> Request {
    Request::new(&DIALECT, method, path.into()).keyed(&IdempotencyKey::random())
}

pub fn post(path: impl Into<String>) -> Request {
    change(Method::POST, path)
}

fn next_cursor(reply: &Value) -> Result<Option<String>> {
    let page: wire::Page = decode(reply);
    if !page.has_more {
        return Ok(None);
    }
    let last_id = || page.data.last()?.id.clone();
    let cursor = page.next_cursor.filter(|cursor| !cursor.is_empty()).or_else(last_id);
    cursor.map(Some).ok_or_else(|| Error::failed("the service's list has more pages but no cursor"))
}
