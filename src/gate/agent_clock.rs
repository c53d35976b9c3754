//! How long an agent has been at work, without the time in a queue, in a grade or in a retry.

use std::time::Duration;

use tokio::time::Instant;

use super::log_state::LogState;
use crate::model::Event;

/// The events' own times cover all but the stretch since the latest of them.
#[derive(Default)]
pub struct AgentClock {
    /// When we learnt that the agent had its task.
    began: Option<Instant>,
    /// When that stretch began. `None` while the agent is not at work.
    since: Option<Instant>,
}

impl AgentClock {
    /// Says whether the event could change a decision.
    pub fn fold(&mut self, log: &mut LogState, event: &Event) -> bool {
        let worked = log.worked;
        let changed = log.fold(event);
        self.began = self.began.or_else(|| (log.asked_at > 0).then(Instant::now));
        let since = self.since.filter(|_| log.worked == worked);
        self.since = log.is_at_work().then(|| since.unwrap_or_else(Instant::now));
        changed
    }

    pub fn worked(&self, log: &LogState) -> Duration {
        log.worked + self.since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    /// A session gets the whole timeout from its agent's start, and an agent that is at work gets
    /// all of it for itself. `None` once both have passed.
    pub fn later_deadline(&self, log: &LogState, timeout: Duration) -> Option<Instant> {
        let of_session = self.began.filter(|_| !log.has_stopped()).map(|began| began + timeout);
        let of_agent = self.since.map(|since| since + timeout.saturating_sub(log.worked));
        of_session.max(of_agent).filter(|deadline| *deadline > Instant::now())
    }
}
