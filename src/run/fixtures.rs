//! Trials for the unit tests.

use super::ledger::TrialId;
use crate::{
    gate::{Activity, Conclusion, Ending},
    model::Session,
    results::{Trial, TrialStatus},
    suite::fixtures::cents,
};

pub fn id(case: usize, number: usize) -> TrialId {
    TrialId { number, case, arm: 0 }
}

/// One whose session has stopped, with its cost in cents.
pub fn trial(number: usize, status: TrialStatus, cost: Option<u64>) -> Trial {
    let session = Session { cost: cost.map(cents), ..Session::unread("ses_1".parse().unwrap()) };
    let conclusion = Conclusion::without_events(Ending::Failed, Some(session), Activity::Idle);
    Trial { status, ..Trial::of(number, &conclusion) }
}
