//! From a session's events and reads to an exit code.
//!
//! `tally` folds the events and `decide` weighs them against a read; both are pure. `watch` feeds
//! them, and `run` starts and stops the session around that.

mod decide;
mod halt;
mod inbox;
#[cfg(test)]
mod properties;
mod result;
mod run;
#[cfg(test)]
mod simulation;
mod tally;
mod watch;

pub use decide::Terms;
pub use halt::Halt;
pub use result::{Afterwards, Conclusion, Ending, Gate, Iteration};
pub use run::{Start, join, run, start};
pub use watch::Observer;
