//! What every format says of a report: its status, its headline and its tables.

use std::path::Path;

use crate::{
    gate::Ending,
    model::{Exit, excerpt},
    results::{Header, Report},
    ui::{
        Layout,
        doc::{Block, Cell, Doc, Tone},
        text::short_name,
        views,
    },
};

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

impl Report {
    /// Exit 0 is not a pass where nothing was graded.
    pub fn status(&self) -> TestStatus {
        let was_graded = match self {
            Self::Session(conclusion) => conclusion.gate.result.is_some(),
            _ => self.has_output(),
        };
        if was_graded { self.exit().into() } else { TestStatus::NoResult }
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

    /// Which suite it is of, and when that ran.
    pub fn origin(&self) -> Option<String> {
        let (name, headers) = match self {
            Self::Suite(suite) => (&suite.suite, vec![&suite.header]),
            Self::Comparison(both) => {
                (&both.name, vec![&both.reports.old.header, &both.reports.new.header])
            }
            Self::Ab(test) => (&test.reports.new.suite, vec![&test.header]),
            Self::Calibration(report) => (&report.suite, vec![&report.header]),
            _ => return None,
        };
        let times: Option<Vec<_>> = headers.into_iter().map(Header::start_in_words).collect();
        let times =
            times.map(|times| format!(", run at {}", times.join(" and then "))).unwrap_or_default();
        (!name.is_empty()).then(|| format!("{}{times}", excerpt(name, 60)))
    }

    /// The result in one line, with the exit code.
    pub fn headline(&self) -> String {
        match (self, self.exit()) {
            // The code's usual meaning would blame the answers.
            (Self::Calibration(_), exit @ Exit::RubricNotMet) => {
                format!("{} (exit {})", self.reason(), exit.code())
            }
            (Self::Unfinished, _) => self.reason().into(),
            _ if self.only_counts() => self.reason().into(),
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
            Self::Stats(stats) if stats.only_counts() && stats.gates().is_empty() => None,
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

    /// What a terminal shows. `stored` is the file that holds the JSON report.
    pub fn screen(&self, layout: Layout, verbose: bool, stored: Option<&Path>) -> Doc {
        let origin =
            Vec::from_iter(self.origin().map(|origin| {
                Block::Text(Cell::prose(format!("Suite {origin}")).toned(Tone::Faint))
            }));
        let (lead, figures) = match self {
            Self::Suite(suite) => {
                (views::summary::lead(&suite.header), vec![views::suite::totals(suite)])
            }
            Self::Comparison(both) => (
                views::summary::finding(self, 240),
                vec![views::compare::figures(&both.differences)],
            ),
            Self::Ab(test) => (views::summary::finding(self, 400), views::ab::figures(test)),
            Self::Calibration(_) => {
                return [origin, self.rest(), self.summary(layout, stored)].concat();
            }
            Self::Stats(stats) => {
                let body = if verbose {
                    views::stats::everything(stats, layout)
                } else {
                    self.summary(layout, stored)
                };
                return views::stats::lead(stats).into_iter().chain(body).collect();
            }
            _ => return self.summary(layout, stored),
        };
        match verbose {
            true => [vec![lead], origin, figures, self.rest()].concat(),
            false => [vec![lead], origin, self.summary(layout, stored)].concat(),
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
            Self::Stats(stats) => views::stats::summary(stats, layout),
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
            Self::Stats(stats) => views::stats::rest(stats),
            _ => Doc::new(),
        }
    }
}
