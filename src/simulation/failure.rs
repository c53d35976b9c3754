//! The ways in which the client can fail a seed.

use std::time::Duration;

/// How long delayed requests get to land, since one of them could start the work a second time.
pub const LATE_REQUESTS: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Failure {
    WrongExitCode,
    LostOrRepeatedEvent,
    PaidTwice,
    /// A session whose pass or failure had been reported was left with no verdict.
    RolledAgain,
    /// A run key reported a session that had long been over with no verdict.
    NotReplaced,
    /// `run` left its session at work without a word, or another command stopped one.
    WronglyLeftOrStopped,
}

impl Failure {
    pub fn among<const N: usize>(checks: [(bool, Self); N]) -> Vec<Self> {
        checks.into_iter().filter_map(|(failed, failure)| failed.then_some(failure)).collect()
    }
}
