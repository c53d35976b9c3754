//! What can go wrong around a result, and what each does to the exit code.

use crate::model::{Exit, Signal};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Problem {
    Signal(Signal),
    JournalUnwritten,
    FilesUnsaved,
    ReportUnwritten,
    StdoutUnwritten,
}

impl Problem {
    /// The exit code with this problem, which the reason must then name. `None` if it changes
    /// neither.
    pub fn exit(self, so_far: Exit) -> Option<Exit> {
        match (self, so_far) {
            (Self::Signal(signal), _) => Some(signal.exit()).filter(|exit| *exit != so_far),
            // No trial starts after this, so it is also the reason for too few verdicts.
            (Self::JournalUnwritten, Exit::NoVerdict) => Some(Exit::Failure),
            // A missed rate keeps its code, and only the reason changes.
            (Self::JournalUnwritten, Exit::RubricNotMet) => Some(so_far),
            (_, Exit::Success) => Some(Exit::Failure),
            _ => None,
        }
    }

    /// For a session's reason: "satisfied after 1 round, but WORDS".
    pub fn words(self) -> &'static str {
        match self {
            Self::Signal(_) => "a signal came",
            Self::JournalUnwritten => "the journal could not be written",
            Self::FilesUnsaved => "its files could not be saved",
            Self::ReportUnwritten => "a report could not be written",
            Self::StdoutUnwritten => "the result could not be written",
        }
    }

    /// For a suite's reason: "WORDS: 4 passed, 0 failed".
    pub fn words_for_suite(self) -> &'static str {
        match self {
            Self::Signal(_) => "a signal ended the run",
            Self::FilesUnsaved => "some files could not be saved",
            _ => self.words(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Problem::*, *};

    #[test]
    fn no_problem_leaves_a_pass_and_only_a_signal_hides_a_failing_grade() {
        let signal = Signal(crate::model::Signal::Terminate);
        for problem in [signal, JournalUnwritten, FilesUnsaved, ReportUnwritten, StdoutUnwritten] {
            for (so_far, _) in Exit::MEANINGS {
                let expected = match so_far {
                    _ if problem == signal => Exit::Sigterm,
                    Exit::Success => Exit::Failure,
                    Exit::NoVerdict if problem == JournalUnwritten => Exit::Failure,
                    _ => so_far,
                };
                assert_eq!(problem.exit(so_far).unwrap_or(so_far), expected, "{problem:?}");
            }
        }
    }
}
