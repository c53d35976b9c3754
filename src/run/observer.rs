//! What a run tells the user as it goes.

use super::{Arm, Design, Progress};
use crate::{
    gate::Conclusion,
    model::{Error, Session, SessionId, Stop},
    results::{Trial, ab::Standing},
    suite::Expect,
};

/// It only listens: nothing that it does changes the run. A `label` names a trial.
#[expect(unused_variables, reason = "the names document the methods")]
pub trait SuiteObserver {
    fn note(&self, text: &str) {}
    fn warn(&self, text: &str) {}
    fn error(&self, error: &Error) {}
    /// The journal has a session that no earlier command saw end.
    fn left_running(&self, session: &SessionId) {}
    fn begins(&self, arms: &[Arm], design: &Design, concurrency: usize) {}
    fn opened(&self, label: &str, session: &Session) {}
    fn paused(&self, label: &str, session: &Session, stop: &Stop) {}
    /// `expect` is given in a calibration.
    fn ended(&self, label: &str, trial: &Trial, expect: Option<Expect>, conclusion: &Conclusion) {}
    /// `evidence` is given in an A/B test.
    fn progress(&self, progress: &Progress, evidence: Option<&Standing>) {}
}
