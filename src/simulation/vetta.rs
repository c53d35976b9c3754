//! A simulated Vetta: a scenario in its events and objects, and its routes.

use serde_json::{Value, json};
use tokio::time::Instant;

use super::{
    scenario::Step,
    timeline::Timeline,
    world::{Answer, Call, SESSION, Server, World},
};

pub const SERVER: Server = Server { timeline, answer };

fn emit(timeline: &mut Timeline, kind: &str, data: Value) {
    let seq = timeline.log.len() + 1;
    timeline.session["last_seq"] = json!(seq);
    timeline.log.push((timeline.at, json!({"seq": seq, "type": kind, "data": data})));
}

fn set_status(timeline: &mut Timeline, stop: Option<&str>) {
    timeline.session["status"] = json!(if stop.is_some() { "idle" } else { "running" });
    timeline.session["stop_reason"] = json!(stop);
    emit(
        timeline,
        if stop.is_some() { "session.idle" } else { "session.running" },
        json!({"stop_reason": stop}),
    );
}

fn timeline(steps: &[(Instant, Step)]) -> Timeline {
    let session =
        json!({"id": SESSION, "status": "queued", "last_seq": 0, "outcome_evaluations": []});
    let mut grades = 0;
    Timeline::build(session, steps, |timeline, step| match step {
        Step::Attach(task) | Step::Accept(task) => {
            if step == Step::Attach(task) {
                timeline.attach(task);
            }
            emit(
                timeline,
                "message.accepted",
                json!({
                    "client_message_id": format!("msg_{task}"),
                    "content": format!("task {task}"),
                }),
            );
        }
        Step::Arrive(_) | Step::Revise => {
            set_status(timeline, None);
            let content = if let Step::Arrive(task) = step {
                format!("task {task}")
            } else {
                "Redo task 1 and task 0.".into()
            };
            emit(timeline, "message.completed", json!({"role": "user", "content": content}));
        }
        Step::Say => emit(timeline, "message.completed", json!({"content": "Сумма верна ✓"})),
        Step::GradeStart(round) => {
            grades += 1;
            let grade = json!({
                "outcome_id": timeline.active()["outcome_id"],
                "iteration": round,
                "thread_id": format!("ses_g{grades}"),
            });
            emit(timeline, "outcome.evaluation.started", grade);
            set_status(timeline, Some("awaiting_delegation"));
        }
        Step::GradeEnd(round, result) => {
            timeline.active()["result"] = json!(result);
            let grade = json!({
                "outcome_id": timeline.active()["outcome_id"],
                "iteration": round,
                "thread_id": format!("ses_g{grades}"),
                "result": result,
            });
            emit(timeline, "outcome.evaluation.completed", grade);
        }
        Step::Stop(reason) => set_status(timeline, Some(reason)),
        Step::Fail => {
            (timeline.session["status"], timeline.session["stop_reason"]) =
                (json!("failed"), Value::Null)
        }
    })
}

fn answer(world: &mut World, call: &Call) -> Answer {
    if let Some(reply) = call.key.as_ref().and_then(|key| world.replies.get(key)) {
        return Answer::Json(reply.clone());
    }
    let after: usize = call.query.get("after_seq").map_or(0, |seq| seq.parse().unwrap());
    let reply = match call.route.as_str() {
        "POST /v1/outcomes" => json!({"id": "ocm_0"}),
        "POST /v1/sessions" => {
            world.start();
            json!({"id": SESSION, "status": "queued", "last_seq": 0})
        }
        "POST /v1/sessions/ses_1/messages" => {
            let accepted_seq = world.logged().len();
            world.start();
            json!({"accepted_seq": accepted_seq})
        }
        "GET /v1/sessions/ses_1" => world.read(),
        "GET /v1/sessions/ses_1/events" => {
            let size = world.random.usize(3..40);
            let rows: Vec<_> =
                world.logged().iter().skip(after).take(size).map(|(_, event)| event).collect();
            json!({"data": rows, "has_more": after + rows.len() < world.logged().len()})
        }
        "GET /v1/sessions/ses_1/stream" => {
            return Answer::Stream(after.saturating_sub(world.random.usize(..3)));
        }
        other => panic!("the client asked for {other}"),
    };
    world.replies.extend(call.key.clone().map(|key| (key, reply.clone())));
    Answer::Json(reply)
}
