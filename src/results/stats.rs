//! Intervals for rates, a grader's agreement, and the exact test that compares two runs case by case.

use super::Counts;

/// The standard normal quantile for a two-sided 95% interval.
const Z: f64 = 1.959_963_984_540_054;

/// One case in the old run and in the new.
pub type Stratum = (Counts, Counts);

/// Wilson's score interval.
pub fn wilson(rate: f64, trials: f64) -> [f64; 2] {
    let widening = Z * Z / trials;
    let centre = (rate + widening / 2.0) / (1.0 + widening);
    let half =
        Z * (rate * (1.0 - rate) / trials + widening / trials / 4.0).sqrt() / (1.0 + widening);
    [if rate <= 0.0 { 0.0 } else { centre - half }, if rate >= 1.0 { 1.0 } else { centre + half }]
}

/// Wilson's interval for a rate over all trials, with each case as one observation, since repeats
/// of a case are not independent. `sizes` are the cases' trials; uneven ones count for less (Kish).
pub fn wilson_over_cases(rate: f64, sizes: impl Iterator<Item = usize>) -> [f64; 2] {
    let (sum, squares) =
        sizes.fold((0, 0), |(sum, squares), size| (sum + size, squares + size * size));
    wilson(rate, (sum * sum) as f64 / squares as f64)
}

/// The one-sided Clopper-Pearson bound: the rate at which this many or more have only this `chance`.
pub fn least_rate(count: usize, trials: usize, chance: f64) -> f64 {
    let ways: f64 = (0..count).map(|i| ((trials - i) as f64 / (i + 1) as f64).ln()).sum();
    let tail = |rate: f64| {
        let first =
            (ways + count as f64 * rate.ln() + (trials - count) as f64 * (-rate).ln_1p()).exp();
        let others = (count..trials).scan(first, |term, k| {
            *term *= (trials - k) as f64 / (k + 1) as f64 * rate / (1.0 - rate);
            Some(*term).filter(|term| *term > 1e-18)
        });
        first + others.sum::<f64>()
    };
    let (mut low, mut high) = (0.0, count as f64 / trials.max(1) as f64);
    while high - low > 1e-12 {
        let middle = (low + high) / 2.0;
        *(if tail(middle) < chance { &mut low } else { &mut high }) = middle;
    }
    low
}

/// Cohen's kappa, from the verdicts on the answers that should pass and on those that should fail.
/// `None` where chance alone would agree every time.
pub fn kappa(good: Counts, bad: Counts) -> Option<f64> {
    let beyond_chance = (good.passed * bad.failed) as f64 - (good.failed * bad.passed) as f64;
    let room =
        good.decided() * (good.failed + bad.failed) + bad.decided() * (good.passed + bad.passed);
    (room > 0).then(|| 2.0 * beyond_chance / room as f64)
}

struct LogFactorials(Vec<f64>);

impl LogFactorials {
    fn for_strata(strata: &[Stratum]) -> Self {
        let most =
            strata.iter().map(|(old, new)| old.decided() + new.decided()).max().unwrap_or_default();
        let sums = (0..=most).scan(0.0, |sum, n| {
            *sum += (n.max(1) as f64).ln();
            Some(*sum)
        });
        Self(sums.collect())
    }

    fn choose(&self, n: usize, k: usize) -> f64 {
        self.0[n] - self.0[k] - self.0[n - k]
    }
}

/// The chance that the new run has this few passes or fewer if, within each case, the two agents
/// are alike: the exact form of the Cochran-Mantel-Haenszel test, one-sided.
pub fn p_worse(strata: &[Stratum]) -> f64 {
    let logs = LogFactorials::for_strata(strata);
    // `chances[i]` is that of `least + i` passes.
    let (mut chances, mut least, mut observed) = (vec![1.0], 0, 0);
    for (old, new) in strata {
        let (passes, failures, drawn) =
            (old.passed + new.passed, old.failed + new.failed, new.decided());
        let fewest = drawn.saturating_sub(failures);
        if fewest == drawn.min(passes) {
            continue;
        }
        let chance = |k| {
            (logs.choose(passes, k) + logs.choose(failures, drawn - k)
                - logs.choose(passes + failures, drawn))
            .exp()
        };
        let mut own: Vec<_> = (fewest..=drawn.min(passes)).map(chance).collect();
        least += fewest + trim_tails(&mut own);
        let mut joint = vec![0.0; chances.len() + own.len() - 1];
        for (more, a) in own.iter().enumerate() {
            joint[more..].iter_mut().zip(&chances).for_each(|(sum, b)| *sum += a * b);
        }
        least += trim_tails(&mut joint);
        (chances, observed) = (joint, observed + new.passed);
    }
    chances
        .iter()
        .take((observed + 1).saturating_sub(least))
        .fold(0.0, |sum, chance| sum + chance)
        .min(1.0)
}

/// Drops chances too small to matter, which would make a large suite quadratic. Says how many were
/// at the start.
fn trim_tails(chances: &mut Vec<f64>) -> usize {
    let matters = |chance: &f64| *chance > 1e-100;
    chances.truncate(chances.iter().rposition(matters).map_or(1, |last| last + 1));
    chances.drain(..chances.iter().position(matters).unwrap_or_default()).len()
}

