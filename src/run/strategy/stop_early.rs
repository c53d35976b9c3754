//! `--stop-early`: every trial in the usual order, until the rest cannot change the exit code.

use super::{AllTrials, NextTrial, Strategy};
use crate::{
    model::Exit,
    results::Rates,
    run::ledger::{Ledger, TrialId},
    suite::Suite,
};

pub struct StopEarly {
    rates: Rates,
    /// How many of the ledger's ended trials the rates include.
    counted: usize,
    order: AllTrials,
    /// Any trial can still fail the suite.
    has_must_meet: bool,
}

impl StopEarly {
    /// For a ledger whose one arm is `suite`.
    pub fn new(suite: &Suite, ledger: &Ledger) -> Self {
        let rates = Rates::new(suite, ledger.cases(0).iter().map(|case| case.counts));
        Self {
            has_must_meet: suite.selected().any(|case| !case.must_meet.is_empty()),
            rates,
            counted: ledger.ended().len(),
            order: AllTrials::new(ledger),
        }
    }
}

impl Strategy for StopEarly {
    fn next(&mut self, ledger: &Ledger) -> NextTrial {
        for (id, status) in &ledger.ended()[self.counted..] {
            self.rates.end(id.case, *status);
            self.counted += 1;
        }
        let may_turn = self.has_must_meet && self.rates.exit() != Exit::RubricNotMet;
        if ledger.has_breach || (self.rates.is_settled() && !may_turn) {
            return NextTrial::Stop("they cannot change the exit code".into());
        }
        self.order.next(ledger)
    }

    fn restart(&mut self, id: TrialId) {
        self.order.restart(id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{results::TrialStatus::*, run::fixtures::trial, suite::fixtures::suite};

    #[test]
    fn it_stops_as_soon_as_the_exit_code_is_settled() {
        for (status, trials) in [(Passed, 8), (Failed, 3), (NoVerdict, 8)] {
            let suite = suite(&[(10, 1)]);
            let mut ledger = Ledger::new([&suite], None);
            let mut strategy = StopEarly::new(&suite, &ledger);
            while let NextTrial::Start(id) = strategy.next(&ledger) {
                ledger.finish(id, trial(id.number, status, None));
            }
            assert_eq!(ledger.cases(0)[0].trials.len(), trials, "{status:?}");
        }
    }
}
