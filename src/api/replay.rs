//! The events that one read of a session accounts for.

use super::{History, Sessions};
use crate::model::{Event, Result, Session};

/// Later events are left out, so that those given and `session` describe the same moment.
pub async fn replay(
    service: &dyn Sessions,
    session: &Session,
    mut each: impl FnMut(Event),
) -> Result<()> {
    let (mut history, mut seq) = (History::new(service, &session.id, 0), 0);
    let last = session.last_seq.unwrap_or(u64::MAX);
    while seq < last
        && let Some(event) = history.next().await?
    {
        seq = event.seq;
        each(event);
    }
    Ok(())
}
