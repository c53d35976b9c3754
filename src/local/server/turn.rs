//! The grade-and-revise loop.

use std::{io, rc::Rc, sync::Arc};

use serde_json::json;

use super::{ids::BASELINE_AGENT, session::LiveSession};
use crate::{
    local::{
        TrialInfo,
        agent::{Assignment, Revision},
        files::{self, Folders},
        roles::Roles,
        round,
        step::{Step, StepError, Submission},
    },
    model::GradeResult,
};

/// Works through a session's messages, until it has none.
pub async fn take_turns(session: Arc<LiveSession>, roles: Rc<Roles>) {
    // The session is still queued, so this takes none of the agent's time.
    let made = make_folders(&session, &roles).await;
    loop {
        let Some((task, dropped)) = session.state().begin_turn() else { return };
        if let Err(error) = &made {
            stop(&session, StepError::Unavailable(format!("has no folder to work in: {error}")));
            continue;
        }
        // The interrupt has logged the turn's end already. Dropping the future kills its commands.
        tokio::select! {
            biased;
            () = dropped.cancelled() => {}
            () = take_turn(&session, &roles, task) => {}
        }
    }
}

/// Only a command can use them.
async fn make_folders(session: &LiveSession, roles: &Roles) -> io::Result<()> {
    if (roles.has_command() || session.setup.has_command()) && session.state().folders.is_none() {
        let (id, workdir) = (session.id.clone(), session.setup.workdir.clone());
        let folders = files::aside(move || Folders::create(&id, workdir)).await?;
        session.state().folders = Some(folders);
    }
    Ok(())
}

async fn take_turn(session: &LiveSession, roles: &Roles, task: String) {
    let (outcome, history, trial, meter, folders) = {
        let state = session.state();
        let trial = TrialInfo::of(&state.object["metadata"]);
        (
            state.outcome.clone(),
            state.history.clone(),
            trial,
            state.meter.clone(),
            state.folders.clone(),
        )
    };
    let is_baseline = session.state().object["agent_id"] == BASELINE_AGENT;
    let agent = roles.baseline.as_ref().filter(|_| is_baseline).unwrap_or(&roles.agent);
    let agent_version = session.state().object["agent_version"].as_u64();
    let mut assignment = Assignment { history, task, revision: None };
    let (on_delay, folders) = (&|| session.state().delay(), folders.as_ref());
    let mut step = Step {
        session: &session.id,
        iteration: 0,
        agent_version,
        trial: &trial,
        timeout: roles.step_timeout,
        setup: &session.setup,
        meter: &meter,
        folders,
        on_delay,
    };
    let answer = loop {
        let answering = async {
            step.with_folders(Folders::before_answer).await?;
            let answer = roles.answer(agent, &step, &assignment).await;
            // What an agent made before it crashed may explain the crash.
            let kept = step
                .with_folders(Folders::after_answer)
                .await
                .and(list_outputs(session, &step).await);
            answer.and_then(|answer| kept.map(|()| answer))
        };
        let answer = match answering.await {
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
            files: &[],
        };
        let has_files = !session.state().outputs.is_empty();
        let is_last = step.iteration + 1 >= outcome.max_iterations;
        let mut verdict = round::judge(roles, &step, submission, has_files, is_last).await;
        // A command may have added to them, as with a log of the tests.
        let _ = list_outputs(session, &step).await;
        step.iteration += 1;
        if verdict.result == GradeResult::NeedsRevision && is_last {
            verdict.result = GradeResult::MaxIterationsReached;
        }
        session.state().end_grade(&verdict);
        if verdict.is_over_budget {
            return session.state().run_out_of_budget("its budget is spent".into());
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

async fn list_outputs(session: &LiveSession, step: &Step<'_>) -> Result<(), StepError> {
    let outputs = step.with_folders(Folders::list).await?;
    session.state().set_outputs(outputs);
    Ok(())
}
