//! Sessions, with their `outcome_evaluations`.

use super::{result_cell, round_cell, time_cell};
use crate::{
    model::{Action, Evaluation, PendingAction, Session},
    ui::{
        doc::{Block, Cell, Doc},
        text::excerpt,
    },
};

fn status(session: &Session) -> String {
    match &session.stop {
        Some(stop) => format!("{} ({})", session.status_label, stop.label),
        None => session.status_label.to_string(),
    }
}

pub fn sessions(sessions: &[Session]) -> Block {
    let row = |session: &Session| {
        vec![
            Cell::whole(&session.id),
            Cell::prose(status(session)),
            Cell::maybe(session.cost),
            time_cell(&session.created_at),
            Cell::whole(&session.agent),
        ]
    };
    Block::table(&["ID", "STATUS", "COST", "CREATED", "AGENT"], sessions.iter().map(row))
}

fn cost(session: &Session) -> Cell {
    let cost = session.cost.map_or("unknown".into(), |cost| cost.to_string());
    let budget = session.budget.map(|budget| format!(" of {budget}")).unwrap_or_default();
    let is_partial = session.excludes_grading && !session.evaluations.is_empty();
    Cell::prose(format!("{cost}{budget}{}", if is_partial { ", without grading" } else { "" }))
}

pub fn usage(session: &Session) -> Doc {
    vec![Block::fields([
        ("id", Cell::whole(&session.id)),
        ("status", Cell::prose(status(session))),
        ("cost", cost(session)),
        ("tokens", Cell::prose(session.tokens.in_words().unwrap_or("-".into()))),
    ])]
}

pub fn session(session: &Session) -> Doc {
    let version = session.agent_version.map(|version| format!(" (version {version})"));
    let mut fields = vec![
        ("id", Cell::whole(&session.id)),
        ("agent", Cell::whole(session.agent.clone() + &version.unwrap_or_default())),
        ("status", Cell::prose(status(session))),
        ("cost", cost(session)),
    ];
    let pending = session.stop.iter().flat_map(|stop| &stop.pending);
    fields.extend(pending.map(|action| ("pending", Cell::prose(pending_action(action)))));
    let mut doc = vec![Block::fields(fields)];
    if !session.evaluations.is_empty() {
        doc.extend([Block::heading("Outcome evaluations"), evaluations(&session.evaluations)]);
    }
    doc
}

pub fn evaluations(evaluations: &[Evaluation]) -> Block {
    let row = |(index, entry): (usize, &Evaluation)| {
        let mark = if index + 1 == evaluations.len() { " (active)" } else { "" };
        let outcome = Cell::maybe(entry.outcome.as_ref().map(|id| format!("{id}{mark}")));
        let explanation = Cell::prose(entry.explanation.as_deref().unwrap_or("-"));
        vec![outcome, result_cell(&entry.result), round_cell(entry.iteration), explanation]
    };
    Block::table(
        &["OUTCOME", "RESULT", "ROUND", "EXPLANATION"],
        evaluations.iter().enumerate().map(row),
    )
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
