//! The tables of a suite's result.

use indexmap::IndexMap;

use super::{
    exit_tone,
    rates::{
        cost_fields, exit_mark, rate_cell, rounds_cell, share, status_word, threshold_cell,
        undecided_cell,
    },
};
use crate::{
    gate::GateReport,
    model::{Money, counted, percent},
    results::{
        CaseReport, CriterionReport, MustMeetReport, SuiteReport, Summary, TagReport, Trial,
        TrialStatus,
    },
    ui::doc::{Block, Cell, Doc, Tone},
};

const PARTIAL: &str =
    "Some cases are left out. The totals, tags and criteria are of the whole run.";
const REASONS_FOR_A_CASE: usize = 3;

const RATE_TITLES: [&str; 6] =
    ["PASSED", "RATE (95%)", "NO VERDICT", "NEEDS", "ROUNDS", "PER PASS"];

fn row(name: Cell, summary: &Summary, needs: Option<f64>) -> Vec<Cell> {
    let counts = summary.counts;
    vec![
        name,
        Cell::whole(share(counts)),
        rate_cell(summary.pass_rate, summary.interval, needs),
        undecided_cell(counts),
        needs.map_or(Cell::whole(""), |needs| threshold_cell(needs, counts.exit_shown(needs))),
        rounds_cell(summary.rounds_per_pass),
        Cell::maybe(summary.cost_per_pass),
    ]
}

/// `nouns` is what was counted, and `at_first` the first round's pass rate where it is worth showing.
pub(super) fn figures(
    summary: &Summary,
    nouns: &'static str,
    needs: Option<f64>,
    at_first: Option<f64>,
) -> Vec<(&'static str, Cell)> {
    let Summary {
        counts,
        replaced,
        pass_rate,
        interval,
        rounds_per_pass,
        cost,
        cost_per_pass,
        tokens,
    } = *summary;
    let mut rate = rate_cell(pass_rate, interval, needs);
    if let Some(needs) = needs {
        let threshold = threshold_cell(needs, counts.exit_shown(needs));
        rate =
            Cell::prose(format!("{}, needs {}", rate.text, threshold.text)).toned(threshold.tone);
    }
    let per_pass =
        cost_per_pass.filter(|cost| *cost > Money::ZERO).map(|cost| format!(", {cost} for a pass"));
    let cost = cost.map(|cost| format!("{cost}{}", per_pass.unwrap_or_default()));
    let at_first = at_first.map(|rate| format!("; {} passed in the first", percent(rate)));
    let mut fields = vec![(nouns, Cell::prose(counts)), ("pass rate", rate)];
    fields.extend(rounds_per_pass.map(|rounds| {
        ("rounds", Cell::prose(format!("{rounds:.1} for a pass{}", at_first.unwrap_or_default())))
    }));
    fields.extend((replaced > 0).then(|| {
        (
            "replaced",
            Cell::prose(format!("{} with no verdict", counted(replaced, "earlier session"))),
        )
    }));
    fields.extend(cost_fields(cost, tokens));
    fields
}

pub fn totals(report: &SuiteReport) -> Block {
    let mut fields =
        figures(&report.totals, "trials", report.min_total_pass_rate, at_first(report));
    fields.extend(
        report.agent_version.map(|version| ("agent", Cell::whole(format!("version {version}")))),
    );
    fields.extend(
        report.answers_from.iter().map(|path| ("answers", Cell::prose(format!("from {path}")))),
    );
    fields
        .extend(report.is_partial().then(|| ("note", Cell::prose(PARTIAL).toned(Tone::Doubtful))));
    Block::fields(fields)
}

/// Revisions can hide a poor first answer.
fn at_first(report: &SuiteReport) -> Option<f64> {
    let rounds: Vec<_> = report.cases.iter().flat_map(CaseReport::rounds_of_passes).collect();
    let at_once = rounds.iter().filter(|rounds| **rounds == 1).count();
    let rate = at_once as f64 / report.counts().decided().max(1) as f64;
    (at_once < rounds.len() && !report.is_partial()).then_some(rate)
}

