//! What a paused session waits for.

use super::watch::read_log;
use crate::{
    api::Sessions,
    model::{PendingAction, Result, Session, StopReason},
};

#[derive(Default)]
pub struct Pause {
    pub pending: Vec<PendingAction>,
    /// The session's latest event, if it is paused. Until another comes, it still looks paused.
    pub at_seq: Option<u64>,
    pub reason: Option<StopReason>,
}

impl Pause {
    /// Reads the events too, unless the session itself says all of it.
    pub async fn read(service: &dyn Sessions, session: &Session) -> Result<Self> {
        if let Some((stop, seq)) = session.stop.as_ref().zip(session.last_seq)
            && !stop.pending.is_empty()
        {
            return Ok(Self {
                pending: stop.pending.clone(),
                at_seq: Some(seq),
                reason: Some(stop.reason),
            });
        }
        let log = read_log(service, &session.id).await?;
        let stop = log.stop_or_threads().or(session.stop.as_ref());
        let stop = stop.filter(|stop| stop.reason.is_pause());
        let mut pending = stop.map(|stop| stop.pending.clone()).unwrap_or_default();
        // The events say that one has been settled, but not which.
        if pending.len() == 1 && log.idle.as_ref().is_some_and(|idle| idle.resolved) {
            pending.clear();
        }
        Ok(Self {
            pending,
            at_seq: stop.and(Some(log.cursor)),
            reason: stop.map(|stop| stop.reason),
        })
    }
}
