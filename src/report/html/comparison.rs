//! The page of a comparison, with the old and the new run side by side.

use std::{
    cmp::Ordering,
    collections::{BTreeSet, HashMap},
    io::{self, Write},
};

use maud::{Markup, html};

use super::{
    address::{self, Filter},
    cases::{self, Case, applying},
    parts::{Figure, figures, lacking, mean_cost, or_dash},
    plot::{Row, Shape, plot},
    run::{passes_by_round, round_labels},
};
use crate::{
    model::percent,
    results::{
        CaseReport, Change, Comparison, Counts, Differences, Finding, Moved, MovedCriterion, Pair,
        SuiteReport,
    },
    ui::{
        doc::Tone,
        views::{
            compare::{change_with_interval, points},
            rates::share,
            summary::why,
        },
    },
};

const LEGEND: &str = "Grey is the old run, and colour the new.";

pub fn write(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    let tone = match comparison.finding {
        _ if comparison.is_worse_overall => Tone::Bad,
        Some(Finding::Better) => Tone::Good,
        _ => Tone::Plain,
    };
    let Comparison { differences: both, reports, .. } = comparison;
    let top = html! {
        (totals(both, tone))
        div.plots { (tags(both, |_| None)) (criteria(both)) (cases_and_rounds(both, reports)) }
    };
    out.write_all(top.0.as_bytes())?;
    cases::write(out, &paired_cases(both, reports))
}

/// `guard` says how an A/B test stands to a tag.
pub fn tags(both: &Differences, guard: impl Fn(&String) -> Option<&'static str>) -> Markup {
    let row = |tag: &Moved| {
        let row = part(tag).linked(Filter::Tag.address(&tag.name));
        let guard = guard(&tag.name).filter(|_| !tag.collapsed).map(String::from);
        let notes = [row.note.clone()]
            .into_iter()
            .chain(guard)
            .chain(lacking(tag.counts.old + tag.counts.new));
        Row { note: Vec::from_iter(notes).join(", "), ..row }
    };
    plot("Pass rate by tag", LEGEND, both.tags.iter().map(row))
}

pub fn criteria(both: &Differences) -> Markup {
    plot("Criteria unmet at the last grade", LEGEND, both.criteria.iter().map(criterion))
}

pub fn cases_and_rounds(both: &Differences, reports: &Pair<SuiteReport>) -> Markup {
    let moved =
        both.moved.iter().filter(|case| case.collapsed || case.counts.direction().is_some());
    html! {
        (plot("Cases that moved most", LEGEND, moved.map(|case| part(case).linked(address::of_case(&case.name)))))
        (plot("Rounds to pass", LEGEND, rounds(reports)))
    }
}

fn arrow(old: String, new: String) -> String {
    format!("{old} → {new}")
}

/// `tone` is that of the overall pass rate.
pub fn totals(both: &Differences, tone: Tone) -> Markup {
    let rate = |label, rate: &Option<Change>| {
        let note = rate.as_ref().map(change_with_interval);
        let value = rate.as_ref().map(|rate| arrow(percent(rate.old), percent(rate.new)));
        Figure::new(label, value, note.unwrap_or_default())
    };
    let Differences { trials, rounds_per_pass: rounds, cost_per_pass: cost, .. } = both;
    let mean = |rounds: Option<f64>| or_dash(rounds.map(|rounds| format!("{rounds:.2}")));
    let [missing, not_run] = [|side: Counts| side.no_verdict, |side: Counts| side.not_run]
        .map(|count| arrow(count(trials.old).to_string(), count(trials.new).to_string()));
    figures(&[
        rate("Pass rate", &both.pass_rate).toned(tone),
        rate("At first attempt", &both.first_attempt_pass_rate),
        Figure::new(
            "No verdict",
            Some(missing),
            format!("of {} and {} trials", trials.old.total(), trials.new.total()),
        ),
        Figure::if_known(
            "Not run",
            (trials.old.not_run + trials.new.not_run > 0).then_some(not_run),
            "",
        ),
        Figure::new("Rounds", Some(arrow(mean(rounds.old), mean(rounds.new))), "for a pass"),
        Figure::if_known(
            "Cost",
            cost.old.or(cost.new).map(|_| arrow(mean_cost(cost.old), mean_cost(cost.new))),
            "for a pass",
        ),
    ])
}

