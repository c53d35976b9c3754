//! Everything that one command starts, killed together.

use std::io;
#[cfg(unix)]
use std::process::Stdio;

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use tokio::process::Command;

pub const SESSION_VARIABLE: &str = "VETTA_SESSION_ID";

/// A process group whose leader kills the group when its stdin closes. That happens whenever vetta
/// exits, even by SIGKILL.
#[cfg(unix)]
pub struct ProcessGroup {
    _leader: tokio::process::Child,
    id: i32,
    /// An environment entry that every process started by the command inherits.
    mark: String,
}

#[cfg(unix)]
impl ProcessGroup {
    pub fn new(session: &str) -> io::Result<Self> {
        let mut leader = Command::new("/bin/sh");
        leader.args(["-c", "trap '' HUP INT TERM; read _; kill -KILL 0"]).process_group(0);
        let leader =
            leader.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let id = leader.id().and_then(|id| id.try_into().ok()).ok_or(io::ErrorKind::NotFound)?;
        Ok(Self { _leader: leader, id, mark: format!("{SESSION_VARIABLE}={session}") })
    }

    pub fn shell(&self, line: &str) -> Command {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", line]).process_group(self.id);
        command
    }
}

#[cfg(unix)]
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
#[cfg(unix)]
fn marked(mark: &str) -> impl Iterator<Item = Pid> {
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(move |entry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let environment = std::fs::read(entry.path().join("environ")).ok()?;
        environment.split(|byte| *byte == 0).any(|entry| entry == mark.as_bytes()).then_some(pid)
    })
}

/// Without process groups, only the shell itself is killed.
#[cfg(not(unix))]
pub struct ProcessGroup;

#[cfg(not(unix))]
impl ProcessGroup {
    pub fn new(_: &str) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn shell(&self, line: &str) -> Command {
        let mut command = Command::new("cmd");
        command.arg("/C").raw_arg(line);
        command
    }
}
