//! Claude at the level of HTTP: its headers, its error codes and the fix for each.

use reqwest::Method;
use serde_json::Value;

use super::wire;
use crate::{
    api::transport::{Dialect, Request},
    model::{RefusalCode, tolerant::decode},
};

pub const API_VERSION: &str = "2026-10-21";
const SPEND_LIMITS: [&str; 2] = ["enforced_spend_limit_reached", "contract_spend_limit_reached"];

static DIALECT: Dialect = Dialect {
    headers: &[("anthropic-version", API_VERSION)],
    list_headers: &[("anthropic-beta", "managed-agents-2026-04-01")],
    code,
    hint,
    any_error: None,
    inner_error: |_| None,
    cursor: "page",
    next_cursor: |reply| Ok(next_page(reply)),
};

fn code(code: &str) -> RefusalCode {
    if SPEND_LIMITS.contains(&code) { RefusalCode::SpendLimit } else { RefusalCode::Other }
}

fn hint(status: u16, code: &str) -> Option<&'static str> {
    Some(match (status, code) {
        _ if SPEND_LIMITS.contains(&code) => {
            "the organization has reached its spend limit, which no retry clears; raise it in the Claude Console"
        }
        (_, "billing_error" | "organization_on_hold") => {
            "check the organization's billing in the Claude Console"
        }
        (_, "environment_not_found" | "environment_archived") => {
            "pick one from `vetta environment list`, or make one with `vetta environment create`"
        }
        (_, "file_not_downloadable") => {
            "only files that a session made can be downloaded, not uploads"
        }
        (401, _) => "check ANTHROPIC_API_KEY",
        (403, _) => "check that the key's workspace, or --workspace, may use Managed Agents",
        (404, _) => "check the id, the provider and the key's workspace",
        (413, _) => "the request is too large; give long material as a file with --mount",
        _ => return None,
    })
}

pub fn get(path: impl Into<String>) -> Request {
    Request::new(&DIALECT, Method::GET, path.into())
}

pub fn post(path: impl Into<String>) -> Request {
    Request::new(&DIALECT, Method::POST, path.into())
}

pub fn next_page(reply: &Value) -> Option<String> {
    decode::<wire::Cursor>(reply).next_page.filter(|page| !page.is_empty())
}
