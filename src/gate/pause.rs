//! What a paused session waits for.

use super::watch::read_log;
use crate::{
    api::Sessions,
    model::{PendingAction, Result, Session},
};

#[derive(Default)]
pub struct Pause {
    pub pending: Vec<PendingAction>,
    /// The session's latest event, if it is paused. Until another comes, it still looks paused.
    pub at_seq: Option<u64>,
}

impl Pause {
    /// Reads the events too, unless the session itself says all of it.
    pub async fn read(service: &dyn Sessions, session: &Session) -> Result<Self> {
        if let Some((stop, seq)) = session.stop.as_ref().zip(session.last_seq)
            && !stop.pending.is_empty()
        {
            return Ok(Self { pending: stop.pending.clone(), at_seq: Some(seq) });
        }
        let log = read_log(service, &session.id).await?;
        let stop = log.stop().or(session.stop.as_ref()).filter(|stop| stop.reason.is_pause());
        let pending = stop.map(|stop| stop.pending.clone()).unwrap_or_default();
        Ok(Self { pending, at_seq: stop.and(Some(log.cursor)) })
    }
}
