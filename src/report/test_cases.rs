//! A report as the test cases that a CI tool lists.

use std::time::Duration;

use super::{Report, TestStatus};
use crate::{
    gate::{Conclusion, Gate},
    model::Mark,
    suite::{CaseReport, Counts, SuiteReport, Trial},
    ui::{text::excerpt, views},
};

pub struct TestCase {
    pub name: String,
    pub status: TestStatus,
    pub message: String,
    pub details: String,
    pub output: String,
    pub time: Duration,
}

/// `name` is for the test that stands for the whole command.
pub fn test_cases(report: &Report, name: &str, time: Duration) -> Vec<TestCase> {
    let whole = TestCase {
        name: name.into(),
        time,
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
    cases.extend(suite.min_total_pass_rate.map(|rate| {
        let message = against_rate(suite.totals.counts, rate);
        TestCase {
            name: "all cases".into(),
            status: suite.totals.counts.exit_against(rate).into(),
            details: message.clone(),
            output: message.clone(),
            message,
            time: Duration::ZERO,
        }
    }));
    // A reader of the XML must not see green where the exit code is red.
    let has_passed = |case: &TestCase| case.status == TestStatus::Passed;
    if !has_passed(&whole) && cases.iter().all(has_passed) {
        cases.push(TestCase { details: whole.message.clone(), time: Duration::ZERO, ..whole });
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
    let message = against_rate(case.summary.counts, case.min_pass_rate);
    TestCase {
        name: case.name.clone(),
        time: case
            .trials
            .iter()
            .filter_map(|trial| trial.duration_ms)
            .map(Duration::from_millis)
            .sum(),
        status: case.exit().into(),
        output: message.clone(),
        message,
        details,
    }
}

fn against_rate(counts: Counts, rate: f64) -> String {
    format!("{counts}; the pass rate must be {}", views::suite::percent(rate))
}
