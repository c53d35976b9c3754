//! The reasons to stop waiting: a signal, the timeout, and an A/B test's decision.

use std::{
    future::pending,
    sync::{Arc, OnceLock},
    time::Duration,
};

use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::Ending;
use crate::model::Signal;

#[derive(Clone, Default)]
pub struct Cancellation {
    signal: Arc<OnceLock<Signal>>,
    /// Not a `watch` channel, which wakes its waiters in a random order that no seed repeats.
    raised: CancellationToken,
    timeout: Option<(Instant, Duration)>,
    decided: CancellationToken,
}

impl Cancellation {
    /// The same signals, with a timeout that starts now.
    pub fn within(&self, timeout: Option<Duration>) -> Self {
        Self { timeout: timeout.map(|timeout| (Instant::now() + timeout, timeout)), ..self.clone() }
    }

    /// The same signals, with a timeout that runs out at `deadline`.
    pub fn ending_at(&self, deadline: Instant, timeout: Duration) -> Self {
        Self { timeout: Some((deadline, timeout)), ..self.clone() }
    }

    /// The same, until `decided` is cancelled.
    pub fn until(&self, decided: &CancellationToken) -> Self {
        Self { decided: decided.clone(), ..self.clone() }
    }

    /// Tells every clone of the first signal.
    pub fn raise(&self, signal: Signal) {
        self.signal.get_or_init(|| signal);
        self.raised.cancel();
    }

    pub fn signal(&self) -> Option<Signal> {
        self.signal.get().copied()
    }

    /// Does `work`, unless a reason to stop comes first.
    pub async fn guard<T>(&self, work: impl Future<Output = T>) -> Result<T, Ending> {
        tokio::select! {
            biased;
            signal = self.signalled() => Err(Ending::Signalled(signal)),
            timeout = self.timed_out() => Err(Ending::TimedOut(timeout)),
            () = self.decided.cancelled() => Err(Ending::Unneeded),
            done = work => Ok(done),
        }
    }

    pub async fn signalled(&self) -> Signal {
        self.raised.cancelled().await;
        *self.signal.wait()
    }

    async fn timed_out(&self) -> Duration {
        let Some((deadline, timeout)) = self.timeout else { return pending().await };
        sleep_until(deadline).await;
        timeout
    }
}
