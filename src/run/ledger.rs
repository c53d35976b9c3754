//! Which trials of a run are waiting, running or ended, and what they cost. Pure.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use crate::{
    gate::Attempt,
    model::{Money, SessionId},
    results::{CaseTrials, Counts, Trial, TrialStatus},
    suite::{Case, Suite},
};

/// Sorts a round of cases at a time: every case's first trial, then every second.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TrialId {
    /// From 1.
    pub number: usize,
    /// An index into the suite's cases.
    pub case: usize,
    /// Which agent, as an index into the run's arms. `suite run` has only arm 0.
    pub arm: usize,
}

pub struct Ledger {
    /// For each arm, an entry for each case.
    arms: Vec<Vec<CaseTrials>>,
    /// The budget of each trial, by case. It is the same in every arm.
    budgets: Vec<Money>,
    /// The most that all arms together may spend.
    cap: Option<Money>,
    /// What ended trials cost, or may yet cost.
    committed: Money,
    /// The most by which one has passed its budget, as a budget is checked only between calls.
    overrun: Money,
    /// What they are known to have cost.
    spent: Money,
    /// The trials that have no result and no session.
    waiting: BTreeSet<TrialId>,
    /// Each running trial, with the budget that is reserved for it.
    running: HashMap<TrialId, Money>,
    /// Attempts that an earlier process began, and this one has not taken up yet.
    resumable: BTreeMap<TrialId, Attempt>,
    /// The sessions of discarded attempts. A run key finds them again, and they were paid for once.
    discarded_sessions: HashSet<SessionId>,
    reused: usize,
    /// A run key may find the next trials finished, and only starting them shows whether it does.
    pub is_replaying: bool,
    /// A trial has left a criterion of `must_meet` unmet, which no other can make up for.
    pub has_breach: bool,
    /// Of all arms.
    counts: Counts,
    ended: Vec<(TrialId, TrialStatus)>,
}

pub struct Progress {
    pub counts: Counts,
    pub reused: usize,
    pub running: usize,
    pub spent: Money,
}

