//! Runs a suite's trials, and goes on from what earlier commands did.

pub mod ab;
mod failed_in;
#[cfg(test)]
mod fixtures;
mod ledger;
mod lost;
mod observer;
mod pin;
mod resume;
mod scheduler;
pub mod strategy;

pub use failed_in::skip_passed;
pub use ledger::{Ledger, Progress, TrialId};
pub use observer::SuiteObserver;
pub use pin::{Arm, pin};
pub use resume::Journal;
pub use scheduler::Scheduler;
