//! Many graded trials behind one exit code, and the comparison of two such runs.

mod compare;
mod file;
mod journal;
#[cfg(test)]
mod measurements;
mod pin;
mod result;
mod rule;
mod scheduler;
mod source;
mod stats;

pub use compare::{Change, Comparison, Side, compare};
pub use file::{Case, Overrides, Suite};
pub use journal::Journal;
pub use pin::{pin, plans};
pub use result::{CaseResult, SuiteResult, Summary, Trial, TrialStatus};
pub use rule::Counts;
pub use scheduler::{Bounds, Monitor, Progress, Scheduler};
