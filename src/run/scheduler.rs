//! Runs the trials that a strategy names, some at a time, and keeps the ledger and the journal.

use std::collections::HashMap;

use futures_util::{FutureExt, StreamExt, future::LocalBoxFuture, stream::FuturesUnordered};
use tokio_util::sync::CancellationToken;

use super::{
    attempts::{Attempts, Ended},
    ledger::{Ledger, TrialId},
    lost::LostSessions,
    resume::{FoundCounts, Keys, Rejoin, Rejoins, Step},
    room::Room,
    strategy::{NextTrial, Strategy},
};
use crate::{
    disk::Spool,
    gate::{Activity, Attempt, Cancellation, Disposition, Ending, Found, GateReport},
    model::{Error, Money, Result},
    results::{TrialStatus, ab::Standing},
};

/// After this many, something is broken, and more trials would only be paid for in vain.
const NO_VERDICTS_IN_A_ROW: usize = 20;

/// For a trial of an A/B test whose session never began.
pub const MORE_STARTS: usize = 2;

pub struct Scheduler<'a> {
    attempts: &'a Attempts<'a>,
    ledger: &'a mut Ledger,
    strategy: &'a mut dyn Strategy,
    room: Room,
    cancellation: Cancellation,
    /// Cancelled once an A/B test has its answer, which stops the running trials.
    decided: CancellationToken,
    /// Cancelled at the first session that the run key did not find.
    replay_ended: CancellationToken,
    running: FuturesUnordered<LocalBoxFuture<'a, Ended>>,
    keys: Keys<'a>,
    rejoins: Rejoins,
    lost: LostSessions<'a>,
    found: FoundCounts,
    spool: Spool,
    evidence: Option<Standing>,
    is_stopped: bool,
    has_seen_a_cost: bool,
    no_verdicts_in_a_row: usize,
    /// How often this command has started each trial again because it never began.
    false_starts: HashMap<TrialId, usize>,
    errors: RunErrors,
}

/// The ledger is complete in spite of these.
#[derive(Default)]
pub struct RunErrors {
    pub journal: Option<Error>,
    /// Why the service refused to start a trial, the first time that it did.
    pub refusal: Option<Error>,
    /// Too many trials in a row had no verdict.
    pub has_given_up: bool,
}

impl<'a> Scheduler<'a> {
    pub fn new(
        attempts: &'a Attempts<'a>,
        ledger: &'a mut Ledger,
        strategy: &'a mut dyn Strategy,
        mut keys: Keys<'a>,
        room: Room,
        cancellation: &Cancellation,
    ) -> Self {
        let (reused, rejoined) = (ledger.progress().reused, ledger.resumable().len());
        if reused + rejoined > 0 {
            attempts.observer.note(&format!(
                "trials from the journal: {reused} finished and reused, {rejoined} rejoined"
            ));
        }
        let listed = keys.assign(ledger);
        ledger.is_replaying = attempts.settings.gate.run_key.is_some();
        Self {
            rejoins: Rejoins::new(ledger, listed),
            attempts,
            ledger,
            strategy,
            room,
            keys,
            cancellation: cancellation.clone(),
            decided: CancellationToken::new(),
            replay_ended: CancellationToken::new(),
            running: FuturesUnordered::new(),
            lost: LostSessions::default(),
            found: FoundCounts::default(),
            spool: Spool::default(),
            evidence: None,
            is_stopped: false,
            has_seen_a_cost: false,
            no_verdicts_in_a_row: 0,
            false_starts: HashMap::new(),
            errors: RunErrors::default(),
        }
    }

