//! Charts with a place for each day, and a line where a new version began.

use jiff::civil::Date;
use maud::{Markup, html};

use crate::{
    model::{Money, exact_percent, percent},
    results::{Summary, sessions::StatsReport},
    ui::views::rates::share,
};

/// Labels that are closer than this share of the width would overlap on a phone.
const LABEL_ROOM: f64 = 0.12;
/// With more days than this, a dot for each would hide the line.
const MOST_LARGE_DOTS: i32 = 45;

/// The days from the first to the last that has a session.
struct Days<'a> {
    report: &'a StatsReport,
    first: Date,
    last: Date,
}

fn at(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

impl<'a> Days<'a> {
    fn of(report: &'a StatsReport) -> Option<Self> {
        let mut dates = report.days.iter().filter_map(|day| day.date);
        let first = dates.next()?;
        Some(Self { report, first, last: dates.next_back().unwrap_or(first) })
    }

    fn count(&self) -> i32 {
        (self.last - self.first).get_days() + 1
    }

    /// A day's start, as a share of the width.
    fn start(&self, date: Date) -> f64 {
        f64::from((date - self.first).get_days()) / f64::from(self.count())
    }

    /// Each with its middle.
    fn each(&self) -> impl Iterator<Item = (Date, f64, &'a Summary)> {
        self.report.days.iter().filter_map(|day| {
            let date = day.date?;
            Some((date, self.start(date) + 0.5 / f64::from(self.count()), &day.figures.summary))
        })
    }

    /// `scale` has the labels of the top, the middle and the bottom.
    fn chart(&self, title: &str, legend: &str, scale: [String; 3], shapes: Markup) -> Markup {
        let mut right = f64::INFINITY;
        let versions =
            Vec::from_iter(self.report.new_versions.iter().rev().map(|(date, version)| {
                let place = self.start(*date);
                let has_room = right - place >= LABEL_ROOM;
                right = if has_room { place } else { right };
                (at(place), has_room.then_some(version))
            }));
        html! {
            section.plot.trend {
                h2 { (title) }
                p.note { (legend) @if !versions.is_empty() { " A dashed line marks a new version's first day." } }
                div.chart {
                    @for (label, top) in scale.iter().zip([0, 50, 100]) { i style={ "top: " (top) "%" } aria-hidden="true" { (label) } }
                    svg role="img" aria-label={ (title) ". The JSON report has each day's figures." } {
                        line.level x1="0" x2="100%" y1="50%" y2="50%" {}
                        (shapes)
                        @for (x, version) in &versions {
                            line.version x1=(x) x2=(x) y1="0" y2="100%" {}
                            @if let Some(version) = version { text x=(x) y="-5" { "v" (version) } }
                        }
                    }
                }
                p.note.ends { span { (self.first) } @if self.last > self.first { span { (self.last) " (UTC)" } } }
            }
        }
    }
}

pub fn rates(report: &StatsReport) -> Markup {
    let Some(days) = Days::of(report) else { return html! {} };
    let points =
        Vec::from_iter(days.each().filter_map(|(date, x, day)| {
            Some((date, x, day.pass_rate?, day.interval?, day.counts))
        }));
    let least = report.settings.min_pass_rate;
    let Some(lowest) = points.iter().map(|(_, _, rate, ..)| *rate).reduce(f64::min) else {
        return html! {};
    };
    // A fall from 95% to 88% would not show on a scale from 0.
    let bottom = [0.8, 0.6, 0.4]
        .into_iter()
        .find(|bottom| lowest.min(least.unwrap_or(1.0)) >= bottom + 0.02)
        .unwrap_or_default();
    let y = |rate: f64| at(((1.0 - rate) / (1.0 - bottom)).min(1.0));
    let radius = if days.count() > MOST_LARGE_DOTS { 1.5 } else { 3.5 };
    let shapes = html! {
        @if let Some(least) = least { line.threshold x1="0" x2="100%" y1=(y(least)) y2=(y(least)) {} }
        @for ((_, x1, from, ..), (_, x2, to, ..)) in points.iter().zip(&points[1..]) {
            line.path x1=(at(*x1)) y1=(y(*from)) x2=(at(*x2)) y2=(y(*to)) {}
        }
        @for (date, x, rate, [low, high], counts) in &points {
            g {
                title { (date) ": " (share(*counts)) " · " (percent(*rate)) }
                line x1=(at(*x)) x2=(at(*x)) y1=(y(*low)) y2=(y(*high)) {}
                circle cx=(at(*x)) cy=(y(*rate)) r=(radius) {}
            }
        }
    };
    let threshold = least.map(|least| {
        format!(" The level line is the {} that all days together need.", exact_percent(least))
    });
    let legend = format!("A pale line is a 95% interval.{}", threshold.unwrap_or_default());
    days.chart(
        "Pass rate by day",
        &legend,
        [1.0, (1.0 + bottom) / 2.0, bottom].map(percent),
        shapes,
    )
}

pub fn costs(report: &StatsReport) -> Markup {
    let Some(days) = Days::of(report) else { return html! {} };
    let Some(dearest) =
        days.each().filter_map(|(.., day)| day.cost_per_pass).max().map(Money::rounded_up)
    else {
        return html! {};
    };
    let width = (0.7 / f64::from(days.count())).min(0.1);
    let shapes = html! {
        @for (date, x, cost) in days.each().filter_map(|(date, x, day)| Some((date, x, day.cost_per_pass?))) {
            g {
                title { (date) ": " (cost.rounded()) }
                rect x=(at(x - width / 2.0)) width=(at(width)) y=(at(1.0 - cost.share_of(dearest))) height=(at(cost.share_of(dearest))) {}
            }
        }
    };
    let legend = "A day with no pass, or with an unknown cost, has no bar.";
    days.chart(
        "Cost for each pass by day",
        legend,
        [dearest.to_string(), String::new(), "0".into()],
        shapes,
    )
}
