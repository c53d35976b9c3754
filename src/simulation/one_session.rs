//! Plays `run`, `wait` or `send --wait`, perhaps with a signal, and judges what it did.

use std::{cell::RefCell, time::Duration};

use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until};

use super::{
    client,
    failure::{Failure, LATE_REQUESTS},
    network::Network,
    scenario::{Company, Scenario, Step, pause},
    world::Session,
};
use crate::{
    api::{Delivery, Feed, Provider, Service},
    gate::{self, Activity, Cancellation, Conclusion, Ending, Observer, Start, WaitOptions},
    model::{Event, Result},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Command {
    Run,
    Wait,
    Send,
}

#[derive(Default)]
struct Recorder(RefCell<Vec<Value>>);

impl Observer for Recorder {
    fn event(&self, event: &Event) -> Result<()> {
        self.0.borrow_mut().push(json!(event.raw));
        Ok(())
    }
}

async fn conclude(
    service: &dyn Service,
    command: Command,
    cancellation: &Cancellation,
    recorder: &Recorder,
) -> Result<Conclusion, Ending> {
    let mut options = WaitOptions::default();
    if command == Command::Run {
        let plan = cancellation.guard(service.prepare(&client::launch())).await??;
        let mut start = Start::fresh(&plan, false);
        return Ok(gate::run(service, &mut start, options, cancellation, recorder).await);
    }
    let id = "ses_0".parse().unwrap();
    let mut feed = Feed::new(service, &id);
    let session = cancellation.guard(service.read(&id)).await??;
    if command == Command::Send {
        cancellation.guard(feed.open_early()).await?;
        options.sent_after =
            cancellation.guard(service.send(&id, "task 1", Delivery::Queue)).await??.after_seq;
    }
    Ok(gate::join(service, session, feed, options, cancellation, recorder).await)
}

/// Gives the time at which the client begins, and how long after that a signal comes.
fn set_up(network: &Network, command: Command) -> (Instant, Option<Duration>) {
    let world = &mut *network.0.lock().unwrap();
    let signal = (world.random.u8(..5) == 0).then(|| pause(&mut world.random));
    if command == Command::Run {
        // `run` may end with its own turn, unless another user's message is queued by then.
        world.company = if signal.is_some() { Company::None } else { Company::Early };
        return (Instant::now(), signal);
    }
    let company = if command == Command::Wait { Company::Any } else { Company::Client };
    let mut scenario = Scenario::new();
    let asked_at = scenario.add_first_turns(&mut world.random, company);
    world.add_session(scenario, Value::Null);
    (asked_at + pause(&mut world.random), signal)
}

pub async fn play(provider: Provider, network: &Network, command: Command) -> Vec<Failure> {
    let (begins_at, signal) = set_up(network, command);
    sleep_until(begins_at).await;
    let (service, recorder) = (client::connect(provider, network), Recorder::default());
    let cancellation = client::cancellation(signal).within(Some(client::TIMEOUT));
    let conclusion = conclude(&*service, command, &cancellation, &recorder)
        .await
        .unwrap_or_else(|ending| Conclusion::without_events(ending, None, Activity::Idle));
    let (code, ended_at) = (conclusion.gate.exit.code(), Instant::now());
    let was_signalled = cancellation.signal().is_some();
    sleep(LATE_REQUESTS).await;

    let world = &mut *network.0.lock().unwrap();
    world.tally.signals += usize::from(was_signalled);
    let gave_up = was_signalled || (code == 1 && world.outage_at.is_some());
    let session = world.sessions.iter().find(|session| !session.scenario.steps.is_empty());
    let is_right = match session {
        _ if was_signalled => code == 130 || (code == 1 && world.outage_at.is_some()),
        Some(session) => gave_up || code == session.scenario.expected_code,
        None => gave_up,
    };
    let works_on = |session: &Session| {
        session.scenario.count(|at, step| step == Step::Say && at > ended_at) > 0
    };
    let is_announced =
        matches!(conclusion.activity, Activity::MayBeRunning | Activity::MayHaveStarted);
    let is_mishandled = |session: &Session| match command {
        Command::Run => gave_up && works_on(session) && !is_announced,
        _ => session.was_told_to_stop,
    };
    Failure::among([
        (!is_right, Failure::WrongExitCode),
        (
            session
                .is_some_and(|session| !has_each_event_once(&recorder.0.take(), session, gave_up)),
            Failure::LostOrRepeatedEvent,
        ),
        (
            world.sessions.iter().map(|session| session.paid_starts).sum::<usize>() > 1,
            Failure::PaidTwice,
        ),
        (session.is_some_and(is_mishandled), Failure::WronglyLeftOrStopped),
    ])
}

fn has_each_event_once(seen: &[Value], session: &Session, gave_up: bool) -> bool {
    // A client that connects late never sees a Claude message in its queued form, so ignore those.
    let is_queued = |event: &Value| event.get("processed_at") == Some(&Value::Null);
    let processed: Vec<_> = seen.iter().filter(|event| !is_queued(event)).collect();
    let log: Vec<_> = session.timeline.log.iter().filter(|(_, event)| !is_queued(event)).collect();
    let is_prefix = processed.len() <= log.len()
        && processed.iter().zip(&log).all(|(seen, (_, event))| *seen == event);
    let is_whole =
        gave_up || log.get(processed.len()).is_none_or(|(at, _)| *at > session.scenario.decided_at);
    let has_repeat = seen
        .iter()
        .enumerate()
        .any(|(index, event)| is_queued(event) && seen[..index].contains(event));
    is_prefix && is_whole && !has_repeat
}
