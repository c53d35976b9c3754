//! The state in which a command with a run key finds an earlier command's session.

use super::log_state::LogState;
use crate::model::Session;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Found {
    /// Its work goes on, or has not begun.
    Unfinished,
    /// It has a verdict.
    Judged,
    /// It had stopped for some other reason by this event, or was about to.
    Stopped { at: u64 },
}

impl Found {
    pub(super) fn of(log: &LogState, session: &Session) -> Self {
        let will_wake = log.jobs.any_running() || log.inbox.waiting_since().is_some();
        let is_stopping = (log.has_stopped() && !will_wake) || log.is_interrupt_due();
        if log.terminated || session.status.is_terminal() || (log.asked_at > 0 && is_stopping) {
            Self::Stopped { at: log.cursor }
        } else {
            Self::Unfinished
        }
    }

    /// Whether it has done nothing since it was found, and is not about to.
    pub(super) fn is_at_rest(self, log: &LogState) -> bool {
        match self {
            Self::Unfinished => false,
            Self::Judged => true,
            Self::Stopped { at } => log.changed_at <= at,
        }
    }
}
