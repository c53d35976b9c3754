//! One process of the client: its connection, its task, and the signal that may come to it.

use std::time::Duration;

use fastrand::Rng;
use tokio::time::sleep;

use super::{network::Network, scenario::pause};
use crate::{
    api::{
        Claude, Provider, Service, Vetta,
        transport::{RetryPolicy, Transport},
    },
    gate::Cancellation,
    model::{Launch, OutcomeChoice, OutcomeDraft, Rubric, Signal},
};

/// Only keeps a broken client from running for ever.
pub const TIMEOUT: Duration = Duration::from_secs(24 * 3600);

pub fn connect(provider: Provider, network: &Network) -> Box<dyn Service> {
    let transport = Transport::new(
        Box::new(network.clone()),
        RetryPolicy::default(),
        Vec::new(),
        Box::new(drop),
    );
    match provider {
        Provider::Vetta => Box::new(Vetta::new(transport, true)),
        Provider::Claude => Box::new(Claude::new(transport)),
    }
}

pub fn launch() -> Launch {
    let outcome = OutcomeDraft {
        description: None,
        rubric: Rubric::Text("- Right".into()),
        max_iterations: 3,
    };
    Launch {
        message: Some("task 0".into()),
        outcome: Some(OutcomeChoice::Inline(outcome)),
        ..Launch::new("agt_1".parse().unwrap())
    }
}

/// SIGINT comes after `delay`, if there is one.
pub fn cancellation(delay: Option<Duration>) -> Cancellation {
    let cancellation = Cancellation::default();
    if let Some(delay) = delay {
        let sender = cancellation.clone();
        tokio::spawn(async move {
            sleep(delay).await;
            sender.raise(Signal::Interrupt);
        });
    }
    cancellation
}

/// When a signal comes, if one does, and when the process is killed.
pub fn signal_and_kill(random: &mut Rng) -> (Option<Duration>, Duration) {
    match random.bool().then(|| pause(random)) {
        // A kill may also cut short the handling of a signal.
        Some(signal) => (Some(signal), signal + Duration::from_millis(random.u64(..8000))),
        None => (None, pause(random)),
    }
}