impl Ledger {
    pub fn new<'a>(arms: impl IntoIterator<Item = &'a Suite>, cap: Option<Money>) -> Self {
        let suites = Vec::from_iter(arms);
        let unrun = |case: &Case| CaseTrials {
            counts: Counts { not_run: case.repeat, ..Counts::default() },
            ..CaseTrials::default()
        };
        let arms: Vec<Vec<_>> =
            suites.iter().map(|suite| suite.cases.iter().map(unrun).collect()).collect();
        let mut waiting = BTreeSet::new();
        for (arm, cases) in arms.iter().enumerate() {
            for (case, entry) in cases.iter().enumerate() {
                waiting.extend((1..=entry.counts.not_run).map(|number| TrialId {
                    number,
                    case,
                    arm,
                }));
            }
        }
        Self {
            arms,
            budgets: suites[0]
                .cases
                .iter()
                .map(|case| case.launch.budget.unwrap_or_default())
                .collect(),
            counts: Counts { not_run: waiting.len(), ..Counts::default() },
            ended: Vec::new(),
            waiting,
            cap,
            committed: Money::ZERO,
            overrun: Money::ZERO,
            spent: Money::ZERO,
            running: HashMap::new(),
            resumable: BTreeMap::new(),
            discarded_sessions: HashSet::new(),
            reused: 0,
            is_replaying: false,
            has_breach: false,
        }
    }

    /// Enters a result from an earlier process.
    pub fn reuse(&mut self, id: TrialId, trial: Trial) {
        self.reused += 1;
        self.finish(id, trial);
    }

    /// Enters an attempt that an earlier process began and did not finish.
    pub fn add_resumable(&mut self, id: TrialId, attempt: Attempt) {
        if attempt.session().is_some() {
            self.waiting.remove(&id);
        }
        self.resumable.insert(id, attempt);
    }

    pub fn add_discarded(&mut self, arm: usize, case: usize, amount: Money) {
        self.arms[arm][case].discarded += amount;
        self.committed += amount;
        self.spent += amount;
    }

    pub fn add_discarded_session(&mut self, id: TrialId, session: SessionId) {
        if self.discarded_sessions.insert(session) {
            self.arms[id.arm][id.case].discarded_trials.push(id.number);
        }
    }

    /// Reserves the trial's budget.
    pub fn start(&mut self, id: TrialId) {
        self.waiting.remove(&id);
        self.resumable.remove(&id);
        self.running.insert(id, self.budgets[id.case]);
    }

    pub fn finish(&mut self, id: TrialId, trial: Trial) {
        self.waiting.remove(&id);
        self.running.remove(&id);
        let charge = self.charge(id, &trial);
        self.committed += charge;
        self.overrun = self.overrun.max(charge.above(self.budgets[id.case]));
        self.spent += trial.cost().unwrap_or_default();
        let CaseTrials { trials, counts, .. } = &mut self.arms[id.arm][id.case];
        counts.end(trial.status);
        self.counts.end(trial.status);
        self.has_breach |= trial.breaks_must_meet();
        self.ended.push((id, trial.status));
        // Most cases have a trial or two, and a list would make room for four.
        if trials.is_empty() {
            trials.reserve_exact(counts.total().min(4));
        }
        trials.push(trial);
    }

    /// For a trial that will not run, or was called off before its work began or it was rejoined.
    pub fn withdraw(&mut self, id: TrialId) {
        self.waiting.remove(&id);
        self.running.remove(&id);
    }

    /// Charges for the attempt, and leaves the trial waiting to run again.
    pub fn discard(&mut self, id: TrialId, trial: &Trial) {
        self.running.remove(&id);
        self.waiting.insert(id);
        self.add_discarded(id.arm, id.case, self.charge(id, trial));
        trial.session_id.iter().for_each(|session| self.add_discarded_session(id, session.clone()));
    }

    /// What an ended attempt counts for under the cap.
    pub fn charge(&self, id: TrialId, trial: &Trial) -> Money {
        match &trial.session_id {
            Some(session) if self.discarded_sessions.contains(session) => Money::ZERO,
            _ => trial.charge(self.budgets[id.case]),
        }
    }

    /// Whether the trial is waiting, and the cap holds even if it and all running trials spend
    /// their whole budgets, and pass them as far as any trial has.
    pub fn can_start(&self, id: TrialId) -> bool {
        self.can_start_all(&[id])
    }

    pub fn can_start_all(&self, ids: &[TrialId]) -> bool {
        let budgets =
            ids.iter().map(|id| self.budgets[id.case]).chain(self.running.values().copied());
        ids.iter().all(|id| self.waiting.contains(id))
            && self.cap.is_none_or(|cap| {
                self.committed + budgets.map(|budget| budget + self.overrun).sum() <= cap
            })
    }

    pub fn waiting(&self) -> &BTreeSet<TrialId> {
        &self.waiting
    }

    pub fn resumable(&self) -> &BTreeMap<TrialId, Attempt> {
        &self.resumable
    }

    /// The resumable attempts whose session is known, in order.
    pub fn open_sessions(&self) -> Vec<(TrialId, Attempt)> {
        let open = self.resumable.iter().filter(|(_, attempt)| attempt.session().is_some());
        open.map(|(id, attempt)| (*id, attempt.clone())).collect()
    }

    /// In the order in which they ended.
    pub fn ended(&self) -> &[(TrialId, TrialStatus)] {
        &self.ended
    }

    /// The trials that have a session or a result.
    pub fn started(&self) -> usize {
        self.counts.total() - self.waiting.len()
    }

    pub fn running(&self) -> usize {
        self.running.len()
    }

    pub fn cases(&self, arm: usize) -> &[CaseTrials] {
        &self.arms[arm]
    }

    pub fn into_arms(self) -> Vec<Vec<CaseTrials>> {
        self.arms
    }

    pub fn progress(&self) -> Progress {
        Progress {
            counts: self.counts,
            reused: self.reused,
            running: self.running(),
            spent: self.spent,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        run::fixtures::{id, trial},
        suite::fixtures::{cents, suite},
    };

    #[test]
    fn a_budget_is_freed_only_when_the_session_has_stopped_and_its_cost_is_known() {
        for (cost, at_rest, is_freed) in
            [(Some(10), true, true), (Some(10), false, false), (None, true, false)]
        {
            let mut ledger = Ledger::new([&suite(&[(2, 50)])], Some(cents(60)));
            ledger.start(id(0, 1));
            assert!(!ledger.can_start(id(0, 2)));
            ledger.finish(id(0, 1), Trial { at_rest, ..trial(1, TrialStatus::Passed, cost) });
            assert_eq!(ledger.can_start(id(0, 2)), is_freed, "{cost:?} {at_rest}");
        }
    }

    #[test]
    fn a_discarded_attempt_costs_money_and_leaves_its_trial_waiting() {
        let mut ledger = Ledger::new([&suite(&[(1, 50)])], Some(cents(60)));
        ledger.start(id(0, 1));
        assert!(ledger.waiting().is_empty());
        ledger.discard(id(0, 1), &trial(1, TrialStatus::NoVerdict, Some(20)));
        let Progress { counts, spent, .. } = ledger.progress();
        assert_eq!((ledger.waiting().len(), counts.not_run, spent), (1, 1, cents(20)));
        assert!(!ledger.can_start(id(0, 1)));
    }

    #[test]
    fn a_trial_that_has_a_session_or_a_result_cannot_start_again() {
        let mut ledger = Ledger::new([&suite(&[(4, 1)])], None);
        let mut open = Attempt::resumed("key".into());
        open.apply(crate::gate::Transition::Opened("ses_1".parse().unwrap()));
        ledger.add_resumable(id(0, 1), open);
        ledger.reuse(id(0, 2), trial(2, TrialStatus::Failed, None));
        ledger.start(id(0, 3));
        assert_eq!(
            [1, 2, 3, 4, 5].map(|number| ledger.can_start(id(0, number))),
            [false, false, false, true, false]
        );
    }

    #[test]
    fn two_arms_count_apart_and_share_the_cap() {
        let suite = suite(&[(1, 50)]);
        let mut ledger = Ledger::new([&suite, &suite], Some(cents(60)));
        ledger.reuse(TrialId { arm: 1, ..id(0, 1) }, trial(1, TrialStatus::Failed, Some(20)));
        assert_eq!([0, 1].map(|arm| ledger.cases(arm)[0].counts.failed), [0, 1]);
        assert!(ledger.waiting().iter().eq(&[id(0, 1)]) && !ledger.can_start(id(0, 1)));
    }
}
