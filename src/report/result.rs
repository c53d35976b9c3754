//! The one result of a gate. Its exit code, its output and every report come from this.

use std::{collections::BTreeSet, path::Path};

use serde::{Serialize, Serializer};

use super::Problem;
use crate::{
    gate::{Conclusion, Ending, GateReport},
    model::{Error, Exit, GradeResult},
    results::{
        CalibrationReport, Comparison, Header, StoredReport, SuiteReport, Trial, ab::AbReport,
    },
    ui::{
        Layout,
        doc::{Block, Doc},
        text::{excerpt, short_name},
        views,
    },
};

pub enum Report {
    /// One session's, from `run`, `wait` or `send --wait`.
    Session(Box<Conclusion>),
    Suite(Box<SuiteReport>),
    Comparison(Box<Comparison>),
    Ab(Box<AbReport>),
    Calibration(Box<CalibrationReport>),
    /// The command failed before it had a result.
    Error(Error),
    /// A signal came before a suite's first trial.
    NotStarted(Exit),
    /// What the files hold while the command runs, in case it is killed.
    Unfinished,
}

/// How a result reads to a CI tool.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TestStatus {
    Passed,
    Failed,
    NoResult,
}

impl From<Exit> for TestStatus {
    fn from(exit: Exit) -> Self {
        match exit {
            Exit::Success => Self::Passed,
            Exit::RubricNotMet | Exit::GraderFailed | Exit::Regression => Self::Failed,
            _ => Self::NoResult,
        }
    }
}

impl From<StoredReport> for Report {
    fn from(stored: StoredReport) -> Self {
        match stored {
            StoredReport::Suite(report) => Self::Suite(report),
            StoredReport::Ab(report) => Self::Ab(report),
            StoredReport::Calibration(report) => Self::Calibration(report),
        }
    }
}

impl Report {
    pub fn exit(&self) -> Exit {
        match self {
            Self::Session(conclusion) => conclusion.gate.exit,
            Self::Suite(suite) => suite.header.exit,
            Self::Comparison(comparison) => comparison.exit,
            Self::Ab(test) => test.header.exit,
            Self::Calibration(report) => report.header.exit,
            Self::Error(error) => error.exit(),
            Self::NotStarted(exit) => *exit,
            Self::Unfinished => Exit::NoVerdict,
        }
    }

    /// Exit 0 is not a pass where nothing was graded.
    pub fn status(&self) -> TestStatus {
        let was_graded = match self {
            Self::Session(conclusion) => conclusion.gate.result.is_some(),
            Self::Suite(_) | Self::Comparison(_) | Self::Ab(_) | Self::Calibration(_) => true,
            Self::Error(_) | Self::NotStarted(_) | Self::Unfinished => false,
        };
        if was_graded { self.exit().into() } else { TestStatus::NoResult }
    }

    /// Lets `problem` change the exit code and the reason, if it outranks them. Says whether it did.
    pub fn overrule(&mut self, problem: Problem) -> bool {
        let Some(exit) = problem.exit(self.exit()) else { return false };
        let but = format!(", but {}", problem.words());
        let instead =
            |counts| Header::new(exit, format!("{}: {counts}", problem.words_for_suite()));
        match self {
            Self::Session(conclusion) => {
                (conclusion.gate.passed, conclusion.gate.exit) = (false, exit);
                conclusion.gate.reason += &but;
            }
            Self::Suite(suite) => suite.header = instead(suite.totals.counts.to_string()),
            Self::Comparison(comparison) => {
                comparison.exit = exit;
                comparison.reason += &but;
            }
            Self::Ab(test) => test.settle(exit, test.header.reason.clone() + &but),
            Self::Calibration(report) => report.header = instead(report.calibration.summary()),
            Self::Error(_) | Self::NotStarted(_) | Self::Unfinished => return false,
        }
        true
    }

    /// A name for the outcome of a session that the command only joined.
    pub fn outcome_name(&self) -> Option<String> {
        let Self::Session(conclusion) = self else { return None };
        let entry = conclusion.session.as_ref()?.evaluations.last()?;
        // A provider that describes an outcome here gives it a new id in every session.
        entry
            .description
            .as_deref()
            .map(short_name)
            .or(entry.outcome.as_ref().map(ToString::to_string))
    }

    pub fn reason(&self) -> &str {
        match self {
            Self::Session(conclusion) => &conclusion.gate.reason,
            Self::Suite(suite) => &suite.header.reason,
            Self::Comparison(comparison) => &comparison.reason,
            Self::Ab(test) => &test.header.reason,
            Self::Calibration(report) => &report.header.reason,
            Self::Error(error) => &error.message,
            Self::NotStarted(_) => "no trial was started",
            Self::Unfinished => "vetta did not finish",
        }
    }

    /// The result in one line, with the exit code.
    pub fn headline(&self) -> String {
        match (self, self.exit()) {
            // The code's usual meaning would blame the answers.
            (Self::Calibration(_), exit @ Exit::RubricNotMet) => {
                format!("{} (exit {})", self.reason(), exit.code())
            }
            (Self::Unfinished, _) => self.reason().into(),
            (_, exit) => views::closing_line(self.reason(), exit),
        }
    }

