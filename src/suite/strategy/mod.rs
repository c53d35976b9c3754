//! Strategies say which trial to start next, and when to stop. They are pure, and read only the ledger.

mod all;
mod next;
mod stop_early;

pub use all::AllTrials;
pub use next::{Next, Strategy};
pub use stop_early::StopEarly;
