//! Every trial, a round of cases at a time, so that a run that is cut short covers them evenly.

use std::collections::VecDeque;

use super::{NextTrial, Strategy};
use crate::run::ledger::{Ledger, TrialId};

pub struct AllTrials {
    queue: VecDeque<TrialId>,
}

impl AllTrials {
    pub fn new(ledger: &Ledger) -> Self {
        let mut queue: Vec<_> = ledger.waiting().iter().copied().collect();
        // An earlier process may have started these, so they may be spending already.
        queue.sort_by_key(|id| !ledger.resumable().contains_key(id));
        Self { queue: queue.into() }
    }
}

impl Strategy for AllTrials {
    fn next(&mut self, ledger: &Ledger) -> NextTrial {
        // A run key may have found them since.
        while self.queue.front().is_some_and(|id| !ledger.waiting().contains(id)) {
            self.queue.pop_front();
        }
        // A running trial may free enough for the first in line, so only pass it when none runs.
        let candidates = if ledger.running() > 0 { 1 } else { usize::MAX };
        let place = self.queue.iter().take(candidates).position(|id| ledger.can_start(*id));
        match place.and_then(|place| self.queue.remove(place)) {
            Some(id) => NextTrial::Start(id),
            None if self.queue.is_empty() || ledger.running() > 0 => NextTrial::Wait,
            None => NextTrial::Stop("another budget does not fit under --max-cost-usd".into()),
        }
    }

    fn restart(&mut self, id: TrialId) {
        self.queue.push_front(id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        gate::{Attempt, Transition},
        results::TrialStatus,
        run::fixtures::{id, trial},
        suite::fixtures::{cents, suite},
    };

    #[test]
    fn trials_in_doubt_come_first_and_the_rest_a_round_at_a_time() {
        let mut ledger = Ledger::new([&suite(&[(3, 1), (0, 1), (3, 1)])], None);
        let mut open = Attempt::resumed("a".into());
        open.apply(Transition::Opened("ses_1".parse().unwrap()));
        ledger.reuse(id(0, 1), trial(1, TrialStatus::Failed, None));
        ledger.add_resumable(id(2, 1), open);
        ledger.add_resumable(id(2, 3), Attempt::resumed("b".into()));
        let mut strategy = AllTrials::new(&ledger);
        for expected in [id(2, 3), id(0, 2), id(2, 2), id(0, 3)] {
            assert_eq!(strategy.next(&ledger), NextTrial::Start(expected));
        }
        assert_eq!(strategy.next(&ledger), NextTrial::Wait);
    }

    #[test]
    fn a_cheaper_trial_goes_ahead_only_when_waiting_cannot_help() {
        let mut ledger = Ledger::new([&suite(&[(1, 50), (1, 50), (1, 10)])], Some(cents(70)));
        let mut strategy = AllTrials::new(&ledger);
        for (case, cost) in [(0, 40), (2, 10)] {
            assert_eq!(strategy.next(&ledger), NextTrial::Start(id(case, 1)));
            ledger.start(id(case, 1));
            assert_eq!(strategy.next(&ledger), NextTrial::Wait);
            ledger.finish(id(case, 1), trial(1, TrialStatus::Passed, Some(cost)));
        }
        assert!(matches!(strategy.next(&ledger), NextTrial::Stop(_)));
    }

    #[test]
    fn the_cap_holds_whatever_trials_cost_and_in_whatever_order_they_end() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..500 {
            let cases: Vec<_> = (0..3).map(|_| (random.usize(..5), random.u64(1..60))).collect();
            let cap = cents(random.u64(1..300));
            let mut ledger = Ledger::new([&suite(&cases)], Some(cap));
            let (mut strategy, mut running) = (AllTrials::new(&ledger), Vec::new());
            loop {
                while let NextTrial::Start(id) = strategy.next(&ledger) {
                    ledger.start(id);
                    running.push(id);
                }
                let Some(place) = random.choice(0..running.len()) else { break };
                let id = running.swap_remove(place);
                let cost = random.u64(..=cases[id.case].1);
                ledger.finish(id, trial(id.number, TrialStatus::Passed, Some(cost)));
            }
            assert!(ledger.progress().spent <= cap, "{cases:?} under {cap}");
            assert!(ledger.waiting().iter().all(|id| !ledger.can_start(*id)));
        }
    }
}
