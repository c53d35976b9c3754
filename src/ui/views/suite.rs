//! A suite's result.

use super::rates::{rate_cell, share, threshold_cell, undecided_cell};
use crate::{
    gate::Gate,
    model::Exit,
    suite::{SuiteReport, Summary, Trial, TrialStatus},
    ui::{
        doc::{Block, Cell, Doc, Tone},
        text::counted,
    },
};

/// The JSON and the JUnit report have them all.
const REASONS_FOR_A_CASE: usize = 3;

fn row(name: Cell, summary: &Summary, needs: Option<f64>) -> Vec<Cell> {
    let counts = summary.counts;
    let exit = match counts.decided() {
        0 => Exit::NoVerdict,
        _ => counts.exit_against(needs.unwrap_or_default()),
    };
    vec![
        name,
        Cell::whole(share(counts)),
        rate_cell(summary.pass_rate, summary.interval, needs),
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
