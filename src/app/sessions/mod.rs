//! The commands that look at sessions, and change nothing.

mod cache;
mod choice;
mod export;
mod inbox;
mod list;
mod reader;
mod show;

pub use choice::SessionChoice;
pub use export::export;
pub use inbox::{InboxFilter, inbox};
pub use list::list;
pub use show::{get, usage};
