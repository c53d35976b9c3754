//! One trial on the page: each round's answer and grade.

use maud::{Markup, html};

use super::{
    parts::{name, quoted, verbatim},
    revision,
};
use crate::{
    disk::LongText,
    gate::Iteration,
    model::{GradeResult, Mark, clean},
    results::{CountsFor, Trial, TrialStatus},
    suite::Expect,
    ui::{doc::Tone, views::rates::status_word},
};

/// `expect` is given in a calibration.
pub fn result(trial: &Trial, expect: Option<Expect>) -> (Tone, &'static str) {
    match (trial.status, expect) {
        _ if trial.stopped_at_decision => (Tone::Plain, "stopped at the decision"),
        (TrialStatus::NoVerdict, _) => (Tone::Doubtful, status_word(trial.status)),
        (_, Some(expect)) if trial.misses(expect) => (Tone::Bad, expect.miss_name()),
        (TrialStatus::Failed, None) => (Tone::Bad, status_word(trial.status)),
        (TrialStatus::Failed, Some(_)) => (Tone::Good, "failed, as it should"),
        (TrialStatus::Passed, _) => (Tone::Good, status_word(trial.status)),
    }
}

pub fn trial(side: &str, whole: &Trial, expect: Option<Expect>) -> Markup {
    let (Trial { trial, session_id, gate, .. }, (tone, word)) = (whole, result(whole, expect));
    let (session, cost) =
        (session_id.as_ref().map(ToString::to_string), gate.cost.map(|cost| cost.to_string()));
    let counts = match whole.counts_for() {
        CountsFor::Nothing => Some("not counted in the test".into()),
        CountsFor::Tags => Some("not counted in the overall rate".into()),
        CountsFor::All => None,
    };
    let facts = [Some(clean(&gate.reason)), counts, cost, session].into_iter().flatten();
    let mut answers = Vec::from_iter(
        gate.iterations.iter().map(|round| round.answer.as_ref().map(LongText::text)),
    );
    let mut latest = gate.answer();
    // An older report has only the last answer.
    if let Some(last @ None) = answers.last_mut().filter(|_| gate.result.is_some()) {
        *last = latest.take();
    }
    let ungraded =
        latest.filter(|latest| answers.last().is_none_or(|last| last.as_ref() != Some(latest)));
    html! {
        article {
            h3 { (side) "Trial " (trial) " " b.(tone.class()) { (tone.mark()) " " (word) } }
            @for (index, (round, answer)) in gate.iterations.iter().zip(&answers).enumerate() {
                (heading(index + 1, round))
                @if let Some(answer) = answer {
                    (quoted(answer))
                    @if let Some(Some(before)) = answers[..index].last() { (revision::changes(before, answer)) }
                }
                (grade(round))
            }
            @if let Some(answer) = ungraded { h4 { "Not graded" } (quoted(&answer)) }
            @if !gate.files.is_empty() {
                p.note { "Files: " (Vec::from_iter(gate.files.iter().map(|file| format!("{} ({} bytes)", name(&file.name), file.size_bytes))).join(", ")) }
            }
            p.note { (Vec::from_iter(facts).join(" · ")) }
        }
    }
}

fn heading(number: usize, round: &Iteration) -> Markup {
    let result = match &round.result {
        GradeResult::MaxIterationsReached => "not met, and no rounds left".into(),
        other => other.to_string().replace('_', " "),
    };
    html! { h4 { "Round " (number) ": " (clean(&result)) } }
}

fn grade(round: &Iteration) -> Markup {
    html! {
        @if let Some(explanation) = &round.explanation { p.grade { (verbatim(explanation.trim())) } }
        @if round.criteria.iter().next().is_some() {
            ul.marks {
                @for criterion in round.criteria.iter() {
                    @let tone = match criterion.mark {
                        Mark::Met => Tone::Good,
                        Mark::Unmet => Tone::Bad,
                        _ => Tone::Doubtful,
                    };
                    li.(tone.class()) { (tone.mark()) " " bdi { (verbatim(criterion.text())) } }
                }
            }
        }
    }
}
