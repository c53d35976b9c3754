//! A story as Vetta tells it.

use serde_json::{Value, json};
use tokio::time::Instant;

use super::{
    network::{Answer, Call},
    story::{Beat, SESSION, Telling, Told, World},
};

fn emit(telling: &mut Telling, kind: &str, data: Value) {
    let seq = telling.log.len() + 1;
    telling.session["last_seq"] = json!(seq);
    telling.log.push((telling.at, json!({"seq": seq, "type": kind, "data": data})));
}

fn set_status(telling: &mut Telling, stop: Option<&str>) {
    telling.session["status"] = json!(if stop.is_some() { "idle" } else { "running" });
    telling.session["stop_reason"] = json!(stop);
    emit(
        telling,
        if stop.is_some() { "session.idle" } else { "session.running" },
        json!({"stop_reason": stop}),
    );
}

pub fn tell(beats: &[(Instant, Beat)]) -> Told {
    let session =
        json!({"id": SESSION, "status": "queued", "last_seq": 0, "outcome_evaluations": []});
    let mut grades = 0;
    Telling::of(session, beats, |telling, beat| match beat {
        Beat::Attach(task) | Beat::Accept(task) => {
            if beat == Beat::Attach(task) {
                telling.attach(task);
            }
            emit(
                telling,
                "message.accepted",
                json!({
                    "client_message_id": format!("msg_{task}"),
                    "content": format!("task {task}"),
                }),
            );
        }
        Beat::Arrive(_) | Beat::Revise => {
            set_status(telling, None);
            let content = if let Beat::Arrive(task) = beat {
                format!("task {task}")
            } else {
                "Redo task 1 and task 0.".into()
            };
            emit(telling, "message.completed", json!({"role": "user", "content": content}));
        }
        Beat::Say => emit(telling, "message.completed", json!({"content": "Сумма верна ✓"})),
        Beat::GradeStart(round) => {
            grades += 1;
            let grade = json!({
                "outcome_id": telling.active()["outcome_id"],
                "iteration": round,
                "thread_id": format!("ses_g{grades}"),
            });
            emit(telling, "outcome.evaluation.started", grade);
            set_status(telling, Some("awaiting_delegation"));
        }
        Beat::GradeEnd(round, result) => {
            telling.active()["result"] = json!(result);
            let grade = json!({
                "outcome_id": telling.active()["outcome_id"],
                "iteration": round,
                "thread_id": format!("ses_g{grades}"),
                "result": result,
            });
            emit(telling, "outcome.evaluation.completed", grade);
        }
        Beat::Stop(reason) => set_status(telling, Some(reason)),
        Beat::Fail => {
            (telling.session["status"], telling.session["stop_reason"]) =
                (json!("failed"), Value::Null)
        }
    })
}

pub fn answer(world: &mut World, call: &Call) -> Answer {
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
