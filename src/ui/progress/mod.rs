//! What stderr says while a session or a suite runs.

mod opening;
mod session;
mod suite;

pub use session::SessionProgress;
pub use suite::SuiteProgress;
