//! A grader's test: its two error rates, and each verdict that was wrong.

use super::{
    rates::{cost_fields, rate_cell, threshold_cell, undecided_cell},
    suite::reasons,
};
use crate::{
    model::{SharedText, counted, exact_percent, excerpt},
    results::{CalibratedCase, CalibrationReport, ErrorRate, Trial, TrialStatus},
    ui::doc::{Block, Cell, Doc},
};

/// The JSON has the whole of each.
const TEXT_CHARACTERS: usize = 300;
const REASON_CHARACTERS: usize = 1000;

pub fn disagreements(report: &CalibrationReport) -> Doc {
    let (agreement, mut doc) = (&report.calibration, Doc::new());
    for rate in agreement.rates() {
        let cases = report.cases.iter().filter(|case| case.known.expect == rate.expect);
        doc.extend(cases.flat_map(disagreement));
    }
    let trials = report.cases.iter().flat_map(|case| &case.trials);
    doc.extend(reasons(
        "No verdict",
        trials.filter(|trial| trial.status == TrialStatus::NoVerdict),
    ));
    doc
}

/// On a terminal these come last, so that they stay on the screen after many disagreements.
pub fn figures(report: &CalibrationReport) -> Doc {
    let agreement = &report.calibration;
    let titles = ["WRONG VERDICTS", "TRIALS", "RATE (95%)", "CASES", "NO VERDICT", "ALLOWED"];
    let mut doc = vec![Block::table(&titles, agreement.rates().map(row))];
    let was_repeated = report.cases.iter().any(|case| case.counts.decided() > 1);
    let flips = match agreement.flipped_cases {
        0 if !was_repeated => "not tested; add --repeat 3 to see whether verdicts change".into(),
        count => format!("{count} of {}", counted(report.cases.len(), "case")),
    };
    doc.push(Block::fields(
        [
            ("kappa", Cell::maybe(agreement.kappa.map(|kappa| format!("{kappa:.2}")))),
            ("flipped", Cell::prose(flips)),
        ]
        .into_iter()
        .chain(cost_fields(report.cost, report.tokens)),
    ));
    doc
}

fn row(rate: &ErrorRate) -> Vec<Cell> {
    vec![
        Cell::whole(rate.name()),
        Cell::whole(format!("{}/{}", rate.wrong(), rate.counts.decided())),
        rate_cell(rate.error_rate, rate.interval, Some(rate.max_error_rate)),
        Cell::whole(rate.cases),
        undecided_cell(rate.counts),
        threshold_cell(rate.max_error_rate, rate.exit_shown()),
    ]
}

/// For a report with no tables.
pub fn rate_line(rate: &ErrorRate) -> String {
    format!(
        "{} of the answers that should {}: {}; {} may be at most {}",
        counted(rate.counts.total(), "trial"),
        rate.expect,
        rate.counts,
        rate.name(),
        exact_percent(rate.max_error_rate)
    )
}

fn disagreement(case: &CalibratedCase) -> Doc {
    let Some(first) = case.misses().next() else { return Doc::new() };
    let share = match case.counts.decided() {
        1 => String::new(),
        all => format!(" ({} of {all} trials)", case.misses().count()),
    };
    let text = |text: &str| match excerpt(text, TEXT_CHARACTERS) {
        text if text.is_empty() => Cell::whole("(blank)"),
        text => Cell::prose(text),
    };
    vec![
        Block::heading(format!("{}: {}{share}", case.known.expect.miss_name(), case.name)),
        Block::fields([
            ("task", text(&case.message.as_ref().map(SharedText::get).unwrap_or_default())),
            ("answer", text(&case.known.answer)),
            ("grader", Cell::prose(graders_reason(first))),
        ]),
    ]
}

pub fn graders_reason(Trial { gate, .. }: &Trial) -> String {
    let explanation = excerpt(gate.explanation.as_deref().unwrap_or_default(), REASON_CHARACTERS);
    let unmet = gate.unmet();
    let unmet = unmet.map(|name| format!("Not met: {}", excerpt(name, TEXT_CHARACTERS)));
    let lines: Vec<_> =
        [explanation].into_iter().filter(|line| !line.is_empty()).chain(unmet).collect();
    if lines.is_empty() { "(it gave no reason)".into() } else { lines.join("\n") }
}
