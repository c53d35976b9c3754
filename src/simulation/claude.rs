//! A simulated Claude: a scenario in its events and objects, and its routes.

use serde_json::{Value, json};
use tokio::time::Instant;

use super::{
    scenario::{Scenario, Step},
    timeline::Timeline,
    world::{Answer, Call, Server, World},
};

pub const SERVER: Server = Server { timeline, answer };

/// `fields` may give their own id and time. Gives the id.
fn emit(timeline: &mut Timeline, kind: &str, fields: Value) -> Value {
    let number = timeline.log.len();
    // Ids do not sort, and times step back a little.
    let time = format!("2026-01-01T00:00:00.{:06}Z", number * 10 + number % 2 * 15);
    let mut event =
        json!({"id": format!("sevt_{}", number * 7919 % 1009), "type": kind, "processed_at": time});
    event.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    timeline.log.push((timeline.at, event.clone()));
    event["id"].clone()
}

fn set_status(timeline: &mut Timeline, status: &str, fields: Value) {
    timeline.session["status"] = json!(status);
    emit(timeline, &format!("session.status_{status}"), fields);
}

fn timeline(steps: &[(Instant, Step)]) -> Timeline {
    let session = json!({"status": "idle", "outcome_evaluations": []});
    let message = |task| {
        json!({
            "id": format!("sevt_task{task}"),
            "content": [{"type": "text", "text": format!("task {task}")}],
        })
    };
    let mut start = Value::Null;
    Timeline::build(session, steps, |timeline, step| match step {
        Step::Attach(task) => {
            timeline.attach(task);
            set_status(timeline, "running", json!({}));
            emit(timeline, "user.define_outcome", json!({"outcome_id": format!("ocm_{task}")}));
        }
        Step::Accept(task) => {
            let mut queued = message(task);
            queued["processed_at"] = Value::Null;
            emit(timeline, "user.message", queued);
        }
        Step::Arrive(task) if steps.iter().any(|(_, step)| *step == Step::Accept(task)) => {
            set_status(timeline, "running", json!({}));
            emit(timeline, "user.message", message(task));
        }
        Step::Notify(_) if timeline.session["status"] == "idle" => {
            set_status(timeline, "running", json!({}))
        }
        Step::Arrive(_) | Step::Announce(_) | Step::Notify(_) | Step::BareIdle => {}
        Step::JobStart => {
            emit(timeline, "workflow_run.created", json!({"workflow_run_id": "wrun_1"}));
            set_status(timeline, "idle", json!({"stop_reason": {"type": "end_turn"}}));
        }
        Step::JobEnd => {
            drop(emit(timeline, "workflow_run.status_ended", json!({"workflow_run_id": "wrun_1"})))
        }
        Step::Cancel => {
            emit(timeline, "user.interrupt", json!({"id": ""}));
            set_status(timeline, "idle", json!({"stop_reason": {"type": "end_turn"}}));
        }
        Step::Say => drop(emit(
            timeline,
            "agent.message",
            json!({"content": [{"type": "text", "text": "Сумма верна ✓"}]}),
        )),
        Step::GradeStart(round) => {
            timeline.active()["result"] = json!("evaluating");
            let grade = json!({"outcome_id": timeline.active()["outcome_id"], "iteration": round});
            start = emit(timeline, "span.outcome_evaluation_start", grade);
        }
        Step::GradeEnd(round, result) => {
            timeline.active()["result"] =
                json!(if result == "needs_revision" { "running" } else { result });
            let grade = json!({
                "outcome_id": timeline.active()["outcome_id"],
                "iteration": round,
                "outcome_evaluation_start_id": start,
                "result": result,
            });
            emit(timeline, "span.outcome_evaluation_end", grade);
        }
        Step::Stop(reason) => {
            if reason == "interrupted" {
                emit(timeline, "user.interrupt", json!({"id": ""}));
            }
            let words = [
                ("error", "retries_exhausted"),
                ("awaiting_approval", "requires_action"),
                ("budget_paused", "budget_reached"),
            ];
            let word = words
                .iter()
                .find(|(vettas, _)| *vettas == reason)
                .map_or("end_turn", |(_, own)| own);
            set_status(timeline, "idle", json!({"stop_reason": {"type": word}}));
        }
        Step::Fail => set_status(timeline, "terminated", json!({})),
    })
}

fn answer(world: &mut World, call: &Call) -> Answer {
    Answer::Json(match call.route.as_str() {
        "POST /v1/sessions" => {
            let index = world.add_session(Scenario::new(), call.body["metadata"].clone());
            world.read(index)
        }
        "GET /v1/sessions" => {
            json!({"data": (0..world.sessions.len()).map(|index| world.read(index)).collect::<Vec<_>>()})
        }
        "POST /v1/sessions/ID/events" => {
            match call.body["events"][0]["type"] == "user.interrupt" {
                true => world.stop(call.session, &["running"]),
                false => world.start(call.session),
            }
            json!({"data": []})
        }
        "GET /v1/sessions/ID" => world.read(call.session),
        "GET /v1/sessions/ID/events" => {
            let from: usize = call.query.get("page").map_or(0, |page| page.parse().unwrap());
            let size = world.random.usize(3..40);
            let log = world.logged(call.session);
            // The history holds a message once: as queued, or as processed.
            let is_replaced = |event: &Value| {
                event["processed_at"].is_null()
                    && log.iter().filter(|(_, other)| other["id"] == event["id"]).count() > 1
            };
            let rows: Vec<_> = log
                .iter()
                .skip(from)
                .take(size)
                .map(|(_, event)| event)
                .filter(|event| !is_replaced(event))
                .collect();
            json!({
                "data": rows,
                "next_page": (from + size < log.len()).then(|| (from + size).to_string()),
            })
        }
        "GET /v1/sessions/ID/events/stream" => {
            return Answer::Stream(world.logged(call.session).len());
        }
        other => panic!("the client asked for {other}"),
    })
}
