//! Runs the trials that a strategy names, some at a time, and keeps the ledger and the journal.

use std::{cell::OnceCell, time::Duration};

use futures_util::{StreamExt, stream::FuturesUnordered};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::{
    TrialId,
    ledger::Ledger,
    lost::LostSessions,
    observer::{FoundCounts, SuiteObserver, TrialObserver},
    pin::Arm,
    resume::{Journal, Keys, Rejoin, Rejoins, Step},
    strategy::{NextTrial, Strategy},
};
use crate::{
    api::Sessions,
    disk::Spool,
    gate::{
        self, Attempt, Cancellation, Conclusion, Disposition, Ending, Found, Start, WaitOptions,
    },
    model::{Result, RunKey, Session},
    results::Trial,
};

/// With this many errors in a row the service is down or refuses us, so more trials would fail too.
const ERRORS_IN_A_ROW: usize = 20;
const NO_ROOM: &str = "sessions that could not be followed may still be running";

struct Ended {
    id: TrialId,
    disposition: Disposition,
    conclusion: Conclusion,
    found: Option<Found>,
    took: Duration,
}

pub struct Scheduler<'a> {
    pub arms: &'a [Arm],
    pub service: &'a dyn Sessions,
    pub journal: Option<&'a Journal>,
    /// For the whole of this work.
    pub run_key: Option<&'a RunKey>,
    /// The run key's sessions, if they were listed.
    pub listed: &'a [Session],
    pub concurrency: usize,
    /// The most sessions to follow at once, which can bind when a journal has many to rejoin.
    pub most_followed: usize,
    /// For each trial.
    pub timeout: Option<Duration>,
    pub leave_running: bool,
    pub options: WaitOptions,
    pub cancellation: &'a Cancellation,
    pub observer: &'a dyn SuiteObserver,
}

