//! The commands that look at sessions, and change nothing.

mod inbox;
mod list;
mod show;

pub use inbox::{InboxFilter, inbox};
pub use list::list;
pub use show::{get, usage};
