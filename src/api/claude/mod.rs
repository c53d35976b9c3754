//! Claude Managed Agents. No request has an idempotency key, and the stream does not replay.

mod bodies;
mod checks;
mod client;
mod criteria;
mod deliver;
mod events;
mod http;
mod objects;
mod seen;
mod service;
mod summaries;
mod tagged;
mod tool_calls;
mod wire;

pub use client::Claude;

use super::ProviderInfo;

pub static INFO: ProviderInfo = ProviderInfo {
    name: "claude",
    base_url: "https://api.anthropic.com",
    api_version: http::API_VERSION,
    stop_command: "interrupt",
    lasting_jobs: Some("workflow runs"),
    has_idempotency_keys: false,
    numbers_events: false,
    lists_evaluations: true,
    stores_outcomes: false,
    delivers_files: true,
    implies_met: true,
    upload_limit: checks::UPLOAD_BYTES,
    check_launch: checks::launch,
    check_run_key: checks::run_key,
    check_outcome: checks::outcome,
    summary: summaries::summary,
    criteria_in: criteria::of,
    outcome_in: events::outcome_in,
};
