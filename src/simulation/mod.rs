//! The real clients and the real gate, over a faulty network and a virtual clock.
//!
//! Each seed draws a scenario with one right exit code, and the faults along the way.

mod claude;
mod network;
mod scenario;
mod timeline;
mod vetta;
mod world;

use std::{
    cell::RefCell,
    collections::BTreeMap,
    ops::Range,
    sync::{Arc, Mutex},
    time::Duration,
};

use serde_json::{Value, json};
use tokio::{sync::watch, time::sleep_until};

use crate::{
    api::{
        Claude, Delivery, Feed, Provider, Service, Vetta,
        transport::{RetryPolicy, Transport},
    },
    gate::{self, Cancellation, Observer, Start, WaitOptions},
    model::{Event, Launch, OutcomeChoice, OutcomeDraft, Result, Rubric},
};
use network::Network;
use scenario::Command;
use world::World;

#[derive(Default)]
struct Recorder(RefCell<Vec<Value>>);

impl Observer for Recorder {
    fn event(&self, event: &Event) -> Result<()> {
        self.0.borrow_mut().push(json!(event.raw));
        Ok(())
    }
}

async fn exit_code(service: &dyn Service, command: Command, recorder: &Recorder) -> Result<u8> {
    let cancellation =
        Cancellation::new(watch::channel(None).1).within(Some(Duration::from_secs(24 * 3600)));
    let id = world::SESSION.parse().unwrap();
    let mut feed = Feed::new(service, &id);
    let conclusion = match command {
        Command::Run => {
            let outcome = OutcomeDraft {
                description: None,
                rubric: Rubric::Text("- Right".into()),
                max_iterations: 3,
            };
            let launch = Launch {
                message: Some("task 0".into()),
                outcome: Some(OutcomeChoice::Inline(outcome)),
                ..Launch::new("agt_1".parse().unwrap())
            };
            let plan = service.prepare(&launch).await?;
            let mut start = Start::fresh(&plan, false);
            gate::run(service, &mut start, WaitOptions::default(), &cancellation, recorder).await
        }
        Command::Wait => {
            gate::join(
                service,
                service.read(&id).await?,
                feed,
                WaitOptions::default(),
                &cancellation,
                recorder,
            )
            .await
        }
        Command::Send => {
            let session = service.read(&id).await?;
            feed.open_early().await;
            let sent_after = service.send(&id, "task 1", Delivery::Queue).await?.after_seq;
            gate::join(
                service,
                session,
                feed,
                WaitOptions { sent_after, ..WaitOptions::default() },
                &cancellation,
                recorder,
            )
            .await
        }
    };
    Ok(conclusion.gate.exit.code())
}

/// What went wrong with this seed, and how many faults it met.
async fn play(provider: Provider, seed: u64) -> (Vec<&'static str>, usize) {
    fastrand::seed(seed);
    let server = match provider {
        Provider::Vetta => vetta::SERVER,
        Provider::Claude => claude::SERVER,
    };
    let world = World::draw(server, seed);
    let (command, begins_at) = (world.scenario.command, world.client_begins_at);
    let world = Arc::new(Mutex::new(world));
    sleep_until(begins_at).await;
    let transport = Transport::new(
        Box::new(Network(world.clone())),
        RetryPolicy::default(),
        Vec::new(),
        Box::new(drop),
    );
    let service: Box<dyn Service> = match provider {
        Provider::Vetta => Box::new(Vetta::new(transport, true)),
        Provider::Claude => Box::new(Claude::new(transport)),
    };
    let recorder = Recorder::default();
    let code = exit_code(&*service, command, &recorder).await.unwrap_or(1);
    // Let delayed requests land, since one of them could start the work a second time.
    tokio::time::sleep(Duration::from_secs(60)).await;

    let world = world.lock().unwrap();
    let gave_up = code == 1 && world.outage_at.is_some();
    let seen = recorder.0.take();
    // A client that connects late never sees a Claude message in its queued form, so ignore those.
    let is_queued = |event: &Value| event.get("processed_at") == Some(&Value::Null);
    let processed: Vec<_> = seen.iter().filter(|event| !is_queued(event)).collect();
    let log: Vec<_> = world.timeline.log.iter().filter(|(_, event)| !is_queued(event)).collect();
    let is_prefix = processed.len() <= log.len()
        && processed.iter().zip(&log).all(|(seen, (_, event))| *seen == event);
    let is_whole =
        gave_up || log.get(processed.len()).is_none_or(|(at, _)| *at > world.scenario.decided_at);
    let has_repeat = seen
        .iter()
        .enumerate()
        .any(|(index, event)| is_queued(event) && seen[..index].contains(event));
    if !(is_prefix && is_whole && (code == world.scenario.expected_code || gave_up)) {
        let scenario: Vec<_> = world
            .scenario
            .steps
            .iter()
            .map(|(at, step)| (*at - world.scenario.steps[0].0, step))
            .collect();
        println!(
            "seed {seed}: {command:?} gave {code} after {} of {} events in {scenario:?}",
            processed.len(),
            log.len()
        );
    }
    let checks = [
        (code == world.scenario.expected_code || gave_up, "wrong exit code"),
        (is_prefix && is_whole && !has_repeat, "lost or repeated events"),
        (world.paid_starts <= 1, "paid work started twice"),
    ];
    (checks.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault).collect(), world.faults)
}

fn simulate(provider: Provider, seeds: Range<u64>) {
    let (mut failures, mut faults) = (BTreeMap::<_, Vec<_>>::new(), 0);
    for seed in seeds.clone() {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_time()
            .start_paused(true)
            .build()
            .unwrap();
        let (wrongs, met) = runtime.block_on(play(provider, seed));
        wrongs.into_iter().for_each(|wrong| failures.entry(wrong).or_default().push(seed));
        faults += met;
    }
    let lines: Vec<_> = failures
        .iter()
        .map(|(wrong, seeds)| {
            format!("{wrong}: {} seeds, such as {:?}", seeds.len(), &seeds[..seeds.len().min(5)])
        })
        .collect();
    println!(
        "{provider:?}: {} seeds, {faults} faults injected, {} kinds of failure",
        seeds.count(),
        failures.len()
    );
    assert!(failures.is_empty() && faults > 0, "{provider:?}\n{}", lines.join("\n"));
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
#[ignore = "takes minutes"]
fn ten_thousand_seeds_on_vetta() {
    simulate(Provider::Vetta, 0..10_000);
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_seeds_on_claude() {
    simulate(Provider::Claude, 0..10_000);
}