    pub async fn run(mut self) -> RunErrors {
        loop {
            self.weigh_evidence();
            while let Some(Rejoin { id, attempt, .. }) =
                self.rejoins.pop(self.running.len(), self.room)
            {
                self.follow(id, attempt, None);
            }
            self.start_trials();
            self.attempts.observer.progress(&self.ledger.progress(), self.evidence.as_ref());
            let (wants_more, is_replaying) =
                (self.wants_more(), self.ledger.is_replaying && !self.running.is_empty());
            tokio::select! {
                biased;
                () = self.replay_ended.cancelled(), if is_replaying => self.ledger.is_replaying = false,
                Some(ended) = self.running.next() => self.end(ended),
                Some(()) = self.lost.next(), if wants_more => {}
                else => break,
            }
        }
        if self.wants_more() && self.lost.count() >= self.room.concurrency {
            self.stop("sessions that could not be followed may still be running");
        }
        if let (Some(cap), spent) = (self.attempts.settings.cap, self.ledger.progress().spent)
            && spent > cap
        {
            self.attempts.observer.warn(&format!("{spent} was spent, which is over the cap of {cap}, since trials passed their budgets; give `budget_usd` room for a whole call"));
        }
        self.found.announce(self.attempts.observer);
        if let count @ 1.. = self.ledger.resumable().len() {
            self.attempts.observer.note(&format!(
                "trials that an earlier run may have started, and this one did not rejoin: {count}"
            ));
        }
        self.errors
    }

    fn weigh_evidence(&mut self) {
        // The trials that a signal cuts short are no evidence.
        match self.cancellation.signal() {
            None => self.evidence = self.strategy.weigh(self.ledger),
            Some(_) => self.rejoins.skip_those_over(self.ledger),
        }
        if self.evidence.is_some_and(|evidence| evidence.answer.is_some()) {
            self.is_stopped = true;
            self.decided.cancel();
        }
    }

    fn is_called_off(&self) -> bool {
        self.is_stopped || self.errors.journal.is_some() || self.cancellation.signal().is_some()
    }

    fn wants_more(&self) -> bool {
        !self.is_called_off() && !self.ledger.waiting().is_empty()
    }

    fn has_local_cap(&self) -> bool {
        self.attempts.local.is_some() && self.attempts.settings.cap.is_some()
    }

    /// One call can cost many budgets, so under a local cap a first trial shows what one costs.
    fn concurrency(&self) -> usize {
        let is_first = self.has_local_cap() && !self.has_seen_a_cost;
        if is_first { 1 } else { self.room.concurrency }
    }

    fn start_trials(&mut self) {
        while self.wants_more()
            && self.rejoins.are_in_ledger()
            && self.ledger.running() + self.lost.count() < self.concurrency()
        {
            if self.no_verdicts_in_a_row >= NO_VERDICTS_IN_A_ROW {
                (self.is_stopped, self.errors.has_given_up) = (true, true);
                let count = self.ledger.waiting().len();
                return self.attempts.observer.warn(&format!("not starting the other trials ({count}): {NO_VERDICTS_IN_A_ROW} trials in a row had no verdict"));
            }
            match self.strategy.next(self.ledger) {
                // A strategy's mistake must not pay twice or break the cap.
                NextTrial::Start(id) if self.ledger.can_start(id) => {
                    self.errors.journal = self.start(id).err()
                }
                NextTrial::Start(_) | NextTrial::Wait => return,
                NextTrial::Stop(why) => self.stop(&why),
            }
        }
    }

    fn stop(&mut self, why: &str) {
        let count = self.ledger.waiting().len();
        self.attempts.observer.note(&format!("not starting the other trials ({count}): {why}"));
        self.is_stopped = true;
    }

    /// A new attempt's key is on the disk before any request is sent under it.
    fn start(&mut self, id: TrialId) -> Result<()> {
        let earlier = self.ledger.resumable().get(&id).cloned();
        let attempt = earlier.unwrap_or_else(|| self.keys.next_attempt(id));
        if !attempt.is_resumed() {
            let (key, tags) = (attempt.key().into(), attempt.tags().clone());
            self.attempts.record(id, Step::Started { key, tags })?;
        }
        self.ledger.start(id);
        self.follow(id, attempt, self.if_new(id));
        Ok(())
    }

    fn if_new(&self, id: TrialId) -> Option<CancellationToken> {
        self.keys.is_first(id).then(|| self.replay_ended.clone())
    }

    fn follow(&self, id: TrialId, attempt: Attempt, if_new: Option<CancellationToken>) {
        let cancellation = self.cancellation.until(&self.decided);
        self.running.push(self.attempts.run(id, attempt, cancellation, if_new).boxed_local());
    }

