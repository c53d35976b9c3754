//! The grade-and-revise loop.

use std::{rc::Rc, sync::Arc};

use serde_json::json;

use super::{
    roles::{Brief, Cast, Setback},
    session::LiveSession,
    verdict::Verdict,
};
use crate::model::GradeResult;

/// Works through a session's messages, until it has none.
pub async fn take_turns(session: Arc<LiveSession>, cast: Rc<Cast>) {
    loop {
        let Some((task, dropped)) = session.state().begin_turn() else { return };
        // Whoever drops a turn has logged its end. Dropping the work kills its children.
        tokio::select! {
            biased;
            () = dropped.cancelled() => {}
            () = take_turn(&session, &cast, task) => {}
        }
    }
}

async fn take_turn(session: &LiveSession, cast: &Cast, task: String) {
    let (outcome, history) = {
        let state = session.state();
        (state.outcome.clone(), state.history.clone())
    };
    let mut brief =
        Brief { session: session.id.clone(), history, task, iteration: 0, revision: None };
    let answer = loop {
        let answer = match cast.answer(&brief).await {
            Ok(answer) => answer,
            Err(Setback::Own(why)) => {
                return session
                    .state()
                    .end_turn("error", json!({"error": format!("the agent {why}")}));
            }
            Err(Setback::Endpoint(why)) => {
                return session.state().end_turn(
                    "error",
                    json!({"error": format!("the agent {why}"), "code": "provider_error"}),
                );
            }
        };
        session.state().emit("message.completed", json!({"role": "assistant", "content": answer}));
        let Some(outcome) = &outcome else { break answer };
        session.state().begin_grade(outcome, brief.iteration);
        let mut verdict = cast.grade(&brief, outcome, &answer).await.unwrap_or_else(
            |(Setback::Own(why) | Setback::Endpoint(why))| {
                Verdict::bare(GradeResult::Interrupted, format!("The grader {why}"))
            },
        );
        brief.iteration += 1;
        if verdict.result == GradeResult::NeedsRevision && brief.iteration >= outcome.max_iterations
        {
            verdict.result = GradeResult::MaxIterationsReached;
        }
        session.state().end_grade(&verdict);
        if verdict.result != GradeResult::NeedsRevision {
            break answer;
        }
        let notes = verdict.notes();
        session.state().hand_over(json!({"content": notes, "from": "platform"}));
        brief.revision = Some((answer, notes));
    };
    let mut state = session.state();
    state.history.push((brief.task, answer));
    state.end_turn("end_turn", json!({}));
}
