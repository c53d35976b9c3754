//! The command line. Each command's doc comments are its help.

mod agent;
mod auth;
mod cli;
mod completions;
mod dev;
mod environment;
mod file;
mod flags;
#[cfg(test)]
mod generated;
mod help;
mod init;
mod outcome;
mod parse;
mod session;
mod short_help;
mod suite;

pub use parse::parse;
