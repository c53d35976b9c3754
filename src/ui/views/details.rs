//! A session's whole details: its state, its outcomes, the task, the answer and the rounds.

use super::{
    gate::answer_and_rounds,
    session::{evaluations, header, outcome_name},
};
use crate::{
    gate::SessionDetails,
    model::{Evaluation, Session, excerpt},
    ui::{
        Remedy,
        doc::{Block, Cell, Doc, Tone},
    },
};

/// Of an explanation that is shown whole further down.
const EXPLANATION_CHARACTERS: usize = 100;

pub fn details(session: &Session, details: &SessionDetails, remedies: &[Remedy]) -> Doc {
    let next = remedies.iter().flat_map(Remedy::fields);
    let mut doc = vec![Block::fields(state(session, details).into_iter().chain(next))];
    let entries: Vec<_> =
        session.evaluations.iter().map(|entry| shortened(entry, details)).collect();
    doc.extend(evaluations(&entries));
    if details.is_past_its_grade && entries.last().is_some_and(|entry| entry.result.is_verdict()) {
        let warning = "That verdict is older than the latest message, which has none.";
        doc.push(Block::Text(Cell::prose(warning).toned(Tone::Doubtful)));
    }
    doc.extend(quoted("Task", &details.task));
    doc.extend(earlier_outcomes(session, details));
    doc.extend(quoted("Latest message", &details.latest_message));
    doc.extend(answer_and_rounds(details.answer.as_deref(), &details.rounds, Some(session)));
    doc.extend(quoted(
        if details.task.is_some() { "Queued message" } else { "Task" },
        &details.queued_message,
    ));
    doc
}

fn earlier_outcomes(session: &Session, details: &SessionDetails) -> Doc {
    let mut doc = Doc::new();
    for (id, rounds) in &details.earlier_rounds {
        let entry = session.evaluations.iter().find(|entry| entry.outcome == *id);
        let name = entry.and_then(outcome_name).or(id.as_ref().map(ToString::to_string));
        doc.push(Block::heading(format!("Earlier outcome {}", name.unwrap_or_default())));
        let answer = rounds.last().and_then(|round| Some(round.answer.as_ref()?.text()));
        let answer = answer.filter(|answer| Some(&**answer) != details.answer.as_deref());
        doc.extend(answer_and_rounds(answer.as_deref(), rounds, None));
    }
    doc
}

fn state(session: &Session, details: &SessionDetails) -> Vec<(&'static str, Cell)> {
    let mut fields = header(&Session { stop: details.stop.clone(), ..session.clone() });
    if let Some(grading) = details.grading_cost {
        let total = session.cost.map(|own| format!(", which makes {} in all", own + grading));
        fields.push(("grading", Cell::prose(format!("{grading}{}", total.unwrap_or_default()))));
    }
    let detail = details.stop.as_ref().and_then(|stop| stop.detail.as_deref());
    fields.extend(detail.map(|detail| ("cause", Cell::prose(detail))));
    let faults = details.faults.iter().filter(|fault| Some(fault.as_str()) != detail);
    fields.extend(faults.map(|fault| ("error", Cell::prose(fault).toned(Tone::Bad))));

    fields
}

fn shortened(entry: &Evaluation, details: &SessionDetails) -> Evaluation {
    let earlier = details.earlier_rounds.iter().flat_map(|(_, rounds)| rounds);
    let is_in_a_round =
        details.rounds.iter().chain(earlier).any(|round| round.explanation == entry.explanation);
    let shorten = |text: &String| {
        if is_in_a_round { excerpt(text, EXPLANATION_CHARACTERS) } else { text.clone() }
    };
    Evaluation { explanation: entry.explanation.as_ref().map(shorten), ..entry.clone() }
}

fn quoted(title: &str, text: &Option<String>) -> Doc {
    text.iter().flat_map(|text| [Block::heading(title), Block::Quote(text.clone())]).collect()
}
