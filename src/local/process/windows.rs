//! A command in `cmd.exe`, and everything that it starts, killed together.

use std::{io, process::ExitStatus};

use process_wrap::tokio::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};
use tokio::process::Command;

use super::Pipes;

/// How a command names the folder that it was written for.
pub const IN_START_DIR: &str = r"%VETTA_START_DIR%\NAME";
/// Keeps Ctrl-C from the command, whose death would otherwise be recorded as the agent's failure.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

const NOT_FOUND: i32 = 9009;
/// Ctrl-Break and a closed window still reach the command.
const ENDED_BY_THE_CONSOLE: i32 = 0xC000_013A_u32.cast_signed();

pub fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    // /D skips the user's start-up script, and /S removes exactly these outer quotes.
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{}\"", line.trim()));
    command
}

/// Outside a batch file, a program that is not found is exit 1, and only the message tells.
pub fn could_not_run(status: ExitStatus, stderr: &str) -> bool {
    matches!(status.code(), Some(NOT_FOUND | ENDED_BY_THE_CONSOLE))
        || stderr.contains("is not recognized as an internal or external")
        || stderr == "The system cannot find the path specified."
}

/// A job object, which Windows kills when it is dropped or vetta ends in any way.
pub struct ProcessTree(Box<dyn ChildWrapper>);

impl ProcessTree {
    pub fn start(command: Command, _session: &str) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(KillOnDrop).wrap(JobObject);
        command.spawn().map(Self)
    }

    pub fn take_pipes(&mut self) -> Option<Pipes> {
        Some((self.0.stdin().take()?, self.0.stdout().take()?, self.0.stderr().take()?))
    }

    /// Waits for the shell, and then kills what it left running.
    pub async fn wait(&mut self) -> io::Result<ExitStatus> {
        let status = self.0.inner_mut().wait().await;
        self.0.start_kill().and(status)
    }
}
