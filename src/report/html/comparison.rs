//! The page of a comparison, with the old and the new run side by side.

use std::{
    collections::{BTreeSet, HashMap},
    io::{self, Write},
};

use maud::{Markup, html};

use super::{
    cases::{self, Case, applying},
    parts::{Figure, figures, or_dash},
    plot::{Row, Shape, plot},
    run::{passes_by_round, round_labels},
};
use crate::{
    model::percent,
    results::{
        CaseReport, Change, Comparison, Differences, Finding, Moved, MovedCriterion, Pair,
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
    write_sides(out, &comparison.differences, &comparison.reports, tone)
}

/// `tone` is that of the overall pass rate.
pub fn write_sides(
    out: &mut dyn Write,
    both: &Differences,
    reports: &Pair<SuiteReport>,
    tone: Tone,
) -> io::Result<()> {
    let top = html! {
        (totals(both, tone))
        div.plots {
            (plot("Pass rate by tag", LEGEND, both.tags.iter().map(|tag| Row { is_tag: true, ..part(tag) })))
            (plot("Criteria unmet at the last grade", LEGEND, both.criteria.iter().map(criterion)))
            (plot("Cases that moved most", LEGEND, both.moved.iter().map(part)))
            (plot("Rounds to pass", LEGEND, rounds(reports)))
        }
    };
    out.write_all(top.0.as_bytes())?;
    cases::write(out, &paired_cases(both, reports))
}

fn arrow(old: String, new: String) -> String {
    format!("{old} → {new}")
}

fn totals(both: &Differences, tone: Tone) -> Markup {
    let rate = |label, rate: &Option<Change>| {
        let note = rate.as_ref().map(change_with_interval);
        let value = rate.as_ref().map(|rate| arrow(percent(rate.old), percent(rate.new)));
        Figure::new(label, value, note.unwrap_or_default())
    };
    let Differences { trials, rounds_per_pass: rounds, cost_per_pass: cost, .. } = both;
    let mean = |rounds: Option<f64>| or_dash(rounds.map(|rounds| format!("{rounds:.2}")));
    let missing = arrow(trials.old.undecided().to_string(), trials.new.undecided().to_string());
    figures(&[
        rate("Pass rate", &both.pass_rate).toned(tone),
        rate("At first attempt", &both.first_attempt_pass_rate),
        Figure::new(
            "No verdict",
            Some(missing),
            format!("of {} and {} trials", trials.old.total(), trials.new.total()),
        ),
        Figure::new("Rounds", Some(arrow(mean(rounds.old), mean(rounds.new))), "for a pass"),
        Figure::cost(
            cost.old.or(cost.new).map(|_| arrow(or_dash(cost.old), or_dash(cost.new))),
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
    let value = arrow(unmet.old.to_string(), unmet.new.to_string());
    Row {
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
fn paired_cases<'a>(both: &Differences, reports: &'a Pair<SuiteReport>) -> Vec<Case<'a>> {
    let old: HashMap<_, _> = reports.old.cases.iter().map(|case| (&case.name, case)).collect();
    let moved: HashMap<_, _> = both.moved.iter().map(|case| (&case.name, case)).collect();
    let collapsed_tags =
        BTreeSet::from_iter(both.tags.iter().filter(|tag| tag.collapsed).map(|tag| &tag.name));
    let change = |case: &CaseReport| moved.get(&case.name).map_or(0.0, |moved| moved.change);
    let has_collapsed =
        |case: &CaseReport| moved.get(&case.name).is_some_and(|moved| moved.collapsed);
    let explains_it = |case: &CaseReport| {
        has_collapsed(case)
            || (change(case) < 0.0 && case.tags.iter().any(|tag| collapsed_tags.contains(tag)))
    };
    let mut new = reports.new.worst_cases();
    new.sort_by(|a, b| explains_it(b).cmp(&explains_it(a)).then(change(a).total_cmp(&change(b))));
    let case = |new: &'a CaseReport| {
        let (old, change) = (*old.get(&new.name)?, change(new));
        Some(Case {
            name: &new.name,
            tags: BTreeSet::from_iter(old.tags.iter().chain(&new.tags)).into_iter().collect(),
            task: new.message.as_ref().or(old.message.as_ref()),
            tone: match change {
                ..0.0 => Tone::Bad,
                0.0 => Tone::Plain,
                _ => Tone::Good,
            },
            results: applying([
                (has_collapsed(new), "Collapsed"),
                (change < 0.0, "Fell"),
                (change > 0.0, "Rose"),
                (change == 0.0, "Unchanged"),
                (old.summary.counts.undecided() + new.summary.counts.undecided() > 0, "No verdict"),
            ]),
            score: arrow(share(old.summary.counts), share(new.summary.counts)),
            why: new.typical_miss().map(why).unwrap_or_default(),
            expect: None,
            columns: vec![("Old · ", &old.trials), ("New · ", &new.trials)],
        })
    };
    new.into_iter().filter_map(case).collect()
}
