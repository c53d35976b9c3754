//! Suites for the unit tests.

use super::{Case, Suite};
use crate::{
    api::Provider,
    model::{Launch, Money},
    runtime::Runtime,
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
    Suite {
        cases: cases.iter().map(case).collect(),
        ..Suite::new(String::new(), Runtime::Service(Provider::Vetta), Default::default())
    }
}
