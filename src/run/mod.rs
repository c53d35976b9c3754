//! Runs a suite's trials, and goes on from what earlier commands did.

pub mod ab;
mod arm;
mod attempts;
mod download;
mod failed_in;
#[cfg(test)]
mod fixtures;
mod ledger;
mod lost;
mod observer;
mod pin;
mod regrade;
mod resume;
mod room;
mod runner;
mod scheduler;
mod settings;
pub mod strategy;

pub use arm::Arm;
pub use download::Downloader;
pub use failed_in::EarlierPasses;
pub use ledger::Progress;
pub use observer::SuiteObserver;
pub use regrade::StoredAnswers;
pub use resume::Journal;
pub use runner::Runner;
pub use settings::{Design, RunSettings};
// The simulation drives the scheduler by itself.
pub use arm::SUITE_TAG;
#[cfg(test)]
pub use {attempts::Attempts, ledger::Ledger, resume::Keys, room::Room, scheduler::Scheduler};
