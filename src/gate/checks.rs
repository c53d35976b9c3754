//! Holds a service's final answer to the checks, which the local runtime applies in each round.

use std::sync::Arc;

use super::{Cancellation, Conclusion, Ending, Iteration};
use crate::{
    api::Sessions,
    local::{Check, Checked, Submission, TrialInfo, Verdict},
    model::{GradeResult, Launch, SharedText},
};

pub struct FinalChecks<'a> {
    pub checks: &'a [Arc<Check>],
    pub launch: &'a Launch,
    pub rubric: Option<&'a SharedText>,
    pub trial: TrialInfo,
}

impl FinalChecks<'_> {
    /// Does nothing unless the agent has finished.
    pub async fn apply(
        &self,
        conclusion: &mut Conclusion,
        service: &dyn Sessions,
        cancellation: &Cancellation,
    ) {
        let (Ending::Verdict(_) | Ending::Ungraded, Some(session), [_, ..]) =
            (&conclusion.ending, &conclusion.session, self.checks)
        else {
            return;
        };
        let description = self.launch.draft().and_then(|draft| draft.description.as_ref());
        let [description, rubric, task] = [description, self.rubric, self.launch.message.as_ref()]
            .map(|text| text.map(SharedText::get).unwrap_or_default());
        let answer = conclusion.gate.answer().unwrap_or_default().into_owned();
        let submission = Submission {
            description: &description,
            rubric: &rubric,
            task: &task,
            answer: &answer,
            files: &[],
        };
        let (session, round) =
            (session.id.to_string(), conclusion.gate.iterations.len().saturating_sub(1));
        let checking =
            Checked::of_a_service(self.checks, &session, round as u8, &self.trial, &submission);
        let checked = match cancellation.guard(checking).await {
            Ok(checked) => checked,
            Err(called_off) => return conclusion.end_as(called_off),
        };
        let is_vacuous =
            answer.trim().is_empty() && self.checks.iter().all(|check| check.command().is_none());
        let mut verdict =
            checked.join(conclusion.last_grade().or(is_vacuous.then(Verdict::of_an_empty_answer)));
        // A command's output may echo a key.
        verdict.explanation = service.transport().redact(&verdict.explanation).into();
        conclusion.regrade(verdict, checked.first_unmet());
    }
}

impl Conclusion {
    fn last_grade(&self) -> Option<Verdict> {
        let criteria =
            self.gate.iterations.last().map(|round| round.criteria.clone()).unwrap_or_default();
        let explanation = self.gate.explanation.clone().unwrap_or_default();
        Some(Verdict { criteria, ..Verdict::bare(self.gate.result.clone()?, explanation) })
    }

    fn regrade(
        &mut self,
        Verdict { result, explanation, criteria, .. }: Verdict,
        unmet: Option<&str>,
    ) {
        // No round is left in which to revise.
        let result = if result == GradeResult::NeedsRevision {
            GradeResult::MaxIterationsReached
        } else {
            result
        };
        let first = || Iteration {
            iteration: Some(0),
            answer: self.gate.answer.clone(),
            ..Iteration::default()
        };
        let last = self.gate.iterations.pop().unwrap_or_else(first);
        self.gate.explanation = Some(explanation.clone());
        self.gate.iterations.push(Iteration {
            result: result.clone(),
            explanation: Some(explanation.clone()),
            criteria,
            ..last
        });
        self.end_as(match result {
            GradeResult::Interrupted => {
                Ending::NoVerdict(explanation.lines().next().unwrap_or_default().into())
            }
            verdict => Ending::Verdict(verdict),
        });
        if let Some(name) = unmet {
            self.gate.reason = format!("the check `{name}` is not met");
        }
    }

    fn end_as(&mut self, ending: Ending) {
        let gate = &mut self.gate;
        gate.result =
            if let Ending::Verdict(result) = &ending { Some(result.clone()) } else { None };
        (gate.passed, gate.exit) = (gate.result == Some(GradeResult::Satisfied), ending.exit());
        (gate.reason, self.ending) = (ending.reason(gate.iterations.len()), ending);
    }
}
