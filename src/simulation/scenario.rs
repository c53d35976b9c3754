//! What happens to one session and when, in terms that belong to no provider.

use std::time::Duration;

use fastrand::Rng;
use tokio::time::Instant;

/// When Vetta says that a message is the platform's.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Marking {
    /// It is never listed as accepted, and completes like a user's.
    Never,
    WhenAccepted,
    WhenCompleted,
    WhenCompletedWithNoId,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Step {
    /// A new outcome, with its first task.
    Attach(usize),
    Accept(usize),
    Arrive(usize),
    /// The platform's message is accepted.
    Announce(Marking),
    /// It reaches the agent, which goes back to work.
    Notify(Marking),
    /// The turn ends with a background job out.
    JobStart,
    /// An idle that says nothing of jobs.
    BareIdle,
    JobEnd,
    Say,
    GradeStart(u64),
    GradeEnd(u64, &'static str),
    /// With Vetta's name for the stop reason.
    Stop(&'static str),
    /// The client stops the session.
    Cancel,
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
    pub steps: Vec<(Instant, Step)>,
    pub expected_code: u8,
    /// A client must have seen every event up to this moment.
    pub decided_at: Instant,
}

/// Who else sends the session a message.
#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    None,
    /// Perhaps another user, before the first turn is decided.
    Early,
    /// Perhaps another user, at any time.
    Any,
    /// The client itself will, later.
    Client,
}

/// Mostly short, and sometimes longer than the stall timeout.
pub fn pause(random: &mut Rng) -> Duration {
    let most = [1, 50, 2000, 2000, 20_000, 200_000][random.usize(..6)];
    Duration::from_millis(random.u64(..most))
}

impl Scenario {
    pub fn new() -> Self {
        Self { steps: Vec::new(), expected_code: u8::MAX, decided_at: Instant::now() }
    }

    /// Adds one turn, and perhaps another user's after it. Gives the time of the last message.
    pub fn add_first_turns(&mut self, random: &mut Rng, company: Company) -> Instant {
        let (now, has_second) = (
            Instant::now(),
            matches!(company, Company::Early | Company::Any) && random.u8(..3) == 0,
        );
        self.steps.push((now, Step::Attach(0)));
        self.add_turn(random, now, 0, company != Company::Client && !has_second);
        if !has_second {
            return now;
        }
        let is_queued = company == Company::Early || random.bool();
        let asked_at = if is_queued {
            now + (self.decided_at - now).mul_f64(random.f64() * 0.9)
        } else {
            self.ends_at() + pause(random)
        };
        let replaces_outcome = !is_queued && random.bool();
        self.add_later_turn(random, asked_at, replaces_outcome);
        asked_at
    }

    /// Nothing that was still to come happens. Only a verdict outlasts this.
    pub fn cancel(&mut self) {
        let now = Instant::now();
        self.steps.retain(|(at, _)| *at <= now);
        self.steps.push((now, Step::Cancel));
        if self.decided_at > now || ![0, 20, 21].contains(&self.expected_code) {
            (self.expected_code, self.decided_at) = (6, now);
        }
    }

    pub fn count(&self, is_wanted: impl Fn(Instant, Step) -> bool) -> usize {
        self.steps.iter().filter(|(at, step)| is_wanted(*at, *step)).count()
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
            let marked =
                [Marking::WhenAccepted, Marking::WhenCompleted, Marking::WhenCompletedWithNoId]
                    [random.usize(..3)];
            match random.u8(..12) {
                0 => steps.extend([Step::Announce(marked), Step::Say, Step::Notify(marked)]),
                1 => steps.extend([
                    Step::JobStart,
                    Step::BareIdle,
                    Step::JobEnd,
                    Step::Notify(marked),
                    Step::Say,
                ]),
                _ => {}
            }
            if round < revisions {
                let notes = if random.bool() { marked } else { Marking::Never };
                steps.extend([
                    Step::GradeStart(round),
                    Step::GradeEnd(round, "needs_revision"),
                    Step::Announce(notes),
                    Step::Notify(notes),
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
            // The platform acts on a result within nine seconds. Any other step can take minutes.
            let is_prompt =
                matches!(self.steps.last(), Some((_, Step::GradeEnd(..) | Step::JobEnd)));
            at += match step {
                Step::Arrive(_) => Duration::ZERO,
                Step::Notify(_) => Duration::from_millis(random.u64(..500)),
                _ if is_prompt => Duration::from_millis(random.u64(..9000)),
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
