//! Claude Managed Agents. No request has an idempotency key, and the stream does not replay.

mod checks;
mod deliver;
mod events;
mod objects;
mod seen;
mod service;

use reqwest::Method;
use serde_json::Value;

use super::{
    ListOptions, ProviderInfo, fields,
    paging::{self, Cursors},
    transport::{Dialect, Request, Transport},
};
use crate::model::{Page, RefusalCode, Result, limits};

const API_VERSION: &str = "2026-10-21";
const SPEND_LIMITS: [&str; 2] = ["enforced_spend_limit_reached", "contract_spend_limit_reached"];

pub static INFO: ProviderInfo = ProviderInfo {
    name: "claude",
    base_url: "https://api.anthropic.com",
    api_version: API_VERSION,
    stop_command: "interrupt",
    numbers_events: false,
    delivers_files: true,
    upload_limit: 500 * limits::MIB,
    check_launch: checks::launch,
    check_outcome: checks::outcome,
};

static DIALECT: Dialect = Dialect {
    headers: &[("anthropic-version", API_VERSION), ("anthropic-beta", "managed-agents-2026-04-01")],
    code,
    hint,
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
        (403, _) => "check that the key's workspace may use Managed Agents",
        (404, _) => "check the id, the provider and the key's workspace",
        (413, _) => "the request is too large; give long material as a file with --mount",
        _ => return None,
    })
}

pub struct Claude {
    transport: Transport,
}

fn get(path: impl Into<String>) -> Request {
    Request::new(&DIALECT, Method::GET, path.into())
}

fn post(path: impl Into<String>) -> Request {
    Request::new(&DIALECT, Method::POST, path.into())
}

fn next_page(reply: &Value) -> Option<String> {
    fields::text(&reply["next_page"]).filter(|page| !page.is_empty())
}

impl Claude {
    pub fn new(transport: Transport) -> Self {
        Self { transport }
    }

    async fn list<T>(
        &self,
        request: Request,
        options: &ListOptions,
        parse: fn(Value) -> Result<T>,
    ) -> Result<Page<T>> {
        let cursors = Cursors { parameter: "page", next: |reply| Ok(next_page(reply)) };
        paging::list(&self.transport, request, &cursors, options, parse).await
    }
}
