//! A session's events so far, folded once.

use std::time::SystemTime;

use super::{Standing, log_state::LogState};
use crate::{
    api::{Sessions, replay},
    model::{Error, Result, Session},
};

/// The default has no events.
#[derive(Default)]
pub struct Transcript {
    log: LogState,
}

impl Transcript {
    pub async fn read(service: &dyn Sessions, session: &Session) -> Result<Self> {
        let mut transcript = Self::default();
        replay(service, session, |event| {
            transcript.log.fold(&event);
        })
        .await?;
        // With none at all they have expired, and the session's own word stands.
        if (1..session.last_seq.unwrap_or_default()).contains(&transcript.log.cursor) {
            return Err(Error::failed("the service does not list a session's latest events"));
        }
        Ok(transcript)
    }

    pub fn standing(&self, session: &Session) -> Standing {
        Standing::of(&self.log, session, SystemTime::now())
    }
}
