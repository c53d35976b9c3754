//! The sessions that a suite could not follow to their end.

use std::{pin::Pin, time::Duration};

use futures_util::{StreamExt, stream::FuturesUnordered};
use tokio::time::sleep;

use crate::{
    api::Sessions,
    gate::{Activity, Cancellation, Conclusion, Ending},
    model::SessionId,
};

const READ_EVERY: Duration = Duration::from_secs(2);

/// A session whose gate ended in an error may still be spending, so it counts towards
/// `--concurrency` until a read shows that it has stopped.
#[derive(Default)]
pub struct LostSessions<'a> {
    /// Each says whether its session was seen to stop.
    watched: FuturesUnordered<Pin<Box<dyn Future<Output = bool> + 'a>>>,
    unreadable: usize,
}

impl<'a> LostSessions<'a> {
    /// Does nothing unless this gate lost its session.
    pub fn add(
        &mut self,
        service: &'a dyn Sessions,
        conclusion: &Conclusion,
        cancellation: Cancellation,
    ) {
        let Conclusion { ending, session, activity, .. } = conclusion;
        let (Ending::Error(_), Some(session), Activity::MayBeRunning) = (ending, session, activity)
        else {
            return;
        };
        let id = session.id.clone();
        self.watched.push(Box::pin(async move {
            cancellation.guard(stops(service, &id)).await.unwrap_or(false)
        }));
    }

    /// How many may still be at work.
    pub fn count(&self) -> usize {
        self.watched.len() + self.unreadable
    }

    /// Waits until one has stopped or cannot be read. `None` if there is none to wait for.
    pub async fn next(&mut self) -> Option<()> {
        self.unreadable += usize::from(!self.watched.next().await?);
        Some(())
    }
}

async fn stops(service: &dyn Sessions, id: &SessionId) -> bool {
    loop {
        match service.find(id).await {
            Ok(Some(session)) if session.is_at_work() => sleep(READ_EVERY).await,
            found => return found.is_ok(),
        }
    }
}
