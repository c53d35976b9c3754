//! JUnit XML. A failing grade is a `failure`, and the lack of a verdict an `error`.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Check, Report, Standing};
use crate::{model::Result, ui::text::clean};

pub const MARK: &str = "<testsuites name=\"vetta\"";

pub fn render(report: &Report) -> Result<String> {
    let mut suite = TestSuite::new(clean(&report.name));
    suite
        .set_time(report.time)
        .add_test_cases(report.checks.iter().map(|check| test_case(check, report)));
    let mut document = quick_junit::Report::new("vetta");
    document.set_time(report.time).add_test_suite(suite);
    Ok(document.to_string().map_err(anyhow::Error::from)?)
}

fn test_case(check: &Check, report: &Report) -> TestCase {
    let mut status = match check.standing {
        Standing::Passed => TestCaseStatus::success(),
        Standing::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Standing::NoVerdict => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    status.set_message(clean(&check.message)).set_description(clean(check.details.trim_end()));
    let mut case = TestCase::new(clean(&check.name), status);
    case.set_classname(clean(&report.name));
    if !check.output.is_empty() {
        // Jenkins and GitLab attach the file that such a tag names.
        case.set_system_out(clean(&check.output).replace("[[ATTACHMENT|", "[ [ATTACHMENT|"));
    }
    if report.checks.len() == 1 {
        case.set_time(report.time);
    }
    case
}
