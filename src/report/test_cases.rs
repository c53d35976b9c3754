//! A report as the test cases that a CI tool lists.

use std::time::Duration;

use super::words::TestStatus;
use crate::{
    gate::{Conclusion, GateReport},
    model::{Mark, exact_percent, excerpt},
    results::{
        CalibratedCase, CalibrationReport, CaseReport, Comparison, Counts, ErrorRate, Moved,
        MustMeetReport, Report, SuiteReport, Trial, TrialStatus,
        ab::AbReport,
        sessions::{Gate, StatsReport},
    },
    ui::{Layout, views},
};

pub struct TestCase {
    pub name: String,
    pub status: TestStatus,
    pub message: String,
    pub details: String,
    pub output: String,
    pub time: Duration,
}

impl TestCase {
    fn of_rate(name: &str, status: TestStatus, message: String) -> Self {
        let (details, output) = (message.clone(), message.clone());
        Self { name: name.into(), status, message, details, output, time: Duration::ZERO }
    }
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
        Report::Session(conclusion) => vec![of_session(whole, conclusion)],
        Report::Suite(suite) => of_suite(whole, suite),
        Report::Comparison(comparison) => of_comparison(whole, comparison),
        Report::Ab(test) => [of_ab(whole, test)]
            .into_iter()
            .chain(test.reports.new.must_meet.iter().map(of_must_meet))
            .collect(),
        Report::Calibration(report) => of_calibration(whole, report),
        Report::Stats(stats) => of_stats(whole, stats),
        _ => vec![whole],
    }
}

fn of_session(whole: TestCase, Conclusion { session, gate, .. }: &Conclusion) -> TestCase {
    let session_line =
        session.as_ref().map(|session| format!("Session {}\n", session.id)).unwrap_or_default();
    TestCase {
        details: format!("{}\n\n{}{session_line}", whole.message, rounds(gate)),
        output: format!("{session_line}{}", gate.answer().as_deref().unwrap_or_default()),
        message: match (whole.status, &gate.explanation) {
            (TestStatus::Failed, Some(explanation)) => {
                format!("{}: {}", gate.reason, excerpt(explanation, 1000))
            }
            _ => whole.message,
        },
        ..whole
    }
}

fn rounds(gate: &GateReport) -> String {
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
        let counts = suite.totals.counts;
        TestCase::of_rate("all cases", counts.exit_against(rate).into(), against_rate(counts, rate))
    }));
    cases.extend(suite.tags.iter().filter_map(|tag| {
        let message = against_rate(tag.summary.counts, tag.min_pass_rate?);
        Some(TestCase::of_rate(&format!("tag {}", tag.name), tag.exit()?.into(), message))
    }));
    cases.extend(suite.must_meet.iter().map(of_must_meet));
    with_whole(cases, whole)
}

fn of_must_meet(one: &MustMeetReport) -> TestCase {
    TestCase::of_rate(&format!("must meet {}", one.criterion), one.exit().into(), one.in_words())
}

/// A reader of the XML must not see green where the exit code is red.
fn with_whole(mut cases: Vec<TestCase>, whole: TestCase) -> Vec<TestCase> {
    let has_passed = |case: &TestCase| case.status == TestStatus::Passed;
    if cases.is_empty() || (!has_passed(&whole) && cases.iter().all(has_passed)) {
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
        time: time_of(&case.trials),
        status: case.exit().into(),
        output: message.clone(),
        message,
        details,
    }
}

fn against_rate(counts: Counts, rate: f64) -> String {
    format!("{counts}; the pass rate must be {}", exact_percent(rate))
}

fn time_of(trials: &[Trial]) -> Duration {
    trials.iter().filter_map(|trial| trial.duration_ms).map(Duration::from_millis).sum()
}

/// One test for the overall rate, one for each tag, and one for each case that collapsed.
fn of_comparison(whole: TestCase, comparison: &Comparison) -> Vec<TestCase> {
    if comparison.finding.is_none() {
        return vec![whole];
    }
    let status = |is_worse| if is_worse { TestStatus::Failed } else { TestStatus::Passed };
    let part = |name: &str, part: &Moved| {
        let [old, new] = [part.counts.old, part.counts.new].map(views::rates::share);
        let verb = if part.collapsed { "collapsed" } else { "went" };
        TestCase::of_rate(
            name,
            status(part.collapsed),
            format!("it {verb} from {old} to {new} passed"),
        )
    };
    let overall = TestCase::of_rate(
        "all cases",
        status(comparison.is_worse_overall),
        comparison.reason.clone(),
    );
    let tags =
        comparison.differences.tags.iter().map(|tag| part(&format!("tag {}", tag.name), tag));
    let cases = comparison
        .differences
        .moved
        .iter()
        .filter(|case| case.collapsed)
        .map(|case| part(&case.name, case));
    with_whole([overall].into_iter().chain(tags).chain(cases).collect(), whole)
}

/// One decision covers the overall rate and the tags, so the tables are details.
fn of_ab(whole: TestCase, test: &AbReport) -> TestCase {
    let layout = Layout { width: 100, color: false };
    let tables = layout.render(&views::ab::summary(test, layout));
    TestCase { details: format!("{}\n\n{tables}", whole.message), output: tables, ..whole }
}

/// A test for each gate. The groups have no rates to reach, so they are details.
fn of_stats(whole: TestCase, stats: &StatsReport) -> Vec<TestCase> {
    let layout = Layout { width: 100, color: false };
    let output = layout.render(&views::stats::summary(stats, layout));
    let tests = stats.gates().into_iter().map(|Gate { name, exit, reason, .. }| TestCase {
        details: format!("{reason}\n\n{output}"),
        output: output.clone(),
        ..TestCase::of_rate(&format!("{}: {name}", whole.name), exit.into(), reason)
    });
    with_whole(tests.collect(), TestCase { output, ..whole })
}

fn of_calibration(whole: TestCase, report: &CalibrationReport) -> Vec<TestCase> {
    let mut cases = Vec::new();
    for rate in report.calibration.rates().into_iter().filter(|rate| rate.cases > 0) {
        cases.push(TestCase::of_rate(
            rate.name(),
            rate.exit().into(),
            views::calibration::rate_line(rate),
        ));
        let own = report.cases.iter().filter(|case| case.known.expect == rate.expect);
        cases.extend(own.map(|case| of_known_answer(case, rate)));
    }
    with_whole(cases, whole)
}

/// A wrong verdict fails its case only where there are too many, as with the exit code.
fn of_known_answer(case: &CalibratedCase, rate: &ErrorRate) -> TestCase {
    let (expect, mut details) = (case.known.expect, String::new());
    for trial in &case.trials {
        let why = match trial.status {
            TrialStatus::NoVerdict => format!("no verdict, {}", trial.gate.reason),
            _ if trial.misses(expect) => {
                format!("{}\n{}", expect.miss_name(), views::calibration::graders_reason(trial))
            }
            _ => continue,
        };
        details += &format!("Trial {}: {why}\n\n", trial.trial);
    }
    let status = match TestStatus::from(rate.exit()) {
        TestStatus::Failed if case.misses().next().is_some() => TestStatus::Failed,
        TestStatus::Failed | TestStatus::NoResult
            if case.counts.decided() < case.counts.total() =>
        {
            TestStatus::NoResult
        }
        _ => TestStatus::Passed,
    };
    let message = format!("it should {expect}: {}", case.counts);
    let output = format!("{message}\n{details}");
    TestCase {
        name: case.name.clone(),
        status,
        message,
        details,
        output,
        time: time_of(&case.trials),
    }
}
