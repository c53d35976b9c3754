//! The list of cases, with its search and filters. Each case opens without a script.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use maud::{Markup, html};

use super::parts::{name, quoted};
use crate::{
    gate::Iteration,
    model::{GradeResult, Mark, SharedText, clean, counted, excerpt},
    results::{Trial, TrialStatus},
    suite::Expect,
    ui::{
        doc::Tone,
        views::{cases::NO_TASK, rates::status_word},
    },
};

pub struct Case<'a> {
    pub name: &'a str,
    pub tags: Vec<&'a String>,
    pub task: Option<&'a SharedText>,
    pub tone: Tone,
    /// What the filter by result finds it under.
    pub results: Vec<&'static str>,
    pub score: String,
    pub why: String,
    /// In a calibration.
    pub expect: Option<Expect>,
    /// Its trials, or in a comparison those of each side under a title.
    pub columns: Vec<(&'static str, &'a [Trial])>,
}

/// Those of `results` that apply.
pub fn applying<const N: usize>(results: [(bool, &'static str); N]) -> Vec<&'static str> {
    results.into_iter().filter_map(|(applies, result)| applies.then_some(result)).collect()
}

pub fn write(out: &mut dyn Write, cases: &[Case]) -> io::Result<()> {
    if cases.is_empty() {
        return Ok(());
    }
    write!(out, "<section id=\"cases\">{}<div class=\"list\">", controls(cases).0)?;
    cases.iter().try_for_each(|one| writeln!(out, "{}", case(one).0))?;
    write!(out, "</div></section>")
}

fn controls(cases: &[Case]) -> Markup {
    let (mut tags, mut results) = (BTreeMap::new(), BTreeMap::new());
    for case in cases {
        case.tags.iter().for_each(|tag| *tags.entry(name(tag)).or_insert(0) += 1);
        case.results.iter().for_each(|result| *results.entry(result.to_string()).or_insert(0) += 1);
    }
    let select = |id: &str, all: &str, options: BTreeMap<String, usize>| {
        html! {
            select id=(id) aria-label={ "Filter by " (id) } hidden[options.is_empty()] {
                option value="" { (all) }
                @for (option, count) in &options { option value=(option) { (option) " (" (count) ")" } }
            }
        }
    };
    html! {
        div.controls {
            h2 { "Cases" }
            p #count .note role="status" { (counted(cases.len(), "case")) ", worst first" }
            // The script shows these, as they do nothing without it.
            div #filters role="search" hidden {
                input #search type="search" placeholder="Search tasks, answers and grades" aria-label="Search the cases";
                (select("tag", "All tags", tags))
                (select("result", "All results", results))
            }
        }
    }
}

fn case(case: &Case) -> Markup {
    html! {
        details.case.(case.tone.class()) data-results=(case.results.join(",")) {
            summary {
                b.mark { (case.tone.mark()) }
                span.name { span { (clean(case.name)) } @for tag in &case.tags { " " span.tag { (name(tag)) } } }
                span.why { (clean(&excerpt(&case.why, 200))) }
                span.score { (case.score) }
            }
            div.body.sides[case.columns.len() > 1] {
                div.task { h3 { "Task" } (quoted(&case.task.map_or(NO_TASK.into(), SharedText::get))) }
                @for (title, trials) in &case.columns {
                    div {
                        @if trials.is_empty() { p.note { (title) "No trial ran." } }
                        @for one in *trials { (trial(title, one, case.expect)) }
                    }
                }
            }
        }
    }
}

fn trial(side: &str, whole: &Trial, expect: Option<Expect>) -> Markup {
    let Trial { trial, status, session_id, gate, .. } = whole;
    let (tone, word) = match (status, expect) {
        (TrialStatus::NoVerdict, _) => (Tone::Doubtful, status_word(*status)),
        (_, Some(expect)) if whole.misses(expect) => (Tone::Bad, expect.miss_name()),
        (TrialStatus::Failed, None) => (Tone::Bad, status_word(*status)),
        (TrialStatus::Failed, Some(_)) => (Tone::Good, "failed, as it should"),
        (TrialStatus::Passed, _) => (Tone::Good, status_word(*status)),
    };
    let (session, cost) =
        (session_id.as_ref().map(ToString::to_string), gate.cost.map(|cost| cost.to_string()));
    let facts = [Some(clean(&gate.reason)), cost, session].into_iter().flatten();
    html! {
        article {
            h3 { (side) "Trial " (trial) " " b.(tone.class()) { (tone.mark()) " " (word) } }
            @if let Some(answer) = gate.answer() { (quoted(&answer)) }
            @if !gate.files.is_empty() {
                p.note { "Files: " (Vec::from_iter(gate.files.iter().map(|file| format!("{} ({} bytes)", name(&file.name), file.size_bytes))).join(", ")) }
            }
            @for (index, one) in gate.iterations.iter().enumerate() { (round(index + 1, one)) }
            p.note { (Vec::from_iter(facts).join(" · ")) }
        }
    }
}

fn round(number: usize, round: &Iteration) -> Markup {
    let result = match &round.result {
        GradeResult::MaxIterationsReached => "not met, and no rounds left".into(),
        other => other.to_string().replace('_', " "),
    };
    html! {
        h4 { "Round " (number) ": " (clean(&result)) }
        @if let Some(explanation) = &round.explanation { p.grade { (clean(explanation.trim())) } }
        @if round.criteria.iter().next().is_some() {
            ul.marks {
                @for criterion in round.criteria.iter() {
                    @let tone = match criterion.mark {
                        Mark::Met => Tone::Good,
                        Mark::Unmet => Tone::Bad,
                        _ => Tone::Doubtful,
                    };
                    li.(tone.class()) { (tone.mark()) " " (clean(criterion.text())) }
                }
            }
        }
    }
}
