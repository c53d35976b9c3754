//! What the scheduler asks of a strategy.

use crate::{
    results::ab::Standing,
    run::ledger::{Ledger, TrialId},
};

pub trait Strategy {
    /// Asked whenever a trial is waiting and there is room for one more. The scheduler starts only
    /// a trial for which `Ledger::can_start` holds.
    fn next(&mut self, ledger: &Ledger) -> NextTrial;

    /// This trial's attempt was discarded, and the trial is waiting again.
    fn restart(&mut self, id: TrialId);

    /// Asked whenever a trial has ended. Once the evidence has an answer, the running trials are
    /// stopped.
    fn weigh(&mut self, _: &Ledger) -> Option<Standing> {
        None
    }
}

#[derive(Debug, PartialEq)]
pub enum NextTrial {
    Start(TrialId),
    /// Nothing to start until a running trial has ended. With none running, the run is over.
    Wait,
    /// Start no more trials. The reason follows "not starting the other trials".
    Stop(String),
}
