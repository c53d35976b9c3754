//! The state of one simulated run: the service, and what the network has done to the client.

use std::{collections::HashMap, time::Duration};

use fastrand::Rng;
use serde_json::Value;
use tokio::time::Instant;

use super::{
    scenario::{Command, Scenario, Step, pause},
    timeline::Timeline,
};

pub const SESSION: &str = "ses_1";

/// A simulated provider.
#[derive(Clone, Copy)]
pub struct Server {
    pub timeline: fn(&[(Instant, Step)]) -> Timeline,
    pub answer: fn(&mut World, &Call) -> Answer,
}

pub struct Call {
    pub route: String,
    pub query: HashMap<&'static str, String>,
    pub key: Option<String>,
    pub body: Value,
}

pub enum Answer {
    Json(Value),
    /// The log from this index on.
    Stream(usize),
}

pub struct World {
    pub server: Server,
    pub random: Rng,
    pub scenario: Scenario,
    pub timeline: Timeline,
    pub client_begins_at: Instant,
    /// From here on nothing answers, and exit 1 is right too.
    pub outage_at: Option<Instant>,
    pub faults: usize,
    pub faults_in_a_row: usize,
    pub paid_starts: usize,
    /// By idempotency key.
    pub replies: HashMap<String, Value>,
    pub idle_sessions: Vec<Value>,
}

impl World {
    pub fn draw(server: Server, seed: u64) -> Self {
        let (mut random, now) = (Rng::with_seed(seed), Instant::now());
        let command = [Command::Run, Command::Run, Command::Wait, Command::Send][random.usize(..4)];
        let outage_at =
            (random.u8(..20) == 0).then(|| now + Duration::from_secs(random.u64(..200)));
        let mut scenario = Scenario::new(command);
        let client_begins_at = match command {
            Command::Run => now,
            _ => {
                scenario.add_first_turns(&mut random, command == Command::Wait) + pause(&mut random)
            }
        };
        Self {
            server,
            random,
            timeline: (server.timeline)(&scenario.steps),
            scenario,
            client_begins_at,
            outage_at,
            faults: 0,
            faults_in_a_row: 0,
            paid_starts: 0,
            replies: HashMap::new(),
            idle_sessions: Vec::new(),
        }
    }

    /// The client has started paid work.
    pub fn start(&mut self) {
        self.paid_starts += 1;
        match self.scenario.command {
            _ if self.paid_starts > 1 => return,
            Command::Run => drop(self.scenario.add_first_turns(&mut self.random, true)),
            _ => self.scenario.add_later_turn(&mut self.random, Instant::now(), false),
        }
        self.timeline = (self.server.timeline)(&self.scenario.steps);
    }

    /// The events that have happened by now.
    pub fn logged(&self) -> &[(Instant, Value)] {
        let log = &self.timeline.log;
        &log[..log.partition_point(|(at, _)| *at <= Instant::now())]
    }

    /// The session as a replica up to eight seconds behind shows it.
    pub fn read(&mut self) -> Value {
        let lags = self.random.u8(..3) == 0;
        let lag = Duration::from_millis(if lags { self.random.u64(..8000) } else { 0 });
        let states = &self.timeline.states;
        states[states[1..].partition_point(|(at, _)| *at + lag <= Instant::now())].1.clone()
    }
}
