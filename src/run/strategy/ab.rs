//! `suite ab`: pairs of trials, until their evidence decides or a limit is reached.

use super::{NextTrial, Strategy};
use crate::{
    results::ab::{Limit, Standing},
    run::{
        ab::Sequence,
        ledger::{Ledger, TrialId},
    },
};

pub struct AbTrials {
    pub sequence: Sequence,
    most_trials: usize,
    /// The limit under which the last trial that was due did not fit.
    held_by: Option<Limit>,
    /// How many of the ledger's ended trials the sequence knows.
    counted: usize,
}

impl AbTrials {
    pub fn new(sequence: Sequence, most_trials: usize) -> Self {
        Self { sequence, most_trials, held_by: None, counted: 0 }
    }

    pub fn limit(&mut self) -> Option<Limit> {
        self.sequence.limit().or(self.held_by)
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
        let due = Vec::from_iter(self.sequence.sides(id).filter(|id| is_waiting(*id)));
        self.held_by = if ledger.started() + due.len() > self.most_trials {
            Some(Limit::Trials)
        } else {
            (!ledger.can_start_all(&due)).then_some(Limit::Cost)
        };
        if self.held_by.is_some() { NextTrial::Wait } else { NextTrial::Start(id) }
    }

    fn restart(&mut self, _: TrialId) {
        self.sequence.rewind();
    }

    fn weigh(&mut self, ledger: &Ledger) -> Option<Standing> {
        for (id, status) in &ledger.ended()[self.counted..] {
            self.sequence.end(*id, *status);
            self.counted += 1;
        }
        Some(self.sequence.tally.standing())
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
        let mut strategy = AbTrials::new(Sequence::plain("0.1", Rounds::new(vec![0], 1), 10), 20);
        while let NextTrial::Start(id) = strategy.next(&ledger) {
            ledger.finish(id, trial(id.number, TrialStatus::Passed, Some(10)));
            strategy.weigh(&ledger);
        }
        assert_eq!((ledger.ended().len(), strategy.limit()), (4, Some(Limit::Cost)));
    }
}
