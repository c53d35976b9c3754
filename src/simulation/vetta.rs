//! A simulated Vetta: a scenario in its events and objects, and its routes.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::Instant;

use super::{
    scenario::{Marking, Scenario, Step},
    timeline::Timeline,
    world::{Answer, Call, Server, World},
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
        json!({"stop_reason": stop, "background": []}),
    );
}

/// Its text quotes the users' messages, so that it is easily taken for one of them.
fn notice(number: usize, marking: Marking, from: Option<&str>) -> Value {
    let has_id = matches!(marking, Marking::WhenAccepted | Marking::WhenCompleted);
    let id = has_id.then(|| format!("note_{number}"));
    json!({"client_message_id": id, "role": "user", "from": from, "content": "Redo task 1 and task 0."})
}

fn timeline(steps: &[(Instant, Step)]) -> Timeline {
    let session = json!({"status": "queued", "last_seq": 0, "outcome_evaluations": []});
    let (mut grades, mut notices) = (0, 0);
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
        Step::Arrive(task) => {
            set_status(timeline, None);
            emit(
                timeline,
                "message.completed",
                json!({"role": "user", "content": format!("task {task}")}),
            );
        }
        Step::Announce(Marking::Never) => {}
        Step::Announce(marking) => {
            let from = (marking == Marking::WhenAccepted).then_some("platform");
            emit(timeline, "message.accepted", notice(notices, marking, from));
        }
        Step::Notify(marking) => {
            set_status(timeline, None);
            let from = (marking != Marking::Never).then_some("platform");
            emit(timeline, "message.completed", notice(notices, marking, from));
            notices += 1;
        }
        Step::JobStart => {
            set_status(timeline, Some("end_turn"));
            timeline.log.last_mut().unwrap().1["data"]["background"] = json!([{"job_id": "med_1"}]);
        }
        Step::BareIdle => emit(timeline, "session.idle", json!({"stop_reason": "end_turn"})),
        Step::JobEnd => emit(timeline, "media.job.completed", json!({"job_id": "med_1"})),
        Step::Cancel => {
            set_status(timeline, Some("interrupted"));
            timeline.session["status"] = json!("cancelled");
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
        return Answer::Replay(reply.clone());
    }
    let after: usize = call.query.get("after_seq").map_or(0, |seq| seq.parse().unwrap());
    let reply = match call.route.as_str() {
        "POST /v1/outcomes" => json!({"id": "ocm_0"}),
        "POST /v1/sessions" => {
            let index = world.add_session(Scenario::new(), call.body["metadata"].clone());
            world.sessions[index].key = call.key.clone().unwrap_or_default();
            let created = world.state(index, Duration::ZERO);
            world.start(index);
            created
        }
        // The list lacks some sessions, so that the idempotency keys alone have to find those.
        "GET /v1/sessions" => {
            let shown = Vec::from_iter(
                (0..world.sessions.len()).rev().filter(|_| world.random.u8(..4) > 0),
            );
            json!({"data": Vec::from_iter(shown.into_iter().map(|index| world.read(index)))})
        }
        "POST /v1/sessions/ID/cancel" => {
            world.stop(call.session, &["queued", "running", "idle"]);
            world.state(call.session, Duration::ZERO)
        }
        "POST /v1/sessions/ID/messages" => {
            let accepted_seq = world.logged(call.session).len();
            world.start(call.session);
            json!({"accepted_seq": accepted_seq})
        }
        "GET /v1/sessions/ID" => world.read(call.session),
        "GET /v1/sessions/ID/events" => {
            let size = world.random.usize(3..40);
            let rows: Vec<_> = world
                .logged(call.session)
                .iter()
                .skip(after)
                .take(size)
                .map(|(_, event)| event)
                .collect();
            json!({"data": rows, "has_more": after + rows.len() < world.logged(call.session).len()})
        }
        "GET /v1/sessions/ID/stream" => {
            return Answer::Stream(after.saturating_sub(world.random.usize(..3)));
        }
        other => panic!("the client asked for {other}"),
    };
    world.replies.extend(call.key.clone().map(|key| (key, reply.clone())));
    Answer::Json(reply)
}