fn part(Moved { name, counts, change, collapsed, .. }: &Moved) -> Row {
    Row {
        before: Shape::pass_rate(counts.old),
        tone: if *collapsed { Tone::Bad } else { Tone::Plain },
        note: format!("{} {}", points(*change), if *collapsed { "✗ collapsed" } else { "points" }),
        ..Row::new(name, Shape::pass_rate(counts.new), arrow(share(counts.old), share(counts.new)))
    }
}

fn criterion(MovedCriterion { criterion, unmet, of, change }: &MovedCriterion) -> Row {
    let value = arrow(format!("{}/{}", unmet.old, of.old), format!("{}/{}", unmet.new, of.new));
    Row {
        link: Some(Filter::Criterion.address(criterion)),
        before: Shape::bar(unmet.old, of.old),
        note: format!("{} points", points(*change)),
        ..Row::new(criterion, Shape::bar(unmet.new, of.new), value)
    }
}

fn rounds(reports: &Pair<SuiteReport>) -> Vec<Row> {
    let sides = [&reports.old, &reports.new].map(passes_by_round);
    let row = |(round, label): (Option<usize>, String)| {
        let [(old, before), (new, now)] = sides.each_ref().map(|side| {
            let count = side.get(&round).copied().unwrap_or_default();
            (count.to_string(), Shape::bar(count, side.values().sum()))
        });
        Row { before, ..Row::new(&label, now, arrow(old, new)) }
    };
    round_labels(sides.iter().flat_map(|side| side.keys().copied())).into_iter().map(row).collect()
}

/// The cases that both runs have, the largest fall first.
pub fn paired_cases<'a>(both: &Differences, reports: &'a Pair<SuiteReport>) -> Vec<Case<'a>> {
    let old: HashMap<_, _> = reports.old.cases.iter().map(|case| (&case.name, case)).collect();
    let moved: HashMap<_, _> = both.moved.iter().map(|case| (&case.name, case)).collect();
    let collapsed_tags =
        BTreeSet::from_iter(both.tags.iter().filter(|tag| tag.collapsed).map(|tag| &tag.name));
    let change = |case: &CaseReport| {
        let known = moved.get(&case.name).filter(|moved| moved.counts.direction().is_some());
        known.map_or(0.0, |moved| moved.change)
    };
    let has_collapsed =
        |case: &CaseReport| moved.get(&case.name).is_some_and(|moved| moved.collapsed);
    let explains_it = |case: &CaseReport| {
        case.breaks_must_meet()
            || has_collapsed(case)
            || (change(case) < 0.0 && case.tags.iter().any(|tag| collapsed_tags.contains(tag)))
    };
    let mut new = reports.new.worst_cases();
    new.sort_by(|a, b| explains_it(b).cmp(&explains_it(a)).then(change(a).total_cmp(&change(b))));
    let case = |new: &'a CaseReport| {
        let old = *old.get(&new.name)?;
        let counts = Pair { old: old.counted(), new: new.counted() };
        let (tone, direction) = match counts.direction() {
            Some(Ordering::Less) => (Tone::Bad, "Fell"),
            Some(Ordering::Equal) => (Tone::Plain, "Unchanged"),
            Some(Ordering::Greater) => (Tone::Good, "Rose"),
            None if counts.new.total() == 0 => (Tone::Plain, "Not in the test"),
            None => (Tone::Doubtful, "Cannot be judged"),
        };
        let (both, mut notes) = (
            counts.old + counts.new,
            Vec::from_iter(counts.direction().is_none().then(|| direction.to_lowercase())),
        );
        for (side, counts) in [("old", counts.old), ("new", counts.new)] {
            notes.extend(lacking(counts).into_iter().map(|note| format!("{side}: {note}")));
        }
        Some(Case {
            name: &new.name,
            tags: BTreeSet::from_iter(old.tags.iter().chain(&new.tags)).into_iter().collect(),
            task: new.message.as_ref().or(old.message.as_ref()),
            tone: if new.breaks_must_meet() || has_collapsed(new) { Tone::Bad } else { tone },
            results: applying([
                (true, direction),
                (has_collapsed(new), "Collapsed"),
                (new.breaks_must_meet(), "Missed must_meet"),
                (both.no_verdict > 0, "No verdict"),
                (both.not_run > 0, "Not run"),
            ]),
            unmet: old.criteria.unmet.iter().chain(&new.criteria.unmet).collect(),
            notes,
            why: new.typical_miss().map(why).unwrap_or_default(),
            expect: None,
            sides: vec![("Old · ", counts.old, &old.trials), ("New · ", counts.new, &new.trials)],
        })
    };
    new.into_iter().filter_map(case).collect()
}
