//! Strategies say which trial to start next, and when to stop. They are pure, and read only the ledger.

mod ab;
mod all;
mod next_trial;
mod stop_early;

pub use ab::AbTrials;
pub use all::AllTrials;
pub use next_trial::{NextTrial, Strategy};
pub use stop_early::StopEarly;
