//! JUnit XML. A failing grade is a `failure`, and the lack of a verdict an `error`.

use std::time::Duration;

use quick_junit::{NonSuccessKind, TestCaseStatus, TestSuite};

use super::{
    Report, TestStatus,
    test_cases::{TestCase, test_cases},
};
use crate::{model::Result, ui::text::clean};

pub const MARK: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"vetta\"";

pub fn render(report: &Report, took: Duration) -> Result<String> {
    let name = match report {
        Report::Suite(suite) => clean(&suite.suite),
        _ => "vetta".into(),
    };
    let mut cases: Vec<_> = test_cases(report).iter().map(|case| element(case, &name)).collect();
    if let [only] = cases.as_mut_slice() {
        only.set_time(took);
    }
    let mut suite = TestSuite::new(name);
    suite.set_time(took).add_test_cases(cases);
    let mut document = quick_junit::Report::new("vetta");
    document.set_time(took).add_test_suite(suite);
    Ok(document.to_string().map_err(anyhow::Error::from)?)
}

fn element(case: &TestCase, suite: &str) -> quick_junit::TestCase {
    let mut status = match case.status {
        TestStatus::Passed => TestCaseStatus::success(),
        TestStatus::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        TestStatus::NoResult => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    status.set_message(clean(&case.message)).set_description(clean(case.details.trim_end()));
    let mut element = quick_junit::TestCase::new(clean(&case.name), status);
    element.set_classname(suite);
    if !case.output.is_empty() {
        // Jenkins and GitLab attach the file that such a tag names.
        element.set_system_out(clean(&case.output).replace("[[ATTACHMENT|", "[ [ATTACHMENT|"));
    }
    element
}
