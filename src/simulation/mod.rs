//! The real clients, gate, scheduler and journal, over a faulty network and a virtual clock.
//!
//! Each seed draws a command, what its sessions do, and the trouble along the way.

mod claude;
mod client;
mod failure;
mod network;
mod one_session;
mod run_key;
mod scenario;
mod suite;
mod timeline;
mod vetta;
mod world;

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    sync::{Arc, Mutex},
};

use crate::api::Provider;
use failure::Failure;
use network::Network;
use one_session::Command;
use scenario::{Marking, Step};
use world::{Tally, World};

async fn play(provider: Provider, seed: u64, tally: &mut Tally) -> Vec<Failure> {
    fastrand::seed(seed);
    let server = match provider {
        Provider::Vetta => vetta::SERVER,
        Provider::Claude => claude::SERVER,
    };
    let mut world = World { tally: std::mem::take(tally), ..World::draw(server, seed) };
    let command = world.random.usize(..8);
    let network = Network(Arc::new(Mutex::new(world)));
    let failures = match command {
        0 | 1 => one_session::play(provider, &network, Command::Run).await,
        2 => one_session::play(provider, &network, Command::Wait).await,
        3 => one_session::play(provider, &network, Command::Send).await,
        4 | 5 => suite::play(provider, &network).await,
        _ => run_key::play(provider, &network).await,
    };

    let world = &mut *network.0.lock().unwrap();
    for (index, session) in world.sessions.iter().enumerate() {
        let scenario = &session.scenario;
        let is_notice =
            |_, step| matches!(step, Step::Notify(marking) if marking != Marking::Never);
        world.tally.notices +=
            if provider == Provider::Vetta { scenario.count(is_notice) } else { 0 };
        if let (false, Some((began, _))) = (failures.is_empty(), scenario.steps.first()) {
            let steps: Vec<_> =
                scenario.steps.iter().map(|(at, step)| (*at - *began, step)).collect();
            println!("seed {seed}, command {command}, {failures:?}: ses_{index} had {steps:?}");
        }
    }
    *tally = std::mem::take(&mut world.tally);
    failures
}

fn simulate(provider: Provider, seeds: Range<u64>) {
    let (mut failures, mut tally) = (BTreeMap::<_, BTreeSet<_>>::new(), Tally::default());
    for seed in seeds.clone() {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_time()
            .start_paused(true)
            .build()
            .unwrap();
        for failure in runtime.block_on(play(provider, seed, &mut tally)) {
            failures.entry(failure).or_default().insert(seed);
        }
    }
    println!("{provider:?}: {} seeds, {tally:?}", seeds.count());
    for (failure, seeds) in &failures {
        let examples: Vec<_> = seeds.iter().take(5).collect();
        println!("{provider:?}: {failure:?} in {} seeds, such as {examples:?}", seeds.len());
    }
    assert!(failures.is_empty());
    assert!(
        [tally.faults, tally.refused_streams, tally.signals, tally.kills, tally.reruns]
            .iter()
            .all(|count| *count > 0)
    );
}

#[test]
fn a_quick_share_of_seeds_on_vetta() {
    simulate(Provider::Vetta, 0..500);
}

#[test]
fn a_quick_share_of_seeds_on_claude() {
    simulate(Provider::Claude, 0..500);
}

#[test]
#[ignore = "takes minutes, even with --release"]
fn all_seeds_on_vetta() {
    simulate(Provider::Vetta, 0..100_000);
}

#[test]
#[ignore = "takes minutes, even with --release"]
fn all_seeds_on_claude() {
    simulate(Provider::Claude, 0..100_000);
}
