//! Sessions, with their `outcome_evaluations`.

use super::{result_cell, round_cell};
use crate::{
    api::tokens_in_words,
    model::{Action, Evaluation, GradeResult, PendingAction, Session, excerpt},
    ui::doc::{Block, Cell, Doc},
};

/// Of a description that stands in for a name.
const NAME_CHARACTERS: usize = 40;
/// Of a title or tags in a list.
const LABEL_CHARACTERS: usize = 120;

fn status(session: &Session) -> String {
    match &session.stop {
        Some(stop) => format!("{} ({})", session.status_label, stop.label),
        None => session.status_label.to_string(),
    }
}

fn tags(session: &Session) -> Option<String> {
    let pairs = session.metadata.iter().map(|(key, value)| format!("{key}={value}"));
    pairs.reduce(|all, pair| format!("{all}, {pair}"))
}

pub(super) fn title_or_tags(session: &Session) -> Cell {
    let label = session.title.clone().or_else(|| tags(session));
    label.map_or(Cell::maybe(None::<&str>), |label| Cell::prose(excerpt(&label, LABEL_CHARACTERS)))
}

fn cost(session: &Session) -> Cell {
    let cost = session.cost.map_or("unknown".into(), |cost| cost.to_string());
    let of = if session.cost.is_some() { " of" } else { ", with a budget of" };
    let budget = session.budget.map(|budget| format!("{of} {budget}")).unwrap_or_default();
    let is_partial = session.excludes_grading && !session.evaluations.is_empty();
    Cell::prose(format!("{cost}{budget}{}", if is_partial { ", without grading" } else { "" }))
}

pub fn usage(session: &Session) -> Doc {
    vec![Block::fields([
        ("id", Cell::whole(&session.id)),
        ("status", Cell::prose(status(session))),
        ("cost", cost(session)),
        (
            "tokens",
            Cell::prose(
                session
                    .total_tokens
                    .map(|tokens| tokens.to_string())
                    .or(tokens_in_words(session))
                    .unwrap_or("-".into()),
            ),
        ),
    ])]
}

/// The fields at the top of a session's screen.
pub(super) fn header(session: &Session) -> Vec<(&'static str, Cell)> {
    let version = session.agent_version.map(|version| format!(" (version {version})"));
    let fields = [
        ("id", Some(Cell::whole(&session.id))),
        ("title", session.title.as_ref().map(Cell::prose)),
        ("tags", tags(session).map(Cell::prose)),
        ("agent", Some(Cell::prose(session.agent.clone() + &version.unwrap_or_default()))),
        ("status", Some(Cell::prose(status(session)))),
        ("cost", Some(cost(session))),
    ];
    fields.into_iter().filter_map(|(label, cell)| Some((label, cell?))).collect()
}

/// What one read shows.
pub fn session(session: &Session) -> Doc {
    let mut fields = header(session);
    let pending = session.stop.iter().flat_map(|stop| &stop.pending);
    fields.extend(pending.map(|action| ("pending", Cell::prose(pending_action(action)))));
    [Block::fields(fields)].into_iter().chain(evaluations(&session.evaluations)).collect()
}

pub(super) fn outcome_name(entry: &Evaluation) -> Option<String> {
    entry.name.clone().or(entry.description.as_deref().map(|task| excerpt(task, NAME_CHARACTERS)))
}

pub fn evaluations(evaluations: &[Evaluation]) -> Doc {
    let row = |(index, entry): (usize, &Evaluation)| {
        let name = outcome_name(entry);
        let mark = (index + 1 == evaluations.len()).then(|| "(active)".into());
        let explanation = entry.explanation.as_deref().filter(|text| !text.is_empty());
        vec![
            Cell::prose(
                name.into_iter()
                    .chain(mark)
                    .reduce(|name, mark| format!("{name} {mark}"))
                    .unwrap_or("-".into()),
            ),
            Cell::maybe(entry.outcome.as_ref()),
            result_cell(&entry.result),
            round_cell(entry.iteration.filter(|_| entry.result != GradeResult::Pending)),
            Cell::prose(explanation.unwrap_or("-")),
        ]
    };
    if evaluations.is_empty() {
        return Doc::new();
    }
    let titles = ["OUTCOME", "ID", "RESULT", "ROUND", "EXPLANATION"];
    vec![
        Block::heading("Outcome evaluations"),
        Block::table(&titles, evaluations.iter().enumerate().map(row)),
    ]
}

pub fn pending_action(pending: &PendingAction) -> String {
    match &pending.action {
        Action::Tool(Some(call)) => format!("tool call {}: {}", pending.id, excerpt(call, 500)),
        Action::Tool(None) => format!("tool call {}", pending.id),
        Action::CustomTool(call) => {
            format!("custom tool call {}: {}", pending.id, excerpt(call, 500))
        }
        Action::Question { prompt, .. } => format!("question {}: {prompt}", pending.id),
    }
}