    fn may_start_again(&mut self, Ended { id, trial, disposition, .. }: &Ended) -> bool {
        if !trial.never_began || *disposition == Disposition::Restart || self.is_called_off() {
            return false;
        }
        let count = self.false_starts.entry(*id).or_default();
        *count += 1;
        *count <= MORE_STARTS
    }

    fn end(&mut self, mut ended: Ended) {
        if self.may_start_again(&ended) {
            let (id, conclusion) = (ended.id, &ended.conclusion);
            // The start itself failed. Its key is the one that a later command would look under.
            if conclusion.session.is_none() || conclusion.ending.is_refusal() {
                let attempt = ended.attempt.again(conclusion.activity == Activity::MayHaveStarted);
                return self.follow(id, attempt, self.if_new(id));
            }
            ended.disposition = Disposition::Restart;
        }
        let Ended { id, ref trial, ref conclusion, disposition, ref attempt, is_uncounted } = ended;
        let Attempts { service, settings, observer, .. } = *self.attempts;
        self.lost.add(service, conclusion, self.cancellation.within(settings.gate.timeout));
        if let Err(error) = self.write_to_journal(&ended) {
            self.errors.journal = Some(error);
        }
        let expect = self.attempts.case(id).known.as_ref().map(|known| known.expect);
        observer.ended(&self.attempts.label(id), trial, expect, conclusion);
        if let (ending @ Ending::Error(error), None) = (&conclusion.ending, &conclusion.session)
            && ending.is_refusal()
        {
            self.errors.refusal.get_or_insert_with(|| error.clone());
        }
        self.has_seen_a_cost |=
            trial.status == TrialStatus::Passed || trial.cost() > Some(Money::ZERO);
        if self.has_local_cap() && is_uncounted && self.wants_more() {
            self.stop("a model's reply had no token counts, so --max-cost-usd cannot hold");
        }
        let lacks_a_verdict = trial.status == TrialStatus::NoVerdict;
        self.found.add(attempt.found(), disposition);
        self.write_to_ledger(ended);
        if disposition != Disposition::Restart {
            self.rejoins.forget(id);
            self.no_verdicts_in_a_row =
                if lacks_a_verdict { self.no_verdicts_in_a_row + 1 } else { 0 };
        } else if !self.rejoins.take_next_attempt(self.ledger, id) {
            self.strategy.restart(id);
        }
    }

    fn write_to_journal(&self, Ended { id, trial, disposition, .. }: &Ended) -> Result<()> {
        let step = match disposition {
            Disposition::Final => Step::Finished { result: Box::new(trial.clone()) },
            Disposition::Restart | Disposition::NotStarted => Step::Discarded {
                spent_micro_usd: self.ledger.charge(*id, trial),
                session_id: trial.session_id.clone(),
            },
            Disposition::Resumable => return Ok(()),
        };
        self.attempts.record(*id, step)
    }

    fn write_to_ledger(
        &mut self,
        Ended { id, mut trial, conclusion, disposition, attempt, .. }: Ended,
    ) {
        let found = attempt.found();
        let has_worked = !trial.at_rest
            || found.is_some()
            || conclusion.session.is_some_and(|session| session.status.is_terminal());
        if trial.stopped_at_decision && !has_worked {
            self.ledger.withdraw(id);
        } else if disposition == Disposition::Restart {
            if found.is_none() {
                let label = self.attempts.label(id);
                self.attempts
                    .observer
                    .note(&format!("{label}: its session gave no verdict, so it runs again"));
            }
            self.ledger.discard(id, &trial);
        } else {
            let GateReport { answer, iterations, .. } = &mut trial.gate;
            let answers = iterations.iter_mut().map(|round| &mut round.answer).chain([answer]);
            answers.flatten().for_each(|answer| self.spool.add(answer));
            match found {
                None | Some(Found::Unfinished) => self.ledger.finish(id, trial),
                Some(_) => self.ledger.reuse(id, trial),
            }
        }
    }
}
