//! The command or model that acts as the agent or the grader.

use std::time::Duration;

use super::{ShellCommand, endpoint::Chat, step::StepError};

pub enum Backend {
    Command(ShellCommand),
    Model(Box<Chat>),
}

impl Backend {
    pub fn name(&self) -> &str {
        match self {
            Self::Command(_) => "command",
            Self::Model(chat) => &chat.model,
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Command(command) => format!("the command `{}`", command.line),
            Self::Model(chat) => format!("the model {}", chat.model),
        }
    }

    /// A late command is at fault itself, but a late model may be the network's fault.
    pub fn timed_out(&self, timeout: Duration) -> StepError {
        let timeout = humantime::format_duration(timeout);
        let why = format!("took longer than {timeout}; --step-timeout sets that");
        match self {
            Self::Command(_) => StepError::Failed(why),
            Self::Model(_) => StepError::Unavailable(why),
        }
    }
}
