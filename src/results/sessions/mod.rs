//! What real users' sessions say of an agent.

mod groups;
mod report;
mod result;

pub use groups::{Figures, Group, Grouping};
pub use report::{KnownOutcome, Outcomes, StatsReport, StatsSettings};
pub use result::{ListedSession, SessionResult};
