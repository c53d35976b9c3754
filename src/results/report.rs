//! The one result of a gate. Its exit code, its output and every report come from this.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use serde::{Serialize, Serializer};

use super::problem::Problem;
use crate::{
    gate::{Conclusion, GateReport},
    model::{Error, Exit, GradeResult, excerpt},
    results::{
        CalibrationReport, Comparison, Header, SuiteReport, Trial, ab::AbReport,
        sessions::StatsReport,
    },
};

pub enum Report {
    /// One session's, from `run`, `wait` or `send --wait`.
    Session(Box<Conclusion>),
    Suite(Box<SuiteReport>),
    Comparison(Box<Comparison>),
    Ab(Box<AbReport>),
    Calibration(Box<CalibrationReport>),
    Stats(Box<StatsReport>),
    /// The command failed before it had a result.
    Error(Error),
    /// A signal came before it had one. With the reason.
    Cancelled(Exit, &'static str),
    /// What the files hold while the command runs, in case it is killed.
    Unfinished,
}

impl Report {
    /// Only the kinds that are stored have one.
    pub fn header(&self) -> Option<&Header> {
        match self {
            Self::Suite(suite) => Some(&suite.header),
            Self::Ab(test) => Some(&test.header),
            Self::Calibration(report) => Some(&report.header),
            Self::Stats(stats) => Some(&stats.header),
            _ => None,
        }
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self::Session(conclusion) => conclusion.gate.exit,
            Self::Comparison(comparison) => comparison.exit,
            Self::Error(error) => error.exit(),
            Self::Cancelled(exit, _) => *exit,
            _ => self.header().map_or(Exit::NoVerdict, |header| header.exit),
        }
    }

    pub fn reason(&self) -> &str {
        match self {
            Self::Session(conclusion) => &conclusion.gate.reason,
            Self::Comparison(comparison) => &comparison.reason,
            Self::Error(error) => &error.message,
            Self::Cancelled(_, reason) => reason,
            _ => self.header().map_or("vetta did not finish", |header| &header.reason),
        }
    }

    /// Whether it has figures, and no gate has judged them.
    pub fn only_counts(&self) -> bool {
        matches!(self, Self::Stats(stats) if stats.only_counts())
    }

    /// Whether there is a result for stdout.
    pub fn has_output(&self) -> bool {
        match self {
            Self::Session(conclusion) => conclusion.session.is_some(),
            Self::Error(_) | Self::Cancelled(..) | Self::Unfinished => false,
            _ => true,
        }
    }

    /// Lets `problem` change the exit code and the reason, if it outranks them. Says whether it did.
    pub fn overrule(&mut self, problem: Problem) -> bool {
        let Some(exit) = problem.exit(self.exit()) else { return false };
        let but = format!(", but {}", problem.words());
        let instead = |counts| format!("{}: {counts}", problem.words_for_suite());
        match self {
            Self::Session(conclusion) => {
                (conclusion.gate.passed, conclusion.gate.exit) = (false, exit);
                conclusion.gate.reason += &but;
            }
            Self::Suite(suite) => {
                suite.header.settle(exit, instead(suite.totals.counts.to_string()))
            }
            Self::Comparison(comparison) => {
                comparison.exit = exit;
                comparison.reason += &but;
            }
            Self::Stats(stats) => {
                stats.header.settle(exit, instead(stats.totals.summary.counts.to_string()))
            }
            Self::Ab(test) => test.settle(exit, test.header.reason.clone() + &but),
            Self::Calibration(report) => {
                report.header.settle(exit, instead(report.calibration.summary()))
            }
            Self::Error(_) | Self::Cancelled(..) | Self::Unfinished => return false,
        }
        true
    }

    /// Those that it holds, and those that its results give rise to.
    pub fn warnings(&self) -> Vec<String> {
        let (held, more) = match self {
            Self::Session(conclusion) => {
                (&conclusion.gate.warnings, Vec::from_iter(contradiction([&conclusion.gate])))
            }
            Self::Calibration(report) => (&report.header.warnings, report.warnings()),
            Self::Comparison(comparison) => (&comparison.warnings, Vec::new()),
            _ => {
                let Some(header) = self.header() else { return Vec::new() };
                (
                    &header.warnings,
                    Vec::from_iter(contradiction(self.trials().iter().map(|trial| &trial.gate))),
                )
            }
        };
        IndexSet::<_>::from_iter(held.iter().cloned().chain(more)).into_iter().collect()
    }

    /// Makes it hold all of its own, after those that the command has `given` on stderr.
    pub fn add_warnings(&mut self, given: &[String]) {
        let all = IndexSet::<_>::from_iter(given.iter().cloned().chain(self.warnings()));
        let held = match self {
            Self::Session(conclusion) => &mut conclusion.gate.warnings,
            Self::Suite(suite) => &mut suite.header.warnings,
            Self::Comparison(comparison) => &mut comparison.warnings,
            Self::Ab(test) => &mut test.header.warnings,
            Self::Calibration(report) => &mut report.header.warnings,
            Self::Stats(stats) => &mut stats.header.warnings,
            Self::Error(_) | Self::Cancelled(..) | Self::Unfinished => return,
        };
        *held = all.into_iter().collect();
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
            Self::Stats(stats) => stats.serialize(serializer),
            _ => serializer.serialize_none(),
        }
    }
}
