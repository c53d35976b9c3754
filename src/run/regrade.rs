//! `--answers-from`: grades the answers of a stored run again, with no agent.

use std::{collections::BTreeMap, path::Path, rc::Rc};

use serde_json::json;

use super::ledger::{Ledger, TrialId};
use crate::{
    disk::LongText,
    gate::GateReport,
    local,
    model::{Error, Exit, GradeResult, Money, Result, Tokens, digest},
    results::{CaseReport, Counts, SuiteReport, Trial, TrialStatus},
    suite::{Case, Suite},
};

pub struct StoredAnswers {
    path: String,
    agent: Option<String>,
    cases: BTreeMap<String, CaseReport>,
    was_stopped_early: bool,
    is_of_a_service: bool,
}

/// `None` unless its agent got as far as handing one in.
fn final_answer(Trial { status, gate, .. }: &Trial) -> Option<LongText> {
    let last = gate.iterations.last();
    match status {
        // A pass has to be earned again, even by an answer with no text.
        TrialStatus::Passed => gate.answer.clone().or(Some(Rc::<str>::from("").into())),
        TrialStatus::Failed => gate.result.as_ref().and(gate.answer.clone()),
        // What the agent said after a grade was cut short is no answer.
        TrialStatus::NoVerdict => {
            match last.filter(|round| round.result == GradeResult::Interrupted) {
                Some(cut) => cut.answer.clone().or(gate.answer.clone()),
                None => gate.answer.clone().filter(|_| gate.exit == Exit::NoVerdict),
            }
        }
    }
}

impl StoredAnswers {
    pub fn read(path: &Path) -> Result<Self> {
        let report = SuiteReport::read(path).map_err(|error| error.at("--answers-from"))?;
        Ok(Self {
            path: path.display().to_string(),
            agent: report.agent,
            was_stopped_early: report.stop_early,
            is_of_a_service: report.local_grader.is_none()
                && report
                    .cases
                    .iter()
                    .flat_map(|case| &case.agent_id)
                    .any(|id| id.to_string() != local::AGENT),
            cases: report.cases.into_iter().map(|case| (case.name.clone(), case)).collect(),
        })
    }

    /// Gives each chosen case the stored trials in place of its own, and gives the warnings.
    pub fn fit(&self, suite: &mut Suite) -> Result<Vec<String>> {
        let mut kept = Counts::default();
        for case in suite.cases.iter_mut().filter(|case| case.repeat > 0) {
            let stored = self.of(case).map_err(|why| {
                let message =
                    format!("--answers-from {}: the case `{}` {why}", self.path, case.name);
                Error::usage(
                    message,
                    "choose the other cases with --case or --tag, and run the agent on this one",
                )
            })?;
            case.answers = stored.trials.iter().map(final_answer).collect();
            (case.repeat, case.withheld_rounds) = (stored.summary.counts.total(), None);
            case.set_max_iterations(1);
            kept = kept
                + Counts::of(&Vec::from_iter(
                    stored.trials.iter().filter(|trial| final_answer(trial).is_none()).cloned(),
                ));
        }
        let warnings = [
            (kept.total() > 0).then(|| {
                format!(
                    "trials with no answer, or whose session stopped short, stay as they were: {kept}"
                )
            }),
            self.is_of_a_service.then(|| {
                "a service's report lists files only after --download, so only the text of each answer is graded"
                    .into()
            }),
        ];
        Ok(warnings.into_iter().flatten().collect())
    }

    fn of(&self, case: &Case) -> Result<&CaseReport, &'static str> {
        let stored = self
            .cases
            .get(&case.name)
            .filter(|stored| stored.summary.counts.total() > 0)
            .ok_or("is not in that report")?;
        let is_same_task = match &stored.message {
            None => stored.fingerprint == Some(case.fingerprint()),
            message => *message == case.launch.message,
        };
        if !is_same_task {
            Err(if stored.message.is_some() {
                "had another task"
            } else {
                "has no task in that report"
            })
        } else if stored.trials.iter().any(|trial| !trial.gate.files.is_empty()) {
            Err("made files, which a report does not hold")
        } else if Counts::of(&stored.trials) != (Counts { not_run: 0, ..stored.summary.counts }) {
            Err("lacks some of its trials in that report")
        } else {
            Ok(stored)
        }
    }

    /// For a journal's fingerprint.
    pub fn digest(&self) -> String {
        let of_case = |(name, case): (&String, &CaseReport)| {
            digest(&json!([name, Vec::from_iter(case.trials.iter().map(final_answer))]))
        };
        digest(&self.cases.iter().map(of_case).collect())
    }

    /// Leaves waiting only the trials that have an answer. The others cost this command nothing.
    pub fn enter(&self, ledger: &mut Ledger, suite: &Suite) {
        let metered = suite.runtime.local().map(|local| local.metered()).unwrap_or_default();
        let (cost, tokens) =
            (metered.money.then_some(Money::ZERO), metered.tokens.then(Tokens::default));
        for (index, case) in suite.selected_with_index() {
            for number in 1..=case.repeat {
                let id = TrialId { number, case: index, arm: 0 };
                match self.cases[&case.name].trials.get(number - 1) {
                    Some(trial) if final_answer(trial).is_some() => {}
                    Some(trial) => {
                        let gate = GateReport { cost, tokens, ..trial.gate.clone() };
                        let kept =
                            Trial { trial: number, at_rest: true, tokens, gate, ..trial.clone() };
                        ledger.finish(id, kept.held_to(case, &suite.runtime));
                    }
                    None => ledger.withdraw(id),
                }
            }
        }
    }

    /// The answers are still those of the stored agent.
    pub fn label(&self, report: &mut SuiteReport) {
        for case in &mut report.cases {
            let CaseReport { agent_id, agent_version, .. } = &self.cases[&case.name];
            (case.agent_id, case.agent_version) = (agent_id.clone(), *agent_version);
        }
        (report.agent, report.agent_version) = (self.agent.clone(), report.one_agent_version());
        (report.stop_early, report.answers_from) =
            (self.was_stopped_early, Some(self.path.clone()));
    }
}
