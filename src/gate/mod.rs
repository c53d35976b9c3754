//! From a session's events and reads to an exit code.
//!
//! Four pure files hold the main decisions. `log_state` folds the events, `decide` weighs them
//! against a read of the session, `read_schedule` says when to read again, and `attempt` is the life
//! of one attempt. `watch` and `run` make the requests that feed them.

mod agent_clock;
mod attempt;
mod cancellation;
mod checks;
mod decide;
mod details;
mod ending;
mod excuse;
mod faults;
mod found;
mod inbox;
mod jobs;
mod log_state;
mod pause;
#[cfg(test)]
mod properties;
mod read_schedule;
mod result;
mod run;
mod run_key;
mod settings;
mod signals;
mod standing;
mod transcript;
mod watch;

pub use attempt::{Attempt, Disposition, Transition};
pub use cancellation::Cancellation;
pub use checks::FinalChecks;
pub use decide::WaitOptions;
pub use details::SessionDetails;
pub use ending::Ending;
pub use excuse::Excuse;
pub use found::Found;
pub use pause::Pause;
pub use result::{Activity, Conclusion, GateReport, Iteration};
pub use run::{Start, join, run, start};
pub use run_key::{prepare_keyed, run_keyed};
pub use settings::GateSettings;
pub use signals::Signals;
pub use standing::Standing;
pub use transcript::Transcript;
pub use watch::{Observer, has_jobs};
