//! A suite's progress, on stderr.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use super::opening::announce;
use crate::{
    gate::{Activity, Conclusion, Signals},
    model::{Error, Money, Session, SessionId, Stop, counted},
    results::{Trial, TrialStatus, ab::Standing},
    run::{Arm, Design, Progress, RunSettings, SuiteObserver},
    runtime::Connection,
    suite::Expect,
    ui::{Status, advice, doc::Tone, views},
};

/// A larger suite gets a line for each tenth of its trials, and not two for each trial.
const SMALL_SUITE: usize = 25;
/// The first few show early that a run is going wrong. The summary has the rest.
const MISSES_SHOWN: usize = 5;
const PAIRS_PER_LINE: usize = 20;

pub struct SuiteProgress<'a> {
    status: &'a Status,
    connection: &'a Connection,
    signals: &'a Signals,
    settings: &'a RunSettings,
    began: Cell<Instant>,
    names_every_trial: Cell<bool>,
    misses: Cell<usize>,
    /// How many tenths of the trials, or steps of an A/B test, have had their line.
    steps_logged: Cell<usize>,
}

impl<'a> SuiteProgress<'a> {
    pub fn new(
        status: &'a Status,
        connection: &'a Connection,
        signals: &'a Signals,
        settings: &'a RunSettings,
    ) -> Self {
        Self {
            status,
            connection,
            signals,
            settings,
            began: Instant::now().into(),
            names_every_trial: false.into(),
            misses: 0.into(),
            steps_logged: 0.into(),
        }
    }

    fn log(&self, text: &str) {
        if self.names_every_trial.get() {
            self.status.note(text);
        }
    }

    fn miss(&self, tone: Tone, text: &str) {
        match self.misses.replace(self.misses.get() + 1) {
            earlier if earlier < MISSES_SHOWN || self.names_every_trial.get() => {
                self.status.toned_note(tone, text)
            }
            MISSES_SHOWN => {
                self.status.note("further trials are only counted; --verbose names each")
            }
            _ => {}
        }
    }

    fn show_evidence(&self, evidence: &Standing, sessions: usize, spent: Money) {
        let standing = views::ab::standing(evidence, self.status.is_animated());
        let missing = (evidence.overall.missing > 0)
            .then(|| format!(", {} with no verdict", evidence.overall.missing));
        let state = format!(
            "{standing} {}{}{}",
            counted(sessions, "session"),
            if_any(spent),
            missing.unwrap_or_default()
        );
        self.status.silent_state(&state);
        let steps = evidence.pairs / PAIRS_PER_LINE;
        if self.steps_logged.replace(steps) < steps {
            self.status.log(&state);
        }
    }
}

/// Zero may only mean that no cost is known.
fn if_any(spent: Money) -> String {
    if spent > Money::ZERO { format!(", {spent}") } else { String::new() }
}

impl SuiteObserver for SuiteProgress<'_> {
    fn note(&self, text: &str) {
        self.status.note(text);
    }

    fn warn(&self, text: &str) {
        self.status.warn(text);
    }

    fn error(&self, error: &Error) {
        self.status.error(error);
    }

    fn left_running(&self, session: &SessionId) {
        self.signals.set_exit_notice(session, advice::still_running(self.connection, session));
    }

    fn begins(&self, arms: &[Arm], design: &Design, concurrency: usize) {
        let is_small = arms.iter().map(|arm| arm.suite.trials()).sum::<usize>() <= SMALL_SUITE;
        self.names_every_trial
            .set(self.status.is_verbose() || (is_small && !self.status.is_animated()));
        self.began.set(Instant::now());
        announce(self.status, arms, design, self.settings, concurrency);
    }

    fn opened(&self, label: &str, session: &Session) {
        self.left_running(&session.id);
        self.log(&format!("{label}: session {}", session.id));
    }

    fn paused(&self, label: &str, session: &Session, stop: &Stop) {
        let lines = advice::to_resume(self.connection, session, stop);
        self.status.alert(Tone::Plain, &format!("{label}: {}", lines.join("\n")));
    }

    fn ended(&self, label: &str, trial: &Trial, expect: Option<Expect>, conclusion: &Conclusion) {
        let reason = &trial.gate.reason;
        match (trial.status, expect) {
            _ if trial.stopped_at_decision => self.log(&format!("{label}: {reason}")),
            (TrialStatus::NoVerdict, _) => {
                self.miss(Tone::Doubtful, &format!("{label}: no verdict, {reason}"))
            }
            (_, Some(expect)) if trial.misses(expect) => {
                self.miss(Tone::Bad, &format!("{label}: {}", expect.miss_name()))
            }
            (_, Some(expect)) => self.log(&format!("{label}: {expect}, as expected")),
            (TrialStatus::Passed, None) => self.log(&format!("{label}: passed, {reason}")),
            (TrialStatus::Failed, None) => {
                self.miss(Tone::Bad, &format!("{label}: failed, {reason}"))
            }
        }
        if matches!(conclusion.activity, Activity::MayBeRunning | Activity::MayHaveStarted) {
            advice::give(self.status, self.connection, conclusion);
        }
        if let Some(session) = &conclusion.session {
            self.signals.set_exit_notice(&session.id, None);
        }
    }

    fn progress(
        &self,
        &Progress { counts, reused, running, spent }: &Progress,
        evidence: Option<&Standing>,
    ) {
        let (total, done) = (counts.total(), counts.total() - counts.not_run);
        if let Some(evidence) = evidence {
            return self.show_evidence(evidence, done + running, spent);
        }
        let left = (done > reused && done < total).then(|| {
            let seconds = self.began.get().elapsed().as_secs_f64() * (total - done) as f64
                / (done - reused) as f64;
            format!(
                ", about {} left",
                humantime::format_duration(Duration::from_secs(seconds.ceil() as u64))
            )
        });
        let results = format!(
            "{} passed, {} failed, {} no verdict",
            counts.passed, counts.failed, counts.no_verdict
        );
        let state = format!(
            "{done}/{total}: {results}, {running} running{}{}",
            if_any(spent),
            left.unwrap_or_default()
        );
        self.status.silent_state(&state);
        let tenths = done * 10 / total.max(1);
        if self.steps_logged.replace(tenths) < tenths
            && done < total
            && !self.names_every_trial.get()
        {
            self.status.log(&state);
        }
    }
}
