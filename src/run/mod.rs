//! Runs a suite's trials, and goes on from what earlier commands did.

pub mod ab;
#[cfg(test)]
mod fixtures;
mod ledger;
mod lost;
mod observer;
mod pin;
mod resume;
mod scheduler;
pub mod strategy;

pub use ledger::{Ledger, Progress, TrialId};
pub use observer::SuiteObserver;
pub use pin::{Arm, pin};
pub use resume::Journal;
pub use scheduler::Scheduler;
