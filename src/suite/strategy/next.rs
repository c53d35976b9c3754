//! What the scheduler asks of a strategy.

use crate::suite::{Ledger, TrialId};

pub trait Strategy {
    /// Asked whenever there is room for one more trial. It must name only a waiting trial that
    /// the ledger can afford.
    fn next(&mut self, ledger: &Ledger) -> Next;

    /// This trial's attempt was discarded, and the trial is waiting again.
    fn restart(&mut self, id: TrialId);
}

#[derive(Debug, PartialEq)]
pub enum Next {
    Start(TrialId),
    /// Nothing to start until a running trial has ended. With none running, the run is over.
    Wait,
    /// Start no more trials. The reason follows "not starting the other trials".
    Stop(String),
}
