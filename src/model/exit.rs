//! Exit codes, which are a public contract.

use serde_repr::{Deserialize_repr, Serialize_repr};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize_repr, Deserialize_repr)]
#[repr(u8)]
pub enum Exit {
    Success = 0,
    Failure = 1,
    Usage = 2,
    AwaitingInput = 3,
    AwaitingApproval = 4,
    BudgetPaused = 5,
    Interrupted = 6,
    SessionError = 7,
    StepLimit = 8,
    ContextExhausted = 9,
    AwaitingDelegation = 10,
    AwaitingAnswer = 11,
    RubricNotMet = 20,
    GraderFailed = 21,
    #[default]
    NoVerdict = 22,
    Regression = 23,
    TimedOut = 124,
    Sighup = 129,
    Sigint = 130,
    Sigterm = 143,
}

impl Exit {
    /// Every code with its meaning, for help and for the last line of a run.
    pub const MEANINGS: [(Self, &str); 20] = [
        (Self::Success, "success"),
        (Self::Failure, "an API, network or file error"),
        (Self::Usage, "a bad command line, file or setting"),
        (Self::AwaitingInput, "no verdict, the agent wants another message"),
        (Self::AwaitingApproval, "no verdict, a tool call awaits approval or its result"),
        (Self::BudgetPaused, "no verdict, the budget or balance ran out"),
        (Self::Interrupted, "no verdict, the session was interrupted or cancelled"),
        (Self::SessionError, "no verdict, the session stopped on an error"),
        (Self::StepLimit, "no verdict, the turn reached its step limit"),
        (Self::ContextExhausted, "no verdict, the agent's context ran out"),
        (Self::AwaitingDelegation, "no verdict, the session waits on other agents"),
        (Self::AwaitingAnswer, "no verdict, a question awaits an answer"),
        (Self::RubricNotMet, "the rubric or pass rate was not met"),
        (Self::GraderFailed, "the grader judged the task failed"),
        (Self::NoVerdict, "no verdict"),
        (Self::Regression, "the comparison found a regression"),
        (Self::TimedOut, "the timeout ran out"),
        (Self::Sighup, "stopped by SIGHUP, as when the terminal closes"),
        (Self::Sigint, "stopped by SIGINT"),
        (Self::Sigterm, "stopped by SIGTERM"),
    ];

    pub fn code(self) -> u8 {
        self as u8
    }

    pub fn meaning(self) -> &'static str {
        Self::MEANINGS.iter().find(|(exit, _)| *exit == self).map_or("", |(_, meaning)| meaning)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    Hangup,
    Interrupt,
    Terminate,
}

impl Signal {
    pub fn exit(self) -> Exit {
        match self {
            Self::Hangup => Exit::Sighup,
            Self::Interrupt => Exit::Sigint,
            Self::Terminate => Exit::Sigterm,
        }
    }
}
