//! The page of an A/B test: how its evidence grew, and then the two sides as in a comparison.

use std::io::{self, Write};

use maud::{Markup, html};

use super::{
    cases,
    comparison::{cases_and_rounds, criteria, paired_cases, tags, totals},
    parts::{of_the_part, of_the_whole, prose},
};
use crate::{
    model::counted,
    results::ab::{AbReport, Decision, Margin, NEEDED, Point, TAG_MARGIN},
    ui::{
        doc::Tone,
        views::ab::{NOT_COVERED, amount, guards, sessions_note, stored_baseline},
    },
};

/// The ends of the logarithmic scale.
const RANGE: [f64; 2] = [1.0 / 50.0, 50.0];

pub fn write(out: &mut dyn Write, test: &AbReport) -> io::Result<()> {
    let AbReport { summary, reports, differences, .. } = test;
    let guard = |name: &String| match summary.guarded_tags.iter().find(|tag| tag.name == *name) {
        Some(tag) => Some(if tag.cleared { "cleared" } else { "not cleared" }),
        None => summary.unguarded_tags.contains(name).then_some("not guarded"),
    };
    let tone = if test.last_point().worse >= NEEDED { Tone::Bad } else { Tone::Plain };
    let top = html! {
        (of_the_whole(test.is_partial()))
        @if test.is_partial() {
            div.plots { (terms(test)) (evidence(test)) (criteria(differences)) }
            (of_the_part(reports.new.cases.len()))
            (totals(differences, Tone::Plain))
            div.plots { (tags(differences, guard)) (cases_and_rounds(differences, reports)) }
        } @else {
            (totals(differences, tone))
            div.plots { (terms(test)) (evidence(test)) (tags(differences, guard)) (criteria(differences)) (cases_and_rounds(differences, reports)) }
        }
    };
    out.write_all(top.0.as_bytes())?;
    cases::write(out, &paired_cases(differences, reports))
}

/// The margin and the error bounds, for someone who did not run the test.
fn terms(test: &AbReport) -> Markup {
    let (summary, margin) = (&test.summary, Margin::from(test.summary.margin));
    let has_guards = !summary.guarded_tags.is_empty();
    html! {
        section.plot.terms {
            h2 { "How sure this test is" }
            p { "The margin is " b { (margin) } ". That is the drop in the overall pass rate that must not get through." }
            p {
                "An agent that is worse by the margin or more is called “not worse” at most 5% of the time. "
                "One that is no worse is called “worse” at most 5% of the time"
                @if has_guards { ", and 1% more for all tags together" } ". One in between may get either answer."
            }
            @if let Some(guards) = guards(summary.guarded_tags.len(), &summary.unguarded_tags) {
                p {
                    (prose(&guards)) "."
                    @if has_guards { " “Not worse” needs each guarded tag cleared of a drop of " (Margin::from(TAG_MARGIN)) ", and one that is shown to have fallen makes the test “worse”." }
                }
            }
            @if let Some(baseline) = stored_baseline(test) {
                p { "The baseline was " (baseline) ". Each bound above holds for 99 baselines in 100. It cannot show a change in the service since." }
            }
            @if summary.decision == Decision::NotWorse { p { (NOT_COVERED) } }
        }
    }
}

/// From the top, in percent.
fn depth(wealth: f64) -> f64 {
    let [low, high] = RANGE;
    (high / wealth.clamp(low, high)).ln() / (high / low).ln() * 100.0
}

fn evidence(test: &AbReport) -> Markup {
    let (summary, last) = (&test.summary, test.last_point());
    let line = |wealth: fn(&Point) -> f64| {
        let points = [Point::START].into_iter().chain(summary.evidence.iter().copied());
        let across = |point: &Point| point.pairs as f64 * 100.0 / last.pairs.max(1) as f64;
        Vec::from_iter(
            points.map(|point| format!("{:.2},{:.2}", across(&point), depth(wealth(&point)))),
        )
        .join(" ")
    };
    let levels = [(NEEDED, "20"), (1.0, "1"), (1.0 / NEEDED, "1/20")]
        .map(|(level, label)| (format!("{:.2}", depth(level)), label));
    html! {
        section.plot.evidence {
            h2 { "How the evidence grew" }
            p.note {
                "The first line to reach " (NEEDED) " decides on the overall pass rate. "
                @if !summary.collapsed.is_empty() && last.worse < NEEDED { "Here a tag decided the test. " }
                (counted(summary.sessions, "session")) " (" (sessions_note(test))
                ")" @if let Some(cost) = summary.cost { " cost " (cost) } "."
            }
            p.legend {
                span.bad { "Worse: " (amount(last.worse)) } " " span.good { "Not worse: " (amount(last.not_worse)) }
            }
            div.chart {
                @for (top, label) in &levels { i style={ "top: " (top) "%" } aria-hidden="true" { (label) } }
                // The legend has the last values, and the JSON report all of them.
                svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="The evidence for each answer, after each pair" {
                    @for (y, label) in &levels { line.threshold[*label == "20"] x1="0" x2="100" y1=(y) y2=(y) {} }
                    polyline.bad points=(line(|point| point.worse)) {}
                    polyline.good points=(line(|point| point.not_worse)) {}
                }
            }
            p.note.ends { span { "0" } span { (test.pairs(last.pairs)) } }
        }
    }
}
