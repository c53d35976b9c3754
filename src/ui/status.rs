//! Everything that goes to stderr. A write that fails there has nowhere to be reported.

use std::{
    cell::{Cell, RefCell},
    io::{self, Write},
    sync::Arc,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tokio::time::{Instant, sleep_until};

use super::{doc::Tone, text::defuse};
use crate::{
    api::transport::{Notice, OnProgress},
    model::{Error, clean, excerpt},
};

/// CI runners kill a job that stays silent.
const HEARTBEAT: Duration = Duration::from_secs(30);
const SPINNER_TICK: Duration = Duration::from_millis(100);

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub enum Verbosity {
    Quiet,
    Normal,
    Verbose,
}

pub struct Status {
    verbosity: Verbosity,
    color: bool,
    animated: bool,
    bar: RefCell<Option<ProgressBar>>,
    state: RefCell<String>,
    spoke_at: Cell<Instant>,
    warnings: RefCell<Vec<String>>,
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner())
}

impl Status {
    pub fn new(verbosity: Verbosity, color: bool, on_terminal: bool) -> Self {
        let animated = on_terminal && verbosity > Verbosity::Quiet;
        Self {
            verbosity,
            color,
            animated,
            bar: RefCell::default(),
            state: RefCell::default(),
            warnings: RefCell::default(),
            spoke_at: Cell::new(Instant::now()),
        }
    }

    pub fn is_verbose(&self) -> bool {
        self.verbosity == Verbosity::Verbose
    }

    /// Whether a spinner shows the state.
    pub fn is_animated(&self) -> bool {
        self.animated
    }

    fn write(&self, label: &str, tone: Tone, text: &str) {
        let lines: Vec<_> = clean(text).lines().map(|line| defuse(line).into_owned()).collect();
        let line = match label {
            "" => format!("{}\n", tone.paint(&lines.join("\n"), self.color)),
            _ => format!("{} {}\n", tone.paint(label, self.color), lines.join("\n")),
        };
        let write = || drop(io::stderr().write_all(line.as_bytes()));
        match &*self.bar.borrow() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
        self.spoke_at.set(Instant::now());
    }

    /// Progress, which `--quiet` leaves out.
    pub fn note(&self, text: &str) {
        self.toned_note(Tone::Plain, text);
    }

    pub fn toned_note(&self, tone: Tone, text: &str) {
        if self.verbosity > Verbosity::Quiet {
            self.write("", tone, text);
        }
    }

    /// Progress for a log. On a terminal it is left out, because the spinner shows the state.
    pub fn log(&self, text: &str) {
        if !self.animated || self.is_verbose() {
            self.note(text);
        }
    }

    /// What the user must not miss.
    pub fn alert(&self, tone: Tone, text: &str) {
        self.write("", tone, text);
    }

    /// Says each warning once, and keeps it for the reports.
    pub fn warn(&self, text: &str) {
        if !self.warnings.borrow().iter().any(|given| given == text) {
            self.warnings.borrow_mut().push(text.into());
            self.write("warning:", Tone::Doubtful, text);
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        self.warnings.borrow().clone()
    }

    pub fn error(&self, error: &Error) {
        self.write("error:", Tone::Bad, &error.message);
        if let Some(hint) = &error.hint {
            self.write("hint:", Tone::Strong, hint);
        }
    }

    pub fn notice(&self, notice: Notice) {
        match notice {
            Notice::Wait(text) => self.toned_note(Tone::Doubtful, &text),
            Notice::Trace(text) if self.is_verbose() => self.write("", Tone::Faint, &text),
            Notice::Trace(_) => {}
        }
    }

    /// What is going on now: the spinner's text on a terminal, and a line elsewhere.
    pub fn state(&self, text: &str) {
        if *self.state.borrow() != text {
            self.silent_state(text);
            self.log(text);
        }
    }

    /// The same, but a log gets no line now and shows it only in the next "still waiting" line.
    pub fn silent_state(&self, text: &str) {
        self.state.replace(text.into());
        if self.animated {
            let mut bar = self.bar.borrow_mut();
            let spinner = bar.get_or_insert_with(|| {
                let spinner =
                    ProgressBar::new_spinner().with_style(style("{spinner} {elapsed} {wide_msg}"));
                spinner.enable_steady_tick(SPINNER_TICK);
                spinner
            });
            spinner.set_message(excerpt(&clean(text), 200));
        }
    }

    /// The same under a progress bar.
    pub fn count(&self, what: &str, done: usize, total: usize) {
        self.silent_state(&format!("{what}: {done}/{total}"));
        if let Some(bar) = &*self.bar.borrow() {
            if bar.length() != Some(total as u64) {
                bar.set_style(style("{msg} {wide_bar} {elapsed}"));
                bar.set_length(total as u64);
            }
            bar.set_position(done as u64);
        }
    }

    /// Does `work`, and prints a "still waiting" line to a log that has been silent for 30 s.
    pub async fn during<T>(&self, work: impl Future<Output = T>) -> T {
        let began = Instant::now();
        let mut work = std::pin::pin!(work);
        let is_log = !self.animated && self.verbosity > Verbosity::Quiet;
        loop {
            tokio::select! {
                biased;
                done = &mut work => {
                    self.clear();
                    return done;
                }
                () = sleep_until(self.spoke_at.get() + HEARTBEAT), if is_log => {}
            }
            if self.spoke_at.get().elapsed() >= HEARTBEAT {
                let elapsed =
                    humantime::format_duration(Duration::from_secs(began.elapsed().as_secs()));
                let state = self.state.borrow().clone();
                self.note(&format!(
                    "still waiting after {elapsed}{}{state}",
                    if state.is_empty() { "" } else { ": " }
                ));
            }
        }
    }

    /// A progress bar for a transfer, which goes when the callback is dropped.
    pub fn transfer_bar(&self, name: &str, size: Option<u64>) -> OnProgress {
        if !self.animated || self.bar.borrow().is_some() {
            return Arc::new(drop);
        }
        let bar = size.map_or_else(ProgressBar::no_length, ProgressBar::new);
        let bar = bar
            .with_style(style("{msg} {wide_bar} {bytes}/{total_bytes}"))
            .with_finish(ProgressFinish::AndClear);
        bar.set_message(excerpt(&clean(name), 30));
        Arc::new(move |done| bar.set_position(done))
    }

    pub fn clear(&self) {
        self.state.take();
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}