/// The smallest p-value that these sizes allow: every old trial passes and every new one fails.
pub fn least_p(strata: &[Stratum]) -> f64 {
    let logs = LogFactorials::for_strata(strata);
    (-strata
        .iter()
        .map(|(old, new)| logs.choose(old.decided() + new.decided(), new.decided()))
        .sum::<f64>())
    .exp()
}

/// The drop that the overall test finds four times in five, by the normal approximation with a
/// continuity correction. `None` if not even a drop to zero is found that often.
pub fn detectable_drop(strata: &[Stratum]) -> Option<f64> {
    // The normal quantiles of 95% and 80%.
    let (level, power) = (1.644_853_626_951_472, 0.841_621_233_572_914);
    let (rate, _, _) = change(strata)?;
    let size =
        |pick: fn(&Stratum) -> Counts| strata.iter().map(pick).sum::<Counts>().decided() as f64;
    let (old, new) = (size(|pair| pair.0), size(|pair| pair.1));
    let error = |a: f64, b: f64| (a * (1.0 - a) / old + b * (1.0 - b) / new).sqrt();
    let is_found = |drop: &f64| {
        let pooled = rate - drop * new / (old + new);
        *drop
            >= level * error(pooled, pooled)
                + power * error(rate, rate - drop)
                + (1.0 / old + 1.0 / new) / 2.0
    };
    (1..=1000)
        .map(|thousandths| f64::from(thousandths) / 1000.0)
        .take_while(|drop| *drop <= rate)
        .find(is_found)
}

/// The old and the new pass rate, with the cases weighted alike in both (Mantel-Haenszel), and
/// Newcombe's 95% interval for new less old.
pub fn change(strata: &[Stratum]) -> Option<(f64, f64, [f64; 2])> {
    let shared: Vec<_> =
        strata.iter().filter(|(old, new)| old.decided() > 0 && new.decided() > 0).collect();
    let weight = |(old, new): &Stratum| {
        (old.decided() * new.decided()) as f64 / (old.decided() + new.decided()) as f64
    };
    let total: f64 = shared.iter().map(|stratum| weight(stratum)).sum();
    let side = |pick: fn(&Stratum) -> Counts| {
        let (mut rate, mut spread) = (0.0, 0.0);
        for stratum in &shared {
            let (share, counts) = (weight(stratum), pick(stratum));
            rate += share * counts.pass_rate().unwrap_or_default();
            spread += share * share / counts.decided() as f64;
        }
        (rate / total, wilson(rate / total, total * total / spread))
    };
    let ((old, [old_low, old_high]), (new, [new_low, new_high])) =
        (side(|pair| pair.0), side(|pair| pair.1));
    let interval = [
        new - old - (new - new_low).hypot(old_high - old),
        new - old + (new_high - new).hypot(old - old_low),
    ];
    (!shared.is_empty()).then_some((old, new, interval))
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Deserialize)]
    struct Reference {
        wilson: Vec<(usize, usize, [f64; 2])>,
        exact: Vec<(Vec<[usize; 4]>, f64)>,
        newcombe: Vec<(Vec<[usize; 4]>, [f64; 2])>,
        kappa: Vec<([usize; 4], Option<f64>)>,
    }

    fn strata(rows: &[[usize; 4]]) -> Vec<Stratum> {
        let counts = |passed, failed| Counts { passed, failed, ..Counts::default() };
        rows.iter().map(|[a, b, c, d]| (counts(*a, *b), counts(*c, *d))).collect()
    }

    #[test]
    fn the_figures_agree_with_scipy_and_statsmodels() {
        let reference: Reference =
            serde_json::from_str(include_str!("../../tests/data/statistics.json")).unwrap();
        let near =
            |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]).abs() < 1e-9 && (a[1] - b[1]).abs() < 1e-9;
        assert!(
            reference.wilson.len() > 20
                && reference.exact.len() > 20
                && reference.newcombe.len() > 20
                && reference.kappa.len() > 20
        );
        for (passed, trials, interval) in reference.wilson {
            assert!(
                near(wilson(passed as f64 / trials as f64, trials as f64), interval),
                "{passed}/{trials}"
            );
        }
        for (rows, p) in reference.exact {
            assert!((p_worse(&strata(&rows)) / p - 1.0).abs() < 1e-8, "{rows:?}");
        }
        for (table, expected) in reference.kappa {
            let (good, bad) = strata(&[table])[0];
            let rounded = |kappa: Option<f64>| kappa.map(|kappa| (kappa * 1e9).round());
            assert_eq!(rounded(kappa(good, bad)), rounded(expected), "{table:?}");
        }
        for (rows, interval) in reference.newcombe {
            assert!(near(change(&strata(&rows)).unwrap().2, interval), "{rows:?}");
        }
    }

    #[test]
    fn repeats_of_the_same_cases_do_not_narrow_an_interval() {
        assert_eq!(wilson_over_cases(0.2, [7; 10].into_iter()), wilson(0.2, 10.0));
        assert!(wilson_over_cases(0.2, [1, 1, 50].into_iter())[1] > wilson(0.2, 2.0)[1]);
    }
}
