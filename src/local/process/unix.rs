//! A command in `/bin/sh`, and everything that it starts, killed together.

use std::{
    io,
    process::{ExitStatus, Stdio},
};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use tokio::process::{Child, Command};

use super::{Pipes, SESSION_VARIABLE};

/// How a command names the folder that it was written for.
pub const IN_START_DIR: &str = "$VETTA_START_DIR/NAME";

pub fn shell(line: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", line]);
    command
}

/// The shell's codes for a program that is not executable, and one that is not found.
pub fn could_not_run(status: ExitStatus, _stderr: &str) -> bool {
    matches!(status.code(), Some(126 | 127))
}

/// Dropping it kills them all.
pub struct ProcessTree {
    group: Option<ProcessGroup>,
    child: Child,
}

impl ProcessTree {
    pub fn start(mut command: Command, session: &str) -> io::Result<Self> {
        let group = ProcessGroup::new(session)?;
        let child = command.process_group(group.id).kill_on_drop(true).spawn()?;
        Ok(Self { group: Some(group), child })
    }

    pub fn take_pipes(&mut self) -> Option<Pipes> {
        let Child { stdin, stdout, stderr, .. } = &mut self.child;
        Some((stdin.take()?, stdout.take()?, stderr.take()?))
    }

    /// Waits for the shell, and then kills what it left running.
    pub async fn wait(&mut self) -> io::Result<ExitStatus> {
        let status = self.child.wait().await;
        self.group = None;
        status
    }
}

/// Its leader kills the group when its stdin closes. That happens whenever vetta exits, even by
/// SIGKILL.
struct ProcessGroup {
    _leader: Child,
    id: i32,
    /// An environment entry that every process started by the command inherits.
    mark: String,
}

impl ProcessGroup {
    fn new(session: &str) -> io::Result<Self> {
        let mut leader = shell("trap '' HUP INT TERM; read _; kill -KILL 0");
        leader.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let leader = leader.spawn()?;
        let id = leader.id().and_then(|id| id.try_into().ok()).ok_or(io::ErrorKind::NotFound)?;
        Ok(Self { _leader: leader, id, mark: format!("{SESSION_VARIABLE}={session}") })
    }
}

impl Drop for ProcessGroup {
    // The leader would do this a moment later. It is not reaped yet, so the id is still ours.
    fn drop(&mut self) {
        if let Some(id) = Pid::from_raw(self.id) {
            let _ = kill_process_group(id, Signal::KILL);
        }
        // `timeout` and `setsid` leave the group.
        for stray in marked(&self.mark) {
            let _ = kill_process(stray, Signal::KILL);
        }
    }
}

/// The processes with this entry in their environment, on a system that has /proc.
fn marked(mark: &str) -> impl Iterator<Item = Pid> {
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(move |entry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let environment = std::fs::read(entry.path().join("environ")).ok()?;
        environment.split(|byte| *byte == 0).any(|entry| entry == mark.as_bytes()).then_some(pid)
    })
}
