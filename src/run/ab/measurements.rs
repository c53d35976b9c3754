//! The A/B test's errors and cost, measured by seeded simulation. docs/statistics.md holds what the
//! long run prints.

use fastrand::Rng;

use super::{
    Rounds,
    population::{Change, Setting, USUAL},
};
use crate::results::ab::Answer;

const SETTINGS: [(&str, Setting); 14] = [
    ("20 cases in 10 tags", USUAL),
    ("No tags", Setting { tags: 0, ..USUAL }),
    ("20 tags", Setting { tags: 20, ..USUAL }),
    ("1 case", Setting { cases: 1, tags: 0, ..USUAL }),
    ("1,000 cases", Setting { cases: 1000, ..USUAL }),
    ("Whole cases break", Setting { is_concentrated: true, ..USUAL }),
    (
        "Whole cases break, of 1,000 that always passed",
        Setting { cases: 1000, is_concentrated: true, lowest_rate: 1.0, ..USUAL },
    ),
    ("Failures take 10 times as long", Setting { failure_time: 10.0, ..USUAL }),
    ("Passes take 10 times as long", Setting { failure_time: 0.1, ..USUAL }),
    ("5% time out, all of which would have failed", Setting { timeouts: [0.25, 0.0], ..USUAL }),
    ("5% time out, on top of the failures", Setting { timeouts: [0.05; 2], ..USUAL }),
    ("5% never begin", Setting { never_begin: 0.05, ..USUAL }),
    ("5% begin and get no verdict", Setting { missing: 0.05, ..USUAL }),
    ("2,000 stored trials", Setting { stored: Some(100), ..USUAL }),
];
const CHANGES: [Change; 4] =
    [Change::Drop(0.0), Change::Drop(0.1), Change::Drop(0.2), Change::OneTag];

#[derive(Debug)]
struct Cell {
    wrong: f64,
    sessions: f64,
    /// Under `--max-trials` 800 and 2,000.
    undecided: [f64; 2],
}

fn wrong_answer(change: Change) -> Option<Answer> {
    Some(if change == Change::Drop(0.0) { Answer::Worse } else { Answer::NotWorse })
}

/// Each run has cases of its own, and a stored baseline of its own unless that is refused.
fn measure(setting: Setting, change: Change, runs: usize) -> Cell {
    let mut random = Rng::with_seed(1);
    let play = || {
        let rates = setting.rates(&mut random, change);
        Some(setting.play(&setting.tally(&mut random, &rates)?, &rates, &mut random))
    };
    let plays = Vec::from_iter(std::iter::repeat_with(play).take(runs).flatten());
    let share = |count: usize| count as f64 / plays.len() as f64;
    Cell {
        wrong: share(plays.iter().filter(|play| play.answer == wrong_answer(change)).count()),
        sessions: share(plays.iter().map(|play| play.sessions).sum()),
        undecided: [800, 2000].map(|limit| {
            share(plays.iter().filter(|play| play.answer.is_none() || play.needed > limit).count())
        }),
    }
}

/// How many baselines are refused, and the share of wrong answers against each other one, in order.
fn errors_by_baseline(setting: Setting, change: Change, baselines: usize) -> (usize, Vec<f64>) {
    let mut random = Rng::with_seed(3);
    let errors = || {
        let rates = setting.rates(&mut random, change);
        let tally = setting.tally(&mut random, &rates)?;
        let mut wrong = |tests| {
            let is_wrong = |_: &usize| {
                setting.play(&tally, &rates, &mut random).answer == wrong_answer(change)
            };
            (0..tests).filter(is_wrong).count() as f64 / tests as f64
        };
        // Only the worst baselines matter, so only those that look bad get enough tests to be sure.
        Some(match wrong(60) {
            few @ ..0.03 => few,
            _ => wrong(1000),
        })
    };
    let mut errors = Vec::from_iter(std::iter::repeat_with(errors).take(baselines).flatten());
    errors.sort_by(f64::total_cmp);
    (baselines - errors.len(), errors)
}

/// The fewest sessions with which a test of fixed size errs no more than this, with no drop and with
/// one of 10 points. It says "worse" if the old side passed more trials by some threshold.
fn smallest_fixed_design(errors: [f64; 2], runs: usize) -> usize {
    let mut random = Rng::with_seed(2);
    let mut worlds = [0.0, 0.1].map(|drop| {
        let run = |_| {
            (
                USUAL.rates(&mut random, Change::Drop(drop)),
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
        let cells = [Change::Drop(0.0), Change::Drop(0.1), Change::OneTag]
            .map(|change| setting.applies(change).then(|| measure(setting, change, 60)));
        assert!(
            cells.iter().flatten().all(|cell| cell.wrong <= 0.12 && cell.sessions < 600.0),
            "{name}: {cells:?}"
        );
    }
}

#[test]
#[ignore = "prints the tables of docs/statistics.md"]
fn tables_for_the_docs() {
    const RUNS: usize = 20_000;
    let all = SETTINGS.map(|(name, setting)| {
        let cells =
            CHANGES.map(|change| setting.applies(change).then(|| measure(setting, change, RUNS)));
        let shown =
            cells.iter().flatten().map(|Cell { wrong, sessions, undecided: [soon, late] }| {
                format!(
                    "{sessions:.0} ({:.2}%) | {:.1}%, {:.1}%",
                    wrong * 100.0,
                    soon * 100.0,
                    late * 100.0
                )
            });
        println!("| {name} | {} |", Vec::from_iter(shown).join(" | "));
        Vec::from_iter(cells.into_iter().flatten())
    });
    for errors in [[all[1][0].wrong, all[1][1].wrong], [0.05, 0.05]] {
        println!(
            "a fixed design with the errors {errors:?}: {} sessions",
            smallest_fixed_design(errors, RUNS)
        );
    }
    assert!(all.iter().all(|cells| {
        cells.iter().zip([0.06, 0.05, 0.005, 0.01]).all(|(cell, most)| cell.wrong <= most)
    }));
    for (row, most) in [(0, 400.0), (9, 430.0), (11, 430.0), (13, 230.0)] {
        assert!(all[row][0].sessions <= most, "{}", SETTINGS[row].0);
    }
}

#[test]
#[ignore = "prints the table of stored baselines in docs/statistics.md"]
fn tables_for_the_docs_on_baselines() {
    const BASELINES: usize = 1000;
    for rounds in [25, 50, 75, 100, 250] {
        let setting = Setting { stored: Some(rounds), ..USUAL };
        let sessions = measure(setting, Change::Drop(0.0), 5000).sessions;
        let [(refused, reds), (_, greens)] =
            [0.0, 0.1].map(|drop| errors_by_baseline(setting, Change::Drop(drop), BASELINES));
        let [red, green] = [reds, greens].map(|errors| errors[errors.len() * 99 / 100] * 100.0);
        println!(
            "| {} | {refused} of {BASELINES} refused | {sessions:.0} | {red:.1}% | {green:.1}% |",
            rounds * USUAL.cases
        );
        assert!(red <= 6.0 && green <= 5.0);
    }
}
