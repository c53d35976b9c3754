//! The page of real sessions' figures.

use std::io::{self, Write};

use maud::html;

use super::{
    parts::{figures, mean_cost},
    plot::{Row, Shape, plot, plot_on},
    run, trend,
};
use crate::{
    model::{Money, SessionVerdict, clean, counted, percent},
    results::sessions::{Cause, Group, Grouping, StatsReport, VersionFinding},
    ui::{doc::Tone, text::capitalized, views},
};

/// For exit 0, which is a pass only where a gate says so.
pub fn status(report: &StatsReport) -> (Tone, &'static str) {
    match (report.versions.as_ref().map(|test| test.finding), report.settings.min_pass_rate) {
        (_, Some(_)) => (Tone::Good, "Passed"),
        (Some(VersionFinding::Unchanged), None) => (Tone::Plain, "No new version"),
        (Some(_), None) => (Tone::Good, "No fall found"),
        (None, None) => (Tone::Plain, "Real sessions"),
    }
}

pub fn write(out: &mut dyn Write, report: &StatsReport) -> io::Result<()> {
    let (totals, by) = (&report.totals, &report.settings.by);
    let mut top = run::totals(&totals.summary, "session", report.settings.min_pass_rate);
    if let Some(rounds) = top.iter_mut().find(|figure| figure.label == "Rounds") {
        rounds.note.extend(
            totals.first_round_pass_rate.map(|rate| format!("; {} at once", percent(rate))),
        );
    }

    let mut groups = Vec::from_iter(&report.groups);
    groups.retain(|group| group.figures.summary.counts.total() > 0);
    let order =
        if by.is_timeline() { "The newest is first." } else { "The most failures are first." };
    if by.is_timeline() {
        groups.reverse();
    }
    let label = |name: &str| match name.parse::<u64>() {
        Ok(_) if *by == Grouping::Version => format!("Version {name}"),
        _ => name.into(),
    };
    let fallen = views::stats::fall(report).map(|(_, new)| new.to_string());
    let rates = groups.iter().map(|group| {
        let row = Row::pass_rate(&label(&group.name), group.figures.summary.counts, None);
        let has_fallen = *by == Grouping::Version && fallen.as_ref() == Some(&group.name);
        let notes = [
            has_fallen.then(|| "✗ worse".into()),
            rounds(group),
            Some(row.note.clone()).filter(|note| !note.is_empty()),
        ];
        let note = Vec::from_iter(notes.into_iter().flatten()).join(", ");
        Row { note, tone: if has_fallen { Tone::Bad } else { Tone::Plain }, ..row }
    });
    let dearest = groups
        .iter()
        .filter_map(|group| group.figures.summary.cost_per_pass)
        .max()
        .map(Money::rounded_up);
    let costs = groups.iter().filter_map(|Group { name, figures, .. }| {
        let (each, dearest) = (figures.summary.cost_per_pass, dearest?);
        let bar = each.map(|each| Shape::Bar(each.share_of(dearest)));
        let note =
            figures.summary.cost.map_or("cost unknown".into(), |cost| format!("{cost} in all"));
        Some(Row { note, ..Row::new(&label(name), bar, mean_cost(each)) })
    });
    let noun = clean(&by.noun());
    let page = html! {
        @if totals.summary.counts.total() > 0 { (figures(&top)) }
        div.plots {
            (trend::rates(report))
            (trend::costs(report))
            (plot(&format!("Pass rate by {noun}"), order, rates))
            (plot_on(["0", "", &mean_cost(dearest)], &format!("Cost for each pass by {noun}"), "All that was spent, on failures and grading too.", costs))
            (run::unmet(&report.unmet_criteria(), false))
            (plot("No final grade", "The share of the sessions that ended so.", report.causes.iter().map(|one| cause(one, totals.summary.counts.total()))))
        }
        @if let Some(words) = views::stats::unknown_costs(report) { p.note { "The cost is " (words) "." } }
        @if let Some(words) = views::stats::not_counted(report) { p.note { "Not counted: " (words) "." } }
        @for (label, command) in views::stats::commands(report) {
            section { h3 { (capitalized(label)) } div.text { (clean(&command)) } }
        }
    };
    out.write_all(page.0.as_bytes())
}

fn rounds(group: &Group) -> Option<String> {
    let (rate, at_first) =
        group.figures.summary.pass_rate.zip(group.figures.first_round_pass_rate)?;
    (at_first < rate).then(|| format!("{} at once", percent(at_first)))
}

fn cause(cause: &Cause, all: usize) -> Row {
    let (tone, note) = match cause.verdict {
        SessionVerdict::Failed => (Tone::Bad, "counted as failed"),
        _ => (Tone::Doubtful, "no verdict"),
    };
    let row = Row::new(
        &capitalized(&cause.reason),
        Shape::bar(cause.sessions, all),
        counted(cause.sessions, "session"),
    );
    Row { tone, note: note.into(), ..row }
}
