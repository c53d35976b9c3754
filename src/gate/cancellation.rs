//! The two reasons to stop waiting: a signal, and the timeout.

use std::{future::pending, time::Duration};

use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

use super::Ending;
use crate::model::Signal;

#[derive(Clone)]
pub struct Cancellation {
    signal: watch::Receiver<Option<Signal>>,
    timeout: Option<(Instant, Duration)>,
}

impl Cancellation {
    pub fn new(signal: watch::Receiver<Option<Signal>>) -> Self {
        Self { signal, timeout: None }
    }

    /// The same signals, with a timeout that starts now.
    pub fn within(&self, timeout: Option<Duration>) -> Self {
        Self {
            signal: self.signal.clone(),
            timeout: timeout.map(|timeout| (Instant::now() + timeout, timeout)),
        }
    }

    pub fn signal(&self) -> Option<Signal> {
        *self.signal.borrow()
    }

    /// Does `work`, unless a signal or the timeout comes first.
    pub async fn guard<T>(&self, work: impl Future<Output = T>) -> Result<T, Ending> {
        tokio::select! {
            biased;
            signal = self.signalled() => Err(Ending::Signalled(signal)),
            timeout = self.timed_out() => Err(Ending::TimedOut(timeout)),
            done = work => Ok(done),
        }
    }

    pub async fn signalled(&self) -> Signal {
        let signal =
            self.signal.clone().wait_for(Option::is_some).await.ok().and_then(|signal| *signal);
        match signal {
            Some(signal) => signal,
            None => pending().await,
        }
    }

    async fn timed_out(&self) -> Duration {
        let Some((deadline, timeout)) = self.timeout else { return pending().await };
        sleep_until(deadline).await;
        timeout
    }
}
