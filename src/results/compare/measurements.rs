//! The statistics, measured by seeded simulation. docs/statistics.md holds what the long runs print.

use fastrand::Rng;

use super::{
    regression::{Finding, Tests},
    stats,
};
use crate::{
    results::{
        Counts,
        TrialStatus::{Failed, Passed},
        rule::Rates,
        stats::Stratum,
    },
    suite::fixtures,
};

/// Cases and trials for each.
const SIZES: [(usize, usize); 10] = [
    (1, 30),
    (5, 5),
    (10, 5),
    (10, 10),
    (20, 10),
    (200, 1),
    (50, 5),
    (50, 10),
    (1000, 1),
    (100, 50),
];
const TAGS: usize = 5;

fn roll(random: &mut Rng, rate: f64, trials: usize) -> Counts {
    let passed = (0..trials).filter(|_| random.f64() < rate).count();
    Counts { passed, failed: trials - passed, ..Counts::default() }
}

/// The cases are dealt to five tags. Each case's old rate is drawn from 60-100%, and `change` gives
/// the new one from that and the tag.
fn two_runs(
    random: &mut Rng,
    (cases, repeat): (usize, usize),
    change: impl Fn(f64, usize) -> f64,
) -> Vec<Stratum> {
    let mut stratum = |case: usize| {
        let rate = 0.6 + 0.4 * random.f64();
        (roll(random, rate, repeat), roll(random, change(rate, case % TAGS), repeat))
    };
    (0..cases).map(&mut stratum).collect()
}

/// How often `compare` finds a regression: by both tests, and by the overall one alone.
fn alarm_rates(size: (usize, usize), change: impl Fn(f64, usize) -> f64, runs: usize) -> [f64; 2] {
    let (mut random, mut alarms) = (Rng::with_seed(1), [0, 0]);
    let tags: Vec<Vec<_>> =
        (0..TAGS.min(size.0)).map(|tag| (tag..size.0).step_by(TAGS).collect()).collect();
    for _ in 0..runs {
        let strata = two_runs(&mut random, size, &change);
        let tests = Tests::of(&strata, &tags);
        alarms[0] += usize::from(tests.finding(&strata, &tags) == Ok(Finding::Worse));
        alarms[1] += usize::from(tests.is_worse_overall());
    }
    alarms.map(|count| count as f64 / runs as f64)
}

fn alarm_rate(size: (usize, usize), drop: f64, runs: usize) -> f64 {
    alarm_rates(size, |rate, _| rate - drop, runs)[0]
}

/// The other four tags gain what the first loses, each case by the same share of its failures.
fn one_tag_falls(drop: f64) -> impl Fn(f64, usize) -> f64 {
    move |rate, tag| if tag == 0 { rate - drop } else { rate + (1.0 - rate) * drop / 0.8 }
}

/// The share of 10 cases × 10 trials that `--stop-early` never starts, where each case needs 80%.
fn share_saved(rate: f64, concurrency: usize, runs: usize) -> f64 {
    let (mut random, mut saved) = (Rng::with_seed(2), 0);
    for _ in 0..runs {
        let unrun = Counts { not_run: 10, ..Counts::default() };
        let mut rates = Rates::new(&fixtures::suite(&[(10, 1); 10]), [unrun; 10].into_iter());
        let mut ended = 0;
        while !rates.is_settled() {
            rates.end(ended % 10, if random.f64() < rate { Passed } else { Failed });
            ended += 1;
        }
        saved += 100_usize.saturating_sub(ended + concurrency - 1);
    }
    saved as f64 / (100 * runs) as f64
}

#[test]
fn equal_agents_seldom_raise_an_alarm_and_a_large_drop_mostly_does() {
    assert!(SIZES.iter().take(4).all(|size| alarm_rate(*size, 0.0, 1000) <= 0.05));
    assert!(alarm_rate((20, 10), 0.2, 200) > 0.95);
}

#[test]
fn a_tag_that_collapses_is_found_where_the_total_holds() {
    let [both, overall] = alarm_rates((200, 1), one_tag_falls(0.6), 200);
    assert!(both > 0.95 && overall < 0.1, "{both} {overall}");
}

#[test]
fn the_drop_that_is_called_detectable_is_found_four_times_in_five() {
    for size in [(10, 5), (20, 10), (200, 1)] {
        let drop = stats::detectable_drop(&two_runs(&mut Rng::with_seed(3), size, |rate, _| rate));
        let found = alarm_rate(size, drop.unwrap(), 400);
        assert!((0.7..0.92).contains(&found), "{size:?}: {drop:?} is found {found}");
    }
}

#[test]
#[ignore = "prints the tables of docs/statistics.md"]
fn tables_for_the_docs() {
    for size @ (cases, repeat) in SIZES {
        let [equal, ten, twenty] =
            [0.0, 0.1, 0.2].map(|drop| alarm_rate(size, drop, 20_000) * 100.0);
        let [thirty, sixty] = [0.3, 0.6].map(|drop| {
            let [both, overall] =
                alarm_rates(size, one_tag_falls(drop), 20_000).map(|rate| rate * 100.0);
            if cases < TAGS { String::new() } else { format!("{both:.0}% ({overall:.0}%)") }
        });
        println!(
            "| {cases} × {repeat} | {equal:.1}% | {ten:.0}% | {twenty:.0}% | {thirty} | {sixty} |"
        );
        assert!(equal <= 6.0);
    }
    for rate in [1.0, 0.95, 0.8, 0.5] {
        let [alone, eight] =
            [1, 8].map(|concurrency| share_saved(rate, concurrency, 20_000) * 100.0);
        println!("| {:.0}% | {alone:.0}% | {eight:.0}% |", rate * 100.0);
    }
}
