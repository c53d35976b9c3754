//! Plays `run`, `suite run` or `suite ab` with one run key, again and again, through kills and
//! signals. Most commands begin on a new machine, with no journal.

use std::{path::Path, time::Duration};

use tokio::time::{Instant, sleep, timeout};

use super::{
    client,
    failure::{Failure, LATE_REQUESTS},
    network::Network,
    scenario::pause,
    suite,
    world::{Session, World},
};
use crate::{
    api::{Provider, Service},
    gate::{self, Cancellation, Ending, Observer, Start, WaitOptions},
    model::RunKey,
    results::{Trial, TrialStatus},
    run::{
        ab::{Rounds, Sequence},
        strategy::{AbTrials, AllTrials},
    },
};

/// The exit codes of a session that is over with no verdict.
const NO_VERDICT: [u8; 3] = [6, 7, 22];
/// Longer than a read can lag.
const LONG_AGO: Duration = Duration::from_secs(10);

struct Silent;

impl Observer for Silent {}

/// With this margin, a few pairs often decide.
const MARGIN: &str = "0.9";
const MOST_PAIRS: usize = 4;

#[derive(Clone, Copy)]
enum Command {
    Run,
    Suite { trials: usize },
    Ab,
}

async fn trials_of(
    service: &dyn Service,
    command: Command,
    journal: &Path,
    cancellation: &Cancellation,
) -> Result<Vec<Trial>, Ending> {
    let key: RunKey = "job".parse().unwrap();
    let ab = |_: &_| {
        AbTrials::new(Sequence::plain(MARGIN, Rounds::new(vec![0], 0), MOST_PAIRS), 2 * MOST_PAIRS)
    };
    let reports = match command {
        Command::Run => return Ok(vec![run(service, &key, cancellation).await?]),
        Command::Suite { trials } => {
            suite::schedule(service, (1, trials), AllTrials::new, journal, Some(&key), cancellation)
                .await?
        }
        Command::Ab => {
            suite::schedule(service, (2, MOST_PAIRS), ab, journal, Some(&key), cancellation).await?
        }
    };
    Ok(reports.into_iter().flat_map(|report| report.cases).flat_map(|case| case.trials).collect())
}

async fn run(
    service: &dyn Service,
    key: &RunKey,
    cancellation: &Cancellation,
) -> Result<Trial, Ending> {
    cancellation.guard(service.earlier_sessions(key, None)).await??;
    let plan = cancellation.guard(service.prepare(&client::launch())).await??;
    let (start, bounded) =
        (&mut Start::fresh(&plan, false), cancellation.within(Some(client::TIMEOUT)));
    let conclusion =
        gate::run_keyed(service, start, key, WaitOptions::default(), &bounded, &Silent).await;
    Ok(Trial::of(1, &conclusion))
}

pub async fn play(provider: Provider, network: &Network) -> Vec<Failure> {
    let mut random = network.0.lock().unwrap().random.fork();
    let commands =
        [Command::Run, Command::Run, Command::Suite { trials: random.usize(1..=3) }, Command::Ab];
    let command = commands[random.usize(..commands.len())];
    let (mut journal, mut reported) = (tempfile::NamedTempFile::new().unwrap(), Vec::new());
    for _ in 0..random.usize(1..=4) {
        let is_left_alone = random.u8(..3) == 0;
        let (signal, kill) = if is_left_alone {
            (None, client::TIMEOUT * 9)
        } else {
            client::signal_and_kill(&mut random)
        };
        let (service, cancellation) =
            (client::connect(provider, network), client::cancellation(signal));
        let ended =
            timeout(kill, trials_of(&*service, command, journal.path(), &cancellation)).await;
        {
            let tally = &mut network.0.lock().unwrap().tally;
            tally.kills += usize::from(ended.is_err());
            tally.signals += usize::from(cancellation.signal().is_some());
            tally.reruns += 1;
        }
        reported.extend(ended.into_iter().flatten().flatten());
        if random.u8(..4) > 0 {
            journal = tempfile::NamedTempFile::new().unwrap();
        }
        sleep(pause(&mut random)).await;
    }
    network.0.lock().unwrap().outage_at = None;
    let (service, began) = (client::connect(provider, network), Instant::now());
    let last = trials_of(&*service, command, journal.path(), &client::cancellation(None)).await;
    sleep(LATE_REQUESTS).await;
    let is_whole = |last: &[Trial]| match command {
        Command::Suite { trials } => last.len() == trials,
        Command::Run | Command::Ab => !last.is_empty(),
    };
    match last {
        Ok(last) if is_whole(&last) => judge(&network.0.lock().unwrap(), &reported, &last, began),
        _ => vec![Failure::WrongExitCode],
    }
}

/// `last` are the trials of the command that was left to finish, which began at `began`.
fn judge(world: &World, reported: &[Trial], last: &[Trial], began: Instant) -> Vec<Failure> {
    let last = || last.iter().filter(|trial| !trial.stopped_at_decision);
    let mut failures =
        Failure::among([(last().any(|trial| trial.session_id.is_none()), Failure::WrongExitCode)]);
    for (index, session @ Session { scenario, key, .. }) in world.sessions.iter().enumerate() {
        let id = format!("ses_{index}").parse().ok();
        let now = last().find(|trial| trial.session_id == id);
        let had_result = reported
            .iter()
            .any(|trial| trial.session_id == id && trial.status != TrialStatus::NoVerdict);
        let has_no_verdict = NO_VERDICT.contains(&scenario.expected_code);
        let twins = world.sessions.iter().filter(|other| other.key == *key);
        let is_wrongly_replaced = session.paid_starts > 0
            && successor_began(world, session)
                .is_some_and(|at| !has_no_verdict || at < scenario.decided_at);
        failures.extend(Failure::among([
            (
                now.is_some_and(|trial| trial.gate.exit.code() != scenario.expected_code),
                Failure::WrongExitCode,
            ),
            (
                twins.map(|twin| twin.paid_starts).sum::<usize>() > 1 || is_wrongly_replaced,
                Failure::PaidTwice,
            ),
            (had_result && has_no_verdict, Failure::RolledAgain),
            (
                now.is_some() && has_no_verdict && scenario.decided_at + LONG_AGO < began,
                Failure::NotReplaced,
            ),
            (session.paid_starts > 0 && !key.starts_with(RunKey::PREFIX), Failure::PaidTwice),
        ]));
    }
    failures
}

/// When the work of the next attempt at the same trial began.
fn successor_began(world: &World, session: &Session) -> Option<Instant> {
    let (trial, number) = session.key.rsplit_once('-')?;
    let next = format!("{trial}-{}", number.parse::<usize>().ok()? + 1);
    let successors = world.sessions.iter().filter(|other| other.key == next);
    successors.filter_map(|other| Some(other.scenario.steps.first()?.0)).min()
}
