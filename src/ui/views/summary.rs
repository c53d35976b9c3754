//! A suite's result on one screen, with the causes first.

use std::path::Path;

use super::{
    exit_tone,
    rates::{exit_mark, name_cell, share},
    suite,
};
use crate::{
    model::{Exit, counted, excerpt},
    results::{
        CaseReport, CriterionReport, Header, Report, SuiteReport, TagReport, Trial, TrialStatus,
        commonest,
    },
    ui::{
        Layout,
        doc::{Block, Cell, Doc, Tone},
        text::{capitalized, quoted},
    },
};

/// A suite of no more cases has a row for each.
const SMALL_SUITE: usize = 12;
/// Below this width, the columns for rounds and cost would cost rows.
const NARROW: usize = 72;
const MOST_ROWS: usize = 10;
const MOST_CRITERIA: usize = 5;
const WHY_CHARACTERS: usize = 140;
const ANSWER_CHARACTERS: usize = 60;

/// A reason without the counts that end it.
pub fn cause(reason: &str) -> &str {
    let parts = reason.rsplit_once(": ").filter(|(_, counts)| {
        counts.starts_with(|c: char| c.is_ascii_digit()) && counts.contains(" with no verdict")
    });
    parts.map_or(reason, |(cause, _)| cause)
}

pub fn lead(Header { exit, reason, .. }: &Header) -> Block {
    let word = match exit {
        Exit::Success => "Passed",
        Exit::RubricNotMet => "Failed",
        _ => "No result",
    };
    let cause = excerpt(cause(reason), 200);
    let line =
        format!("{} {word}{}{cause}", exit_mark(*exit), if cause.is_empty() { "" } else { ": " });
    Block::Text(Cell::prose(line).toned(exit_tone(*exit)))
}

/// The lead of a comparison or an A/B test: its finding, in a sentence of at most this length.
pub fn finding(report: &Report, characters: usize) -> Block {
    let (exit, sentence) = (report.exit(), capitalized(&excerpt(report.reason(), characters)));
    Block::Text(Cell::prose(format!("{} {sentence}.", exit_mark(exit))).toned(exit_tone(exit)))
}

/// One reason that a trial did not pass.
pub fn why(Trial { status, gate, .. }: &Trial) -> String {
    let explanation = gate.explanation.clone().filter(|text| !text.trim().is_empty());
    let unmet = Vec::from_iter(gate.unmet());
    let unmet = (!unmet.is_empty()).then(|| format!("Not met: {}", unmet.join("; ")));
    match status {
        TrialStatus::NoVerdict => format!("no verdict, {}", gate.reason),
        _ => gate.result.as_ref().and(explanation.or(unmet)).unwrap_or_else(|| gate.reason.clone()),
    }
}

struct Causes<'a> {
    report: &'a SuiteReport,
    tags: Vec<&'a TagReport>,
    criteria: Vec<&'a CriterionReport>,
    /// Those that did not always pass.
    cases: Vec<&'a CaseReport>,
    /// The file that holds the report.
    stored: Option<&'a Path>,
    /// The commonest reason for one. The worst cases may all be failures, and not show it.
    missing_verdict: Option<String>,
    is_narrow: bool,
}

/// What follows the `lead`: as many rows as fit a screen.
pub fn summary(report: &SuiteReport, layout: Layout, stored: Option<&Path>) -> Doc {
    if report.cases.is_empty() {
        return Doc::new();
    }
    let mut cases = report.worst_cases();
    cases.retain(|case| !case.always_passed());
    let trials = report.cases.iter().flat_map(|case| &case.trials);
    let undecided = trials.filter(|trial| trial.status == TrialStatus::NoVerdict);
    let causes = Causes {
        report,
        tags: report.worst_tags(),
        criteria: report.unmet_criteria(),
        cases,
        stored,
        missing_verdict: commonest(undecided)
            .map(|trial| excerpt(&trial.gate.reason, WHY_CHARACTERS)),
        is_narrow: layout.width < NARROW,
    };
    let with_every_case = (3..=MOST_ROWS).rev().filter(|_| report.cases.len() <= SMALL_SUITE);
    let sizes = with_every_case
        .map(|rows| (rows, true))
        .chain((0..=MOST_ROWS).rev().map(|rows| (rows, false)));
    layout.first_that_fits(sizes.map(|(rows, every_case)| causes.doc(rows, every_case)))
}

