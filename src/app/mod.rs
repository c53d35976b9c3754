//! What a command does around the engine: it connects, keeps outputs off inputs, listens for signals,
//! and ends with its reports. It takes plain settings, and knows no clap.

pub mod account;
mod answer;
mod context;
pub mod events;
pub mod files;
pub mod gate;
mod init;
mod last_session;
mod paths;
pub mod pause;
mod reporter;
pub mod sessions;
pub mod steer;
pub mod suite;

pub use context::Context;
pub use init::init;
pub use paths::Paths;
pub use reporter::Reporter;
