//! The commands that look at sessions, and change nothing.

mod cache;
mod choice;
mod collector;
mod export;
mod inbox;
mod list;
mod reader;
mod show;
mod stats;

pub use choice::SessionChoice;
pub use export::export;
pub use inbox::{InboxFilter, inbox};
pub use list::list;
pub use show::{get, usage};
pub use stats::stats;
