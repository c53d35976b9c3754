//! Takes back the trials that ended with no verdict, for `--retry-no-verdict` or a run key.

use futures_util::{StreamExt, TryStreamExt, stream};

use super::{Entry, Journal, Line, Step, TrialKey};
use crate::{
    api::{Sessions, transport::random_key},
    gate::{Attempt, Transition},
    model::{Result, Session, SessionStatus},
    results::{Trial, TrialStatus},
    suite::Suite,
};

const READS_AT_A_TIME: usize = 8;

impl Journal {
    /// Leaves it to a run key what becomes of them, by the state of their sessions now.
    pub fn reopen_no_verdict(&mut self) {
        self.trials.retain(|_, entry| {
            let Entry::Finished(trial) = entry else { return true };
            match (trial.status, trial.session_id.clone()) {
                (TrialStatus::NoVerdict, None) => return false,
                (TrialStatus::NoVerdict, Some(session)) => {
                    let mut attempt = Attempt::resumed(random_key());
                    attempt.apply(Transition::Opened(session));
                    *entry = Entry::Unfinished(attempt);
                }
                _ => {}
            }
            true
        });
    }

    /// Makes those of an arm's selected cases run again, and says how many there are.
    ///
    /// A session that may have gone on is rejoined first, so that a result of its own, good or bad,
    /// still counts. A local one died with its process. An A/B test replaces only those that never began.
    pub async fn retry_no_verdict(
        &mut self,
        arm: usize,
        suite: &Suite,
        service: &dyn Sessions,
    ) -> Result<usize> {
        let (mut trials, service) =
            (Vec::new(), Some(service).filter(|_| !suite.runtime.is_local()));
        for case in suite.selected() {
            for trial in 1..=case.repeat {
                let key = TrialKey { arm, case: case.name.clone(), trial };
                if let Some(Entry::Finished(ended)) = self.trials.get(&key)
                    && ended.status == TrialStatus::NoVerdict
                {
                    trials.push((key, ended.clone(), case.launch.budget.unwrap_or_default()));
                }
            }
        }
        let reads = stream::iter(&trials).map(|(_, trial, _)| session_now(service, trial));
        let sessions: Vec<_> = reads.buffered(READS_AT_A_TIME).try_collect().await?;
        let mut count = trials.len();
        for ((key, mut trial, budget), session) in trials.into_iter().zip(sessions) {
            if let Some(session) = session {
                if may_have_gone_on(&trial, &session) {
                    let attempt = Attempt::retried(random_key(), session.id);
                    self.trials.insert(key, Entry::Unfinished(attempt));
                    continue;
                }
                (trial.at_rest, trial.gate.cost) = (true, trial.gate.cost.max(session.cost));
            }
            if suite.is_ab_side() && !trial.never_began {
                count -= 1;
                continue;
            }
            let line = Line {
                key,
                step: Step::Discarded {
                    spent_micro_usd: trial.charge(budget),
                    session_id: trial.session_id,
                },
            };
            self.append(&line, false)?;
            self.apply(line);
        }
        Ok(count)
    }
}

fn may_have_gone_on(trial: &Trial, session: &Session) -> bool {
    let has_verdict = session.evaluations.last().is_some_and(|entry| entry.result.is_verdict());
    let was_left = !trial.at_rest && session.status != SessionStatus::Cancelled;
    // A calibration may have seen that verdict, and set it aside.
    (has_verdict && trial.gate.result.is_none()) || was_left || session.is_at_work()
}

async fn session_now(service: Option<&dyn Sessions>, trial: &Trial) -> Result<Option<Session>> {
    let (Some(service), Some(id)) = (service, &trial.session_id) else { return Ok(None) };
    service.find(id).await
}
