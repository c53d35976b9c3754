//! What real users' sessions say of an agent.

mod groups;
#[cfg(test)]
mod measurements;
mod report;
mod result;
mod versions;

pub use groups::{Figures, Group, Grouping};
pub use report::{Cause, Gate, KnownOutcome, Outcomes, StatsReport, StatsSettings};
pub use result::{ListedSession, SessionResult};
pub use versions::{VersionFinding, VersionTest};