fn table(titles: &[&str], rows: impl Iterator<Item = Vec<Cell>>) -> Option<Block> {
    let rows: Vec<_> = rows.collect();
    (!rows.is_empty()).then(|| Block::table(titles, rows).without_empty_column("PER PASS"))
}

pub(super) fn tags(tags: &[&TagReport], name: fn(&str) -> Cell) -> Option<Block> {
    let rows = tags.iter().map(|tag| row(name(&tag.name), &tag.summary, tag.min_pass_rate));
    table(&[&["TAG"], &RATE_TITLES[..]].concat(), rows)
}

pub(super) fn must_meet(all: &[MustMeetReport], name: fn(&str) -> Cell) -> Option<Block> {
    let rows = all.iter().map(|one| {
        vec![
            name(&one.criterion),
            Cell::whole(format!("{} {}", exit_mark(one.exit()), one.unmet))
                .toned(exit_tone(one.exit())),
            Cell::whole(one.unclear),
            one.case.as_deref().map_or(Cell::maybe(None::<&str>), name),
        ]
    });
    table(&["MUST MEET", "UNMET", "UNCLEAR", "AS IN"], rows)
        .map(|table| table.without_empty_column("AS IN"))
}

pub(super) fn cases(cases: &[CaseReport], name: fn(&str) -> Cell) -> Option<Block> {
    let rows = cases.iter().map(|case| row(name(&case.name), &case.summary, case.needs()));
    table(&[&["CASE"], &RATE_TITLES[..]].concat(), rows)
}

pub(super) fn criteria(criteria: &[&CriterionReport], name: fn(&str) -> Cell) -> Option<Block> {
    let rows = criteria.iter().map(|one| {
        let share = |unmet| format!("{unmet}/{}", one.graded);
        let tone = if one.unmet_last > 0 { Tone::Bad } else { Tone::Plain };
        vec![
            name(&one.criterion),
            Cell::maybe(one.unmet_first.map(share)),
            Cell::whole(share(one.unmet_last)).toned(tone),
        ]
    });
    match criteria.iter().any(|one| one.unmet_first.is_some()) {
        true => table(&["CRITERION", "UNMET AT FIRST", "AT LAST"], rows),
        false => Some(table(&["CRITERION", "", "UNMET"], rows)?.without_column("")),
    }
}

/// Every tag, criterion and case, and why trials did not pass.
pub fn everything(report: &SuiteReport) -> Doc {
    let whole = |name: &str| Cell::prose(name);
    let tables = [
        must_meet(&report.must_meet, whole),
        tags(&report.worst_tags(), whole),
        criteria(&Vec::from_iter(&report.criteria), whole),
        cases(&report.cases, whole),
    ];
    let reasons =
        report.worst_cases().into_iter().flat_map(|case| reasons(&case.name, &case.trials));
    tables.into_iter().flatten().chain(reasons).collect()
}

/// Why trials did not pass, each reason once and the commonest first.
pub(super) fn reasons<'a>(heading: &str, trials: impl IntoIterator<Item = &'a Trial>) -> Doc {
    let mut groups: IndexMap<String, Vec<_>> = IndexMap::new();
    for trial in trials.into_iter().filter(|trial| trial.status != TrialStatus::Passed) {
        let kind = status_word(trial.status);
        let GateReport { reason, explanation, .. } = &trial.gate;
        let more = explanation.as_deref().filter(|text| !reason.contains(text.trim()));
        let reason = format!("{kind}, {reason}\n{}", more.unwrap_or_default());
        groups.entry(reason).or_default().push(trial);
    }
    let mut groups = Vec::from_iter(groups);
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
        Block::Quote(format!("and {others} more, whose reasons `vetta suite show` gives"))
    });
    (!groups.is_empty())
        .then(|| Block::heading(heading))
        .into_iter()
        .chain(shown)
        .chain(rest)
        .collect()
}
