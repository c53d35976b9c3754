//! The page of a suite's run.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use indexmap::IndexMap;
use maud::{Markup, html};

use super::{
    address::{self, Filter},
    cases::{self, Case, applying},
    parts::{Figure, figures, lacking, of_the_part, of_the_whole},
    plot::{Row, Shape, plot},
};
use crate::{
    model::{Exit, counted, exact_percent, percent, percent_beside},
    results::{CaseReport, Counts, CriterionReport, MustMeetReport, SuiteReport, Summary},
    ui::{
        doc::Tone,
        views::{exit_tone, summary::why},
    },
};

/// With more cases than this, those with the same result share a row.
const CASES_APART: usize = 12;

pub fn write(out: &mut dyn Write, report: &SuiteReport) -> io::Result<()> {
    let worst = report.worst_cases();
    let tags = report.worst_tags().into_iter().map(|tag| {
        Row::pass_rate(&tag.name, tag.summary.counts, tag.min_pass_rate)
            .linked(Filter::Tag.address(&tag.name))
    });
    let rates = worst.iter().map(|case| (case.name.as_str(), case.summary.counts, case.needs()));
    let must_meet = report.must_meet.iter().map(|one| must_meet(one, report.totals.counts.total()));
    let of_run = html! {
        (plot("Must be met", "The trials that left it unmet.", must_meet))
        (plot("Pass rate by tag", "", tags))
        (unmet(&report.unmet_criteria(), true))
    };
    let of_cases = html! {
        (by_case("Pass rate by case", rates))
        (plot("Rounds to pass", "The share of the trials with a verdict.", rounds(report)))
    };
    let top = html! {
        (of_the_whole(report.is_partial()))
        @if report.totals.counts.total() > 0 { (figures(&totals(&report.totals, "trial", report.min_total_pass_rate))) }
        @if report.is_partial() {
            div.plots { (of_run) }
            (of_the_part(report.cases.len()))
            (figures(&totals(&report.of_cases(), "trial", None)))
            div.plots { (of_cases) }
        } @else {
            div.plots { (of_run) (of_cases) }
        }
    };
    out.write_all(top.0.as_bytes())?;
    cases::write(out, &Vec::from_iter(worst.into_iter().map(case)))
}

/// `noun` is what was counted.
pub fn totals(summary: &Summary, noun: &str, needs: Option<f64>) -> Vec<Figure> {
    let Summary {
        counts, replaced, pass_rate, interval, rounds_per_pass, cost, cost_per_pass, ..
    } = *summary;
    let tone = needs.map_or(Tone::Plain, |least| exit_tone(counts.exit_shown(least)));
    let range = interval.map(|[low, high]| format!("{} to {}", percent(low), percent(high)));
    let needed = needs.map(|least| format!("{} needs {}", tone.mark(), exact_percent(least)));
    let rate = pass_rate.map(|rate| percent_beside(rate, needs));
    let replaced = (replaced > 0).then(|| format!("and {replaced} replaced"));
    let if_any = |count: usize, tone| if count > 0 { tone } else { Tone::Plain };
    vec![
        Figure::new("Pass rate", rate, Vec::from_iter(range.into_iter().chain(needed)).join(", "))
            .toned(tone),
        Figure::new("Passed", Some(counts.passed), format!("of {}", counted(counts.total(), noun))),
        Figure::new("Failed", Some(counts.failed), "").toned(if_any(counts.failed, Tone::Bad)),
        Figure::new("No verdict", Some(counts.no_verdict), replaced.unwrap_or_default())
            .toned(if_any(counts.no_verdict, Tone::Doubtful)),
        Figure::if_known("Not run", Some(counts.not_run).filter(|count| *count > 0), "")
            .toned(Tone::Doubtful),
        Figure::new("Rounds", rounds_per_pass.map(|rounds| format!("{rounds:.1}")), "for a pass"),
        Figure::if_known(
            "Cost",
            cost,
            cost_per_pass.map(|cost| format!("{} for a pass", cost.rounded())).unwrap_or_default(),
        ),
    ]
}

fn must_meet(one: &MustMeetReport, trials: usize) -> Row {
    let tone = exit_tone(one.exit());
    let note = if one.unclear > 0 { format!("{} unclear", one.unclear) } else { String::new() };
    Row {
        tone,
        note,
        ..Row::new(
            &one.criterion,
            Shape::bar(one.unmet, trials),
            format!("{} {}", tone.mark(), one.unmet),
        )
    }
}

