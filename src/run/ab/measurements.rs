//! The A/B test's errors and cost, measured by seeded simulation. docs/statistics.md holds what the
//! long run prints.

use std::collections::HashSet;

use fastrand::Rng;

use super::{ARMS, Rounds, Sequence};
use crate::{
    model::limits,
    results::{TrialStatus, ab::Answer},
    run::ledger::TrialId,
};

const CONCURRENCY: usize = 8;

#[derive(Clone, Copy)]
struct Setting {
    cases: usize,
    /// The whole drop lies in cases that go from always to never passing.
    is_concentrated: bool,
    /// Old rates are drawn from here up to 100%.
    lowest_rate: f64,
    /// How long a failure takes, where a pass takes 1.
    failure_time: f64,
    /// The share of trials with no verdict.
    missing: f64,
    /// Where a verdict is missing, it would have been a failure.
    hides_failures: bool,
}

const USUAL: Setting = Setting {
    cases: 20,
    is_concentrated: false,
    lowest_rate: 0.6,
    failure_time: 1.0,
    missing: 0.0,
    hides_failures: false,
};
const SETTINGS: [(&str, Setting); 9] = [
    ("20 cases", USUAL),
    ("1 case", Setting { cases: 1, ..USUAL }),
    ("1,000 cases", Setting { cases: 1000, ..USUAL }),
    ("Whole cases break", Setting { is_concentrated: true, ..USUAL }),
    (
        "Whole cases break, of 1,000 that always passed",
        Setting { cases: 1000, is_concentrated: true, lowest_rate: 1.0, ..USUAL },
    ),
    ("Failures take 10 times as long", Setting { failure_time: 10.0, ..USUAL }),
    ("Passes take 10 times as long", Setting { failure_time: 0.1, ..USUAL }),
    ("5% have no verdict", Setting { missing: 0.05, ..USUAL }),
    (
        "5% have no verdict, all of them failures",
        Setting { missing: 0.05, hides_failures: true, ..USUAL },
    ),
];

impl Setting {
    /// Each case's old and new pass rate.
    fn rates(self, random: &mut Rng, drop: f64) -> Vec<[f64; 2]> {
        let broken = (drop * self.cases as f64).round() as usize;
        let rates = |case| match (
            self.lowest_rate + (1.0 - self.lowest_rate) * random.f64(),
            self.is_concentrated,
        ) {
            (_, true) if case < broken => [1.0, 0.0],
            (rate, true) => [rate, rate],
            (rate, false) => [rate, rate - drop],
        };
        (0..self.cases).map(rates).collect()
    }

    /// A trial's status, and how long it takes.
    fn trial(self, random: &mut Rng, rate: f64) -> (TrialStatus, f64) {
        let roll = random.f64();
        let is_missing = if self.hides_failures {
            roll >= rate.max(1.0 - self.missing)
        } else {
            random.f64() < self.missing
        };
        let time = (0.5 + random.f64()) * if roll < rate { 1.0 } else { self.failure_time };
        match roll < rate {
            _ if is_missing => (TrialStatus::NoVerdict, time),
            true => (TrialStatus::Passed, time),
            false => (TrialStatus::Failed, time),
        }
    }

    fn play(self, random: &mut Rng, drop: f64) -> Play {
        let rates = self.rates(random, drop);
        let rounds = Rounds::new((0..self.cases).collect(), random.u64(..));
        let mut test = Sequence::new("0.1".parse().unwrap(), rounds, limits::TRIALS / 2);
        let (mut now, mut started) = (0.0, HashSet::new());
        let mut running: Vec<(f64, TrialId, TrialStatus)> = Vec::new();
        while test.evidence.answer().is_none() {
            while running.len() < CONCURRENCY
                && let Some(id) = test.next(|id| !started.contains(&id), false)
            {
                let (status, time) =
                    self.trial(random, rates[id.case][usize::from(id.arm == ARMS.new)]);
                started.insert(id);
                running.push((now + time, id, status));
            }
            running.sort_by(|a, b| b.0.total_cmp(&a.0));
            let Some((at, id, status)) = running.pop() else { break };
            now = at;
            test.end(id, status);
        }
        Play { answer: test.evidence.answer(), pairs: test.evidence.pairs, sessions: started.len() }
    }

