//! What the user asks of a run, besides its suite.

use std::path::PathBuf;

use super::ab::AbDesign;
use crate::{gate::GateSettings, model::Money, results::Tolerance};

#[derive(Default)]
pub struct RunSettings {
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
}
