//! A report as the test cases that a CI tool lists.

use super::{Report, TestStatus};
use crate::{
    gate::{Conclusion, Gate},
    model::Mark,
    suite::{CaseReport, SuiteReport, Trial},
    ui::{text::excerpt, views},
};

pub struct TestCase {
    pub name: String,
    pub status: TestStatus,
    pub message: String,
    pub details: String,
    pub output: String,
}

pub fn test_cases(report: &Report) -> Vec<TestCase> {
    let whole = TestCase {
        // CI tools track a test by its name, so this holds no id.
        name: "outcome".into(),
        status: report.status(),
        message: report.headline(),
        details: report.details().into(),
        output: String::new(),
    };
    match report {
        Report::Run(conclusion) => vec![of_run(whole, conclusion)],
        Report::Suite(suite) => of_suite(whole, suite),
        _ => vec![whole],
    }
}

fn of_run(whole: TestCase, Conclusion { session, gate, .. }: &Conclusion) -> TestCase {
    let session_line =
        session.as_ref().map(|session| format!("Session {}\n", session.id)).unwrap_or_default();
    TestCase {
        details: format!("{}\n\n{}{session_line}", whole.message, rounds(gate)),
        output: format!("{session_line}{}", gate.answer.as_deref().unwrap_or_default()),
        message: match (whole.status, &gate.explanation) {
            (TestStatus::Failed, Some(explanation)) => {
                format!("{}: {}", gate.reason, excerpt(explanation, 1000))
            }
            _ => whole.message,
        },
        ..whole
    }
}

fn rounds(gate: &Gate) -> String {
    let mut text = String::new();
    for (index, round) in gate.iterations.iter().enumerate() {
        text += &format!(
            "Round {}: {}\n{}\n",
            index + 1,
            round.result,
            round.explanation.as_deref().unwrap_or_default()
        );
        text.extend(
            round
                .criteria
                .iter()
                .filter(|criterion| criterion.mark == Mark::Unmet)
                .map(|criterion| format!("Not met: {}\n", criterion.text())),
        );
        text.push('\n');
    }
    text
}

fn of_suite(whole: TestCase, suite: &SuiteReport) -> Vec<TestCase> {
    let mut cases: Vec<_> = suite.cases.iter().map(of_case).collect();
    // A reader of the XML must not see green where the exit code is red.
    let has_passed = |case: &TestCase| case.status == TestStatus::Passed;
    if !has_passed(&whole) && cases.iter().all(has_passed) {
        cases.push(TestCase { name: "all cases".into(), details: whole.message.clone(), ..whole });
    }
    cases
}

fn of_case(case: &CaseReport) -> TestCase {
    let mut details = String::new();
    for Trial { trial, session_id, gate, .. } in
        case.trials.iter().filter(|trial| !trial.gate.passed)
    {
        let session = session_id.as_ref().map(|id| format!(" ({id})")).unwrap_or_default();
        details += &format!(
            "Trial {trial}{session}: {}\n{}\n\n",
            gate.reason,
            gate.explanation.as_deref().unwrap_or_default()
        );
    }
    let message = format!(
        "{}; the pass rate must be {}",
        case.summary.counts,
        views::suite::percent(case.min_pass_rate)
    );
    TestCase {
        name: case.name.clone(),
        status: case.exit().into(),
        output: message.clone(),
        message,
        details,
    }
}
