//! What a run has found for one case so far.

use super::{Counts, Trial, TrialStatus};
use crate::model::Money;

/// A case's trials on one side of a run.
#[derive(Default)]
pub struct CaseTrials {
    pub trials: Vec<Trial>,
    /// `not_run` includes the trials that are running.
    pub counts: Counts,
    /// Spent on attempts that gave no result and were made again.
    pub discarded: Money,
    /// The trial of each of those attempts that had a session, by its number.
    pub discarded_trials: Vec<usize>,
}

impl CaseTrials {
    /// How many sessions with no verdict gave way to one that has a result.
    pub fn replaced(&self) -> usize {
        let has_result = |number: &&usize| {
            self.trials
                .iter()
                .any(|trial| trial.trial == **number && trial.status != TrialStatus::NoVerdict)
        };
        self.discarded_trials.iter().filter(has_result).count()
    }

    /// With these trials, and none to come.
    pub fn of(trials: Vec<Trial>) -> Self {
        Self { counts: Counts::of(&trials), trials, ..Self::default() }
    }
}
