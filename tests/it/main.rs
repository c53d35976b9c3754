//! The real executable against real loopback servers.

#![expect(clippy::panic, clippy::unwrap_used, reason = "a helper fails the test that calls it")]

mod ab;
mod ab_replacing;
mod ab_tags;
mod account;
mod blame;
mod calibrate;
mod checks;
mod claude;
mod claude_setup;
mod datasets;
mod docs;
mod events;
mod export;
mod faults;
mod files;
mod gate;
mod journal;
mod layers;
mod limits;
mod local;
mod local_table;
mod models;
mod money;
mod must_meet;
mod outcomes;
mod outputs;
mod page;
mod platforms;
mod regrade;
mod reports;
mod run_keys;
mod same_work;
mod screens;
mod session_files;
mod sessions;
mod signals;
mod stats;
mod steering;
mod suite;
mod summary;
mod support;
mod tags;
mod upgrade;
mod workdir;
