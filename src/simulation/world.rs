//! The state of one simulated run: the service, and what the network has done to the client.

use std::{collections::HashMap, sync::Arc, time::Duration};

use fastrand::Rng;
use serde_json::Value;
use tokio::{sync::Notify, time::Instant};

use super::{
    scenario::{Company, Scenario, Step, pause},
    timeline::Timeline,
};

/// A simulated provider.
#[derive(Clone, Copy)]
pub struct Server {
    pub timeline: fn(&[(Instant, Step)]) -> Timeline,
    pub answer: fn(&mut World, &Call) -> Answer,
}

pub struct Call {
    /// With `ID` in place of a session's id.
    pub route: String,
    /// The index of that session.
    pub session: usize,
    pub query: HashMap<&'static str, String>,
    pub key: Option<String>,
    pub body: Value,
}

pub enum Answer {
    Json(Value),
    /// The reply to an earlier request with this idempotency key.
    Replay(Value),
    /// The log from this index on.
    Stream(usize),
}

pub struct Session {
    pub scenario: Scenario,
    pub timeline: Timeline,
    pub paid_starts: usize,
    pub metadata: Value,
    /// The key under which the client made it.
    pub key: String,
    /// The client has asked to stop it.
    pub was_told_to_stop: bool,
}

pub struct World {
    pub server: Server,
    pub random: Rng,
    pub sessions: Vec<Session>,
    /// For the sessions that the client starts.
    pub company: Company,
    /// From here on nothing answers.
    pub outage_at: Option<Instant>,
    /// From here on no stream works, though everything else does.
    pub streams_down_at: Option<Instant>,
    pub tally: Tally,
    /// By session, so that only an outage can use up one gate's retries.
    pub faults_in_a_row: HashMap<Option<usize>, usize>,
    /// By idempotency key.
    pub replies: HashMap<String, Value>,
    /// Tells the open streams that a timeline has changed.
    pub changed: Arc<Notify>,
}

/// How often each kind of trouble struck.
#[derive(Debug, Default)]
pub struct Tally {
    pub faults: usize,
    pub refused_streams: usize,
    pub notices: usize,
    pub signals: usize,
    pub kills: usize,
    /// Commands that went on from a run key.
    pub reruns: usize,
}

impl World {
    pub fn draw(server: Server, seed: u64) -> Self {
        let (mut random, now) = (Rng::with_seed(seed), Instant::now());
        let outage_at =
            (random.u8(..20) == 0).then(|| now + Duration::from_secs(random.u64(..200)));
        let streams_down_at = (random.u8(..8) == 0).then(|| now + pause(&mut random));
        Self {
            server,
            random,
            sessions: Vec::new(),
            company: Company::None,
            outage_at,
            streams_down_at,
            tally: Tally::default(),
            faults_in_a_row: HashMap::new(),
            replies: HashMap::new(),
            changed: Arc::default(),
        }
    }

    /// Gives its index.
    pub fn add_session(&mut self, scenario: Scenario, metadata: Value) -> usize {
        let timeline = (self.server.timeline)(&scenario.steps);
        self.sessions.push(Session {
            scenario,
            timeline,
            paid_starts: 0,
            key: metadata["vetta_key"].as_str().unwrap_or_default().into(),
            metadata,
            was_told_to_stop: false,
        });
        self.sessions.len() - 1
    }

    /// The client has started paid work.
    pub fn start(&mut self, index: usize) {
        let Session { scenario, paid_starts, .. } = &mut self.sessions[index];
        *paid_starts += 1;
        match scenario.steps.is_empty() {
            _ if *paid_starts > 1 => return,
            true => drop(scenario.add_first_turns(&mut self.random, self.company)),
            false => scenario.add_later_turn(&mut self.random, Instant::now(), false),
        }
        self.rebuild(index);
    }

    /// `stoppable` are the statuses in which the provider acts on a request to stop.
    pub fn stop(&mut self, index: usize, stoppable: &[&str]) {
        self.sessions[index].was_told_to_stop = true;
        let status = self.state(index, Duration::ZERO)["status"].take();
        if stoppable.iter().any(|stoppable| status == *stoppable) {
            self.sessions[index].scenario.cancel();
            self.rebuild(index);
        }
    }

    fn rebuild(&mut self, index: usize) {
        let session = &mut self.sessions[index];
        session.timeline = (self.server.timeline)(&session.scenario.steps);
        self.changed.notify_waiters();
    }

    /// The events that have happened by now.
    pub fn logged(&self, index: usize) -> &[(Instant, Value)] {
        let log = &self.sessions[index].timeline.log;
        &log[..log.partition_point(|(at, _)| *at <= Instant::now())]
    }

    /// The session as a replica up to eight seconds behind shows it.
    pub fn read(&mut self, index: usize) -> Value {
        let lags = self.random.u8(..3) == 0;
        let lag = Duration::from_millis(if lags { self.random.u64(..8000) } else { 0 });
        self.state(index, lag)
    }

    pub fn state(&self, index: usize, lag: Duration) -> Value {
        let Session { timeline: Timeline { states, .. }, metadata, .. } = &self.sessions[index];
        let mut state =
            states[states[1..].partition_point(|(at, _)| *at + lag <= Instant::now())].1.clone();
        (state["id"], state["metadata"]) = (format!("ses_{index}").into(), metadata.clone());
        state
    }
}
