//! How many trials fit under the limit on open files.

use super::{SuiteObserver, ledger::Ledger};
use crate::runtime::Runtime;

/// For the standard streams, the journal, the reports and the runtime.
const RESERVED: u64 = 32;
/// Both ends of two connections, and a command's pipes.
const FOR_A_LOCAL_TRIAL: u64 = 12;
/// A stream, another connection, and a download or a name lookup.
const FOR_A_HOSTED_TRIAL: u64 = 4;

#[derive(Clone, Copy)]
pub struct Room {
    pub concurrency: usize,
    /// The most sessions to follow at once, which can bind when a journal has many to rejoin.
    pub most_followed: usize,
}

impl Room {
    /// Raises the soft limit, as far as the hard limit allows.
    pub fn make(
        asked: usize,
        ledger: &Ledger,
        runtime: &Runtime,
        observer: &dyn SuiteObserver,
    ) -> Self {
        let each = if runtime.is_local() { FOR_A_LOCAL_TRIAL } else { FOR_A_HOSTED_TRIAL };
        let taken = RESERVED + std::fs::read_dir("/dev/fd").map_or(0, |open| open.count() as u64);
        let limit = raise_limit(taken + each * asked.max(ledger.resumable().len()) as u64);
        let trials =
            usize::try_from(limit.saturating_sub(taken) / each).unwrap_or(usize::MAX).max(1);
        if trials < asked.min(ledger.waiting().len()) {
            observer.warn(&format!(
                "running {trials} at a time, not {asked}: only {limit} files may be open; `ulimit -n` sets that"
            ));
        }
        Self { concurrency: asked.min(trials), most_followed: trials }
    }
}

/// Gives the limit that holds afterwards.
#[cfg(unix)]
fn raise_limit(wanted: u64) -> u64 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let limit = getrlimit(Resource::Nofile);
    let wanted = wanted.min(limit.maximum.unwrap_or(u64::MAX));
    let current = limit.current.map(|current| current.max(wanted));
    let _ = setrlimit(Resource::Nofile, Rlimit { current, ..limit });
    getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX)
}

#[cfg(not(unix))]
fn raise_limit(_: u64) -> u64 {
    u64::MAX
}
