//! What happens to one session and when, apart from any service's way of telling it.

use std::{collections::HashMap, time::Duration};

use fastrand::Rng;
use serde_json::Value;
use tokio::time::Instant;

use super::{claude, vetta};
use crate::api::Provider;

pub const SESSION: &str = "ses_1";

/// The command that the client plays.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Entry {
    Run,
    Wait,
    Send,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Beat {
    /// A new outcome, with its first task.
    Attach(usize),
    Accept(usize),
    Arrive(usize),
    Revise,
    Say,
    GradeStart(u64),
    GradeEnd(u64, &'static str),
    /// In Vetta's words.
    Stop(&'static str),
    /// The platform gives up.
    Fail,
}

/// How a turn can end, with the exit code for that.
const ENDINGS: [(&str, u8); 12] = [
    ("satisfied", 0),
    ("satisfied", 0),
    ("satisfied", 0),
    ("max_iterations_reached", 20),
    ("failed", 21),
    ("ungraded", 22),
    ("a_new_result", 22),
    ("error", 7),
    // A later turn cannot follow these.
    ("awaiting_approval", 4),
    ("budget_paused", 5),
    ("interrupted", 6),
    ("platform_failure", 7),
];

pub struct World {
    pub provider: Provider,
    pub random: Rng,
    pub entry: Entry,
    pub client_begins_at: Instant,
    pub right_code: u8,
    /// A client must have seen every event up to this moment.
    pub decided_at: Instant,
    /// From here on nothing answers, and exit 1 is right too.
    pub outage_at: Option<Instant>,
    pub faults: usize,
    pub faults_in_a_row: usize,
    pub paid_starts: usize,
    pub replies: HashMap<String, Value>,
    pub idle_sessions: Vec<Value>,
    pub beats: Vec<(Instant, Beat)>,
    pub log: Vec<(Instant, Value)>,
    /// The session's object from each moment on.
    states: Vec<(Instant, Value)>,
}

impl World {
    pub fn draw(provider: Provider, seed: u64) -> Self {
        let (mut random, now) = (Rng::with_seed(seed), Instant::now());
        let mut world = Self {
            provider,
            entry: [Entry::Run, Entry::Run, Entry::Wait, Entry::Send][random.usize(..4)],
            outage_at: (random.u8(..20) == 0).then(|| now + Duration::from_secs(random.u64(..200))),
            random,
            client_begins_at: now,
            right_code: u8::MAX,
            decided_at: now,
            faults: 0,
            faults_in_a_row: 0,
            paid_starts: 0,
            replies: HashMap::new(),
            idle_sessions: Vec::new(),
            beats: Vec::new(),
            log: Vec::new(),
            states: Vec::new(),
        };
        match world.entry {
            Entry::Run => world.tell(),
            entry => {
                let last_asked_at = world.first_turns(entry == Entry::Wait);
                world.client_begins_at = last_asked_at + world.pause();
            }
        }
        world
    }

    /// Mostly short, and sometimes longer than the stall timeout.
    pub fn pause(&mut self) -> Duration {
        let most = [1, 50, 2000, 2000, 20_000, 200_000][self.random.usize(..6)];
        Duration::from_millis(self.random.u64(..most))
    }

    /// The client has started paid work.
    pub fn start(&mut self) {
        self.paid_starts += 1;
        match self.entry {
            _ if self.paid_starts > 1 => {}
            Entry::Run => drop(self.first_turns(true)),
            _ => self.later_turn(Instant::now(), false),
        }
    }

    /// One turn, and perhaps someone else's after it. Gives the time of the last message.
    fn first_turns(&mut self, is_all: bool) -> Instant {
        let (now, has_second) = (Instant::now(), is_all && self.random.u8(..3) == 0);
        self.beats.push((now, Beat::Attach(0)));
        self.turn(now, 0, is_all && !has_second);
        if !has_second {
            return now;
        }
        // A run may end with its own turn unless the message is queued by then.
        let is_queued = self.entry == Entry::Run || self.random.bool();
        let asked_at = if is_queued {
            now + (self.decided_at - now).mul_f64(self.random.f64() * 0.9)
        } else {
            self.ends_at() + self.pause()
        };
        let replaces_outcome = !is_queued && self.random.bool();
        self.later_turn(asked_at, replaces_outcome);
        asked_at
    }

    fn ends_at(&self) -> Instant {
        self.beats.last().map_or(Instant::now(), |(at, _)| *at)
    }

    fn later_turn(&mut self, asked_at: Instant, replaces_outcome: bool) {
        let begins_at =
            asked_at.max(self.ends_at()) + Duration::from_millis(self.random.u64(..8000));
        let place = self.beats.partition_point(|(at, _)| *at <= asked_at);
        self.beats.insert(
            place,
            (asked_at, if replaces_outcome { Beat::Attach(1) } else { Beat::Accept(1) }),
        );
        self.turn(begins_at, 1, true);
    }

    fn turn(&mut self, mut at: Instant, task: usize, is_last: bool) {
        let (ending, code) = ENDINGS[self.random.usize(..if is_last { ENDINGS.len() } else { 8 })];
        let revisions = self.random.u64(..3);
        let mut beats = vec![Beat::Arrive(task)];
        for round in 0..=revisions {
            beats.extend(vec![Beat::Say; self.random.usize(1..4)]);
            if round < revisions {
                beats.extend([
                    Beat::GradeStart(round),
                    Beat::GradeEnd(round, "needs_revision"),
                    Beat::Revise,
                ]);
            }
        }
        match ending {
            "platform_failure" => beats.push(Beat::Fail),
            "ungraded" => beats.push(Beat::Stop("end_turn")),
            "budget_paused" => beats.extend([
                Beat::GradeStart(revisions),
                Beat::GradeEnd(revisions, "interrupted"),
                Beat::Stop(ending),
            ]),
            "error" | "awaiting_approval" | "interrupted" => beats.push(Beat::Stop(ending)),
            result => beats.extend([
                Beat::GradeStart(revisions),
                Beat::GradeEnd(revisions, result),
                Beat::Stop("end_turn"),
            ]),
        }
        let mut is_judged = false;
        for beat in beats {
            // What follows a grade follows it soon, and the rest takes any time.
            let follows_grade = matches!(self.beats.last(), Some((_, Beat::GradeEnd(..))));
            at += match beat {
                Beat::Arrive(_) => Duration::ZERO,
                _ if follows_grade => Duration::from_millis(self.random.u64(..9000)),
                _ => self.pause() + Duration::from_millis(5),
            };
            self.beats.push((at, beat));
            if !is_judged {
                self.decided_at = at;
            }
            is_judged |= matches!(
                beat,
                Beat::GradeEnd(_, "satisfied" | "failed" | "max_iterations_reached")
            );
        }
        self.right_code = code;
        self.tell();
    }

    fn tell(&mut self) {
        (self.log, self.states) = match self.provider {
            Provider::Vetta => vetta::tell(&self.beats),
            Provider::Claude => claude::tell(&self.beats),
        };
    }

    pub fn logged(&self) -> &[(Instant, Value)] {
        &self.log[..self.log.partition_point(|(at, _)| *at <= Instant::now())]
    }

    /// The session as a replica up to eight seconds behind shows it.
    pub fn read(&mut self) -> Value {
        let lag = Duration::from_millis(if self.random.u8(..3) == 0 {
            self.random.u64(..8000)
        } else {
            0
        });
        let known = self.states[1..].partition_point(|(at, _)| *at + lag <= Instant::now());
        self.states[known].1.clone()
    }
}

/// A log and the states of a session, as they are told.
pub struct Telling {
    pub at: Instant,
    pub session: Value,
    pub log: Vec<(Instant, Value)>,
    pub states: Vec<(Instant, Value)>,
}

impl Telling {
    pub fn of(
        session: Value,
        beats: &[(Instant, Beat)],
        mut tell: impl FnMut(&mut Self, Beat),
    ) -> Told {
        let at = Instant::now();
        let mut telling =
            Self { at, states: vec![(at, session.clone())], session, log: Vec::new() };
        for (at, beat) in beats {
            telling.at = *at;
            tell(&mut telling, *beat);
            telling.states.push((*at, telling.session.clone()));
        }
        (telling.log, telling.states)
    }

    pub fn active(&mut self) -> &mut Value {
        self.session["outcome_evaluations"].as_array_mut().unwrap().last_mut().unwrap()
    }

    pub fn attach(&mut self, task: usize) {
        let entry = serde_json::json!({"outcome_id": format!("ocm_{task}"), "result": "pending"});
        self.session["outcome_evaluations"].as_array_mut().unwrap().push(entry);
    }
}

pub type Told = (Vec<(Instant, Value)>, Vec<(Instant, Value)>);
