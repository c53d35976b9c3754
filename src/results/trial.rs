//! How one session's try at one case ended.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::must_meet::Lapse;
use crate::{
    gate::{Activity, Conclusion, Ending, GateReport, Iteration},
    model::{GradeResult, Money, SessionId, Tokens, tolerant::key_by_key},
    suite::Case,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TrialStatus {
    Passed,
    Failed,
    #[default]
    NoVerdict,
}

/// In an A/B test.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CountsFor {
    /// The test ended before it came to this pair, or no longer needed it.
    Nothing,
    /// It came after the overall test had its answer.
    Tags,
    All,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Trial {
    /// From 1.
    pub trial: usize,
    pub status: TrialStatus,
    pub session_id: Option<SessionId>,
    pub model: Option<String>,
    /// The session was seen to go idle or end by itself, so its cost and its files are final.
    pub at_rest: bool,
    /// It was still running when an A/B test decided, and so has no verdict.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub stopped_at_decision: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counts_for: Option<CountsFor>,
    /// In an A/B test, its agent was never set to work, and so cannot be why it has no verdict.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub never_began: bool,
    /// How long the last command to follow it waited for it.
    pub duration_ms: Option<u64>,
    pub tokens: Option<Tokens>,
    /// The criteria of `must_meet` that it did not clear.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub must_meet: Vec<Lapse>,
    pub gate: GateReport,
}

impl Trial {
    pub fn of(trial: usize, conclusion: &Conclusion) -> Self {
        let Conclusion { session, ending, gate, activity, .. } = conclusion;
        let status = match ending {
            Ending::Verdict(GradeResult::Satisfied) => TrialStatus::Passed,
            // The agent's own stops are failures too. Leaving them out would raise its pass rate.
            _ if ending.is_the_agents() => TrialStatus::Failed,
            _ => TrialStatus::NoVerdict,
        };
        Self {
            trial,
            status,
            session_id: session.as_ref().map(|session| session.id.clone()),
            model: session.as_ref().and_then(|session| session.model.clone()),
            at_rest: *activity == Activity::Idle,
            stopped_at_decision: *ending == Ending::Unneeded,
            counts_for: None,
            never_began: false,
            duration_ms: None,
            tokens: gate.tokens,
            must_meet: Vec::new(),
            gate: gate.clone(),
        }
    }

    pub fn counts_for(&self) -> CountsFor {
        if self.stopped_at_decision {
            CountsFor::Nothing
        } else {
            self.counts_for.unwrap_or(CountsFor::All)
        }
    }

    pub fn is_counted(&self) -> bool {
        self.counts_for() != CountsFor::Nothing
    }

    /// A journal of an earlier release has sessions that went on after their grader gave the answer
    /// away. Their first grade is the result.
    pub fn within_rounds_of(mut self, case: &Case) -> Self {
        let gate = &mut self.gate;
        if case.withheld_rounds.is_some()
            && self.status != TrialStatus::Failed
            && let Some(first) = gate.iterations.first_mut()
            && first.result == GradeResult::NeedsRevision
        {
            first.result = GradeResult::MaxIterationsReached;
            let ending = Ending::Verdict(first.result.clone());
            (gate.result, gate.explanation) =
                (Some(first.result.clone()), first.explanation.clone());
            (gate.passed, gate.exit, gate.reason) = (false, ending.exit(), ending.reason(1));
            gate.answer = first.answer.clone();
            gate.iterations.truncate(1);
            self.status = TrialStatus::Failed;
        }
        self
    }

    /// Reads a trial of a stored report, which people trim and redact. A key that is missing or
    /// unreadable takes its default, and no default makes a pass. A journal reads trials strictly.
    pub fn from_report(mut json: Value) -> Self {
        Self::deserialize(&json).unwrap_or_else(|_| {
            let rounds = json.pointer_mut("/gate/iterations").and_then(Value::as_array_mut);
            for round in rounds.into_iter().flatten() {
                *round = json!(key_by_key::<Iteration>(round));
            }
            if let Some(gate) = json.get_mut("gate") {
                *gate = json!(key_by_key::<GateReport>(gate));
            }
            key_by_key(&json)
        })
    }

    /// What it counts for under a cap. That is at least its whole budget, unless its session has
    /// stopped and its cost is known.
    pub fn charge(&self, budget: Money) -> Money {
        match self.cost() {
            Some(cost) if self.at_rest => cost,
            so_far => so_far.unwrap_or_default().max(budget),
        }
    }

    pub fn cost(&self) -> Option<Money> {
        let never_started = self.at_rest && self.session_id.is_none();
        self.gate.cost.or(never_started.then_some(Money::ZERO))
    }
}
