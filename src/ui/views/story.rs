//! A session's whole story: its state, its outcomes, the task, the answer and the rounds.

use super::{
    gate::answer_and_rounds,
    session::{Remedy, evaluations, header},
};
use crate::{
    gate::Story,
    model::{Evaluation, Session},
    ui::{
        doc::{Block, Cell, Doc, Tone},
        text::excerpt,
    },
};

/// Of an explanation that is shown whole further down.
const EXPLANATION_CHARACTERS: usize = 100;

pub fn story(session: &Session, story: &Story, remedies: &[Remedy]) -> Doc {
    let next = remedies.iter().flat_map(Remedy::fields);
    let mut doc = vec![Block::fields(state(session, story).into_iter().chain(next))];
    let entries: Vec<_> = session.evaluations.iter().map(|entry| shortened(entry, story)).collect();
    doc.extend(evaluations(&entries));
    if story.is_past_its_grade && entries.last().is_some_and(|entry| entry.result.is_verdict()) {
        let warning = "That verdict is older than the latest message, which has none.";
        doc.push(Block::Text(Cell::prose(warning).toned(Tone::Doubtful)));
    }
    doc.extend(quoted("Task", &story.task));
    doc.extend(quoted("Latest message", &story.latest_message));
    doc.extend(answer_and_rounds(story.answer.as_deref(), &story.rounds, Some(session)));
    doc.extend(quoted(
        if story.task.is_some() { "Queued message" } else { "Task" },
        &story.queued_message,
    ));
    doc
}

fn state(session: &Session, story: &Story) -> Vec<(&'static str, Cell)> {
    let mut fields = header(&Session { stop: story.stop.clone(), ..session.clone() });
    if let Some(grading) = story.grading_cost {
        let total = session.cost.map(|own| format!(", which makes {} in all", own + grading));
        fields.push(("grading", Cell::prose(format!("{grading}{}", total.unwrap_or_default()))));
    }
    let detail = story.stop.as_ref().and_then(|stop| stop.detail.as_deref());
    fields.extend(detail.map(|detail| ("cause", Cell::prose(detail))));
    let faults = story.faults.iter().filter(|fault| Some(fault.as_str()) != detail);
    fields.extend(faults.map(|fault| ("error", Cell::prose(fault).toned(Tone::Bad))));

    fields
}

fn shortened(entry: &Evaluation, story: &Story) -> Evaluation {
    let is_in_a_round = story.rounds.iter().any(|round| round.explanation == entry.explanation);
    let shorten = |text: &String| {
        if is_in_a_round { excerpt(text, EXPLANATION_CHARACTERS) } else { text.clone() }
    };
    Evaluation { explanation: entry.explanation.as_ref().map(shorten), ..entry.clone() }
}

fn quoted(title: &str, text: &Option<String>) -> Doc {
    text.iter().flat_map(|text| [Block::heading(title), Block::Quote(text.clone())]).collect()
}
