//! Runs one attempt at a trial, and writes its steps to the journal.

use std::cell::{Cell, OnceCell};

use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::{
    Arm, Downloader, Journal, RunSettings, SuiteObserver, download::trial_folder, ledger::TrialId,
    resume::Step,
};
use crate::{
    api::Sessions,
    gate::{
        self, Activity, Attempt, Cancellation, Conclusion, Disposition, Excuse, Found, Observer,
        Start, WaitOptions,
    },
    local::Server,
    model::{Event, EventKind, Result, Session, Stop},
    results::{Trial, TrialStatus},
    suite::Case,
};

/// What every attempt of a run has in common.
pub struct Attempts<'a> {
    pub arms: &'a [Arm],
    pub service: &'a dyn Sessions,
    /// With `--local`, where a trial's files end with it.
    pub local: Option<(&'a Server, &'a dyn Downloader)>,
    pub journal: Option<&'a Journal>,
    pub settings: &'a RunSettings,
    pub observer: &'a dyn SuiteObserver,
}

pub struct Ended {
    pub id: TrialId,
    pub trial: Trial,
    pub conclusion: Conclusion,
    pub disposition: Disposition,
    pub attempt: Attempt,
    /// Its local model gave no token counts, so no budget can hold.
    pub is_uncounted: bool,
}

impl Attempts<'_> {
    /// `if_new` is cancelled if its session is new, and not one that the run key found.
    pub async fn run(
        &self,
        id: TrialId,
        attempt: Attempt,
        cancellation: Cancellation,
        if_new: Option<CancellationToken>,
    ) -> Ended {
        let (began, RunSettings { gate: settings, cap, .. }) = (Instant::now(), self.settings);
        let plan =
            &self.arms[id.arm].plan(id, attempt.tags(), self.local.map(|(server, _)| server));
        let attempt = if settings.run_key.is_some() { attempt.under_run_key() } else { attempt };
        let mut start = Start { plan, attempt, leave_running: settings.leave_running };
        let mut options = WaitOptions { agent_timeout: settings.timeout, ..settings.options() };
        // The rest of a budget is freed only once the session has stopped.
        options.wait_for_idle |= cap.is_some();
        let observer =
            TrialObserver { attempts: self, id, session: OnceCell::new(), if_new: if_new.into() };
        let mut conclusion = gate::run(
            self.service,
            &mut start,
            options,
            &cancellation.within(settings.timeout),
            &observer,
        )
        .await;
        if self.local.is_none() {
            self.case(id)
                .final_checks(id.number)
                .apply(&mut conclusion, self.service, &cancellation)
                .await;
        }
        let duration_ms = began.elapsed().as_millis().try_into().ok();
        let mut trial = Trial { duration_ms, ..Trial::of(id.number, &conclusion) }
            .within_rounds_of(self.case(id))
            .held_to(self.case(id), &self.arms[id.arm].suite.runtime);
        if let Some(known) = &self.case(id).known {
            trial.require_answer(known);
        }
        let is_uncounted = self
            .local
            .zip(trial.session_id.as_ref())
            .is_some_and(|((server, _), id)| server.is_uncounted(id));
        if let (Some((server, downloader)), Some(session), Activity::Idle | Activity::StoppedByUs) =
            (self.local, &trial.session_id, conclusion.activity)
        {
            if let Some(root) = &settings.download
                && !(trial.gate.files.is_empty() || conclusion.ending.is_called_off())
            {
                downloader
                    .save(
                        session,
                        &trial_folder(root, &self.arms[id.arm].suite, id.case, id.number),
                    )
                    .await;
            }
            server.forget(session).await;
        }
        let Start { attempt, .. } = start;
        let disposition = attempt.disposition(&conclusion);
        let mut ended = Ended { id, trial, conclusion, disposition, attempt, is_uncounted };
        if self.arms[id.arm].suite.is_ab_side() && ended.trial.status == TrialStatus::NoVerdict {
            self.weigh_missing_verdict(&mut ended, &cancellation).await;
        }
        ended
    }

    /// An A/B test replaces only what its agent cannot have caused. Otherwise one whose failures look
    /// like outages would do better each time that the job is run.
    async fn weigh_missing_verdict(&self, ended: &mut Ended, cancellation: &Cancellation) {
        let Ended { trial, conclusion, disposition, attempt, .. } = ended;
        if conclusion.ending.is_called_off() || attempt.is_stopping() {
            return;
        }
        let Some(session) = trial.session_id.as_ref().filter(|_| !conclusion.ending.is_refusal())
        else {
            trial.never_began =
                matches!(conclusion.activity, Activity::Idle | Activity::MayHaveStarted);
            return;
        };
        let has_stopped = matches!(conclusion.activity, Activity::Idle | Activity::StoppedByUs);
        let excuse = match has_stopped && self.local.is_none() {
            true => {
                cancellation
                    .guard(Excuse::find(self.service, session, self.settings.gate.timeout))
                    .await
            }
            false => Ok(Ok(None)),
        };
        *disposition = match (excuse, *disposition) {
            (Ok(Ok(Some(Excuse::NeverBegan))), usual) => {
                (trial.never_began, trial.at_rest) = (true, true);
                trial.gate.cost.get_or_insert_default();
                usual
            }
            (Ok(Ok(Some(Excuse::CalledOff))), usual) => usual,
            (Ok(Ok(None)), Disposition::Restart) => Disposition::Final,
            (Ok(Ok(None)), usual) => usual,
            // It could not be read, so a later command looks again.
            _ => Disposition::Resumable,
        };
    }

    pub fn case(&self, id: TrialId) -> &Case {
        &self.arms[id.arm].suite.cases[id.case]
    }

    pub fn label(&self, id: TrialId) -> String {
        let side = self.arms[id.arm].suite.side.map(|side| format!(" ({side})"));
        format!("{} #{}{}", self.case(id).name, id.number, side.unwrap_or_default())
    }

    pub fn record(&self, id: TrialId, step: Step) -> Result<()> {
        self.journal.map_or(Ok(()), |journal| journal.record(id, &self.case(id).name, step))
    }
}

struct TrialObserver<'a> {
    attempts: &'a Attempts<'a>,
    id: TrialId,
    session: OnceCell<Session>,
    if_new: Cell<Option<CancellationToken>>,
}

impl Observer for TrialObserver<'_> {
    fn found(&self, _: Found) {
        self.if_new.take();
    }

    fn opened(&self, session: &Session) -> Result<()> {
        self.if_new.take().inspect(CancellationToken::cancel);
        let session = self.session.get_or_init(|| session.clone());
        self.attempts.observer.opened(&self.attempts.label(self.id), session);
        self.attempts.record(self.id, Step::Opened { session_id: session.id.clone() })
    }

    fn event(&self, event: &Event) -> Result<()> {
        if let EventKind::Fault(fault) = &event.kind {
            let label = self.attempts.label(self.id);
            self.attempts.observer.note(&format!("{label}: the service reported: {fault}"));
        }
        Ok(())
    }

    fn paused(&self, _: u64, stop: &Stop) {
        if let Some(session) = self.session.get() {
            self.attempts.observer.paused(&self.attempts.label(self.id), session, stop);
        }
    }

    // Recorded before the stop is sent, because a second signal exits without waiting for it.
    fn signalled(&self) {
        if let Err(error) = self.attempts.record(self.id, Step::Signalled) {
            self.attempts.observer.note(&error.message);
        }
    }
}
