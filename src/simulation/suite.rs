//! Plays `suite run --journal` through kills and signals, until a run is left to finish.

use std::{collections::BTreeMap, fs::OpenOptions, io::Write, path::Path};

use tokio::time::{sleep, timeout};

use super::{
    client,
    failure::{Failure, LATE_REQUESTS},
    network::Network,
    scenario::{Step, pause},
    world::{Session, World},
};
use crate::{
    api::{Provider, Service},
    gate::{Cancellation, Ending, GateSettings},
    model::RunKey,
    results::{Fingerprint, SuiteReport, Trial},
    run::{
        Arm, Attempts, Journal, Keys, Ledger, Room, RunSettings, Scheduler, SuiteObserver,
        strategy::{AllTrials, Strategy},
    },
    runtime::Runtime,
    suite::{Case, Suite},
};

const CONCURRENCY: usize = 2;

struct Silent;

impl SuiteObserver for Silent {}

/// Runs one case, with `strategy` made from the ledger. `path` is the journal's.
pub async fn schedule<S: Strategy>(
    service: &dyn Service,
    (arms, trials): (usize, usize),
    strategy: impl FnOnce(&Ledger) -> S,
    path: &Path,
    run_key: Option<&RunKey>,
    cancellation: &Cancellation,
) -> Result<Vec<SuiteReport>, Ending> {
    let case = Case { repeat: trials, ..Case::new("a".into(), client::launch()) };
    let suite = Suite {
        cases: vec![case],
        ..Suite::new("s".into(), Runtime::Service(Provider::Vetta), Default::default())
    };
    let mut journal = Journal::open(path)?;
    cancellation.guard(journal.check_service(service)).await??;
    journal.adopt(&Fingerprint {
        cases: String::new(),
        agents: BTreeMap::new(),
        sources: None,
        one_round: None,
        seed: None,
    })?;
    let mut listed = Vec::new();
    if let Some(key) = run_key {
        journal.reopen_no_verdict();
        listed = cancellation.guard(service.earlier_sessions(key, None)).await??;
    }
    let mut prepared = Vec::new();
    for _ in 0..arms {
        prepared.push(cancellation.guard(Arm::prepare(suite.clone(), service)).await??);
    }
    let mut ledger = Ledger::new(prepared.iter().map(|arm| &arm.suite), None);
    (0..arms).for_each(|arm| journal.restore(&mut ledger, arm, &suite));
    let gate = GateSettings {
        timeout: Some(client::TIMEOUT),
        run_key: run_key.cloned(),
        ..GateSettings::default()
    };
    let settings = &RunSettings { gate, ..RunSettings::default() };
    let attempts = Attempts {
        arms: &prepared,
        service,
        local: None,
        journal: Some(&journal),
        settings,
        observer: &Silent,
    };
    let (keys, mut strategy) = (Keys::new(&prepared, run_key, &listed), strategy(&ledger));
    let room = Room { concurrency: CONCURRENCY * arms, most_followed: CONCURRENCY * arms };
    let scheduler = Scheduler::new(&attempts, &mut ledger, &mut strategy, keys, room, cancellation);
    scheduler.run().await.journal.map_or(Ok(()), Err)?;
    Ok(ledger.into_arms().into_iter().map(|runs| SuiteReport::new(&suite, runs, false)).collect())
}

async fn run(
    service: &dyn Service,
    trials: usize,
    path: &Path,
    cancellation: &Cancellation,
) -> Result<SuiteReport, Ending> {
    Ok(schedule(service, (1, trials), AllTrials::new, path, None, cancellation)
        .await?
        .swap_remove(0))
}

pub async fn play(provider: Provider, network: &Network) -> Vec<Failure> {
    let mut random = network.0.lock().unwrap().random.fork();
    let (trials, file) = (random.usize(1..=3), tempfile::NamedTempFile::new().unwrap());
    // The sessions before this index existed when a signal was handled.
    let mut signalled = 0;
    for _ in 0..random.usize(1..=3) {
        let (signal, kill) = client::signal_and_kill(&mut random);
        let (service, cancellation) =
            (client::connect(provider, network), client::cancellation(signal));
        let was_killed =
            timeout(kill, run(&*service, trials, file.path(), &cancellation)).await.is_err();
        if was_killed && random.bool() {
            tear(file.path());
        }
        {
            let world = &mut *network.0.lock().unwrap();
            world.tally.kills += usize::from(was_killed);
            if cancellation.signal().is_some() {
                (world.tally.signals, signalled) = (world.tally.signals + 1, world.sessions.len());
            }
        }
        sleep(pause(&mut random)).await;
    }
    network.0.lock().unwrap().outage_at = None;
    let service = client::connect(provider, network);
    let report = run(&*service, trials, file.path(), &client::cancellation(None)).await;
    sleep(LATE_REQUESTS).await;
    match report {
        Ok(report) => judge(&network.0.lock().unwrap(), &report, signalled),
        Err(_) => vec![Failure::WrongExitCode],
    }
}

/// Leaves half a line after the last whole one.
fn tear(path: &Path) {
    if std::fs::read(path).unwrap().ends_with(b"\n") {
        OpenOptions::new()
            .append(true)
            .open(path)
            .unwrap()
            .write_all(br#"{"case":"a","tr"#)
            .unwrap();
    }
}

fn judge(world: &World, report: &SuiteReport, signalled: usize) -> Vec<Failure> {
    let trials = &report.cases[0].trials;
    let (mut codes, mut failures) = (Vec::new(), Vec::new());
    for (index, Session { scenario, paid_starts, .. }) in world.sessions.iter().enumerate() {
        let id = format!("ses_{index}").parse().ok();
        let Some(Trial { gate, .. }) = trials.iter().find(|trial| trial.session_id == id) else {
            let was_cut_short = index < signalled && [6, 22].contains(&scenario.expected_code);
            failures.extend(Failure::among([(
                *paid_starts > usize::from(was_cut_short),
                Failure::PaidTwice,
            )]));
            continue;
        };
        let rounds = scenario.count(|_, step| matches!(step, Step::GradeEnd(..)));
        failures.extend(Failure::among([
            (gate.exit.code() != scenario.expected_code, Failure::WrongExitCode),
            (gate.iterations.len() != rounds, Failure::LostOrRepeatedEvent),
            (*paid_starts > 1, Failure::PaidTwice),
        ]));
        codes.push(scenario.expected_code);
    }
    let expected = match codes.iter().any(|code| [4, 5, 20, 21].contains(code)) {
        true => 20,
        false if codes.iter().all(|code| *code == 0) => 0,
        false => 22,
    };
    if report.header.exit.code() != expected || codes.len() != report.totals.counts.total() {
        failures.push(Failure::WrongExitCode);
    }
    failures
}
