//! A suite before it runs, and after.

use super::exit_tone;
use crate::{
    gate::Gate,
    model::{Exit, Money},
    suite::{Counts, Suite, SuiteReport, Summary, Trial, TrialStatus},
    ui::{
        doc::{Block, Cell, Doc, Tone},
        text::counted,
    },
};

/// The JSON and the JUnit report have them all.
const REASONS_FOR_A_CASE: usize = 3;

pub fn percent(rate: f64) -> String {
    // 99.6% must not read as perfect, nor 0.4% as none.
    let is_near_an_end = (rate > 0.0 && rate < 0.01) || (rate > 0.99 && rate < 1.0);
    format!("{:.*}%", if is_near_an_end { 2 } else { 0 }, rate * 100.0)
}

pub fn plan(suite: &Suite, most_cost: Option<Money>) -> Doc {
    let rows = suite.selected().map(|case| {
        let needs = case
            .known
            .as_ref()
            .map_or(percent(case.min_pass_rate), |known| known.expect.to_string());
        let (trials, needs) = (Cell::whole(case.repeat), Cell::whole(needs));
        vec![
            Cell::prose(&case.name),
            trials,
            needs,
            Cell::maybe(case.launch.budget),
            Cell::maybe(case.most_cost()),
        ]
    });
    let cost = most_cost
        .map_or("with no bound on the cost, as `budget_usd` is not set".into(), |most| {
            format!("costing at most {most}")
        });
    vec![
        Block::table(&["CASE", "TRIALS", "NEEDS", "BUDGET", "AT MOST"], rows),
        Block::text(format!("{}, {cost}. Nothing was started.", counted(suite.trials(), "trial"))),
    ]
}

pub(super) fn rate_cell(rate: Option<f64>, interval: Option<[f64; 2]>) -> Cell {
    Cell::maybe(rate.zip(interval).map(|(rate, [low, high])| {
        format!("{} ({:.0}-{:.0})", percent(rate), low * 100.0, high * 100.0)
    }))
}

pub(super) fn undecided_cell(Counts { no_verdict, not_run, .. }: Counts) -> Cell {
    match not_run {
        0 => Cell::whole(no_verdict),
        _ => Cell::whole(format!("{no_verdict} (+{not_run} not run)")),
    }
}

pub(super) fn threshold_cell(threshold: f64, exit: Exit) -> Cell {
    let mark = match exit {
        Exit::Success => "✓",
        Exit::RubricNotMet => "✗",
        _ => "?",
    };
    Cell::whole(format!("{mark} {}", percent(threshold))).toned(exit_tone(exit))
}

fn row(name: Cell, summary: &Summary, needs: Option<f64>) -> Vec<Cell> {
    let counts = summary.counts;
    let exit = match counts.decided() {
        0 => Exit::NoVerdict,
        _ => counts.exit_against(needs.unwrap_or_default()),
    };
    vec![
        name,
        Cell::whole(format!("{}/{}", counts.passed, counts.decided())),
        rate_cell(summary.pass_rate, summary.interval),
        undecided_cell(counts),
        needs.map_or(Cell::whole(""), |needs| threshold_cell(needs, exit)),
        Cell::maybe(summary.rounds_per_pass.map(|rounds| format!("{rounds:.1}"))),
        Cell::maybe(summary.cost_per_pass),
    ]
}

pub fn result(result: &SuiteReport) -> Doc {
    let cases = result
        .cases
        .iter()
        .map(|case| row(Cell::prose(&case.name), &case.summary, Some(case.min_pass_rate)));
    let total =
        row(Cell::whole("total").toned(Tone::Strong), &result.totals, result.min_total_pass_rate);
    let titles = ["CASE", "PASSED", "RATE (95%)", "NO VERDICT", "NEEDS", "ROUNDS", "PER PASS"];
    let mut doc = vec![Block::table(&titles, cases.chain([total]))];
    doc.extend(result.cases.iter().flat_map(|case| reasons(&case.name, &case.trials)));
    let version = result.agent_version.map(|version| ("agent version", Cell::whole(version)));
    doc.push(Block::fields(
        version.into_iter().chain([("total cost", Cell::maybe(result.totals.cost))]),
    ));
    doc
}

/// Why trials did not pass, each reason once and the commonest first.
pub(super) fn reasons<'a>(heading: &str, trials: impl IntoIterator<Item = &'a Trial>) -> Doc {
    let mut groups: Vec<(String, Vec<_>)> = Vec::new();
    for trial in trials.into_iter().filter(|trial| trial.status != TrialStatus::Passed) {
        let kind = if trial.status == TrialStatus::Failed { "failed" } else { "no verdict" };
        let Gate { reason, explanation, .. } = &trial.gate;
        let more = explanation.as_deref().filter(|text| !reason.contains(text.trim()));
        let reason = format!("{kind}, {reason}\n{}", more.unwrap_or_default());
        match groups.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, trials)) => trials.push(trial),
            None => groups.push((reason, vec![trial])),
        }
    }
    groups.sort_by_key(|(_, trials)| {
        (trials[0].status != TrialStatus::Failed, std::cmp::Reverse(trials.len()))
    });
    let others: usize =
        groups.iter().skip(REASONS_FOR_A_CASE).map(|(_, trials)| trials.len()).sum();
    let shown = groups.iter().take(REASONS_FOR_A_CASE).map(|(reason, trials)| {
        let example = trials[0]
            .session_id
            .as_ref()
            .map(|id| format!(" ({id}{})", if trials.len() > 1 { ", …" } else { "" }));
        Block::Quote(format!(
            "{}{}: {reason}",
            counted(trials.len(), "trial"),
            example.unwrap_or_default()
        ))
    });
    let rest = (others > 0).then(|| {
        Block::Quote(format!("and {others} more, whose reasons are in the JSON and JUnit reports"))
    });
    (!groups.is_empty())
        .then(|| Block::heading(heading))
        .into_iter()
        .chain(shown)
        .chain(rest)
        .collect()
}
