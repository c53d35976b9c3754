//! SIGHUP, SIGINT and SIGTERM: the first makes the command stop its sessions and report, and the second
//! exits at once.

use std::{
    cell::Cell,
    collections::BTreeMap,
    io::{self, Write},
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
    time::Duration,
};

use anyhow::Context;
use tokio::runtime;

use crate::{
    disk,
    gate::Cancellation,
    model::{Result, SessionId, Signal},
};

/// Stopping takes five seconds at most. Past this the command is stuck, as on a full pipe.
const GRACE: Duration = Duration::from_secs(8);

type ExitNotices = Arc<Mutex<BTreeMap<SessionId, String>>>;

#[derive(Default)]
pub struct Signals {
    first: Cancellation,
    exit_notices: ExitNotices,
    last_act: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
    is_listening: Cell<bool>,
}

fn locked(words: &ExitNotices) -> MutexGuard<'_, BTreeMap<SessionId, String>> {
    words.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Signals {
    /// Takes over the signals. Until then they kill the process, which is right while it reads stdin.
    pub fn listen(&self) -> Result<Cancellation> {
        if self.is_listening.replace(true) {
            return Ok(self.cancellation());
        }
        // Listen on a second thread, because a write to stdout can block the main one.
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .context("cannot listen for signals")?;
        let mut source = {
            let _inside = runtime.enter();
            Source::new().context("cannot listen for signals")?
        };
        let (first, exit_notices) = (self.first.clone(), self.exit_notices.clone());
        let last_act = self.last_act.clone();
        let listen = async move {
            let signal = source.next().await;
            first.raise(signal);
            // A terminal that closes sends SIGHUP twice, once itself and once through the shell.
            let second = async { while source.next().await == Signal::Hangup {} };
            let _ = tokio::time::timeout(GRACE, second).await;
            if let Some(act) = last_act.get() {
                act();
            }
            let words: String =
                locked(&exit_notices).values().map(|words| format!("{words}\n")).collect();
            let _ = io::stderr().write_all(words.as_bytes());
            disk::remove_scratch();
            std::process::exit(signal.exit().code().into());
        };
        std::thread::Builder::new()
            .spawn(move || runtime.block_on(listen))
            .context("cannot listen for signals")?;
        Ok(self.cancellation())
    }

    pub fn cancellation(&self) -> Cancellation {
        self.first.clone()
    }

    /// What to do first if the process has to exit at once.
    pub fn before_forced_exit(&self, act: impl Fn() + Send + Sync + 'static) {
        let _ = self.last_act.set(Box::new(act));
    }

    pub fn take_exit_notices(&self) -> Vec<String> {
        std::mem::take(&mut *locked(&self.exit_notices)).into_values().collect()
    }

    /// What to say of a session if the process has to exit at once.
    pub fn set_exit_notice(&self, session: &SessionId, words: Option<String>) {
        let mut all = locked(&self.exit_notices);
        match words {
            Some(words) => all.insert(session.clone(), words),
            None => all.remove(session),
        };
    }
}

#[cfg(unix)]
struct Source(Vec<(tokio::signal::unix::Signal, Signal)>);

#[cfg(unix)]
impl Source {
    fn new() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        let mut kinds = vec![
            (SignalKind::interrupt(), Signal::Interrupt),
            (SignalKind::terminate(), Signal::Terminate),
        ];
        kinds.extend((!ignores_hangups()).then_some((SignalKind::hangup(), Signal::Hangup)));
        kinds
            .into_iter()
            .map(|(kind, own)| Ok((signal(kind)?, own)))
            .collect::<io::Result<_>>()
            .map(Self)
    }

    async fn next(&mut self) -> Signal {
        use futures_util::{FutureExt, future::select_all};
        let waits =
            self.0.iter_mut().map(|(source, signal)| Box::pin(source.recv().map(|_| *signal)));
        select_all(waits).await.0
    }
}

/// As under `nohup`. Only unsafe code can ask the system directly.
#[cfg(target_os = "linux")]
fn ignores_hangups() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    // SIGHUP is signal 1, and so the lowest bit.
    mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask & 1 == 1)
}

/// A child inherits the setting, and so outlives a SIGHUP only if we would.
#[cfg(all(unix, not(target_os = "linux")))]
fn ignores_hangups() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    child.is_ok_and(|status| status.success())
}

#[cfg(windows)]
use tokio::signal::windows;

#[cfg(windows)]
struct Source(windows::CtrlC, windows::CtrlBreak, windows::CtrlClose, windows::CtrlShutdown);

#[cfg(windows)]
impl Source {
    fn new() -> io::Result<Self> {
        Ok(Self(
            windows::ctrl_c()?,
            windows::ctrl_break()?,
            windows::ctrl_close()?,
            windows::ctrl_shutdown()?,
        ))
    }

    async fn next(&mut self) -> Signal {
        tokio::select! {
            _ = self.0.recv() => Signal::Interrupt,
            _ = self.1.recv() => Signal::Interrupt,
            _ = self.2.recv() => Signal::Hangup,
            _ = self.3.recv() => Signal::Terminate,
        }
    }
}
