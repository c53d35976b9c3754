//! The background work that a session has started. Such a job spends, and wakes the session.

use std::collections::HashSet;

#[derive(Default)]
pub struct Jobs {
    running: HashSet<String>,
    /// A job has ended while the session was idle, and the turn that it causes has not begun.
    wake_due: bool,
    any_ended: bool,
}

impl Jobs {
    pub fn start(&mut self, id: &str) {
        self.running.insert(id.into());
    }

    pub fn end(&mut self, id: &str, while_idle: bool) {
        self.any_ended = true;
        self.wake_due |= self.running.remove(id) && while_idle;
    }

    /// The service has listed every job that is out.
    pub fn replace(&mut self, ids: &[String]) {
        (self.running, self.wake_due) = (ids.iter().cloned().collect(), false);
    }

    pub fn session_woke(&mut self) {
        self.wake_due = false;
    }

    pub fn any_running(&self) -> bool {
        !self.running.is_empty()
    }

    /// Whether they can keep the session spending after an interrupt. One that ends just then
    /// begins a turn which the interrupt misses.
    pub fn outlast_an_interrupt(&self, session_has_stopped: bool) -> bool {
        self.any_running() || self.wake_due || (self.any_ended && !session_has_stopped)
    }

    pub fn is_wake_due(&self) -> bool {
        self.wake_due
    }
}