/// With `has_cases`, each is a link to those in which it was unmet.
pub fn unmet(criteria: &[&CriterionReport], has_cases: bool) -> Markup {
    let legend = match criteria.iter().any(|one| one.unmet_first.is_some()) {
        true => "Grey is the first grade, and colour the last.",
        false => "In the last grade.",
    };
    plot(
        "Criteria unmet",
        legend,
        criteria.iter().map(|one| Row {
            link: has_cases.then(|| Filter::Criterion.address(&one.criterion)),
            ..criterion(one)
        }),
    )
}

fn criterion(one: &CriterionReport) -> Row {
    let shares = one
        .unmet_first
        .into_iter()
        .chain([one.unmet_last])
        .map(|unmet| format!("{unmet}/{}", one.graded));
    let value = Vec::from_iter(shares).join(" → ");
    Row {
        before: one.unmet_first.and_then(|unmet| Shape::bar(unmet, one.graded)),
        tone: if one.unmet_last > 0 { Tone::Bad } else { Tone::Plain },
        ..Row::new(&one.criterion, Shape::bar(one.unmet_last, one.graded), value)
    }
}

/// Each case is its name, its counts and the rate that it needs.
pub fn by_case<'a>(
    title: &str,
    cases: impl ExactSizeIterator<Item = (&'a str, Counts, Option<f64>)>,
) -> Markup {
    let (is_small, mut groups) = (cases.len() <= CASES_APART, IndexMap::new());
    for (name, counts, needs) in cases {
        let key = (is_small.then_some(name), counts, needs.map(f64::to_bits));
        groups.entry(key).or_insert((name, needs, 0)).2 += 1;
    }
    let rows = groups.into_iter().map(|((_, counts, _), (name, needs, count))| match count {
        1 => Row::pass_rate(name, counts, needs).linked(address::of_case(name)),
        _ => Row::pass_rate(&format!("{count} cases, each"), counts, needs),
    });
    plot(title, "", rows)
}

/// How many trials passed in each round, and under `None` how many never did.
pub fn passes_by_round(report: &SuiteReport) -> BTreeMap<Option<usize>, usize> {
    let mut passes = BTreeMap::new();
    for case in &report.cases {
        case.rounds_of_passes().for_each(|rounds| *passes.entry(Some(rounds)).or_default() += 1);
        *passes.entry(None).or_default() += case.counted().failed;
    }
    passes
}

/// The rounds in order, and `None` last.
pub fn round_labels(rounds: impl Iterator<Item = Option<usize>>) -> Vec<(Option<usize>, String)> {
    let mut rounds = Vec::from_iter(rounds);
    rounds.sort_by_key(|round| round.unwrap_or(usize::MAX));
    rounds.dedup();
    let label =
        |round: Option<usize>| round.map_or("Never".into(), |round| format!("Round {round}"));
    rounds.into_iter().map(|round| (round, label(round))).collect()
}

fn rounds(report: &SuiteReport) -> Vec<Row> {
    let passes = passes_by_round(report);
    let all: usize = passes.values().sum();
    let row = |(round, label): (Option<usize>, String)| {
        let count = passes[&round];
        let value = format!("{count} · {}", percent(count as f64 / all as f64));
        Row {
            tone: if round.is_some() { Tone::Good } else { Tone::Bad },
            ..Row::new(&label, Shape::bar(count, all), value)
        }
    };
    round_labels(passes.keys().copied().filter(|_| all > 0)).into_iter().map(row).collect()
}

fn case(case: &CaseReport) -> Case<'_> {
    let counts = case.summary.counts;
    let is_missed = case.exit() == Exit::RubricNotMet;
    let reached_its_rate = case.needs().is_some() && case.exit() == Exit::Success;
    Case {
        name: &case.name,
        tags: case.tags.iter().collect(),
        task: case.message.as_ref(),
        tone: match counts.failed {
            _ if case.breaks_must_meet() => Tone::Bad,
            _ if case.always_passed() || reached_its_rate => Tone::Good,
            1.. if is_missed || case.needs().is_none() => Tone::Bad,
            _ => Tone::Doubtful,
        },
        results: applying([
            (case.breaks_must_meet(), "Missed must_meet"),
            (is_missed, "Missed its rate"),
            (counts.failed > 0, "Failed"),
            (counts.failed > 0 && counts.passed > 0, "Flaky"),
            (counts.no_verdict > 0, "No verdict"),
            (counts.not_run > 0, "Not run"),
            (case.always_passed(), "Always passed"),
        ]),
        unmet: case.criteria.unmet.iter().collect(),
        notes: lacking(counts),
        why: case.typical_miss().map(why).unwrap_or_default(),
        expect: None,
        sides: vec![("", counts, &case.trials)],
    }
}
