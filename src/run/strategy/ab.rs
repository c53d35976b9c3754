//! `suite ab`: pairs of trials, until their evidence decides or a limit is reached.

use super::{NextTrial, Strategy};
use crate::{
    results::ab::{Evidence, Limit},
    run::{
        ab::{ARMS, Sequence},
        ledger::{Ledger, TrialId},
    },
};

pub struct AbTrials {
    pub sequence: Sequence,
    /// The last trial that was due did not fit under the cap.
    is_capped: bool,
    /// How many of the ledger's ended trials the sequence knows.
    counted: usize,
}

impl AbTrials {
    pub fn new(sequence: Sequence) -> Self {
        Self { sequence, is_capped: false, counted: 0 }
    }

    pub fn limit(&mut self) -> Option<Limit> {
        self.sequence.limit().or(self.is_capped.then_some(Limit::Cost))
    }
}

impl Strategy for AbTrials {
    fn next(&mut self, ledger: &Ledger) -> NextTrial {
        if ledger.has_breach {
            return NextTrial::Stop(
                "the new agent has left a criterion of `must_meet` unmet".into(),
            );
        }
        let is_waiting = |id: TrialId| ledger.waiting().contains(&id);
        let Some(id) = self.sequence.next(is_waiting, ledger.is_replaying) else {
            return NextTrial::Wait;
        };
        // Half a pair would be paid for and never counted.
        let pair = [ARMS.old, ARMS.new].map(|arm| TrialId { arm, ..id });
        self.is_capped =
            !ledger.can_start_all(&Vec::from_iter(pair.into_iter().filter(|id| is_waiting(*id))));
        if self.is_capped { NextTrial::Wait } else { NextTrial::Start(id) }
    }

    fn restart(&mut self, _: TrialId) {
        self.sequence.rewind();
    }

    fn weigh(&mut self, ledger: &Ledger) -> Option<Evidence> {
        for (id, status) in &ledger.ended()[self.counted..] {
            self.sequence.end(*id, *status);
            self.counted += 1;
        }
        Some(self.sequence.evidence)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        results::TrialStatus,
        run::{ab::Rounds, fixtures::trial},
        suite::fixtures::{cents, suite},
    };

    #[test]
    fn a_pair_starts_only_if_both_its_budgets_fit_under_the_cap() {
        let suite = suite(&[(10, 10)]);
        let mut ledger = Ledger::new([&suite, &suite], Some(cents(59)));
        let mut strategy =
            AbTrials::new(Sequence::new("0.1".parse().unwrap(), Rounds::new(vec![0], 1), 10));
        while let NextTrial::Start(id) = strategy.next(&ledger) {
            ledger.finish(id, trial(id.number, TrialStatus::Passed, Some(10)));
            strategy.weigh(&ledger);
        }
        assert_eq!((ledger.ended().len(), strategy.limit()), (4, Some(Limit::Cost)));
    }
}
