//! An A/B test as the user asked for it, from its suite to its sequence of trials.

use std::rc::Rc;

use serde_json::json;

use super::{Baseline, Forecast, Guards, Rounds, Sample, Sequence, Tally, check_other_work};
use crate::{
    api::Service,
    model::{Money, Result, digest, limits},
    results::{Fingerprint, ab::Margin},
    run::pin::pin,
    suite::Suite,
};

/// Assumed for a forecast until a pass rate is known.
const USUAL_RATE: f64 = 0.8;

pub struct AbDesign {
    pub margin: Margin,
    pub baseline: Baseline,
    /// Of both sides together.
    pub most_sessions: Option<usize>,
    /// Known once the test is fitted to its suite.
    pub guards: Rc<Guards>,
}

/// What a test of two equal agents will probably take, in sessions.
pub struct SizeEstimate {
    pub pass_rate: f64,
    pub sessions: Forecast,
    /// If every trial passes.
    pub least: Option<usize>,
    /// What the limit on trials allows.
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

    pub fn most_trials(&self) -> usize {
        self.most_pairs() * self.sides_run()
    }

    /// Refuses what can be refused before any request, and gives the warnings.
    pub fn check(&self, new: &Suite) -> Result<Vec<String>> {
        match &self.baseline {
            Baseline::Stored(stored) => {
                let mut warnings = stored.check(new)?;
                warnings.extend(stored.sample(new).check(self.margin, &Guards::of(new))?);
                Ok(warnings)
            }
            Baseline::Agent(agent) => {
                let old = agent.suite(new);
                let mut checks = old.selected().map(|case| old.runtime.check(&case.launch, false));
                checks.try_for_each(|checked| checked.map_err(|error| error.at("the baseline")))?;
                check_other_work(&old, new).map(|()| Vec::new())
            }
        }
    }

    /// Makes the suite the new side: as many rounds as the test could take, and no rate to reach.
    pub fn fit(&mut self, suite: &mut Suite) {
        let guards = Guards::of(suite);
        let rounds = self.most_pairs().div_ceil(suite.selected().count().max(1));
        (suite.side, suite.min_total_pass_rate) = (Some("new"), None);
        suite.min_tag_pass_rate.clear();
        for (index, case) in suite.cases.iter_mut().enumerate().filter(|(_, case)| case.repeat > 0)
        {
            let for_tags = guards.of_case(index).iter().map(|tag| guards.tags[*tag].last_round());
            (case.repeat, case.min_pass_rate) = (for_tags.fold(rounds, usize::max), 0.0);
        }
        self.guards = guards.into();
    }

    fn sample(&self, suite: &Suite) -> Option<Sample> {
        match &self.baseline {
            Baseline::Stored(stored) => Some(stored.sample(suite)),
            Baseline::Agent(_) => None,
        }
    }

    fn tally(&self, suite: &Suite) -> Tally {
        Tally::new(self.margin, self.guards.clone(), self.sample(suite).as_ref())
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
        Sequence::new(self.tally(suite), rounds, self.most_pairs())
    }

    pub fn estimate(&self, suite: &Suite) -> SizeEstimate {
        let (sample, start) = (self.sample(suite), self.tally(suite));
        let cases = Vec::from_iter(suite.selected_with_index().map(|(index, _)| index));
        let rate =
            |cases: &[usize]| sample.as_ref().and_then(|sample| sample.of(cases).pass_rate());
        let pass_rate = rate(&cases).unwrap_or(USUAL_RATE);
        let forecast = |rate: &dyn Fn(usize) -> f64| {
            Forecast::for_equal_agents(&start, &cases, rate).in_sessions(self.sides_run())
        };
        let budgets: Option<Vec<_>> = suite.selected().map(|case| case.launch.budget).collect();
        SizeEstimate {
            pass_rate,
            sessions: forecast(&|case| rate(&[case]).unwrap_or(pass_rate)),
            least: forecast(&|_| 1.0).median,
            most: self.most_trials(),
            budget: suite.most_cost().and(budgets).and_then(|budgets| budgets.into_iter().max()),
        }
    }
}
