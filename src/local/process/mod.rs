//! Runs a user's shell command, with a limit on its output, and kills whatever it leaves running.

mod named_files;
mod shell_command;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::{
    ffi::OsStr,
    future::pending,
    io,
    process::{ExitStatus, Stdio},
    time::Duration,
};

use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWriteExt},
    process::{ChildStderr, ChildStdin, ChildStdout},
    time::timeout,
};

use super::step::{Step, StepError};
use crate::model::limits;
pub use named_files::{CommandFiles, NamedFile, ON_THE_PATH, named_files};
pub use shell_command::ShellCommand;
use system::ProcessTree;

const SESSION_VARIABLE: &str = "VETTA_SESSION_ID";
const START_VARIABLE: &str = "VETTA_START_DIR";
const STDERR_TAIL_BYTES: usize = 1000;
/// Of each stream. Room for a test runner's last failure and its summary.
const CHECK_TAIL_BYTES: usize = 3000;
/// How long to keep reading after the command exits, in case a process that it started holds the
/// pipe open.
const DRAIN: Duration = Duration::from_secs(1);

type Pipes = (ChildStdin, ChildStdout, ChildStderr);

/// What a command has written.
#[derive(Default)]
struct Written {
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Keep {
    AllOfStdout,
    TheEnds,
}

/// Gives the command's stdout.
pub async fn run(shell: &ShellCommand, input: &str, step: &Step<'_>) -> Result<String, StepError> {
    let mut written = Written::default();
    let status = execute(shell, input, step, Keep::AllOfStdout, &mut written).await?;
    if !status.success() {
        let stderr = String::from_utf8_lossy(&written.stderr);
        // A summary shows only the start of this, and a traceback ends with its cause.
        let stderr = match stderr.trim().rsplit_once('\n') {
            Some((earlier, last)) => format!("{}\nBefore that: {}", last.trim(), earlier.trim()),
            None => stderr.trim().into(),
        };
        return Err(failure(status, &stderr, step));
    }
    Ok(encoding_rs::UTF_8.decode(&written.stdout).0.into_owned())
}

/// Runs a check, and unless it passes gives the end of its output. One that never ends has failed,
/// as tests do on an endless loop.
pub async fn test(
    shell: &ShellCommand,
    input: &str,
    step: &Step<'_>,
) -> Result<Option<String>, StepError> {
    let mut written = Written::default();
    let ended =
        timeout(step.timeout, execute(shell, input, step, Keep::TheEnds, &mut written)).await;
    let ends = [&written.stdout, &written.stderr]
        .map(|end| String::from_utf8_lossy(end).trim().to_owned());
    let output = ends.join("\n");
    match ended.ok().transpose()? {
        Some(status) if status.success() => Ok(None),
        Some(status) => match failure(status, output.trim(), step) {
            StepError::Failed(why) => Ok(Some(format!("the {why}"))),
            unavailable => Err(unavailable),
        },
        None => Ok(Some(
            format!(
                "the command took longer than {}\n{output}",
                humantime::format_duration(step.timeout)
            )
            .trim()
            .into(),
        )),
    }
}

/// Dropping the future kills the command and all that it started.
async fn execute(
    shell: &ShellCommand,
    input: &str,
    step: &Step<'_>,
    keep: Keep,
    written: &mut Written,
) -> Result<ExitStatus, StepError> {
    let broken = |error: io::Error| StepError::Unavailable(format!("could not be run: {error}"));
    shell.check().map_err(|error| broken(io::Error::other(error.message)))?;
    let mut command = system::shell(&shell.line);
    let start_dir = std::path::absolute(shell.start_dir()).map_err(broken)?;
    command.current_dir(step.workdir().unwrap_or(&start_dir)).env(START_VARIABLE, &start_dir);
    command.env("VETTA_ITERATION", step.iteration.to_string()).env(SESSION_VARIABLE, step.session);
    let version = step.agent_version.map(|number| number.to_string());
    for (name, value) in [
        ("VETTA_AGENT_VERSION", version.as_ref().map(OsStr::new)),
        ("VETTA_CASE", step.trial.case.as_ref().map(OsStr::new)),
        ("VETTA_TRIAL", step.trial.number.as_ref().map(OsStr::new)),
        ("VETTA_OUTPUTS", step.folders.map(|folders| folders.outputs.as_os_str())),
    ] {
        // An inherited value would be some other run's.
        command.env_remove(name).envs(value.map(|value| (name, value)));
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = ProcessTree::start(command, step.session).map_err(broken)?;
    let (mut stdin, stdout, stderr) =
        child.take_pipes().ok_or_else(|| broken(io::ErrorKind::BrokenPipe.into()))?;
    let feed = async move {
        // A command need not read its input.
        let _ = stdin.write_all(input.as_bytes()).await;
        drop(stdin);
        pending().await
    };
    let Written { stdout: output, stderr: errors } = written;
    let output = async {
        match keep {
            Keep::AllOfStdout => read_capped(stdout, output).await,
            Keep::TheEnds => keep_tail(stdout, output, CHECK_TAIL_BYTES).await,
        }
    };
    let errors = keep_tail(
        stderr,
        errors,
        if keep == Keep::TheEnds { CHECK_TAIL_BYTES } else { STDERR_TAIL_BYTES },
    );
    let mut collect = std::pin::pin!(async { tokio::try_join!(output, errors) });
    tokio::select! {
        never = feed => never,
        status = async {
            tokio::select! {
                collected = &mut collect => collected.map(drop)?,
                _ = child.wait() => {
                    timeout(DRAIN, collect).await.map_or(Ok(()), |collected| collected.map(drop))?;
                }
            }
            child.wait().await.map_err(broken)
        } => status,
    }
}

fn failure(status: ExitStatus, stderr: &str, step: &Step<'_>) -> StepError {
    let why = |what: &str| {
        format!("command {what} {status}{}{stderr}", if stderr.is_empty() { "" } else { ": " })
    };
    let hint = step.workdir().map_or(String::new(), |_| {
        let path = system::IN_START_DIR;
        format!("; it starts in the workdir's copy, so name a file beside it as {path}")
    });
    match status.code() {
        _ if system::could_not_run(status, stderr) => {
            StepError::Unavailable(why("could not be run, and ended with") + &hint)
        }
        // EX_TEMPFAIL, by which a command says that the fault is not its own.
        Some(75) => StepError::Unavailable(why("met a fault that is not its own, and ended with")),
        _ => StepError::Failed(why("ended with")),
    }
}

async fn read_capped(pipe: impl AsyncRead + Unpin, output: &mut Vec<u8>) -> Result<(), StepError> {
    let _ = pipe.take(limits::ANSWER_BYTES as u64 + 1).read_to_end(output).await;
    if output.len() > limits::ANSWER_BYTES {
        return Err(StepError::Failed(format!(
            "command printed more than the limit of {} MiB",
            limits::ANSWER_BYTES / limits::MIB
        )));
    }
    Ok(())
}

async fn keep_tail(
    mut pipe: impl AsyncRead + Unpin,
    tail: &mut Vec<u8>,
    most: usize,
) -> Result<(), StepError> {
    let mut buffer = vec![0; 16 * 1024];
    while let Ok(count @ 1..) = pipe.read(&mut buffer).await {
        tail.extend_from_slice(&buffer[..count]);
        tail.drain(..tail.len().saturating_sub(most));
    }
    Ok(())
}
