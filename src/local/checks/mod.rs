//! Runs a case's checks on an answer, and joins their marks with the grader's verdict.

mod check;
mod number;

use std::sync::Arc;

use super::{
    Setup, TrialInfo,
    grader::{self, Verdict},
    meter::Meter,
    process,
    settings::DEFAULT_STEP_TIMEOUT,
    step::{Step, Submission},
};
use crate::model::{Criterion, GradeResult, Mark};
pub use check::{Check, CheckKind, Test, compile};

/// Stands for a rubric whose grader did not pass the answer, and did not say which item is at fault.
const WHOLE_RUBRIC: &str = "The rubric";

pub struct Checked(Vec<(Arc<str>, Finding)>);

enum Finding {
    Met,
    /// It may give the expected answer away, so the agent is not told it.
    Missed(String),
    /// The end of a command's output, which the agent is told.
    Failed(String),
    /// It could not be run, which says nothing of the answer.
    Unknown(String),
}

impl Checked {
    /// For the final answer of a session on a service, which has no folders here.
    pub async fn of_a_service(
        checks: &[Arc<Check>],
        session: &str,
        iteration: u8,
        trial: &TrialInfo,
        submission: &Submission<'_>,
    ) -> Self {
        let (setup, meter) =
            (&Setup { checks: checks.into(), ..Setup::default() }, &Meter::default());
        let step = Step {
            session,
            iteration,
            agent_version: None,
            trial,
            timeout: DEFAULT_STEP_TIMEOUT,
            setup,
            meter,
            folders: None,
            on_delay: &|| (),
        };
        Self::run(&step, submission).await
    }

    /// All of them, so that the agent learns of each miss at once.
    pub async fn run(step: &Step<'_>, submission: &Submission<'_>) -> Self {
        let mut findings = Vec::new();
        for check in &step.setup.checks {
            let finding = match check.command() {
                Some(command) => {
                    match process::test(command, &grader::command_input(step, submission), step)
                        .await
                    {
                        Ok(output) => output.map_or(Finding::Met, Finding::Failed),
                        Err(error) => Finding::Unknown(error.to_string()),
                    }
                }
                None => match check.miss(submission.answer) {
                    Ok(miss) => miss.map_or(Finding::Met, Finding::Missed),
                    Err(error) => Finding::Unknown(error.message),
                },
            };
            findings.push((check.name.clone(), finding));
        }
        Self(findings)
    }

    pub fn are_met(&self) -> bool {
        self.0.iter().all(|(_, finding)| matches!(finding, Finding::Met))
    }

    pub fn first_unmet(&self) -> Option<&str> {
        let unmet = self
            .0
            .iter()
            .find(|(_, finding)| matches!(finding, Finding::Missed(_) | Finding::Failed(_)));
        unmet.map(|(name, _)| &**name)
    }

    /// `grade` is `None` where there is no rubric, or its grader was not asked.
    pub fn join(&self, grade: Option<Verdict>) -> Verdict {
        let mut verdict = grade.unwrap_or_else(|| {
            Verdict::bare(
                GradeResult::Satisfied,
                if self.are_met() { "Every check is met." } else { "" }.into(),
            )
        });
        if self.0.is_empty() {
            return verdict;
        }
        let (mut marks, mut explanations, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for (name, finding) in &self.0 {
            marks.push(Criterion::of_check(
                name,
                match finding {
                    Finding::Met => Mark::Met,
                    Finding::Unknown(_) => Mark::Unclear,
                    _ => Mark::Unmet,
                },
            ));
            match finding {
                Finding::Met => {}
                Finding::Missed(why) => {
                    explanations.push(format!("`{name}` is not met: {why}."));
                    notes.push(format!("Not met: {name}"));
                }
                Finding::Failed(output) => {
                    explanations.push(format!("`{name}` is not met: {output}"));
                    notes.push(format!("Not met: {name}\n{output}"));
                }
                Finding::Unknown(why) => {
                    explanations.push(format!("The check `{name}` has no result: {why}"))
                }
            }
        }
        let is_passed = verdict.result == GradeResult::Satisfied;
        if !is_passed && verdict.criteria.unmet().next().is_none() {
            marks.push(Criterion::new(
                WHOLE_RUBRIC,
                if verdict.result == GradeResult::Interrupted {
                    Mark::Unclear
                } else {
                    Mark::Unmet
                },
            ));
        }
        let lines = |mut lines: Vec<String>, last: String| {
            lines.extend(Some(last).filter(|last| !last.is_empty()));
            lines.join("\n")
        };
        verdict.notes = Some(lines(notes, verdict.notes()));
        verdict.explanation = lines(explanations, verdict.explanation);
        verdict.criteria = verdict.criteria.after(marks);
        verdict.result = match verdict.result {
            GradeResult::Satisfied | GradeResult::Interrupted if self.first_unmet().is_some() => {
                GradeResult::NeedsRevision
            }
            GradeResult::Satisfied if !self.are_met() => GradeResult::Interrupted,
            result => result,
        };
        verdict
    }
}
