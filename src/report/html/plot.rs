//! Plots with a row for each thing and a scale from 0 to 100%. Each row is an SVG of its own beside
//! plain text, so that a plot fits any width and its labels wrap.

use maud::{Markup, html};

use super::parts::{lacking, name};
use crate::{
    model::{exact_percent, percent_beside},
    results::{Counts, wilson},
    ui::{
        doc::Tone,
        views::{exit_tone, rates::share},
    },
};

const OPEN_ROWS: usize = 12;
const FOLDED_ROWS: usize = 200;

#[derive(Clone, Copy)]
pub enum Shape {
    /// A rate and its 95% interval.
    Dot(f64, [f64; 2]),
    Bar(f64),
}

impl Shape {
    pub fn pass_rate(counts: Counts) -> Option<Self> {
        counts.pass_rate().map(|rate| Self::Dot(rate, wilson(rate, counts.decided() as f64)))
    }

    pub fn bar(part: usize, whole: usize) -> Option<Self> {
        Some(Self::Bar(part as f64 / whole.max(1) as f64))
    }
}

pub struct Row {
    pub label: String,
    /// The address of its cases.
    pub link: Option<String>,
    /// Drawn in grey above `now`: the old run, or the first grade.
    pub before: Option<Shape>,
    pub now: Option<Shape>,
    pub threshold: Option<f64>,
    pub tone: Tone,
    pub value: String,
    pub note: String,
}

impl Row {
    pub fn new(label: &str, now: Option<Shape>, value: String) -> Self {
        let (label, note) = (label.into(), String::new());
        Self {
            label,
            link: None,
            before: None,
            now,
            threshold: None,
            tone: Tone::Plain,
            value,
            note,
        }
    }

    pub fn linked(self, address: String) -> Self {
        Self { link: Some(address), ..self }
    }

    pub fn pass_rate(label: &str, counts: Counts, threshold: Option<f64>) -> Self {
        let tone = threshold.map_or(Tone::Plain, |least| exit_tone(counts.exit_shown(least)));
        let rate = counts.pass_rate().map(|rate| format!(" · {}", percent_beside(rate, threshold)));
        let needs =
            threshold.map(|least| format!("{} needs {}", tone.mark(), exact_percent(least)));
        Self {
            threshold,
            tone,
            note: Vec::from_iter(needs.into_iter().chain(lacking(counts))).join(", "),
            ..Self::new(label, Shape::pass_rate(counts), share(counts) + &rate.unwrap_or_default())
        }
    }
}

fn at(rate: f64) -> String {
    format!("{:.1}%", rate.clamp(0.0, 1.0) * 100.0)
}

fn shape(shape: Shape, class: &str, y: u8) -> Markup {
    html! {
        g.(class) {
            @match shape {
                Shape::Dot(rate, [low, high]) => {
                    line x1=(at(low)) x2=(at(high)) y1=(y) y2=(y) {}
                    circle cx=(at(rate)) cy=(y) r="4.5" {}
                }
                Shape::Bar(share) => rect y=(y - 4) width=(at(share)) height="9" rx="2" {},
            }
        }
    }
}

fn row(row: &Row) -> Markup {
    let label = name(&row.label);
    html! {
        li.(row.tone.class()) {
            span.label {
                @if let Some(link) = &row.link { a href={ "#" (link) } { (label) } } @else { (label) }
            }
            // The text beside it says the same.
            svg height="28" aria-hidden="true" {
                @if let Some(least) = row.threshold {
                    line.threshold x1=(at(least)) x2=(at(least)) y1="3" y2="25" {}
                }
                @if let Some(before) = row.before { (shape(before, "before", 8)) }
                @if let Some(now) = row.now { (shape(now, "now", if row.before.is_some() { 20 } else { 14 })) }
            }
            span.value { (row.value) @if !row.note.is_empty() { small { (row.note) } } }
        }
    }
}

/// Nothing if there are no rows. They come worst first, and all but the first are folded.
pub fn plot(title: &str, legend: &str, rows: impl IntoIterator<Item = Row>) -> Markup {
    plot_on(["0", "50", "100%"], title, legend, rows)
}

/// The same with other labels for the scale's start, middle and end.
pub fn plot_on(
    scale: [&str; 3],
    title: &str,
    legend: &str,
    rows: impl IntoIterator<Item = Row>,
) -> Markup {
    let mut rows = rows.into_iter();
    let drawn: Vec<_> = rows.by_ref().take(OPEN_ROWS + FOLDED_ROWS).collect();
    let ((open, folded), left_out) = (drawn.split_at(drawn.len().min(OPEN_ROWS)), rows.count());
    let list = |rows: &[Row]| {
        html! {
            ul {
                @for one in rows { (row(one)) }
                li.axis aria-hidden="true" { span { @for label in scale { i { (label) } } } }
            }
        }
    };
    html! {
        @if !drawn.is_empty() {
            section.plot {
                h2 { (title) }
                p.note {
                    (legend)
                    @if drawn.iter().any(|row| matches!(row.now, Some(Shape::Dot(..)))) { " A line is a 95% interval." }
                    @if drawn.iter().any(|row| row.threshold.is_some()) { " A tick is a threshold." }
                }
                (list(open))
                @if !folded.is_empty() {
                    details {
                        summary.note { (folded.len() + left_out) " more" }
                        (list(folded))
                        @if left_out > 0 { p.note { "The last " (left_out) " are not drawn." } }
                    }
                }
            }
        }
    }
}
