//! A session's events so far, folded once.

use std::time::SystemTime;

use super::{Standing, log_state::LogState};
use crate::{
    api::{Sessions, replay},
    model::{Error, Event, EventKind, Result, Session},
};

/// The default has no events.
#[derive(Default)]
pub struct Transcript {
    log: LogState,
    /// The user's first, as it was sent.
    pub message: Option<String>,
    /// The last event that set an outcome.
    pub outcome: Option<Event>,
    /// How often the user gave the agent something to do.
    asked: usize,
}

impl Transcript {
    pub async fn read(service: &dyn Sessions, session: &Session) -> Result<Self> {
        let mut transcript = Self::default();
        replay(service, session, |event| transcript.fold(event)).await?;
        // With none at all they have expired, and the session's own word stands.
        if (1..session.last_seq.unwrap_or_default()).contains(&transcript.log.cursor) {
            return Err(Error::failed("the service does not list a session's latest events"));
        }
        Ok(transcript)
    }

    fn fold(&mut self, event: Event) {
        // A message just before an outcome is material for the same task.
        let joins_message = self.asked == 1 && self.outcome.is_none() && self.log.answer.is_none();
        self.log.fold(&event);
        let is_asked = self.log.asked_at == event.seq;
        match event.kind {
            EventKind::OutcomeSet(_) => {
                self.asked += usize::from(!joins_message);
                self.outcome = Some(event);
            }
            EventKind::Queued(message) | EventKind::Arrived(message) => {
                self.asked += usize::from(is_asked);
                self.message.get_or_insert(message.text);
            }
            _ => {}
        }
    }

    /// The user's messages, those that wait included. An outcome that is also the task counts as one.
    pub fn messages(&self) -> usize {
        self.asked + self.log.inbox.waiting()
    }

    pub fn standing(&self, session: &Session) -> Standing {
        Standing::of(&self.log, session, SystemTime::now())
    }
}
