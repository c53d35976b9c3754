//! How many trials fit under the limit on open files.

use crate::runtime::Runtime;

/// For the standard streams, the journal, the reports and the runtime.
const RESERVED: u64 = 32;
/// Both ends of two connections, and a command's pipes.
const FOR_A_LOCAL_TRIAL: u64 = 12;
/// A stream, another connection, and a download or a name lookup.
const FOR_A_HOSTED_TRIAL: u64 = 4;

pub struct FileLimit {
    pub limit: u64,
    pub trials: usize,
}

/// Raises the soft limit for `wanted` trials, as far as the hard limit allows.
pub fn raise_for(wanted: usize, runtime: &Runtime) -> FileLimit {
    let each = if runtime.is_local() { FOR_A_LOCAL_TRIAL } else { FOR_A_HOSTED_TRIAL };
    let inherited = std::fs::read_dir("/dev/fd").map_or(0, |open| open.count() as u64);
    let limit = raise_limit(RESERVED + inherited + each * wanted as u64);
    let trials = limit.saturating_sub(RESERVED + inherited) / each;
    FileLimit { limit, trials: usize::try_from(trials).unwrap_or(usize::MAX).max(1) }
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
