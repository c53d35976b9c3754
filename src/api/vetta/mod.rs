//! The Vetta API. Every mutation carries an idempotency key, so any of them can be repeated.

mod agent_update;
mod checks;
mod client;
mod events;
mod http;
mod objects;
mod outcomes;
mod service;
mod summaries;
mod wire;

pub use client::Vetta;

use super::ProviderInfo;
use crate::model::limits;

pub static INFO: ProviderInfo = ProviderInfo {
    name: "vetta",
    base_url: "https://api.vetta.sh",
    api_version: http::API_VERSION,
    // An interrupt leaves a queued session alone.
    stop_command: "cancel",
    lasting_jobs: None,
    has_idempotency_keys: true,
    numbers_events: true,
    lists_evaluations: false,
    stores_outcomes: true,
    delivers_files: false,
    implies_met: false,
    upload_limit: 25 * limits::MIB,
    check_launch: checks::launch,
    check_run_key: |_| Ok(()),
    check_outcome: checks::outcome,
    summary: summaries::summary,
    criteria_in: |_| Default::default(),
    outcome_in: |_| None,
};