impl Scheduler<'_> {
    /// `Err` says that the journal could not be written. The ledger is complete either way.
    pub async fn run(&self, ledger: &mut Ledger, strategy: &mut dyn Strategy) -> Result<()> {
        let (reused, rejoined) = (ledger.progress().reused, ledger.resumable().len());
        if reused + rejoined > 0 {
            self.observer.note(&format!(
                "trials from the journal: {reused} finished and reused, {rejoined} rejoined"
            ));
        }
        let (decided, replay_ended) = (CancellationToken::new(), CancellationToken::new());
        let (cancellation, mut evidence) = (self.cancellation.until(&decided), None);
        let (mut running, mut keys) = (FuturesUnordered::new(), Keys::new(self.arms, self.run_key));
        let mut found = FoundCounts::default();
        let listed = keys.assign(self.listed, ledger);
        let mut rejoins = Rejoins::new(ledger, listed);
        let (mut journal_state, mut errors_in_a_row, mut stopped) = (Ok(()), 0, false);
        let (mut lost, mut spool) = (LostSessions::default(), Spool::default());
        ledger.is_replaying = self.run_key.is_some();
        loop {
            // The trials that a signal cuts short are no evidence.
            match self.cancellation.signal() {
                None => evidence = strategy.weigh(ledger),
                Some(_) => rejoins.skip_those_over(ledger),
            }
            if evidence.is_some_and(|evidence| evidence.answer().is_some()) {
                stopped = true;
                decided.cancel();
            }
            while let Some(Rejoin { id, attempt, .. }) =
                rejoins.pop(running.len(), self.concurrency, self.most_followed)
            {
                running.push(self.run_attempt(id, attempt, &cancellation, None));
            }
            while !stopped
                && rejoins.are_in_ledger()
                && journal_state.is_ok()
                && self.wants_more(ledger)
                && ledger.running() + lost.count() < self.concurrency
            {
                let next = match errors_in_a_row {
                    ERRORS_IN_A_ROW.. => NextTrial::Stop(format!(
                        "{ERRORS_IN_A_ROW} trials in a row ended in an error"
                    )),
                    _ => strategy.next(ledger),
                };
                match next {
                    // A strategy's mistake must not pay twice or break the cap.
                    NextTrial::Start(id) if !ledger.can_start(id) => break,
                    NextTrial::Start(id) => {
                        let begun = self.begin(ledger, &mut keys, id);
                        let if_new = keys.is_first(id).then_some(&replay_ended);
                        journal_state = begun.map(|attempt| {
                            running.push(self.run_attempt(id, attempt, &cancellation, if_new))
                        });
                    }
                    NextTrial::Wait => break,
                    NextTrial::Stop(why) => {
                        self.announce_stop(ledger, &why);
                        stopped = true;
                    }
                }
            }
            self.observer.progress(&ledger.progress(), evidence.as_ref());
            let waits_for_room = !stopped && journal_state.is_ok() && self.wants_more(ledger);
            let ended = tokio::select! {
                biased;
                () = replay_ended.cancelled(), if ledger.is_replaying && !running.is_empty() => {
                    ledger.is_replaying = false;
                    continue;
                }
                Some(ended) = running.next() => ended,
                Some(()) = lost.next(), if waits_for_room => continue,
                else => {
                    if waits_for_room && lost.count() >= self.concurrency {
                        self.announce_stop(ledger, NO_ROOM);
                    }
                    break;
                }
            };
            lost.add(self.service, &ended.conclusion, self.cancellation.within(self.timeout));
            journal_state = self.end(ledger, &mut spool, &ended).and(journal_state);
            found.add(ended.found, ended.disposition);
            if ended.disposition != Disposition::Restart {
                rejoins.forget(ended.id);
                let is_error = matches!(ended.conclusion.ending, Ending::Error(_));
                errors_in_a_row = if is_error { errors_in_a_row + 1 } else { 0 };
            } else if !rejoins.take_next_attempt(ledger, ended.id) {
                strategy.restart(ended.id);
            }
        }
        found.announce(self.observer);
        if let count @ 1.. = ledger.resumable().len() {
            self.observer.note(&format!(
                "trials that an earlier run may have started, and this one did not rejoin: {count}"
            ));
        }
        journal_state
    }

    fn wants_more(&self, ledger: &Ledger) -> bool {
        !ledger.waiting().is_empty() && self.cancellation.signal().is_none()
    }

    fn announce_stop(&self, ledger: &Ledger, why: &str) {
        let count = ledger.waiting().len();
        self.observer.note(&format!("not starting the other trials ({count}): {why}"));
    }

    /// A new attempt's key is on the disk before any request is sent under it.
    fn begin(&self, ledger: &mut Ledger, keys: &mut Keys, id: TrialId) -> Result<Attempt> {
        let earlier = ledger.resumable().get(&id).cloned();
        let attempt = earlier.unwrap_or_else(|| keys.next_attempt(id));
        if !attempt.is_resumed() {
            self.record(
                id,
                Step::Started { key: attempt.key().into(), tags: attempt.tags().clone() },
            )?;
        }
        ledger.start(id);
        Ok(attempt)
    }

    async fn run_attempt(
        &self,
        id: TrialId,
        attempt: Attempt,
        cancellation: &Cancellation,
        if_new: Option<&CancellationToken>,
    ) -> Ended {
        let began = Instant::now();
        let plan = &self.arms[id.arm].plan(id.case, attempt.tags());
        let attempt = if self.run_key.is_some() { attempt.under_run_key() } else { attempt };
        let mut start = Start { plan, attempt, leave_running: self.leave_running };
        let observer = TrialObserver {
            suite: self.observer,
            record: &|step| self.record(id, step),
            label: self.label(id),
            session: OnceCell::new(),
            if_new: if_new.into(),
        };
        let cancellation = cancellation.within(self.timeout);
        let conclusion =
            gate::run(self.service, &mut start, self.options, &cancellation, &observer).await;
        Ended {
            id,
            disposition: start.attempt.disposition(&conclusion),
            conclusion,
            found: start.attempt.found(),
            took: began.elapsed(),
        }
    }

    /// Enters an ended attempt in the journal and, even if that fails, in the ledger.
    fn end(&self, ledger: &mut Ledger, spool: &mut Spool, ended: &Ended) -> Result<()> {
        let Ended { id, disposition, ref conclusion, found, took } = *ended;
        let duration_ms = took.as_millis().try_into().ok();
        let (mut trial, label) =
            (Trial { duration_ms, ..Trial::of(id.number, conclusion) }, self.label(id));
        let known = self.arms[id.arm].suite.cases[id.case].known.as_ref();
        if let Some(known) = known {
            trial.require_answer(known);
        }
        let recorded = match disposition {
            Disposition::Final => {
                self.record(id, Step::Finished { result: Box::new(trial.clone()) })
            }
            Disposition::Restart | Disposition::NotStarted => self.record(
                id,
                Step::Discarded {
                    spent_micro_usd: ledger.charge(id, &trial),
                    session_id: trial.session_id.clone(),
                },
            ),
            Disposition::Resumable => Ok(()),
        };
        self.observer.ended(&label, &trial, known.map(|known| known.expect), conclusion);
        let has_worked = !trial.at_rest
            || found.is_some()
            || conclusion.session.as_ref().is_some_and(|session| session.status.is_terminal());
        if trial.stopped_at_decision && !has_worked {
            ledger.withdraw(id);
        } else if disposition == Disposition::Restart {
            if found.is_none() {
                self.observer
                    .note(&format!("{label}: its session gave no verdict, so it runs again"));
            }
            ledger.discard(id, &trial);
        } else {
            trial.gate.answer.iter_mut().for_each(|answer| spool.add(answer));
            match found {
                None | Some(Found::Unfinished) => ledger.finish(id, trial),
                Some(_) => ledger.reuse(id, trial),
            }
        }
        recorded
    }

    fn case_name(&self, id: TrialId) -> &str {
        &self.arms[id.arm].suite.cases[id.case].name
    }

    fn label(&self, id: TrialId) -> String {
        let side = self.arms[id.arm].suite.side.map(|side| format!(" ({side})"));
        format!("{} #{}{}", self.case_name(id), id.number, side.unwrap_or_default())
    }

    fn record(&self, id: TrialId, step: Step) -> Result<()> {
        self.journal.map_or(Ok(()), |journal| journal.record(id, self.case_name(id), step))
    }
}
