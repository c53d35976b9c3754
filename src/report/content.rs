//! What a report says of a run, of a suite, and of a command that got as far as neither.

use std::time::Duration;

use super::{Check, Report, Standing};
use crate::{
    gate::{Conclusion, Gate},
    model::{Error, Exit, Mark},
    suite::{CaseReport, SuiteReport, Trial},
    ui::{
        doc::{Block, Doc},
        text::excerpt,
        views,
    },
};

/// CI tools track a test by its name, so this holds no id.
const RUN: &str = "outcome";

fn standing(exit: Exit) -> Standing {
    match exit {
        Exit::Success => Standing::Passed,
        Exit::RubricNotMet | Exit::GraderFailed => Standing::Failed,
        _ => Standing::NoVerdict,
    }
}

/// Begins with a heading and a line, which are all that a short form keeps.
fn page(standing: Standing, line: &str, body: Doc) -> Doc {
    let heading = match standing {
        Standing::Passed => "✓ vetta: passed",
        Standing::Failed => "✗ vetta: failed",
        Standing::NoVerdict => "vetta: no result",
    };
    [Block::heading(heading), Block::text(line)].into_iter().chain(body).collect()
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

impl Report {
    fn without_result(message: String, details: String) -> Self {
        let page = page(Standing::NoVerdict, &message, vec![Block::text(&details)]);
        let check = Check {
            name: RUN.into(),
            standing: Standing::NoVerdict,
            message,
            details,
            output: String::new(),
        };
        Self { name: "vetta".into(), checks: vec![check], page, time: Duration::ZERO }
    }

    pub(super) fn unfinished() -> Self {
        Self::without_result(
            "vetta did not finish".into(),
            "It is still running, or it was killed before it could report.".into(),
        )
    }

    pub fn of_dry_run() -> Self {
        Self::without_result("this was a dry run".into(), "No trial was started.".into())
    }

    pub fn of_halt(reason: &str, exit: Exit) -> Self {
        Self::without_result(views::closing_line(reason, exit), String::new())
    }

    pub fn of_error(error: &Error) -> Self {
        Self::without_result(
            views::closing_line(&error.message, error.exit()),
            error.hint.clone().unwrap_or_default(),
        )
    }

    pub fn of_run(conclusion: &Conclusion, time: Duration) -> Self {
        let Conclusion { session, gate, .. } = conclusion;
        let line = views::closing_line(&gate.reason, gate.exit);
        let standing = match standing(gate.exit) {
            Standing::Passed if !gate.passed => Standing::NoVerdict,
            standing => standing,
        };
        let session_line =
            session.as_ref().map(|session| format!("Session {}\n", session.id)).unwrap_or_default();
        let check = Check {
            name: RUN.into(),
            standing,
            message: match (standing, &gate.explanation) {
                (Standing::Failed, Some(explanation)) => {
                    format!("{}: {}", gate.reason, excerpt(explanation, 1000))
                }
                _ => line.clone(),
            },
            details: format!("{line}\n\n{}{session_line}", rounds(gate)),
            output: format!("{session_line}{}", gate.answer.as_deref().unwrap_or_default()),
        };
        let page = page(standing, &line, views::gate::gate(gate, session.as_ref()));
        Self { name: "vetta".into(), checks: vec![check], page, time }
    }

    pub fn of_suite(result: &SuiteReport, time: Duration) -> Self {
        let line = views::closing_line(&result.reason, result.exit);
        let whole = standing(result.exit);
        let mut checks: Vec<_> = result.cases.iter().map(case_check).collect();
        // A reader of the XML must not see green where the exit code is red.
        if whole != Standing::Passed
            && checks.iter().all(|check| check.standing == Standing::Passed)
        {
            let (message, details) = (line.clone(), line.clone());
            checks.push(Check {
                name: "all cases".into(),
                standing: whole,
                message,
                details,
                output: String::new(),
            });
        }
        Self {
            name: result.suite.clone(),
            checks,
            page: page(whole, &line, views::suite::result(result)),
            time,
        }
    }
}

fn case_check(case: &CaseReport) -> Check {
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
    Check {
        name: case.name.clone(),
        standing: standing(case.exit()),
        output: message.clone(),
        message,
        details,
    }
}