    fn measure(self, drop: f64, runs: usize) -> Cell {
        let mut random = Rng::with_seed(1);
        let plays: Vec<_> = (0..runs).map(|_| self.play(&mut random, drop)).collect();
        let mean =
            |of: &dyn Fn(&Play) -> usize| plays.iter().map(of).sum::<usize>() as f64 / runs as f64;
        let wrong = if drop == 0.0 { Answer::Worse } else { Answer::NotWorse };
        Cell {
            wrong: mean(&|play| usize::from(play.answer == Some(wrong))),
            sessions: mean(&|play| play.sessions),
            undecided: [800, 2000].map(|limit| mean(&|play| usize::from(play.pairs * 2 > limit))),
        }
    }
}

struct Play {
    answer: Option<Answer>,
    pairs: usize,
    /// With those in flight at the answer.
    sessions: usize,
}

#[derive(Debug)]
struct Cell {
    wrong: f64,
    sessions: f64,
    /// Under `--max-trials` 800 and 2,000.
    undecided: [f64; 2],
}

/// The fewest sessions with which a test of fixed size errs no more than this, with no drop and with
/// one of 10 points. It says "worse" if the old side passed more trials by some threshold.
fn smallest_fixed_design(errors: [f64; 2], runs: usize) -> usize {
    let mut random = Rng::with_seed(2);
    let mut worlds = [0.0, 0.1].map(|drop| {
        let run = |_| {
            (
                USUAL.rates(&mut random, drop),
                Rounds::new((0..USUAL.cases).collect(), random.u64(..)),
                0,
            )
        };
        Vec::from_iter((0..runs).map(run))
    });
    let is_enough = |_: &usize| {
        let [equal, worse] = worlds.each_mut().map(|runs| {
            let mut leads = Vec::from_iter(runs.iter_mut().map(|(rates, rounds, lead)| {
                let [old, new] = rates[rounds.draw().0].map(|rate| i32::from(random.f64() < rate));
                *lead += old - new;
                *lead
            }));
            leads.sort_unstable();
            leads
        });
        let [false_reds, false_greens] = errors.map(|share| (share * runs as f64) as usize);
        equal[runs - 1 - false_reds] < worse[false_greens]
    };
    2 * (1..).find(is_enough).unwrap()
}

#[test]
fn it_seldom_errs_in_any_setting() {
    for (name, setting) in SETTINGS.into_iter().filter(|(_, setting)| setting.missing == 0.0) {
        let cells = [0.0, 0.1].map(|drop| setting.measure(drop, 100));
        assert!(
            cells.iter().all(|cell| cell.wrong <= 0.1 && cell.sessions < 520.0),
            "{name}: {cells:?}"
        );
    }
}

#[test]
#[ignore = "prints the tables of docs/statistics.md"]
fn tables_for_the_docs() {
    const RUNS: usize = 20_000;
    let mut all = Vec::new();
    for (name, setting) in SETTINGS {
        let cells = [0.0, 0.1, 0.2].map(|drop| setting.measure(drop, RUNS));
        let shown = cells.each_ref().map(|Cell { wrong, sessions, undecided: [soon, late] }| {
            format!(
                "{:.2}% | {sessions:.0} | {:.1}%, {:.1}%",
                wrong * 100.0,
                soon * 100.0,
                late * 100.0
            )
        });
        println!("| {name} | {} |", shown.join(" | "));
        all.push(cells);
    }
    for errors in [[all[0][0].wrong, all[0][1].wrong], [0.05, 0.05]] {
        println!(
            "a fixed design with the errors {errors:?}: {} sessions",
            smallest_fixed_design(errors, RUNS)
        );
    }
    assert!(
        all.iter().all(|cells| cells
            .iter()
            .zip([0.05, 0.05, 0.005])
            .all(|(cell, most)| cell.wrong <= most))
    );
    assert!(all[0].iter().zip([440.0, 480.0, 200.0]).all(|(cell, most)| cell.sessions <= most));
}
