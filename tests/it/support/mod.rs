//! Fake services and a user to run the executable as. None of it shares code with the client.

mod claude;
mod fake;
mod http;
mod model;
mod system;
mod user;
mod vetta;

use std::time::{Duration, Instant};

pub use fake::{Fake, Session, days_ago, index};
pub use http::{Reply, Request, Server};
pub use model::{marks, model};
#[cfg(unix)]
pub use system::mode;
pub use system::{Signal, symlink};
pub use user::{Done, KEY, RUBRIC, Running, User};

/// Only keeps a broken test from hanging.
const PATIENCE: Duration = Duration::from_secs(90);

#[track_caller]
pub fn until(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}
