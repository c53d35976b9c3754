//! Suites and trials for the unit tests.

use super::{Case, Suite, Trial, TrialId, TrialStatus};
use crate::{
    gate::{Activity, Conclusion, Ending},
    model::{Launch, Money, Session},
};

pub fn cents(count: u64) -> Money {
    Money::from_cents(count).unwrap()
}

/// Each case is given as its `repeat` and its budget in cents, and needs a pass rate of 80%.
pub fn suite(cases: &[(usize, u64)]) -> Suite {
    let case = |&(repeat, budget): &(usize, u64)| {
        let launch =
            Launch { budget: Some(cents(budget)), ..Launch::new("agt_1".parse().unwrap()) };
        Case { repeat, min_pass_rate: 0.8, ..Case::new(String::new(), launch) }
    };
    Suite { cases: cases.iter().map(case).collect(), ..Suite::default() }
}

pub fn id(case: usize, number: usize) -> TrialId {
    TrialId { number, case, arm: 0 }
}

/// One whose session has stopped, with its cost in cents.
pub fn trial(number: usize, status: TrialStatus, cost: Option<u64>) -> Trial {
    let session = Session { cost: cost.map(cents), ..Session::unread("ses_1".parse().unwrap()) };
    let conclusion = Conclusion::without_events(Ending::Failed, Some(session), Activity::Idle);
    Trial { status, ..Trial::of(number, &conclusion) }
}
