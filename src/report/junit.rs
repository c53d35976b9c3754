//! JUnit XML. A failing grade is a `failure`, and the lack of a verdict an `error`.

use std::{
    io::{self, Write},
    path::Path,
    time::Duration,
};

use quick_junit::{NonSuccessKind, TestCaseStatus, TestSuite};

use super::{
    test_cases::{TestCase, test_cases},
    words::TestStatus,
};
use crate::{model::clean, results::Report};

pub const MARK: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"vetta\"";

/// `subject` is the outcome or the suite, as the command line names it.
pub fn write(
    out: &mut dyn Write,
    report: &Report,
    subject: Option<&str>,
    path: &Path,
    took: Duration,
) -> io::Result<()> {
    // CI tools know a test by its class and name. Two gates of one job may have the same outcome
    // or suite, but not the same file.
    let name = match report {
        Report::Suite(suite) => clean(&suite.suite),
        Report::Comparison(comparison) => {
            clean(&format!("{} compared", comparison.reports.new.suite))
        }
        Report::Calibration(report) => clean(&report.suite),
        _ => "vetta".into(),
    };
    // The folders of an absolute path often change from one run to the next.
    let file = if path.is_absolute() { path.file_name().map_or(path, Path::new) } else { path };
    let class = clean(&format!("{name}.{}", file.with_extension("").display()));
    let subject = subject.map(String::from).or_else(|| report.outcome_name());
    let cases = test_cases(report, subject.as_deref().unwrap_or("outcome"), took);
    let cases = cases.iter().map(|case| element(case, &class));
    let mut suite = TestSuite::new(name);
    suite.set_time(took).add_test_cases(cases);
    suite.timestamp = report.header().and_then(|header| header.started_at.as_ref()?.parse().ok());
    let warnings: String =
        report.warnings().iter().map(|one| format!("warning: {one}\n")).collect();
    if !warnings.is_empty() {
        suite.set_system_err(output(&warnings));
    }
    let mut document = quick_junit::Report::new("vetta");
    document.set_time(took).add_test_suite(suite);
    document.serialize(out).map_err(io::Error::other)
}

fn element(case: &TestCase, class: &str) -> quick_junit::TestCase {
    let mut status = match case.status {
        TestStatus::Passed => TestCaseStatus::success(),
        TestStatus::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        TestStatus::NoResult => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    status.set_message(clean(&case.message)).set_description(clean(case.details.trim_end()));
    let mut element = quick_junit::TestCase::new(clean(&case.name), status);
    element.set_classname(class).set_time(case.time);
    if !case.output.is_empty() {
        element.set_system_out(output(&case.output));
    }
    element
}

/// Jenkins and GitLab attach the file that such a tag names.
fn output(text: &str) -> String {
    clean(text).replace("[[ATTACHMENT|", "[ [ATTACHMENT|")
}
