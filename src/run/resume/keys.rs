//! The key under which each attempt at a trial starts.

use std::collections::{BTreeMap, HashMap};

use serde_json::json;

use super::rejoins::Rejoin;
use crate::{
    api::transport::random_key,
    gate::{Attempt, Disposition, Found, Transition},
    model::{KEY_TAG, RunKey, Session, split_attempt},
    run::{
        SuiteObserver,
        arm::Arm,
        ledger::{Ledger, TrialId},
    },
};

pub struct Keys<'a> {
    arms: &'a [Arm],
    /// For the whole of the suite's work.
    run_key: Option<&'a RunKey>,
    /// Its sessions, if they were listed.
    listed: &'a [Session],
    /// The number of each trial's latest attempt that this command knows of.
    tried: HashMap<TrialId, usize>,
}

impl<'a> Keys<'a> {
    pub fn new(arms: &'a [Arm], run_key: Option<&'a RunKey>, listed: &'a [Session]) -> Self {
        Self { arms, run_key, listed, tried: HashMap::new() }
    }

    /// Whether its latest attempt has the first of a run key's keys.
    pub fn is_first(&self, id: TrialId) -> bool {
        self.tried.get(&id) == Some(&0)
    }

    /// With a run key, every command goes through the same keys in the same order.
    pub fn next_attempt(&mut self, id: TrialId) -> Attempt {
        let Some(run_key) = self.run_key else {
            return Attempt::new(random_key()).tagged(self.arms[id.arm].tags(id));
        };
        let number = *self.tried.entry(id).and_modify(|tried| *tried += 1).or_default();
        let key = self.of_trial(run_key, id).attempt(number);
        Attempt::new(key.clone()).tagged(self.tags(id, key))
    }

    fn of_trial(&self, run_key: &RunKey, id: TrialId) -> RunKey {
        let arm = &self.arms[id.arm];
        run_key.for_part(&json!([id.arm, arm.suite.cases[id.case].name, id.number, arm.tags(id)]))
    }

    /// By the key among them, a listing finds the session.
    fn tags(&self, id: TrialId, key: String) -> BTreeMap<String, String> {
        self.arms[id.arm].tags(id).into_iter().chain([(KEY_TAG.into(), key)]).collect()
    }

    /// Sorts the run key's sessions to the trials that have no result, oldest attempt first.
    pub fn assign(&mut self, ledger: &Ledger) -> BTreeMap<TrialId, Vec<Rejoin>> {
        let (mut by_trial, mut assigned) = (HashMap::<_, BTreeMap<_, _>>::new(), BTreeMap::new());
        for session in self.listed {
            if let Some((trial, number)) = session.key.as_deref().and_then(split_attempt) {
                by_trial.entry(trial).or_default().insert(number, session);
            }
        }
        // A request of the journal's that may have been sent is repeated under its own key.
        let fresh = ledger.waiting().iter().filter(|id| !ledger.resumable().contains_key(id));
        let open = ledger.resumable().keys().filter(|id| !ledger.waiting().contains(id));
        for &id in open.chain(fresh) {
            let Some(run_key) = self.run_key.filter(|_| !by_trial.is_empty()) else { break };
            let key = self.of_trial(run_key, id);
            let sessions =
                split_attempt(&key.attempt(0)).and_then(|(trial, _)| by_trial.remove(trial));
            for (number, session) in sessions.into_iter().flatten() {
                let mut attempt = Attempt::resumed(key.attempt(number))
                    .tagged(self.tags(id, key.attempt(number)));
                attempt.apply(Transition::Opened(session.id.clone()));
                let rejoin = Rejoin { id, attempt, is_over: !session.is_at_work() };
                assigned.entry(id).or_insert_with(Vec::new).push(rejoin);
                self.tried.insert(id, number);
            }
        }
        // A journal's attempt that is replaced must not be made again under its key.
        for (&id, attempt) in ledger.resumable() {
            if let (Some(run_key), Some((_, number))) = (self.run_key, split_attempt(attempt.key()))
                && self.of_trial(run_key, id).attempt(number) == attempt.key()
            {
                self.tried
                    .entry(id)
                    .and_modify(|tried| *tried = number.max(*tried))
                    .or_insert(number);
            }
        }
        assigned
    }
}

/// What became of the sessions that a run key found.
#[derive(Default)]
pub struct FoundCounts {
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
