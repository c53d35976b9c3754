//! The command line. Each command's doc comments are its help.

mod agent;
mod auth;
mod cli;
mod completions;
mod context;
mod dev;
mod environment;
mod file;
mod flags;
mod gating;
#[cfg(test)]
mod generated;
mod help;
mod outcome;
mod parse;
mod paths;
mod session;
mod suite;

pub use context::Context;
pub use parse::parse;
