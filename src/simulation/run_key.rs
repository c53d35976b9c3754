//! Plays `run` or `suite run` with one run key, again and again, through kills and signals. Most
//! commands begin on a new machine, with no journal.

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
    suite::{Trial, TrialStatus},
};

/// The exit codes of a session that is over with no verdict.
const NO_VERDICT: [u8; 3] = [6, 7, 22];
/// Longer than a read can lag.
const LONG_AGO: Duration = Duration::from_secs(10);

struct Silent;

impl Observer for Silent {}

/// `suite` is its number of trials, and `None` for `run`.
async fn command(
    service: &dyn Service,
    suite: Option<usize>,
    journal: &Path,
    cancellation: &Cancellation,
) -> Result<Vec<Trial>, Ending> {
    let key: RunKey = "job".parse().unwrap();
    if let Some(trials) = suite {
        let mut report = suite::run(service, trials, journal, Some(&key), cancellation).await?;
        return Ok(report.cases.swap_remove(0).trials);
    }
    cancellation.guard(service.look_up_run_keys(None)).await??;
    let plan = cancellation.guard(service.prepare(&client::launch())).await??;
    let (start, bounded) =
        (&mut Start::fresh(&plan, false), cancellation.within(Some(client::TIMEOUT)));
    let conclusion =
        gate::run_keyed(service, start, &key, WaitOptions::default(), &bounded, &Silent).await;
    Ok(vec![Trial::of(1, &conclusion)])
}

pub async fn play(provider: Provider, network: &Network) -> Vec<Failure> {
    let mut random = network.0.lock().unwrap().random.fork();
    let suite = random.bool().then(|| random.usize(1..=3));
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
        let ended = timeout(kill, command(&*service, suite, journal.path(), &cancellation)).await;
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
    let last = command(&*service, suite, journal.path(), &client::cancellation(None)).await;
    sleep(LATE_REQUESTS).await;
    match last {
        Ok(last) if last.len() == suite.unwrap_or(1) => {
            judge(&network.0.lock().unwrap(), &reported, &last, began)
        }
        _ => vec![Failure::WrongExitCode],
    }
}

/// `last` are the trials of the command that was left to finish, which began at `began`.
fn judge(world: &World, reported: &[Trial], last: &[Trial], began: Instant) -> Vec<Failure> {
    let is_kept = |trial: &Trial| {
        last.iter().any(|own| (&own.session_id, own.status) == (&trial.session_id, trial.status))
    };
    let mut failures = Failure::among([
        (
            reported.iter().any(|trial| trial.status != TrialStatus::NoVerdict && !is_kept(trial)),
            Failure::RolledAgain,
        ),
        (last.iter().any(|trial| trial.session_id.is_none()), Failure::WrongExitCode),
    ]);
    for (index, session @ Session { scenario, paid_starts, .. }) in
        world.sessions.iter().enumerate()
    {
        let id = format!("ses_{index}").parse().ok();
        let has_no_verdict = NO_VERDICT.contains(&scenario.expected_code);
        failures.extend(match last.iter().find(|trial| trial.session_id == id) {
            Some(trial) => Failure::among([
                (trial.gate.exit.code() != scenario.expected_code, Failure::WrongExitCode),
                (*paid_starts > 1, Failure::PaidTwice),
                (has_no_verdict && scenario.decided_at + LONG_AGO < began, Failure::NotReplaced),
            ]),
            None => {
                let was_replaceable = has_no_verdict
                    && successor_began(world, session).is_some_and(|at| at >= scenario.decided_at);
                Failure::among([(*paid_starts > usize::from(was_replaceable), Failure::PaidTwice)])
            }
        });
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
