//! Many graded trials behind one exit code, and the comparison of two such runs.

mod compare;
mod file;
#[cfg(test)]
mod fixtures;
mod journal;
mod ledger;
#[cfg(test)]
mod measurements;
mod pin;
mod result;
mod rule;
mod scheduler;
mod source;
mod stats;
pub mod strategy;
mod trial;

pub use compare::{Change, Comparison, Side, compare};
pub use file::{Case, Overrides, Suite};
pub use journal::Journal;
pub use ledger::{Ledger, Progress};
pub use pin::{Arm, pin};
pub use result::{CaseResult, SuiteResult, Summary};
pub use rule::Counts;
pub use scheduler::{Scheduler, SuiteObserver};
pub use trial::{Trial, TrialId, TrialStatus};
