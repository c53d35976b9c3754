//! The cells of a table of rates.

use super::exit_tone;
use crate::{
    model::{Exit, Tokens, exact_percent, excerpt, percent_beside},
    results::{Counts, TrialStatus},
    ui::doc::Cell,
};

/// The rate with its 95% interval.
pub fn rate_cell(rate: Option<f64>, interval: Option<[f64; 2]>, threshold: Option<f64>) -> Cell {
    Cell::maybe(rate.zip(interval).map(|(rate, [low, high])| {
        format!("{} ({:.0}-{:.0})", percent_beside(rate, threshold), low * 100.0, high * 100.0)
    }))
}

/// The passes, of the trials with a verdict.
pub fn share(counts: Counts) -> String {
    format!("{}/{}", counts.passed, counts.decided())
}

pub fn rounds_cell(mean: Option<f64>) -> Cell {
    Cell::maybe(mean.map(|rounds| format!("{rounds:.1}")))
}

pub fn exit_mark(exit: Exit) -> &'static str {
    match exit {
        Exit::Success => "✓",
        Exit::RubricNotMet | Exit::Regression => "✗",
        _ => "?",
    }
}

pub fn threshold_cell(threshold: f64, exit: Exit) -> Cell {
    Cell::whole(format!("{} {}", exit_mark(exit), exact_percent(threshold))).toned(exit_tone(exit))
}

pub fn undecided_cell(Counts { no_verdict, not_run, .. }: Counts) -> Cell {
    match not_run {
        0 => Cell::whole(no_verdict),
        _ => Cell::whole(format!("{no_verdict} (+{not_run} not run)")),
    }
}

/// A case's or a tag's name, which a dataset can make as long as any cell.
pub fn name_cell(name: &str) -> Cell {
    Cell::prose(excerpt(name, 60))
}

pub fn status_word(status: TrialStatus) -> &'static str {
    match status {
        TrialStatus::Passed => "passed",
        TrialStatus::Failed => "failed",
        TrialStatus::NoVerdict => "no verdict",
    }
}

/// None where nothing was counted, as with commands alone.
pub fn cost_fields(
    cost: Option<impl ToString>,
    tokens: Option<Tokens>,
) -> impl Iterator<Item = (&'static str, Cell)> {
    let cost = cost.map(Cell::prose).or(tokens.map(|_| Cell::whole("unknown")));
    [("cost", cost), ("tokens", tokens.map(Cell::prose))]
        .into_iter()
        .filter_map(|(label, cell)| Some((label, cell?)))
}
