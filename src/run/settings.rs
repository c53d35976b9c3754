//! What the user asks of a run.

use std::path::PathBuf;

use super::{
    StoredAnswers,
    ab::{AbDesign, Baseline},
};
use crate::{
    api::Provider,
    gate::GateSettings,
    model::{AgentRef, Error, Money, Result},
    results::Tolerance,
    suite::{Selection, Suite},
};

#[derive(Default)]
pub struct RunSettings {
    pub suite: PathBuf,
    /// The report whose passed cases are left out.
    pub failed_in: Option<PathBuf>,
    pub is_dry_run: bool,
    pub gate: GateSettings,
    pub concurrency: usize,
    /// The most that all trials together may spend.
    pub cap: Option<Money>,
    pub journal: Option<PathBuf>,
    pub depends_on: Vec<PathBuf>,
    pub retry_no_verdict: bool,
}

impl RunSettings {
    /// Whether a later command can go on from this one.
    pub fn can_resume(&self) -> bool {
        self.journal.is_some() || self.gate.run_key.is_some()
    }
}

/// Which trials run, and what is made of them.
pub enum Design {
    Suite { stop_early: bool },
    Calibration(Tolerance),
    Ab(AbDesign),
    Regrade(StoredAnswers),
}

impl Design {
    /// The old agent of an A/B test, if a flag names one.
    pub fn baseline_agent(&mut self) -> Option<&mut AgentRef> {
        match self {
            Self::Ab(AbDesign { baseline: Baseline::Agent(old), .. }) => old.agent.as_mut(),
            _ => None,
        }
    }

    /// Refuses what can be refused before any request, makes the suite fit, and gives the warnings.
    pub fn admit(
        &mut self,
        suite: &mut Suite,
        selection: &Selection,
        settings: &RunSettings,
    ) -> Result<Vec<String>> {
        if matches!(self, Self::Calibration(_)) && suite.runtime.provider() == Provider::Claude {
            let hint = "test the rubric with --local and --grader-model";
            return Err(Error::usage("Claude's grader cannot be given a known answer", hint));
        }
        suite.check(settings.gate.run_key.is_some(), settings.cap)?;
        let test = match self {
            Self::Ab(test) => test,
            Self::Regrade(stored) => return stored.fit(suite),
            _ => return Ok(Vec::new()),
        };
        if suite.trials() == 0 {
            return Err(Error::usage("--failed-in leaves no case to test", "leave it out"));
        }
        if let Baseline::Stored(stored) = &mut test.baseline
            && !selection.is_everything()
        {
            stored.keep_cases_of(suite);
        }
        test.check(suite).inspect(|_| test.fit(suite))
    }
}
