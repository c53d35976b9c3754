//! The grade-and-revise loop.

use std::{rc::Rc, sync::Arc};

use serde_json::json;

use super::{ids::BASELINE_AGENT, session::LiveSession};
use crate::{
    local::{
        TrialInfo,
        agent::{Assignment, Revision},
        grader::Verdict,
        roles::Roles,
        step::{Step, StepError, Submission},
    },
    model::GradeResult,
};

/// Works through a session's messages, until it has none.
pub async fn take_turns(session: Arc<LiveSession>, roles: Rc<Roles>) {
    loop {
        let Some((task, dropped)) = session.state().begin_turn() else { return };
        // The interrupt has logged the turn's end already. Dropping the future kills its commands.
        tokio::select! {
            biased;
            () = dropped.cancelled() => {}
            () = take_turn(&session, &roles, task) => {}
        }
    }
}

async fn take_turn(session: &LiveSession, roles: &Roles, task: String) {
    let (outcome, history, trial) = {
        let state = session.state();
        (state.outcome.clone(), state.history.clone(), TrialInfo::of(&state.object["metadata"]))
    };
    let is_baseline = session.state().object["agent_id"] == BASELINE_AGENT;
    let agent = roles.baseline.as_ref().filter(|_| is_baseline).unwrap_or(&roles.agent);
    let mut assignment = Assignment { history, task, revision: None };
    let meter = &session.state().meter.clone();
    let on_delay = &|| session.state().delay();
    let mut step = Step { session: &session.id, iteration: 0, trial: &trial, meter, on_delay };
    let answer = loop {
        let answer = match roles.answer(agent, &step, &assignment).await {
            Ok(answer) => answer,
            Err(error) => return stop(session, error),
        };
        session.state().emit("message.completed", json!({"role": "assistant", "content": answer}));
        let Some(outcome) = &outcome else { break answer };
        session.state().begin_grade(outcome, step.iteration);
        let submission = Submission {
            description: &outcome.description,
            rubric: &outcome.rubric,
            task: &assignment.task,
            answer: &answer,
        };
        let mut verdict = roles.grade(&step, &submission).await.unwrap_or_else(Verdict::missing);
        step.iteration += 1;
        if verdict.result == GradeResult::NeedsRevision && step.iteration >= outcome.max_iterations
        {
            verdict.result = GradeResult::MaxIterationsReached;
        }
        session.state().end_grade(&verdict);
        if verdict.is_over_budget {
            return session.state().run_out_of_budget(verdict.explanation);
        }
        if verdict.result != GradeResult::NeedsRevision {
            break answer;
        }
        let notes = verdict.notes();
        session.state().hand_over(json!({"content": notes, "from": "platform"}));
        assignment.revision = Some(Revision { answer, notes });
    };
    let mut state = session.state();
    state.history.push((assignment.task, answer));
    state.end_turn("end_turn", json!({}));
}

/// Ends a turn whose agent gave no answer.
fn stop(session: &LiveSession, error: StepError) {
    let (mut state, why) = (session.state(), format!("the agent {error}"));
    match error {
        StepError::OverBudget(_) => state.run_out_of_budget(why),
        StepError::Failed(_) => state.end_turn("error", json!({"error": why})),
        // As on Vetta, a `code` marks a fault that is not the agent's.
        StepError::Unavailable(_) => {
            state.end_turn("error", json!({"error": why, "code": "provider_error"}))
        }
    }
}
