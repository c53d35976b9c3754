//! What a suite's trials tell the user and the journal as they go.

use std::cell::{Cell, OnceCell};

use tokio_util::sync::CancellationToken;

use super::{ledger::Progress, resume::Step};
use crate::{
    gate::{Conclusion, Disposition, Found, Observer},
    model::{Event, EventKind, Result, Session, Stop},
    results::{Trial, ab::Evidence},
    suite::Expect,
};

/// Is told of a suite's progress. A `label` names a trial.
pub trait SuiteObserver {
    fn note(&self, text: &str);
    fn opened(&self, label: &str, session: &Session);
    fn paused(&self, label: &str, session: &Session, stop: &Stop);
    /// `expect` is given in a calibration.
    fn ended(&self, label: &str, trial: &Trial, expect: Option<Expect>, conclusion: &Conclusion);
    /// `evidence` is given in an A/B test.
    fn progress(&self, progress: &Progress, evidence: Option<&Evidence>);
}

/// What became of the sessions that a run key found.
#[derive(Default)]
pub(super) struct FoundCounts {
    reused: usize,
    rejoined: usize,
    without_verdict: usize,
}

impl FoundCounts {
    pub fn add(&mut self, found: Option<Found>, disposition: Disposition) {
        match (found, disposition) {
            (None, _) => {}
            (_, Disposition::Restart) => self.without_verdict += 1,
            (Some(Found::Unfinished), _) => self.rejoined += 1,
            _ => self.reused += 1,
        }
    }

    pub fn announce(&self, observer: &dyn SuiteObserver) {
        let Self { reused, rejoined, without_verdict } = self;
        if reused + rejoined + without_verdict > 0 {
            observer.note(&format!(
                "sessions found by the run key: {reused} finished and reused, {rejoined} rejoined, {without_verdict} with no verdict"
            ));
        }
    }
}

pub(super) struct TrialObserver<'a> {
    pub suite: &'a dyn SuiteObserver,
    /// Writes a step of this trial to the journal.
    pub record: &'a dyn Fn(Step) -> Result<()>,
    pub label: String,
    pub session: OnceCell<Session>,
    /// Cancelled if the session is new, and not one that a run key found.
    pub if_new: Cell<Option<&'a CancellationToken>>,
}

impl Observer for TrialObserver<'_> {
    fn found(&self, _: Found) {
        self.if_new.take();
    }

    fn opened(&self, session: &Session) -> Result<()> {
        self.if_new.take().inspect(|token| token.cancel());
        self.suite.opened(&self.label, self.session.get_or_init(|| session.clone()));
        (self.record)(Step::Opened { session_id: session.id.clone() })
    }

    fn event(&self, event: &Event) -> Result<()> {
        if let EventKind::Fault(fault) = &event.kind {
            self.suite.note(&format!("{}: the service reported: {fault}", self.label));
        }
        Ok(())
    }

    fn paused(&self, _: u64, stop: &Stop) {
        if let Some(session) = self.session.get() {
            self.suite.paused(&self.label, session, stop);
        }
    }

    // Recorded before the stop is sent, because a second signal exits without waiting for it.
    fn signalled(&self) {
        if let Err(error) = (self.record)(Step::Signalled) {
            self.suite.note(&error.message);
        }
    }
}
