//! What real users' sessions say of an agent.

mod result;

pub use result::SessionResult;
