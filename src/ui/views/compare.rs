//! Two runs of a suite side by side.

use super::rates::share;
use crate::{
    model::percent,
    suite::{Change, Comparison},
    ui::doc::{Block, Cell, Doc},
};

const MOVED_CASES: usize = 10;

fn points(change: f64) -> String {
    format!("{:+.1}", change * 100.0)
}

fn rate_row(name: &str, rate: &Change) -> Vec<Cell> {
    let change = format!(
        "{} points ({} to {})",
        points(rate.change),
        points(rate.interval[0]),
        points(rate.interval[1])
    );
    vec![
        Cell::prose(name),
        Cell::whole(percent(rate.old)),
        Cell::whole(percent(rate.new)),
        Cell::prose(change),
    ]
}

fn figure_row<T: ToString>(name: &str, figures: [Option<T>; 2]) -> Vec<Cell> {
    [Cell::prose(name)]
        .into_iter()
        .chain(figures.map(Cell::maybe))
        .chain([Cell::whole("")])
        .collect()
}

pub fn comparison(comparison: &Comparison) -> Doc {
    let Comparison { trials, rounds_per_pass: rounds, cost_per_pass: cost, .. } = comparison;
    let trials = [trials.old, trials.new];
    let mut rows = vec![
        figure_row("passed", trials.map(|counts| Some(share(counts)))),
        figure_row("no verdict", trials.map(|counts| Some(counts.undecided()))),
    ];
    rows.extend(comparison.pass_rate.iter().map(|rate| rate_row("pass rate", rate)));
    rows.extend(
        comparison.first_attempt_pass_rate.iter().map(|rate| rate_row("at first attempt", rate)),
    );
    rows.push(figure_row(
        "rounds for a pass",
        [rounds.old, rounds.new].map(|rounds| rounds.map(|rounds| format!("{rounds:.2}"))),
    ));
    rows.push(figure_row("cost for a pass", [cost.old, cost.new]));
    let mut doc = vec![Block::table(&["FIGURE", "OLD", "NEW", "CHANGE (95%)"], rows)];
    if !comparison.moved.is_empty() {
        let rows = comparison.moved.iter().take(MOVED_CASES).map(|case| {
            let (old, new) =
                (Cell::whole(share(case.counts.old)), Cell::whole(share(case.counts.new)));
            vec![Cell::prose(&case.name), old, new, Cell::whole(points(case.change))]
        });
        doc.extend([
            Block::heading("Cases that moved most"),
            Block::table(&["CASE", "OLD", "NEW", "POINTS"], rows),
        ]);
    }
    doc
}
