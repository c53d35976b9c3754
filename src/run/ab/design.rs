//! An A/B test as the user asked for it, from its suite to its sequence of trials.

use serde_json::json;

use super::{ARMS, Baseline, Forecast, Rounds, Sequence, check_other_work};
use crate::{
    api::Service,
    model::{Money, Result, digest, limits},
    results::{
        Fingerprint,
        ab::{Evidence, Margin},
    },
    run::{ledger::TrialId, pin::pin},
    suite::Suite,
};

/// Assumed for a forecast until a pass rate is known.
const USUAL_RATE: f64 = 0.8;

pub struct AbDesign {
    pub margin: Margin,
    pub baseline: Baseline,
    /// Of both sides together.
    pub most_sessions: Option<usize>,
}

/// What a test of two equal agents will probably take, in sessions.
pub struct SizeEstimate {
    pub pass_rate: f64,
    pub sessions: Forecast,
    /// If every trial passes.
    pub least: Option<usize>,
    /// What the limit on trials or the stored baseline allows.
    pub most: usize,
    /// The largest of one session.
    pub budget: Option<Money>,
}

impl SizeEstimate {
    /// The most that this many sessions can cost.
    pub fn cost_of(&self, sessions: usize) -> Option<Money> {
        self.budget.map(|budget| budget.times(sessions))
    }

    pub fn most_cost(&self) -> Option<Money> {
        self.cost_of(self.most)
    }
}

impl AbDesign {
    /// How many sessions a pair takes.
    pub fn sides_run(&self) -> usize {
        match self.baseline {
            Baseline::Agent(_) => 2,
            Baseline::Stored(_) => 1,
        }
    }

    fn most_pairs(&self) -> usize {
        self.most_sessions.unwrap_or(limits::TRIALS) / self.sides_run()
    }

    /// Refuses what can be refused before any request, and gives the warnings.
    pub fn check(&self, new: &Suite) -> Result<Vec<String>> {
        match &self.baseline {
            Baseline::Stored(stored) => stored.check(new),
            Baseline::Agent(agent) => {
                let old = agent.suite(new);
                let mut checks = old.selected().map(|case| old.runtime.check(&case.launch, false));
                checks.try_for_each(|checked| checked.map_err(|error| error.at("the baseline")))?;
                check_other_work(&old, new).map(|()| Vec::new())
            }
        }
    }

    /// Makes the suite the new side: as many rounds as the test could take, and no rate to reach.
    pub fn fit(&self, suite: &mut Suite) {
        let rounds = self.most_pairs().div_ceil(suite.selected().count().max(1));
        (suite.side, suite.min_total_pass_rate) = (Some("new"), None);
        suite.min_tag_pass_rate.clear();
        for case in suite.cases.iter_mut().filter(|case| case.repeat > 0) {
            let stored = match &self.baseline {
                Baseline::Stored(stored) => {
                    stored.cases.get(&case.name).map(|old| old.trials.len())
                }
                Baseline::Agent(_) => None,
            };
            (case.repeat, case.min_pass_rate) = (rounds.min(stored.unwrap_or(rounds)), 0.0);
        }
    }

    /// `new` is pinned already, with `fingerprint`, which then covers both sides. Gives the old side
    /// if it is to run.
    pub async fn pin(
        &self,
        new: &Suite,
        fingerprint: &mut Fingerprint,
        service: &dyn Service,
    ) -> Result<Option<Suite>> {
        let (old, old_work) = match &self.baseline {
            // The new side's trials hold whatever they are compared with.
            Baseline::Stored(stored) => stored.check(new).map(|_| (None, None))?,
            Baseline::Agent(agent) => {
                let mut old = agent.suite(new);
                let Fingerprint { cases, agents, .. } = pin(&mut old, service).await?;
                check_other_work(&old, new)?;
                fingerprint.agents.extend(agents);
                (Some(old), Some(cases))
            }
        };
        fingerprint.cases = digest(&json!(["ab", fingerprint.cases, old_work]));
        Ok(old)
    }

    pub fn sequence(&self, suite: &Suite, seed: u32) -> Sequence {
        // By name, so that moving a case in the file does not change the order.
        let mut cases: Vec<_> = suite.selected_with_index().collect();
        cases.sort_by_key(|(_, case)| &case.name);
        let rounds = Rounds::new(cases.iter().map(|(index, _)| *index).collect(), seed.into());
        let sequence = Sequence::new(self.margin, rounds, self.most_pairs());
        let Baseline::Stored(stored) = &self.baseline else { return sequence };
        sequence.with_baseline(cases.iter().flat_map(|(index, case)| {
            let trials = stored.cases[&case.name].trials.iter().zip(1..);
            trials.map(|(trial, number)| {
                (TrialId { number, case: *index, arm: ARMS.old }, trial.status)
            })
        }))
    }

    pub fn estimate(&self, suite: &Suite) -> SizeEstimate {
        let (known_rate, most_pairs) = match &self.baseline {
            Baseline::Stored(stored) => {
                let rounds = suite.selected().map(|case| case.repeat).min().unwrap_or_default();
                (
                    stored.counts.pass_rate(),
                    self.most_pairs().min(rounds * suite.selected().count()),
                )
            }
            Baseline::Agent(_) => (None, self.most_pairs()),
        };
        let pass_rate = known_rate.unwrap_or(USUAL_RATE);
        let forecast = |rate| {
            Forecast::for_equal_agents(Evidence::new(self.margin), rate)
                .in_sessions(self.sides_run())
        };
        let budgets: Option<Vec<_>> = suite.selected().map(|case| case.launch.budget).collect();
        SizeEstimate {
            pass_rate,
            sessions: forecast(pass_rate),
            least: forecast(1.0).median,
            most: most_pairs * self.sides_run(),
            budget: suite.most_cost().and(budgets).and_then(|budgets| budgets.into_iter().max()),
        }
    }
}
