//! What happens to one session and when, in terms that belong to no provider.

use std::time::Duration;

use fastrand::Rng;
use tokio::time::Instant;

/// The command that the client runs.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Command {
    Run,
    Wait,
    Send,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Step {
    /// A new outcome, with its first task.
    Attach(usize),
    Accept(usize),
    Arrive(usize),
    Revise,
    Say,
    GradeStart(u64),
    GradeEnd(u64, &'static str),
    /// With Vetta's name for the stop reason.
    Stop(&'static str),
    /// The platform fails the session.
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

pub struct Scenario {
    pub command: Command,
    pub steps: Vec<(Instant, Step)>,
    pub expected_code: u8,
    /// A client must have seen every event up to this moment.
    pub decided_at: Instant,
}

/// Mostly short, and sometimes longer than the stall timeout.
pub fn pause(random: &mut Rng) -> Duration {
    let most = [1, 50, 2000, 2000, 20_000, 200_000][random.usize(..6)];
    Duration::from_millis(random.u64(..most))
}

impl Scenario {
    pub fn new(command: Command) -> Self {
        Self { command, steps: Vec::new(), expected_code: u8::MAX, decided_at: Instant::now() }
    }

    /// Adds one turn, and perhaps another user's after it. Gives the time of the last message.
    ///
    /// `is_complete` says that the client will add no turn of its own later.
    pub fn add_first_turns(&mut self, random: &mut Rng, is_complete: bool) -> Instant {
        let (now, has_second) = (Instant::now(), is_complete && random.u8(..3) == 0);
        self.steps.push((now, Step::Attach(0)));
        self.add_turn(random, now, 0, is_complete && !has_second);
        if !has_second {
            return now;
        }
        // `run` may end with its own turn, unless the second message is queued by then.
        let is_queued = self.command == Command::Run || random.bool();
        let asked_at = if is_queued {
            now + (self.decided_at - now).mul_f64(random.f64() * 0.9)
        } else {
            self.ends_at() + pause(random)
        };
        let replaces_outcome = !is_queued && random.bool();
        self.add_later_turn(random, asked_at, replaces_outcome);
        asked_at
    }

    fn ends_at(&self) -> Instant {
        self.steps.last().map_or(Instant::now(), |(at, _)| *at)
    }

    pub fn add_later_turn(&mut self, random: &mut Rng, asked_at: Instant, replaces_outcome: bool) {
        let begins_at = asked_at.max(self.ends_at()) + Duration::from_millis(random.u64(..8000));
        let place = self.steps.partition_point(|(at, _)| *at <= asked_at);
        let step = if replaces_outcome { Step::Attach(1) } else { Step::Accept(1) };
        self.steps.insert(place, (asked_at, step));
        self.add_turn(random, begins_at, 1, true);
    }

    fn add_turn(&mut self, random: &mut Rng, mut at: Instant, task: usize, is_last: bool) {
        let (ending, code) = ENDINGS[random.usize(..if is_last { ENDINGS.len() } else { 8 })];
        let revisions = random.u64(..3);
        let mut steps = vec![Step::Arrive(task)];
        for round in 0..=revisions {
            steps.extend(vec![Step::Say; random.usize(1..4)]);
            if round < revisions {
                steps.extend([
                    Step::GradeStart(round),
                    Step::GradeEnd(round, "needs_revision"),
                    Step::Revise,
                ]);
            }
        }
        match ending {
            "platform_failure" => steps.push(Step::Fail),
            "ungraded" => steps.push(Step::Stop("end_turn")),
            "budget_paused" => steps.extend([
                Step::GradeStart(revisions),
                Step::GradeEnd(revisions, "interrupted"),
                Step::Stop(ending),
            ]),
            "error" | "awaiting_approval" | "interrupted" => steps.push(Step::Stop(ending)),
            result => steps.extend([
                Step::GradeStart(revisions),
                Step::GradeEnd(revisions, result),
                Step::Stop("end_turn"),
            ]),
        }
        let mut is_judged = false;
        for step in steps {
            // The step after a grade comes within nine seconds. Any other can take minutes.
            let follows_grade = matches!(self.steps.last(), Some((_, Step::GradeEnd(..))));
            at += match step {
                Step::Arrive(_) => Duration::ZERO,
                _ if follows_grade => Duration::from_millis(random.u64(..9000)),
                _ => pause(random) + Duration::from_millis(5),
            };
            self.steps.push((at, step));
            if !is_judged {
                self.decided_at = at;
            }
            is_judged |= matches!(
                step,
                Step::GradeEnd(_, "satisfied" | "failed" | "max_iterations_reached")
            );
        }
        self.expected_code = code;
    }
}
