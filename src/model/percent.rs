//! Rates as percentages that never read as something they are not.

/// Closer than this, two rates are the same one written in binary.
const SAME: f64 = 1e-11;
const MOST_DECIMALS: usize = 9;

/// 99.96% does not read as perfect, nor 0.04% as none.
pub fn percent(rate: f64) -> String {
    percent_beside(rate, None)
}

/// With as many decimals as it takes to show on which side of the threshold it lies.
pub fn percent_beside(rate: f64, threshold: Option<f64>) -> String {
    let side = |rate: f64, mark: f64| ((rate - mark).abs() > SAME).then_some(rate > mark);
    let is_true = |decimals: &usize| {
        let shown: f64 = format!("{:.decimals$}", rate * 100.0).parse().unwrap_or_default();
        [0.0, 1.0]
            .into_iter()
            .chain(threshold)
            .all(|mark| side(shown / 100.0, mark) == side(rate, mark))
    };
    with_decimals(rate, (1..MOST_DECIMALS).find(is_true).unwrap_or(MOST_DECIMALS))
}

/// For a threshold, which is shown as the user wrote it.
pub fn exact_percent(rate: f64) -> String {
    with_decimals(rate, MOST_DECIMALS)
}

fn with_decimals(rate: f64, decimals: usize) -> String {
    format!(
        "{}%",
        format!("{:.decimals$}", rate * 100.0).trim_end_matches('0').trim_end_matches('.')
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_is_never_rounded_onto_its_threshold_or_past_it() {
        assert_eq!(
            [0.67, 0.667, 0.6667].map(|least| percent_beside(2.0 / 3.0, Some(least))),
            ["66.7%", "66.67%", "66.667%"]
        );
        assert_eq!(
            [0.0, 0.0004, 0.7, 0.9996, 1.0].map(percent),
            ["0%", "0.04%", "70%", "99.96%", "100%"]
        );
        let (mut random, read) = (fastrand::Rng::with_seed(6), |text: String| {
            text.replace('%', "").parse::<f64>().unwrap()
        });
        for _ in 0..5000 {
            let trials = random.usize(1..100_000);
            let passed = random.usize(..=trials);
            let least = (passed * 10_000 / trials + random.usize(..2)).min(10_000);
            let (rate, threshold) = (passed as f64 / trials as f64, least as f64 / 1e4);
            let shown = read(percent_beside(rate, Some(threshold)))
                .total_cmp(&read(exact_percent(threshold)));
            assert_eq!(
                shown,
                (passed * 10_000).cmp(&(least * trials)),
                "{passed}/{trials} {least}"
            );
        }
    }
}