    /// The last line on stderr. An error has been printed already, and is not repeated.
    pub fn last_line(&self) -> Option<String> {
        match self {
            Self::Session(conclusion) if matches!(conclusion.ending, Ending::Error(_)) => {
                let line = views::closing_line("no verdict could be had", self.exit());
                conclusion.session.is_some().then_some(line)
            }
            Self::Error(_) => None,
            _ => Some(self.headline()),
        }
    }

    /// What there is to say below the headline, for a report with no tables.
    pub fn details(&self) -> &str {
        match self {
            Self::Error(error) => error.hint.as_deref().unwrap_or_default(),
            Self::Unfinished => "It is still running, or it was killed before it could report.",
            _ => "",
        }
    }

    pub fn trials(&self) -> Vec<&Trial> {
        match self {
            Self::Suite(suite) => suite.cases.iter().flat_map(|case| &case.trials).collect(),
            Self::Calibration(report) => {
                report.cases.iter().flat_map(|case| &case.trials).collect()
            }
            Self::Ab(test) => {
                let cases = test.reports.old.cases.iter().chain(&test.reports.new.cases);
                cases
                    .flat_map(|case| &case.trials)
                    .filter(|trial| !trial.stopped_at_decision)
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        match self {
            Self::Session(conclusion) => contradiction([&conclusion.gate]).into_iter().collect(),
            Self::Suite(_) => {
                Vec::from_iter(contradiction(self.trials().iter().map(|trial| &trial.gate)))
            }
            Self::Calibration(report) => report.warnings(),
            Self::Comparison(comparison) => comparison.warnings.clone(),
            Self::Ab(test) => {
                let unmet = contradiction(self.trials().iter().map(|trial| &trial.gate));
                test.summary.warnings.iter().cloned().chain(unmet).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether there is a result for stdout.
    pub fn has_output(&self) -> bool {
        match self {
            Self::Session(conclusion) => conclusion.session.is_some(),
            Self::Suite(_) | Self::Comparison(_) | Self::Ab(_) | Self::Calibration(_) => true,
            Self::Error(_) | Self::NotStarted(_) | Self::Unfinished => false,
        }
    }

    /// What a terminal shows. `stored` is the file that holds the JSON report.
    pub fn screen(&self, layout: Layout, verbose: bool, stored: Option<&Path>) -> Doc {
        let (lead, figures) = match self {
            Self::Suite(suite) => {
                (views::summary::lead(&suite.header), vec![views::suite::totals(suite)])
            }
            Self::Comparison(both) => {
                (views::compare::lead(both), vec![views::compare::figures(&both.differences)])
            }
            Self::Ab(test) => (views::ab::lead(test), views::ab::figures(test)),
            Self::Calibration(_) => return [self.rest(), self.summary(layout, stored)].concat(),
            _ => return self.summary(layout, stored),
        };
        match verbose {
            true => [vec![lead], figures, self.rest()].concat(),
            false => [lead].into_iter().chain(self.summary(layout, stored)).collect(),
        }
    }

    /// The tables that go below the headline.
    pub fn summary(&self, layout: Layout, stored: Option<&Path>) -> Doc {
        match self {
            Self::Session(conclusion) => {
                views::gate::gate(&conclusion.gate, conclusion.session.as_ref())
            }
            Self::Suite(suite) => views::summary::summary(suite, layout, stored),
            Self::Comparison(comparison) => {
                views::compare::summary(&comparison.differences, layout)
            }
            Self::Ab(test) => views::ab::summary(test, layout),
            Self::Calibration(report) => views::calibration::figures(report),
            _ => vec![Block::text(self.details())],
        }
    }

    /// What the summary leaves out, however long.
    pub fn rest(&self) -> Doc {
        match self {
            Self::Suite(suite) => views::suite::everything(suite),
            Self::Comparison(comparison) => {
                views::compare::moved(&comparison.differences, usize::MAX, usize::MAX)
            }
            Self::Ab(test) => views::compare::moved(&test.differences, usize::MAX, usize::MAX),
            Self::Calibration(report) => views::calibration::disagreements(report),
            _ => Doc::new(),
        }
    }
}

/// Names the criteria that a grader left unmet in a round that it passed.
fn contradiction<'a>(gates: impl IntoIterator<Item = &'a GateReport>) -> Option<String> {
    let passes = gates.into_iter().filter(|gate| gate.result == Some(GradeResult::Satisfied));
    let unmet: BTreeSet<_> = passes.flat_map(GateReport::unmet).collect();
    let names: Vec<_> = unmet.into_iter().map(|name| format!("`{name}`")).collect();
    (!names.is_empty()).then(|| {
        let names = excerpt(&names.join(", "), 300);
        format!(
            "the grader said `satisfied` beside criteria not marked as met, and its verdict stands: {names}"
        )
    })
}

/// The JSON output.
impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Session(conclusion) => {
                let Conclusion { session, gate, .. } = &**conclusion;
                session.as_ref().map(|session| session.raw.with("gate", gate)).serialize(serializer)
            }
            Self::Suite(suite) => suite.serialize(serializer),
            Self::Comparison(comparison) => comparison.serialize(serializer),
            Self::Ab(test) => test.serialize(serializer),
            Self::Calibration(report) => report.serialize(serializer),
            _ => serializer.serialize_none(),
        }
    }
}
