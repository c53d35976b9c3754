//! The page of an A/B test: how its evidence grew, and then the two sides as in a comparison.

use std::io::{self, Write};

use maud::{Markup, html};

use super::comparison::write_sides;
use crate::{
    model::counted,
    results::ab::{AbReport, Decision, NEEDED, Point},
    ui::{
        doc::Tone,
        views::ab::{NOT_COVERED, amount, sessions_note},
    },
};

/// The ends of the logarithmic scale.
const RANGE: [f64; 2] = [1.0 / 50.0, 50.0];

pub fn write(out: &mut dyn Write, test: &AbReport) -> io::Result<()> {
    out.write_all(evidence(test).0.as_bytes())?;
    let tone = if test.summary.decision == Decision::Worse { Tone::Bad } else { Tone::Plain };
    write_sides(out, &test.differences, &test.reports, tone)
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
                "The first line to reach " (NEEDED) " decides. " (counted(summary.sessions, "session")) " (" (sessions_note(test))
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
            p.note.ends { span { "0" } span { (counted(last.pairs, "pair")) } }
            @if summary.decision == Decision::NotWorse { p { (NOT_COVERED) } }
        }
    }
}
