//! The grade-and-revise loop.

use std::{rc::Rc, sync::Arc};

use serde_json::{Value, json};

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
    let on_delay = &|| session.state().delay();
    let mut step = Step { session: &session.id, iteration: 0, trial: &trial, on_delay };
    let answer = loop {
        let answer = match roles.answer(agent, &step, &assignment).await {
            Ok(answer) => answer,
            Err(error) => return session.state().end_turn("error", agent_error(error)),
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
        let mut verdict = roles.grade(&step, &submission).await.unwrap_or_else(
            |(StepError::Failed(why) | StepError::Unavailable(why))| {
                Verdict::bare(GradeResult::Interrupted, format!("The grader {why}"))
            },
        );
        step.iteration += 1;
        if verdict.result == GradeResult::NeedsRevision && step.iteration >= outcome.max_iterations
        {
            verdict.result = GradeResult::MaxIterationsReached;
        }
        session.state().end_grade(&verdict);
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

/// As on Vetta, a `code` marks a fault that is not the agent's.
fn agent_error(error: StepError) -> Value {
    match error {
        StepError::Failed(why) => json!({"error": format!("the agent {why}")}),
        StepError::Unavailable(why) => {
            json!({"error": format!("the agent {why}"), "code": "provider_error"})
        }
    }
}
