//! `vetta`, an independent command-line client and CI gate for rubric-graded agent sessions.
//!
//! The product is the executable, and the library offers only its entry point.

mod api;
mod app;
mod commands;
mod config;
mod disk;
mod gate;
mod local;
mod model;
mod report;
mod results;
mod run;
mod runtime;
#[cfg(test)]
mod simulation;
mod suite;
mod ui;

use std::process::ExitCode;

use anyhow::Context as _;
use tokio::{runtime::Builder, task::LocalSet};

use model::{ErrorKind, Exit, Result};

/// Runs the command line of this process, and gives its exit code.
pub fn main() -> ExitCode {
    if cfg!(unix) {
        return run();
    }
    // Windows gives the main thread 1 MiB of stack, which a debug build overflows.
    let thread = std::thread::Builder::new().stack_size(8 << 20).spawn(run);
    thread.ok().and_then(|thread| thread.join().ok()).unwrap_or(ExitCode::FAILURE)
}

fn run() -> ExitCode {
    let (command, context) = match commands::parse(std::env::args_os().collect()) {
        Ok(parsed) => parsed,
        Err(exit) => return exit.code().into(),
    };
    let exit = block_on(command.run(&context)).unwrap_or_else(|error| {
        context.ui.status.clear();
        if error.kind != ErrorKind::OutputClosed {
            context.ui.status.error(&error);
        }
        error.exit()
    });
    exit.code().into()
}

// One thread is enough, since nearly all the work is waiting. A pool would only slow the start.
fn block_on(command: impl Future<Output = Result<Exit>>) -> Result<Exit> {
    let runtime = Builder::new_current_thread().enable_all().build().context("cannot start")?;
    let ended = LocalSet::new().block_on(&runtime, command);
    // A name lookup that hangs must not hold up the exit.
    runtime.shutdown_background();
    disk::remove_scratch();
    ended
}
