//! Which of the user's messages have not reached the agent yet.

use std::collections::HashSet;

use crate::model::Message;

#[derive(Default)]
pub struct Inbox {
    /// With the `seq` at which each was accepted, oldest first.
    queued: Vec<(u64, Message)>,
    arrived_ids: HashSet<String>,
    any_arrived: bool,
    /// The `seq` of the last message that was accepted while the session was stopped on an error.
    sent_after_error: u64,
}

#[derive(Debug, PartialEq)]
pub enum Arrival {
    FromUser,
    /// The grader's notes, or something else that the service puts in the user's role.
    FromService,
    Repeat,
}

impl Inbox {
    /// When the newest message that still waits was accepted.
    pub fn waiting_since(&self) -> Option<u64> {
        self.queued.last().map(|(seq, _)| *seq)
    }

    pub fn waiting(&self) -> usize {
        self.queued.len()
    }

    /// `after_error` says that the session is stopped on an error.
    pub fn queue(&mut self, seq: u64, message: &Message, after_error: bool) {
        let is_known = |id: &String| self.arrived_ids.contains(id) || self.with_id(id).is_some();
        if !message.id.as_ref().is_some_and(is_known) {
            self.queued.push((seq, message.clone()));
            self.sent_after_error = if after_error { seq } else { self.sent_after_error };
        }
    }

    /// `notes_due` says that a grade has asked for a revision, which has not begun.
    pub fn arrive(&mut self, message: &Message, notes_due: bool) -> Arrival {
        if message.id.as_ref().is_some_and(|id| !self.arrived_ids.insert(id.clone())) {
            return Arrival::Repeat;
        }
        let found = self.find(message, notes_due);
        self.any_arrived = true;
        match found {
            Some(index) => {
                // This message was sent after a turn stopped on an error. Any that were queued
                // before it were lost with that turn, so stop waiting for them.
                if self.queued.remove(index).0 == self.sent_after_error {
                    self.queued.drain(..index);
                }
                Arrival::FromUser
            }
            // A message to an idle session may arrive without ever being listed as queued.
            None if !notes_due || message.id.is_some() => Arrival::FromUser,
            None => Arrival::FromService,
        }
    }

    /// `notice` has turned out to be the service's, so stop waiting for it. Similar text is not
    /// enough here: if a user's message were dismissed, an older answer's grade would count for it.
    pub fn dismiss(&mut self, notice: &Message) {
        let is_same = |(_, queued): &(u64, Message)| match (&queued.id, &notice.id) {
            (Some(queued), Some(notice)) => queued == notice,
            _ => queued.text.trim() == notice.text.trim(),
        };
        if let Some(index) = self.queued.iter().position(is_same) {
            self.queued.remove(index);
        }
    }

    fn with_id(&self, id: &str) -> Option<usize> {
        self.queued.iter().position(|(_, queued)| queued.id.as_deref() == Some(id))
    }

    /// The queued message that `message` is: by id, else by equal text, else by similar text.
    /// Similar text is not tried when the grader's notes are expected. If the notes were mistaken
    /// for a queued message, the grade of an answer to an older message would count as current.
    fn find(&self, message: &Message, notes_due: bool) -> Option<usize> {
        if let Some(index) = message.id.as_ref().and_then(|id| self.with_id(id)) {
            return Some(index);
        }
        let text = message.text.trim();
        let is_loose_match = |queued: &Message| {
            let ids_differ = queued.id.is_some() && message.id.is_some();
            let is_alike =
                !self.any_arrived || text.is_empty() || text.contains(queued.text.trim());
            is_alike && !ids_differ && !notes_due
        };
        let queued = || self.queued.iter().map(|(_, queued)| queued);
        queued()
            .position(|queued| queued.text.trim() == text)
            .or_else(|| queued().position(is_loose_match))
    }
}