impl Causes<'_> {
    fn doc(&self, rows: usize, every_case: bool) -> Doc {
        let tags = &self.tags[..self.tags.len().min(rows + rows / 2)];
        let criteria = &self.criteria[..self.criteria.len().min(rows).min(MOST_CRITERIA)];
        let worst = &self.cases[..self.cases.len().min(rows)];
        let narrowed = |table: Block| match self.is_narrow {
            true => table.without_column("ROUNDS").without_column("PER PASS"),
            false => table,
        };
        let mut doc = vec![suite::totals(self.report)];
        doc.extend(self.missing_verdict.iter().map(|why| {
            Block::Text(
                Cell::prose(format!("Most often without a verdict: {why}")).toned(Tone::Doubtful),
            )
        }));
        let must_meet = &self.report.must_meet;
        doc.extend(suite::must_meet(
            &must_meet[..must_meet.len().min(rows).min(MOST_CRITERIA)],
            name_cell,
        ));
        doc.extend(suite::tags(tags, name_cell).map(narrowed));
        doc.extend(suite::criteria(criteria, |name| Cell::prose(excerpt(name, 100))));
        doc.extend(
            every_case.then(|| suite::cases(&self.report.cases, name_cell)).flatten().map(narrowed),
        );
        if !worst.is_empty() {
            let rows = worst.iter().map(|case| worst_row(case, every_case));
            doc.push(Block::table(&["WORST CASES", "PASSED", "WHY"], rows));
        }
        let clean = if every_case { 0 } else { self.report.cases.len() - self.cases.len() };
        let left_out = [
            (self.cases.len() - worst.len(), "case", " that did not always pass"),
            (clean, "case", " that always passed"),
            (self.tags.len() - tags.len(), "tag", ""),
            (self.criteria.len() - criteria.len(), "unmet criterion", ""),
        ];
        let left_out = left_out.iter().filter(|(count, ..)| *count > 0);
        let left_out: Vec<_> =
            left_out.map(|(count, noun, rest)| counted(*count, noun) + rest).collect();
        let mut fields = Vec::new();
        if !left_out.is_empty() {
            fields.push(("not shown", Cell::prose(left_out.join(", ")).toned(Tone::Faint)));
        }
        if !(left_out.is_empty() && self.cases.is_empty()) {
            fields.push(("see more", self.command()));
        }
        doc.extend((!fields.is_empty()).then(|| Block::fields(fields)));
        doc
    }

    fn command(&self) -> Cell {
        let flag = if self.cases.is_empty() { "--verbose" } else { "--failed" };
        match self.stored.and_then(Path::to_str).map(quoted) {
            Some(path) => Cell::command(format!("vetta suite show {path} {flag}")),
            None => {
                Cell::prose(format!("add --report r.json, then: vetta suite show r.json {flag}"))
            }
        }
    }
}

fn worst_row(case: &CaseReport, with_session: bool) -> Vec<Cell> {
    let mut lines = Vec::new();
    match case.typical_miss() {
        Some(trial) => {
            lines.push(excerpt(&why(trial), WHY_CHARACTERS));
            let answer = trial.gate.answer();
            lines.extend(
                answer.map(|answer| format!("answer: {}", excerpt(&answer, ANSWER_CHARACTERS))),
            );
            lines.extend(
                trial
                    .session_id
                    .as_ref()
                    .filter(|_| with_session)
                    .map(|id| format!("session: {id}")),
            );
        }
        None => lines.push(case.summary.counts.to_string()),
    }
    vec![
        name_cell(&case.name),
        Cell::whole(share(case.summary.counts)),
        Cell::prose(lines.join("\n")),
    ]
}
