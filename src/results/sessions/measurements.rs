//! How often `--fail-if-worse` raises an alarm, in seeded simulations of a job that keeps looking.

use fastrand::Rng;

use super::{ListedSession, SessionResult, VersionFinding, VersionTest};
use crate::model::SessionVerdict::{self, Failed, NoVerdict, Open, Passed};

const LOOK_EVERY: usize = 5;
const SIZES: [usize; 4] = [50, 100, 200, 1000];

pub fn session(version: u64, outcome: &str, verdict: SessionVerdict) -> ListedSession {
    let result = SessionResult {
        verdict,
        outcome: outcome.parse().ok(),
        is_unread: false,
        ..SessionResult::unread(None)
    };
    ListedSession {
        id: "ses_1".parse().unwrap(),
        agent: "agt_1".into(),
        version: Some(version),
        day: None,
        tag: None,
        result: Some(result),
    }
}

#[derive(Clone, Copy)]
struct Traffic {
    /// For each outcome, its pass rate and its share of the old and of the new version's sessions.
    outcomes: &'static [(f64, [f64; 2])],
    /// Whether the sessions show their outcome, as they do not on Claude.
    shows_outcomes: bool,
    no_verdict: f64,
    /// A pass and a failure stay open for up to this many later sessions.
    open_for: [usize; 2],
    /// Every 50 sessions, all rates move to a new level, up to this far from their own.
    swing: f64,
}

const ONE: Traffic = Traffic {
    outcomes: &[(0.9, [1.0; 2])],
    shows_outcomes: true,
    no_verdict: 0.0,
    open_for: [0; 2],
    swing: 0.0,
};
const FIVE: Traffic = Traffic {
    outcomes: &[
        (0.9, [0.4; 2]),
        (0.8, [0.3; 2]),
        (0.95, [0.15; 2]),
        (0.6, [0.1; 2]),
        (0.5, [0.05; 2]),
    ],
    ..ONE
};
const HARDER: Traffic = Traffic { outcomes: &[(0.95, [0.8, 0.4]), (0.6, [0.2, 0.6])], ..ONE };
const UNFINISHED: Traffic = Traffic { no_verdict: 0.05, open_for: [10, 40], ..FIVE };

impl Traffic {
    /// How many sessions the new version had at the first alarm, if that came within `most`.
    fn first_alarm(self, drop: f64, most: usize, random: &mut Rng) -> Option<usize> {
        let (before, mut level) = (most + most / 2, 0.0);
        let (mut sessions, mut ends) = (Vec::new(), Vec::new());
        for time in 0..before + most {
            let (side, mut draw) = (usize::from(time >= before), random.f64());
            let is_drawn = |(_, shares): &(f64, [f64; 2])| {
                draw -= shares[side];
                draw < 0.0
            };
            let outcome = self.outcomes.iter().position(is_drawn).unwrap_or_default();
            if time.is_multiple_of(50) {
                level = self.swing * (random.f64() * 2.0 - 1.0);
            }
            let has_passed = random.f64() < self.outcomes[outcome].0 + level - drop * side as f64;
            let verdict = if random.f64() < self.no_verdict {
                NoVerdict
            } else if has_passed {
                Passed
            } else {
                Failed
            };
            let name = if self.shows_outcomes { ["a", "b", "c", "d", "e"][outcome] } else { "" };
            sessions.push(session(side as u64 + 1, name, Open));
            ends.push((
                time + random.usize(..=self.open_for[usize::from(!has_passed)]),
                time,
                verdict,
            ));
        }
        sessions.reverse();
        ends.sort_by_key(|(end, ..)| *end);
        let (all, mut ends) = (sessions.len(), ends.into_iter().peekable());
        (LOOK_EVERY..=most).step_by(LOOK_EVERY).find(|count| {
            while let Some((_, time, verdict)) = ends.next_if(|(end, ..)| *end < before + count) {
                sessions[all - 1 - time].result.as_mut().unwrap().verdict = verdict;
            }
            VersionTest::of(&sessions[most - count..], &[]).finding == VersionFinding::Worse
        })
    }

    /// The share of jobs that had raised an alarm by each of `sizes`, the largest last.
    fn alarms<const N: usize>(self, drop: f64, sizes: [usize; N], runs: usize) -> [f64; N] {
        let mut random = Rng::with_seed(1);
        let firsts = Vec::from_iter(
            (0..runs).filter_map(|_| self.first_alarm(drop, sizes[N - 1], &mut random)),
        );
        sizes.map(|size| firsts.iter().filter(|first| **first <= size).count() as f64 / runs as f64)
    }
}

#[test]
fn equal_versions_seldom_raise_an_alarm_and_a_large_drop_mostly_does() {
    for traffic in [UNFINISHED, HARDER] {
        assert!(traffic.alarms(0.0, [100], 500)[0] <= 0.05);
    }
    assert!(FIVE.alarms(0.2, [200], 100)[0] > 0.9);
    assert!(Traffic { shows_outcomes: false, ..HARDER }.alarms(0.0, [100], 100)[0] > 0.3);
}

#[test]
#[ignore = "prints the tables of docs/statistics.md"]
fn tables_for_the_docs() {
    for (name, traffic, is_steady) in [
        ("One outcome", ONE, true),
        (
            "One outcome that passes half the time",
            Traffic { outcomes: &[(0.5, [1.0; 2])], ..ONE },
            true,
        ),
        ("Five outcomes", FIVE, true),
        ("Five outcomes, on Claude", Traffic { shows_outcomes: false, ..FIVE }, true),
        ("Five outcomes, with unfinished sessions", UNFINISHED, true),
        ("The new version gets harder work", HARDER, true),
        ("The same on Claude", Traffic { shows_outcomes: false, ..HARDER }, false),
        ("Five outcomes whose rates swing", Traffic { swing: 0.1, ..FIVE }, false),
    ] {
        let [equal] = traffic.alarms(0.0, [1000], 10_000);
        let [ten, twenty] = [0.1, 0.2].map(|drop| {
            traffic
                .alarms(drop, SIZES, 10_000)
                .map(|share| format!("{:.0}%", share * 100.0))
                .join(", ")
        });
        println!("| {name} | {:.1}% | {ten} | {twenty} |", equal * 100.0);
        assert!(equal <= 0.05 || !is_steady);
    }
}
