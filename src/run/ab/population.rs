//! Made-up agents and cases, on which the measurements play the product's own A/B test.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::{ARMS, Guard, Guards, Rounds, Sample, Sequence, Tally};
use crate::{
    model::limits,
    results::{
        Counts, TrialStatus,
        ab::{Answer, Margin},
    },
    run::{ledger::TrialId, scheduler::MORE_STARTS},
};

const CONCURRENCY: usize = 8;

#[derive(Clone, Copy)]
pub struct Setting {
    pub cases: usize,
    /// The cases are dealt to them in turn.
    pub tags: usize,
    /// The whole drop lies in cases that go from always to never passing.
    pub is_concentrated: bool,
    /// Old rates are drawn from here up to 100%.
    pub lowest_rate: f64,
    /// How long a failure takes, where a pass takes 1.
    pub failure_time: f64,
    /// The share that run out of time, of the trials that would have failed and of the others.
    pub timeouts: [f64; 2],
    /// The share of sessions that never begin.
    pub never_begin: f64,
    /// The share of the others with no verdict.
    pub missing: f64,
    /// The trials of each case in a stored baseline.
    pub stored: Option<usize>,
}

pub const USUAL: Setting = Setting {
    cases: 20,
    tags: 10,
    is_concentrated: false,
    lowest_rate: 0.6,
    failure_time: 1.0,
    timeouts: [0.0; 2],
    never_begin: 0.0,
    missing: 0.0,
    stored: None,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Drop(f64),
    /// One tag falls from 90% to 10%, and the other cases gain as much in all.
    OneTag,
}

/// Each case's old and new pass rate.
type Rates = [[f64; 2]];

pub struct Play {
    pub answer: Option<Answer>,
    /// The sessions of the pairs that it counted.
    pub needed: usize,
    /// With those that never began, and those in flight at the answer.
    pub sessions: usize,
}

fn margin() -> Margin {
    "0.1".parse().unwrap()
}

impl Setting {
    pub fn applies(self, change: Change) -> bool {
        change != Change::OneTag || (self.tags > 0 && !self.is_concentrated)
    }

    pub fn rates(self, random: &mut Rng, change: Change) -> Vec<[f64; 2]> {
        let rates = |case: usize| {
            let rate = self.lowest_rate + (1.0 - self.lowest_rate) * random.f64();
            match change {
                Change::OneTag if case.is_multiple_of(self.tags) => [0.9, 0.1],
                // They fail a fifth of their trials, and win back a share of those.
                Change::OneTag => {
                    [rate, rate + (1.0 - rate) * 0.8 / (0.2 * (self.tags - 1) as f64)]
                }
                // So that the drop is whole after the timeouts.
                Change::Drop(drop) if !self.is_concentrated => {
                    [rate, rate - drop / (1.0 - self.timeouts[1])]
                }
                Change::Drop(drop) if (case as f64) < (drop * self.cases as f64).round() => {
                    [1.0, 0.0]
                }
                Change::Drop(_) => [rate, rate],
            }
        };
        (0..self.cases).map(rates).collect()
    }

    /// A trial's status, how long it takes, and in how many sessions.
    fn trial(self, random: &mut Rng, rate: f64) -> (TrialStatus, f64, usize) {
        let false_starts =
            (0..=MORE_STARTS).take_while(|_| random.f64() < self.never_begin).count();
        let (status, time) = match random.f64() < rate {
            _ if false_starts > MORE_STARTS || random.f64() < self.missing => {
                (TrialStatus::NoVerdict, 1.0)
            }
            passes if random.f64() < self.timeouts[usize::from(passes)] => {
                (TrialStatus::Failed, 3.0)
            }
            true => (TrialStatus::Passed, 1.0),
            false => (TrialStatus::Failed, self.failure_time),
        };
        (
            status,
            (0.5 + random.f64()) * time + false_starts as f64,
            false_starts.min(MORE_STARTS) + 1,
        )
    }

    /// `None` if its stored baseline is refused.
    pub fn tally(self, random: &mut Rng, rates: &Rates) -> Option<Tally> {
        let sample = self.stored.map(|rounds| {
            let mut cases = HashMap::new();
            for (case, [old, _]) in rates.iter().enumerate() {
                let counts =
                    cases.entry(case).or_insert(Counts { not_run: rounds, ..Counts::default() });
                (0..rounds).for_each(|_| counts.end(self.trial(random, *old).0));
            }
            Sample { rounds, cases, is_part: false }
        });
        let tag = |first| Guard {
            name: String::new(),
            cases: (first..self.cases).step_by(self.tags).collect(),
        };
        let guards = Guards::new((0..self.tags).map(tag).collect());
        sample.as_ref().map(|sample| sample.check(margin(), &guards)).transpose().ok()?;
        Some(Tally::new(margin(), guards.into(), sample.as_ref()))
    }

    pub fn play(self, tally: &Tally, rates: &Rates, random: &mut Rng) -> Play {
        let rounds = Rounds::new((0..self.cases).collect(), random.u64(..));
        let mut test = Sequence::new(tally.clone(), rounds, limits::TRIALS / 2);
        let (mut now, mut started, mut sessions) = (0.0, HashSet::new(), 0);
        let mut running: Vec<(f64, TrialId, TrialStatus)> = Vec::new();
        while test.tally.answer().is_none() {
            while running.len() < CONCURRENCY
                && let Some(id) = test.next(|id| !started.contains(&id), false)
            {
                let (status, time, tries) =
                    self.trial(random, rates[id.case][usize::from(id.arm == ARMS.new)]);
                started.insert(id);
                sessions += tries;
                running.push((now + time, id, status));
            }
            running.sort_by(|a, b| b.0.total_cmp(&a.0));
            let Some((at, id, status)) = running.pop() else { break };
            now = at;
            test.end(id, status);
        }
        let needed = test.counted.iter().flat_map(|(id, _)| test.sides(*id)).count();
        Play { answer: test.tally.answer(), needed, sessions }
    }
}
