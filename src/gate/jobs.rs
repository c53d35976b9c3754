//! The background work that a session has started. Such a job spends, and wakes the session.

use std::collections::HashSet;

#[derive(Default)]
pub struct Jobs {
    running: HashSet<String>,
    /// A job has ended while the session was idle, and the turn that it causes has not begun.
    wake_due: bool,
}

impl Jobs {
    pub fn start(&mut self, id: &str) {
        self.running.insert(id.into());
    }

    pub fn end(&mut self, id: &str, while_idle: bool) {
        self.wake_due |= self.running.remove(id) && while_idle;
    }

    /// The service has listed every job that is out.
    pub fn replace(&mut self, ids: &[String]) {
        *self = Self { running: ids.iter().cloned().collect(), wake_due: false };
    }

    pub fn session_woke(&mut self) {
        self.wake_due = false;
    }

    pub fn any_running(&self) -> bool {
        !self.running.is_empty()
    }

    pub fn is_wake_due(&self) -> bool {
        self.wake_due
    }
}
