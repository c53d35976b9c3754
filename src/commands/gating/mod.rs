//! What the commands that gate share: signals, progress, downloads, advice and `finish`.

pub mod advice;
pub mod downloads;
mod finish;
mod progress;
mod remedy;
mod session;
mod signals;

pub use finish::Reporter;
pub use progress::RunProgress;
pub use remedy::remedies;
pub use session::gate_session;
pub use signals::Signals;
