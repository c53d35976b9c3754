//! The list of cases, with its search and filters. Each case opens without a script.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    rc::Rc,
};

use maud::{Markup, html};

use super::{
    address::{self, Filter},
    parts::{name, quoted, verbatim},
    trial,
};
use crate::{
    model::{SharedText, counted, excerpt},
    results::{Counts, Trial},
    suite::Expect,
    ui::{
        doc::Tone,
        views::{cases::NO_TASK, rates::share},
    },
};

pub struct Case<'a> {
    pub name: &'a str,
    pub tags: Vec<&'a String>,
    pub task: Option<&'a SharedText>,
    pub tone: Tone,
    /// What the filter by result finds it under.
    pub results: Vec<&'static str>,
    /// The criteria that a trial left unmet.
    pub unmet: Vec<&'a Rc<str>>,
    /// Below its score.
    pub notes: Vec<String>,
    pub why: String,
    /// In a calibration.
    pub expect: Option<Expect>,
    /// One, or in a comparison the old and the new.
    pub sides: Vec<Side<'a>>,
}

/// A title, the counts for its score, and its trials.
pub type Side<'a> = (&'static str, Counts, &'a [Trial]);

impl Case<'_> {
    /// The values under which the filters find it, each with its label.
    fn filters(&self) -> BTreeMap<(Filter, String), &str> {
        let tags = self.tags.iter().map(|tag| (Filter::Tag, tag.as_str()));
        let results = self.results.iter().map(|result| (Filter::Result, *result));
        let criteria = self.unmet.iter().map(|criterion| (Filter::Criterion, &***criterion));
        tags.chain(results)
            .chain(criteria)
            .map(|(filter, label)| ((filter, filter.value(label)), label))
            .collect()
    }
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
    let mut options = BTreeMap::new();
    for case in cases {
        for ((filter, value), label) in case.filters() {
            options.entry((filter, value)).or_insert((label, 0)).1 += 1;
        }
    }
    let select = |filter: Filter, all: &str| {
        let own = Vec::from_iter(options.iter().filter(|((own, _), _)| *own == filter));
        html! {
            select name=(filter) aria-label={ "Filter by " (filter) } hidden[own.is_empty()] {
                option value="" { (all) }
                @for ((_, value), (label, count)) in own { option value=(value) { (name(label)) " (" (count) ")" } }
            }
        }
    };
    html! {
        div.controls {
            h2 { "Cases" }
            p #count .note role="status" { (counted(cases.len(), "case")) ", worst first" }
            // The script shows these, as they do nothing without it.
            div #filters role="search" hidden {
                input #search name="search" type="search" placeholder="Search tasks, answers and grades" aria-label="Search the cases";
                (select(Filter::Tag, "All tags"))
                (select(Filter::Result, "All results"))
                (select(Filter::Criterion, "All criteria"))
            }
        }
    }
}

fn case(case: &Case) -> Markup {
    let filters = case.filters().into_keys().map(|(filter, value)| filter.with_value(&value));
    let score = |(_, counts, _): &Side| match counts.decided() {
        0 => "–".into(),
        _ => share(*counts),
    };
    html! {
        details.case.(case.tone.class()) id=(address::of_case(case.name)) data-filters=(Vec::from_iter(filters).join("&")) {
            summary {
                b.mark { (case.tone.mark()) }
                span.name { bdi { (verbatim(case.name)) } @for tag in &case.tags { " " bdi.tag { (name(tag)) } } }
                span.why { (verbatim(&excerpt(&case.why, 200))) }
                span.score {
                    (Vec::from_iter(case.sides.iter().map(score)).join(" → "))
                    @for note in &case.notes { small { (note) } }
                }
            }
            div.body.sides[case.sides.len() > 1] {
                div.task { h3 { "Task" } (quoted(&case.task.map_or(NO_TASK.into(), SharedText::get))) }
                div {
                    @for (title, _, trials) in &case.sides { @if trials.is_empty() { p.note { (title) "No trial ran." } } }
                    @for row in rows(case) {
                        div.trials {
                            @for ((title, ..), one) in case.sides.iter().zip(row) {
                                @if let Some(one) = one { (trial::trial(title, one, case.expect)) } @else { div {} }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The sides' trials of each number together. The new side's failures come first, and of those the
/// ones that the old side passed.
fn rows<'a>(case: &Case<'a>) -> Vec<Vec<Option<&'a Trial>>> {
    let mut by_number = BTreeMap::new();
    for (side, (_, _, trials)) in case.sides.iter().enumerate() {
        for (place, one) in trials.iter().enumerate() {
            // A report that was trimmed by hand may have no numbers.
            let number = one.trial.max(place + 1);
            by_number.entry(number).or_insert_with(|| vec![None; case.sides.len()])[side] =
                Some(one);
        }
    }
    let tone = |one: Option<&Trial>| one.map(|one| trial::result(one, case.expect).0);
    let rank = |one| match tone(one) {
        Some(Tone::Bad) => 0,
        Some(Tone::Doubtful) => 1,
        Some(Tone::Good) => 2,
        _ => 3,
    };
    let mut rows = Vec::from_iter(by_number.into_values());
    rows.sort_by_key(|row| (rank(row[row.len() - 1]), tone(row[0]) != Some(Tone::Good)));
    rows
}
