//! The end of a graded run: the answer, the rounds, and what each round fixed or broke.

use super::{rates::cost_fields, result_cell, round_cell};
use crate::{
    gate::{GateReport, Iteration},
    model::{Mark, Raw, Session, SessionFile},
    ui::doc::{Block, Cell, Doc, Tone},
};

/// The JSON has them all.
const MOST_FILES: usize = 20;

pub fn gate(gate: &GateReport, session: Option<&Session>) -> Doc {
    let mut doc = answer_and_rounds(gate.answer().as_deref(), &gate.iterations, session);
    doc.extend(files(&gate.files));
    if let Some(session) = session {
        let mut fields = vec![("session", Cell::whole(&session.id))];
        fields.extend(gate.outcome_id.iter().map(|id| ("outcome", Cell::whole(id))));
        fields.extend(gate.result.iter().map(|result| ("verdict", result_cell(result))));
        let scope = if gate.iterations.is_empty() { "" } else { ", with grading" };
        fields.extend(cost_fields(gate.cost.map(|cost| format!("{cost}{scope}")), gate.tokens));
        doc.push(Block::fields(fields));
    }
    doc
}

pub(super) fn answer_and_rounds(
    answer: Option<&str>,
    iterations: &[Iteration],
    session: Option<&Session>,
) -> Doc {
    let mut doc = Doc::new();
    if let Some(answer) = answer {
        let is_structured =
            session.is_some_and(|session| session.structured_output.as_deref() == Some(answer));
        doc.extend(match serde_json::from_str::<Raw>(answer).ok().filter(|_| is_structured) {
            Some(output) => {
                [Block::heading("Structured output"), Block::Quote(format!("{output:#}"))]
            }
            None => [Block::heading("Answer"), Block::Quote(answer.into())],
        });
    }
    if !iterations.is_empty() {
        doc.push(rounds(iterations));
    }
    doc.extend(criteria(iterations));
    doc
}

pub(super) fn files(files: &[SessionFile]) -> Option<Block> {
    let rows = files
        .iter()
        .take(MOST_FILES)
        .map(|file| vec![Cell::prose(&file.name), Cell::whole(file.size_bytes)]);
    let rest = (files.len() > MOST_FILES).then(|| {
        vec![Cell::prose(format!("and {} more", files.len() - MOST_FILES)), Cell::whole("")]
    });
    (!files.is_empty()).then(|| Block::table(&["FILE", "BYTES"], rows.chain(rest)))
}

fn rounds(rounds: &[Iteration]) -> Block {
    let row = |round: &Iteration| {
        let explanation = Cell::prose(round.explanation.as_deref().unwrap_or("-"));
        vec![
            round_cell(round.iteration),
            result_cell(&round.result),
            Cell::maybe(round.cost),
            explanation,
        ]
    };
    Block::table(&["ROUND", "RESULT", "COST", "EXPLANATION"], rounds.iter().map(row))
        .without_empty_column("COST")
}

/// Criteria are matched by their words, since a grader may reorder them or leave some out.
fn criteria(rounds: &[Iteration]) -> Option<Block> {
    let mut rows: Vec<(&str, Vec<Option<Mark>>)> = Vec::new();
    for (column, round) in rounds.iter().enumerate() {
        for criterion in round.criteria.iter() {
            let row = rows
                .iter()
                .position(|(text, marks)| *text == criterion.text() && marks[column].is_none());
            let row = row.unwrap_or_else(|| {
                rows.push((criterion.text(), vec![None; rounds.len()]));
                rows.len() - 1
            });
            rows[row].1[column] = Some(criterion.mark);
        }
    }
    let cell = |mark: &Option<Mark>| match mark {
        Some(Mark::Met) => Cell::whole("✓").toned(Tone::Good),
        Some(Mark::Unmet) => Cell::whole("✗").toned(Tone::Bad),
        Some(Mark::Partly | Mark::Unclear | Mark::Missing) => Cell::whole("?"),
        None => Cell::whole("-").toned(Tone::Faint),
    };
    let numbers: Vec<_> = rounds.iter().map(|round| round_cell(round.iteration).text).collect();
    let titles: Vec<_> =
        ["CRITERION"].into_iter().chain(numbers.iter().map(String::as_str)).collect();
    let cells = rows.iter().map(|(text, marks)| {
        [Cell::prose(text)].into_iter().chain(marks.iter().map(cell)).collect()
    });
    (!rows.is_empty()).then(|| Block::table(&titles, cells))
}
