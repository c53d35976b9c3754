//! One session's progress, on stderr.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use crate::{
    gate::{Conclusion, Found, Observer, Signals},
    model::{Event, EventKind, Result, Session, SessionId, Stop, StopReason, excerpt},
    runtime::Connection,
    ui::{Status, advice, doc::Tone, views},
};

pub struct SessionProgress<'a> {
    status: &'a Status,
    connection: &'a Connection,
    signals: &'a Signals,
    timeout: Option<Duration>,
    session: RefCell<Option<Session>>,
    found: Cell<Option<Found>>,
    once_opened: &'a dyn Fn(&SessionId),
}

impl<'a> SessionProgress<'a> {
    pub fn new(
        status: &'a Status,
        connection: &'a Connection,
        signals: &'a Signals,
        timeout: Option<Duration>,
    ) -> Self {
        Self {
            status,
            connection,
            signals,
            timeout,
            session: None.into(),
            found: None.into(),
            once_opened: &|_| (),
        }
    }

    pub fn once_opened(self, act: &'a dyn Fn(&SessionId)) -> Self {
        Self { once_opened: act, ..self }
    }
}

impl Observer for SessionProgress<'_> {
    fn found(&self, found: Found) {
        self.found.set(Some(found));
    }

    fn replaced(&self, Conclusion { session, gate, .. }: &Conclusion) {
        session.iter().for_each(|session| self.signals.set_exit_notice(&session.id, None));
        self.status.note(&format!("{}, with no verdict, so another takes its place", gate.reason));
    }

    fn opened(&self, session: &Session) -> Result<()> {
        self.session.replace(Some(session.clone()));
        (self.once_opened)(&session.id);
        self.signals
            .set_exit_notice(&session.id, advice::still_running(self.connection, &session.id));
        let budget = session.budget.map_or("no budget".into(), |budget| format!("budget {budget}"));
        let timeout = self.timeout.map_or("no timeout".into(), |timeout| {
            format!("timeout {}", humantime::format_duration(timeout))
        });
        let origin = match self.found.take() {
            Some(Found::Unfinished) => ", rejoined by the run key",
            Some(Found::Judged) => ", reused by the run key",
            Some(Found::Stopped { .. }) => ", found by the run key",
            None => "",
        };
        self.status.note(&format!("session {} ({budget}, {timeout}){origin}", session.id));
        self.status.silent_state("waiting for the agent");
        Ok(())
    }

    fn event(&self, event: &Event) -> Result<()> {
        let status = self.status;
        let Some(session) = &*self.session.borrow() else { return Ok(()) };
        let is_new = is_new(session, event.seq);
        let state =
            |text: &str| if is_new { status.state(text) } else { status.silent_state(text) };
        match &event.kind {
            EventKind::Running | EventKind::Arrived(_) | EventKind::OutcomeSet(_) => {
                state("the agent is at work")
            }
            EventKind::GradeStarted(key) => state(&format!("grading round {}", key.round())),
            EventKind::GradeEnded(grade) if is_new => {
                let why = grade
                    .explanation
                    .as_deref()
                    .filter(|why| !why.trim().is_empty())
                    .map(|why| format!(": {}", excerpt(why, 120)));
                status.toned_note(
                    views::result_tone(&grade.result),
                    &format!(
                        "round {}: {}{}",
                        grade.key.round(),
                        grade.result,
                        why.unwrap_or_default()
                    ),
                );
                status.silent_state("the agent is at work");
            }
            EventKind::Fault(fault) => status.warn(&format!("the service reported: {fault}")),
            EventKind::RetriedFault(fault) => status
                .toned_note(Tone::Doubtful, &format!("the service is retrying after: {fault}")),
            EventKind::Idle(Some(stop)) if stop.reason != StopReason::AwaitingDelegation => {
                status.silent_state("reading the session")
            }
            _ => {}
        }
        Ok(())
    }

    fn paused(&self, seq: u64, stop: &Stop) {
        let state = format!("paused with {}; waiting for someone to clear it", stop.label);
        let session = self.session.borrow();
        let Some(session) = session.as_ref().filter(|session| is_new(session, seq)) else {
            return self.status.silent_state(&state);
        };
        self.status.state(&state);
        for line in advice::to_resume(self.connection, session, stop) {
            self.status.alert(Tone::Plain, &line);
        }
    }
}

/// Events from before we joined are in the result, so they print no progress lines.
fn is_new(session: &Session, seq: u64) -> bool {
    session.last_seq.is_none_or(|last| seq >= last)
}
