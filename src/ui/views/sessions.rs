//! Many sessions: the list with their verdicts, and the inbox.

use std::time::SystemTime;

use super::{result_cell, session::title_or_tags};
use crate::{
    model::{GradeResult, Session, SessionStatus, StopReason},
    ui::{
        Remedy,
        doc::{Block, Cell, Tone},
    },
};

const UNITS: [(&str, u64); 4] = [("y", 365 * 86_400), ("d", 86_400), ("h", 3_600), ("m", 60)];

/// In its largest unit, rounded down.
fn age(session: &Session) -> Cell {
    let words = |created| {
        let seconds = SystemTime::now().duration_since(created).unwrap_or_default().as_secs();
        let (unit, size) = UNITS.into_iter().find(|(_, size)| seconds >= *size).unwrap_or(("s", 1));
        format!("{}{unit}", seconds / size)
    };
    Cell::maybe(session.created_at.map(words)).toned(Tone::Faint)
}

/// One word. For an idle session that is why it stopped, unless its turn simply ended.
fn status(session: &Session) -> Cell {
    let stop = session
        .stop
        .as_ref()
        .filter(|stop| session.status == SessionStatus::Idle && stop.reason != StopReason::EndTurn);
    stop.map_or(Cell::whole(&session.status_label), |stop| {
        Cell::whole(&stop.label).toned(Tone::Doubtful)
    })
}

/// An outcome still says that it is under way after its session has stopped.
fn is_unfinished(session: &Session, result: &GradeResult) -> bool {
    let has_stopped = session.status.is_terminal()
        || (session.status == SessionStatus::Idle && session.stop.is_none());
    has_stopped && matches!(result, GradeResult::Running | GradeResult::Evaluating)
}

/// Each session comes with whether its evaluations could be read.
pub fn sessions(sessions: &[(Session, bool)]) -> Block {
    let row = |(session, is_read): &(Session, bool)| {
        let verdict = match session.evaluations.last() {
            Some(entry) if is_unfinished(session, &entry.result) => {
                Cell::whole("unfinished").toned(Tone::Doubtful)
            }
            Some(entry) => result_cell(&entry.result),
            None => Cell::whole(if *is_read { "-" } else { "?" }).toned(Tone::Faint),
        };
        vec![
            Cell::whole(&session.id),
            age(session),
            status(session),
            verdict,
            Cell::maybe(session.cost),
            title_or_tags(session),
        ]
    };
    let is_partial = sessions.iter().any(|(session, _)| session.excludes_grading);
    let has_title = sessions.iter().any(|(session, _)| session.title.is_some());
    let has_tags =
        sessions.iter().any(|(session, _)| session.title.is_none() && !session.metadata.is_empty());
    let titles = [
        "ID",
        "AGE",
        "STATUS",
        "VERDICT",
        if is_partial { "AGENT COST" } else { "COST" },
        match (has_title, has_tags) {
            (true, true) => "TITLE OR TAGS",
            (true, false) => "TITLE",
            (false, _) => "TAGS",
        },
    ];
    Block::table(&titles, sessions.iter().map(row))
}

/// `remedies` has those of each session.
pub fn inbox(sessions: &[Session], remedies: &[Vec<Remedy>]) -> Block {
    let record = |(session, remedies): (&Session, &Vec<Remedy>)| {
        let mut fields = vec![
            ("session", Cell::whole(&session.id)),
            ("age", age(session)),
            ("status", status(session)),
        ];
        fields.extend((!session.metadata.is_empty()).then(|| ("tags", title_or_tags(session))));
        fields.extend(remedies.iter().flat_map(Remedy::fields));
        fields
    };
    let records: Vec<_> = sessions.iter().zip(remedies).map(record).collect();
    Block::fields(records.join(&("", Cell::whole(""))))
}
