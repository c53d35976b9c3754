//! From a session's events and reads to an exit code.
//!
//! `log_state` folds the events and `decide` weighs them against a read; both are pure. `watch` feeds
//! them, and `run` starts and stops the session around that.

mod cancellation;
mod decide;
mod ending;
mod inbox;
mod log_state;
#[cfg(test)]
mod properties;
mod read_schedule;
mod result;
mod run;
#[cfg(test)]
mod simulation;
mod watch;

pub use cancellation::Cancellation;
pub use decide::WaitOptions;
pub use ending::Ending;
pub use result::{Activity, Conclusion, Gate, Iteration};
pub use run::{Start, join, run, start};
pub use watch::Observer;
