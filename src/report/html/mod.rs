//! A report as one HTML page that loads nothing. maud escapes all that goes into it.

mod ab;
mod address;
mod calibration;
mod cases;
mod comparison;
mod origin;
mod parts;
mod plot;
mod revision;
mod run;
mod stats;
mod trend;
mod trial;

use std::io::{self, Write};

use base64::{Engine, engine::general_purpose::STANDARD};
use maud::{Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::words::TestStatus;
use crate::{
    model::{Exit, clean},
    results::{Finding, Report},
    ui::{doc::Tone, text::capitalized, views},
};
use parts::prose;

pub const MARK: &str = "<!DOCTYPE html>\n<!-- vetta report -->";
const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

/// The cases are written one at a time, as together they can be very large.
pub fn write(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let (subject, (tone, word)) = (subject(report), status(report));
    let script_hash = STANDARD.encode(Sha256::digest(SCRIPT));
    let head = html! {
        meta charset="utf-8";
        // Should any text ever get through as markup, it can neither run nor load anything.
        meta http-equiv="Content-Security-Policy"
            content={ "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" (script_hash) "'" };
        meta name="viewport" content="width=device-width, initial-scale=1";
        title { (word) ": " (subject) }
        style { (PreEscaped(STYLE)) }
    };
    write!(out, "{MARK}\n<html lang=\"en\"><head>{}</head><body><main>", head.0)?;
    out.write_all(header(report, &subject, tone, word).0.as_bytes())?;
    match report {
        Report::Suite(suite) => run::write(out, suite),
        Report::Comparison(both) => comparison::write(out, both),
        Report::Ab(test) => ab::write(out, test),
        Report::Calibration(report) => calibration::write(out, report),
        Report::Stats(stats) => stats::write(out, stats),
        _ => Ok(()),
    }?;
    writeln!(out, "</main><script>{SCRIPT}</script></body></html>")
}

fn subject(report: &Report) -> String {
    let (command, suite) = match report {
        Report::Suite(suite) => ("run", suite.suite.as_str()),
        Report::Comparison(both) => ("compare", both.reports.new.suite.as_str()),
        Report::Ab(test) => ("ab", test.reports.new.suite.as_str()),
        Report::Calibration(report) => ("calibrate", report.suite.as_str()),
        Report::Stats(stats) => {
            return clean(&format!("vetta session stats {}", views::stats::filters(stats)));
        }
        _ => return "vetta".into(),
    };
    format!("vetta suite {command}{}{}", if suite.is_empty() { "" } else { " · " }, clean(suite))
}

fn status(report: &Report) -> (Tone, &'static str) {
    if let Report::Stats(stats) = report
        && report.exit() == Exit::Success
    {
        return stats::status(stats);
    }
    let finding = if let Report::Comparison(both) = report { both.finding } else { None };
    let is_ab = matches!(report, Report::Ab(_));
    match (report.status(), finding) {
        (TestStatus::Passed, _) if is_ab => (Tone::Good, "Not worse"),
        (TestStatus::Failed, _) if report.exit() == Exit::Regression => (Tone::Bad, "Worse"),
        (TestStatus::NoResult, _) if is_ab && report.exit() == Exit::NoVerdict => {
            (Tone::Doubtful, "Undecided")
        }
        (TestStatus::Passed, Some(Finding::Better)) => (Tone::Good, "Better"),
        (TestStatus::Passed, Some(_)) => (Tone::Good, "No change found"),
        (TestStatus::Passed, None) => (Tone::Good, "Passed"),
        (TestStatus::Failed, _) => (Tone::Bad, "Failed"),
        (TestStatus::NoResult, _) => (Tone::Doubtful, "No result"),
    }
}

fn header(report: &Report, subject: &str, tone: Tone, word: &str) -> Markup {
    let cause = views::summary::cause(report.reason());
    let cause = cause.strip_prefix(&format!("{}: ", word.to_lowercase())).unwrap_or(cause);
    html! {
        header.(tone.class()) {
            p.subject { (subject) " · exit " (report.exit().code()) }
            h1 { @if tone != Tone::Plain { span aria-hidden="true" { (tone.mark()) " " } } (word) }
            p.cause { (prose(&capitalized(cause))) }
            @if !report.details().is_empty() { p { (prose(report.details())) } }
            (origin::facts(report))
            @for warning in report.warnings() { p.warning { "Warning: " (prose(&warning)) } }
        }
    }
}
