//! The ways in which a gate can end, each with its exit code and its reason in words.

use std::time::Duration;

use crate::model::{Error, ErrorKind, Exit, GradeResult, Signal, Stop};

#[derive(Debug, Clone, PartialEq, derive_more::From)]
pub enum Ending {
    Verdict(GradeResult),
    /// A turn finished on a session that has no outcome, and none was asked for.
    Ungraded,
    Stopped(Box<Stop>),
    Cancelled,
    Failed,
    NoVerdict(String),
    /// While it was queued, being graded or out of reach, or in a wait that blames nobody.
    TimedOut(Duration),
    /// Its agent was still at work after the whole of this timeout.
    Overran(Duration),
    Signalled(Signal),
    /// An A/B test has decided without it.
    Unneeded,
    #[from]
    Error(Error),
}

impl Ending {
    pub fn exit(&self) -> Exit {
        match self {
            Self::Verdict(GradeResult::Satisfied) | Self::Ungraded => Exit::Success,
            Self::Verdict(GradeResult::MaxIterationsReached) => Exit::RubricNotMet,
            Self::Verdict(GradeResult::Failed) => Exit::GraderFailed,
            Self::Verdict(_) | Self::NoVerdict(_) => Exit::NoVerdict,
            Self::Stopped(stop) => stop.reason.exit().unwrap_or(Exit::NoVerdict),
            Self::Cancelled | Self::Unneeded => Exit::Interrupted,
            Self::Failed => Exit::SessionError,
            Self::TimedOut(_) | Self::Overran(_) => Exit::TimedOut,
            Self::Signalled(signal) => signal.exit(),
            Self::Error(error) if error.exit() == Exit::Usage => Exit::Usage,
            Self::Error(_) => Exit::Failure,
        }
    }

    /// Whether it says something of the agent's work: a verdict, or a stop that the agent caused.
    pub fn is_the_agents(&self) -> bool {
        match self {
            Self::Verdict(_) | Self::Overran(_) => true,
            Self::Stopped(stop) => !stop.external,
            _ => false,
        }
    }

    /// Whether we ended the wait for a reason that has nothing to do with this session.
    pub fn is_called_off(&self) -> bool {
        matches!(self, Self::Signalled(_) | Self::Unneeded)
    }

    /// Whether the wait was over before we could learn how the session ends.
    pub fn is_unknown(&self) -> bool {
        self.is_called_off() || matches!(self, Self::Error(_))
    }

    /// Whether someone can still clear it, so that the same session goes on.
    pub fn is_pause(&self) -> bool {
        matches!(self, Self::Stopped(stop) if stop.reason.is_pause())
    }

    /// Whether the service refused with a 4xx that no retry clears, so the request had no effect.
    pub fn is_refusal(&self) -> bool {
        matches!(
            self,
            Self::Error(Error {
                kind: ErrorKind::Refused { status: 400..=407 | 409..=428, .. },
                ..
            })
        )
    }

    pub fn reason(&self, rounds: usize) -> String {
        match self {
            Self::Verdict(GradeResult::Failed) => {
                format!("the grader said `failed` in round {rounds}")
            }
            Self::Verdict(result) if rounds == 1 => format!("{result} after 1 round"),
            Self::Verdict(result) => format!("{result} after {rounds} rounds"),
            Self::Ungraded => {
                "the turn ended, and nothing was graded: the session has no outcome".into()
            }
            Self::Stopped(stop) => {
                let detail = stop.detail.as_deref().map(|detail| format!(": {}", one_line(detail)));
                format!("the session stopped with {}{}", stop.label, detail.unwrap_or_default())
            }
            Self::Cancelled => "the session was cancelled".into(),
            Self::Failed => "the service ended the session as failed".into(),
            Self::NoVerdict(why) => one_line(why),
            Self::TimedOut(timeout) => {
                format!("still not done after {}", humantime::format_duration(*timeout))
            }
            Self::Overran(timeout) => format!(
                "the agent was still at work after {}",
                humantime::format_duration(*timeout)
            ),
            Self::Signalled(_) => "a signal ended the wait".into(),
            Self::Unneeded => "stopped, since the test had decided".into(),
            Self::Error(error) => one_line(&error.message),
        }
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
