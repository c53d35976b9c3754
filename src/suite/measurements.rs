//! The statistics, measured by seeded simulation. docs/statistics.md holds what the long runs print.

use fastrand::Rng;

use super::{
    Counts,
    TrialStatus::{Failed, Passed},
    compare::decide,
    fixtures,
    rule::Rates,
};
use crate::model::Exit;

/// Cases and trials for each.
const SIZES: [(usize, usize); 7] =
    [(1, 30), (5, 5), (10, 5), (10, 10), (20, 10), (50, 5), (50, 10)];

fn roll(random: &mut Rng, rate: f64, trials: usize) -> Counts {
    let passed = (0..trials).filter(|_| random.f64() < rate).count();
    Counts { passed, failed: trials - passed, ..Counts::default() }
}

/// How often `compare` finds a regression, where each case's rate is drawn from 60-100% and then drops.
fn alarm_rate((cases, repeat): (usize, usize), drop: f64, runs: usize) -> f64 {
    let mut random = Rng::with_seed(1);
    let mut is_alarm = || {
        let mut stratum = || {
            let rate = 0.6 + 0.4 * random.f64();
            (roll(&mut random, rate, repeat), roll(&mut random, rate - drop, repeat))
        };
        decide(&(0..cases).map(|_| stratum()).collect::<Vec<_>>()).0 == Exit::Regression
    };
    (0..runs).filter(|_| is_alarm()).count() as f64 / runs as f64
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
#[ignore = "prints the tables of docs/statistics.md"]
fn tables_for_the_docs() {
    for size @ (cases, repeat) in SIZES {
        let [equal, ten, twenty] =
            [0.0, 0.1, 0.2].map(|drop| alarm_rate(size, drop, 20_000) * 100.0);
        println!("| {cases} × {repeat} | {equal:.1}% | {ten:.0}% | {twenty:.0}% |");
        assert!(equal <= 5.0);
    }
    for rate in [1.0, 0.95, 0.8, 0.5] {
        let [alone, eight] =
            [1, 8].map(|concurrency| share_saved(rate, concurrency, 20_000) * 100.0);
        println!("| {:.0}% | {alone:.0}% | {eight:.0}% |", rate * 100.0);
    }
}
