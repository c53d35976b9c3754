//! `--stop-early`: every trial in the usual order, until the rest cannot change the exit code.

use super::{AllTrials, NextTrial, Strategy};
use crate::suite::{Ledger, Suite, TrialId, rule};

pub struct StopEarly<'a> {
    suite: &'a Suite,
    order: AllTrials,
}

impl<'a> StopEarly<'a> {
    /// For a ledger whose one arm is `suite`.
    pub fn new(suite: &'a Suite, ledger: &Ledger) -> Self {
        Self { suite, order: AllTrials::new(ledger) }
    }
}

impl Strategy for StopEarly<'_> {
    fn next(&mut self, ledger: &Ledger) -> NextTrial {
        let cases = ledger.cases(0).iter().zip(&self.suite.cases);
        let rates: Vec<_> = cases.map(|(entry, case)| (entry.counts, case.min_pass_rate)).collect();
        if rule::is_settled(&rates, self.suite.min_total_pass_rate) {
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
    use crate::suite::{
        TrialStatus::*,
        fixtures::{suite, trial},
    };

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
