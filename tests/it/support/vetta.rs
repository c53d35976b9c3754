//! A fake Vetta. A turn plays at once, as far as its script goes.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{
    Reply, Request, Session,
    fake::{Shared, World, index, stream, uploaded},
};

pub fn agent() -> Value {
    json!({
        "id": "agt_1",
        "name": "refunds",
        "model": "m1",
        "system": "Be right.",
        "handoffs": false,
        "current_version": 1,
        "budget": {"cap_micro_usd": 5_000_000, "max_task_micro_usd": 1_000_000, "period": "day"},
    })
}

fn merge(into: &mut Value, fields: Value) {
    into.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
}

fn emit(session: &mut Session, kind: &str, data: Value) {
    let seq = session.log.len() + 1;
    session.object["last_seq"] = json!(seq);
    session.log.push(
        json!({"seq": seq, "type": kind, "data": data, "created_at": "2026-01-02T03:04:05Z"}),
    );
}

fn idle(session: &mut Session, reason: &str) {
    let fields = json!([{"key": "amount", "label": "Amount"}, {"key": "tags", "multiple": true, "optional": true}]);
    let pending = match reason {
        "awaiting_approval" => {
            json!([{"tool_call_id": "tc 1;x", "name": "bash", "args": {"command": "refund"}}])
        }
        "awaiting_answer" => {
            json!([{"kind": "question", "tool_call_id": "q1", "question": {"prompt": "How much?", "fields": fields}}])
        }
        _ => json!([]),
    };
    let stop = json!({"stop_reason": reason, "pending_actions": pending});
    session.object["status"] = json!("idle");
    merge(&mut session.object, stop.clone());
    emit(session, "session.idle", stop);
    if let Some(message) = session.queued.take_if(|_| reason == "end_turn") {
        begin(session, &message);
    }
}

fn running(session: &mut Session) {
    merge(&mut session.object, json!({"status": "running", "stop_reason": null}));
    emit(session, "session.running", json!({}));
}

fn begin(session: &mut Session, message: &str) {
    running(session);
    emit(session, "message.completed", json!({"role": "user", "content": message}));
    work(session);
}

/// Each answer costs 3 cents, and each grade 1.
pub fn work(session: &mut Session) {
    let step = session.script.pop_front().unwrap_or("hang");
    if step == "held" {
        session.object["status"] = json!("queued");
    }
    if ["hang", "held"].contains(&step) {
        return;
    }
    if let Some(param) = step.strip_prefix("limit:") {
        emit(session, "budget.exceeded", json!({"code": "budget_exceeded", "param": param}));
        return idle(session, "budget_paused");
    }
    if let Some(reason) = step.strip_prefix("stop:") {
        return idle(session, reason);
    }
    session.object["consumed_micro_usd"] =
        json!(session.object["consumed_micro_usd"].as_u64().unwrap() + 30_000);
    for kind in [
        "span.model_request.start",
        "message.delta",
        "message.delta",
        "a.type.of.the.future",
        "message.completed",
    ] {
        emit(session, kind, json!({"content": session.explanation}));
    }
    let Some(entry) = session.object["outcome_evaluations"]
        .as_array()
        .unwrap()
        .last()
        .filter(|_| step != "ungraded")
        .cloned()
    else {
        return idle(session, "end_turn");
    };
    let iteration = if entry["result"] == "needs_revision" {
        entry["iteration"].as_u64().unwrap() + 1
    } else {
        0
    };
    let mut grade = json!({
        "outcome_id": entry["outcome_id"],
        "iteration": iteration,
        "thread_id": format!("ses_g{}", session.log.len()),
    });
    emit(session, "outcome.evaluation.started", grade.clone());
    idle(session, "awaiting_delegation");
    merge(&mut grade, json!({"result": step, "explanation": session.explanation}));
    *session.object["outcome_evaluations"].as_array_mut().unwrap().last_mut().unwrap() =
        grade.clone();
    let criteria = json!([{"criterion": "Order named", "met": true}, {"criterion": "Amount right", "met": step == "satisfied"}]);
    merge(&mut grade, json!({"criteria": criteria, "consumed_micro_usd": 10_000}));
    emit(session, "outcome.evaluation.completed", grade);
    if step == "needs_revision" { begin(session, "Mend it.") } else { idle(session, "end_turn") }
}

fn send(session: &mut Session, message: &str) {
    emit(
        session,
        "message.accepted",
        json!({"client_message_id": format!("msg_{}", session.log.len()), "content": message}),
    );
    if session.object["status"] == "running" {
        session.queued = Some(message.into())
    } else if session.script.front() == Some(&"unstarted") {
        idle(session, "error");
        session.object["status"] = json!("failed");
    } else if session.script.front() != Some(&"queued") {
        begin(session, message)
    }
}

fn attach(session: &mut Session, outcome: &Value) -> Value {
    let entry = json!({"outcome_id": outcome, "result": "pending", "iteration": 0});
    session.object["outcome_evaluations"].as_array_mut().unwrap().push(entry.clone());
    entry
}

fn page(request: &Request, oldest_first: Vec<Value>) -> Value {
    let rest = oldest_first
        .iter()
        .rev()
        .skip_while(|row| request.query.get("after").is_some_and(|after| row["id"] != *after));
    let rest: Vec<_> = rest.skip(request.query.contains_key("after").into()).collect();
    let data = &rest[..request.number("limit").unwrap().min(rest.len())];
    json!({
        "data": data,
        "has_more": data.len() < rest.len(),
        "next_cursor": data.last().map(|row| &row["id"]),
    })
}

impl World {
    pub fn add_file(&mut self, name: &str, bytes: &[u8]) -> Value {
        let hash = hex::encode(Sha256::digest(bytes));
        let id = format!("fil_{}", self.files.len());
        let file = json!({
            "id": id,
            "name": name,
            "filename": name,
            "size_bytes": bytes.len(),
            "sha256": hash,
            "downloadable": true,
        });
        self.files.push((file.clone(), bytes.into()));
        file
    }
}

pub fn past_session(world: &mut World, fields: Value, script: &[&'static str]) {
    let mut object = json!({"agent_id": "agt_1", "status": "queued", "last_seq": 0, "consumed_micro_usd": 0, "outcome_evaluations": []});
    merge(&mut object, fields);
    let session = world.add_session(object.clone());
    session.script = script.iter().copied().collect();
    object.get("outcome").map(|outcome| attach(session, outcome));
    send(session, &format!("Task {}", session.object["id"].as_str().unwrap()));
}

/// Makes its log too long for a page.
pub fn lengthen(session: &mut Session) {
    (0..200).for_each(|_| emit(session, "span.model_request.end", json!({})));
}

pub fn answer(shared: &Shared, request: &Request) -> Reply {
    let world = &mut *shared.lock().unwrap();
    let key = request.headers.get("idempotency-key");
    assert_eq!(request.headers["vetta-version"], "2026-09-30");
    assert_eq!(key.is_some(), !request.route.starts_with("GET"));
    if let Some(first) = key.and_then(|key| world.replies.get(key)) {
        let headers = "content-type: application/json\r\nidempotency-replayed: true\r\n";
        return Reply::raw(200, headers, first.to_string());
    }
    let (mut body, index) = (request.json(), index(request));
    let reply = match request.route.as_str() {
        "GET /v1/me" => {
            json!({
                "principal": {"id": "key_1"},
                "organization": {"id": "org_1"},
                "scopes": ["admin"],
                "user": null,
            })
        }
        "GET /v1/agents" => page(request, vec![world.agent.clone()]),
        "GET /v1/agents/agt_1" => world.agent.clone(),
        "GET /v1/agents/agt_1/versions" => {
            json!({"data": Vec::from_iter(world.versions.iter().rev())})
        }
        "POST /v1/agents" | "PATCH /v1/agents/agt_1" => {
            body["current_version"] = json!(world.agent["current_version"].as_u64().unwrap() + 1);
            merge(&mut world.agent, body);
            let mut version = world.agent.clone();
            version["version"] =
                version.as_object_mut().unwrap().remove("current_version").unwrap();
            world.versions.push(version);
            // Only a POST is replayed.
            if request.route.starts_with("PATCH") {
                return Reply::json(world.agent.clone());
            }
            world.agent.clone()
        }
        "POST /v1/outcomes" => {
            merge(
                &mut body,
                json!({
                    "id": format!("ocm_{}", world.outcomes.len()),
                    "created_at": "2026-01-02T03:04:05Z",
                    "added_later": 1,
                }),
            );
            world.outcomes.push(body.clone());
            body
        }
        "GET /v1/outcomes" => page(request, world.outcomes.clone()),
        _ if request.is("GET /v1/outcomes/*") && index < world.outcomes.len() => {
            world.outcomes[index].clone()
        }
        _ if request.is("GET /v1/outcomes/*") => return Reply::refusal(404, "not_found"),
        "POST /v1/files" => {
            let (name, bytes) = uploaded(request);
            world.add_file(&name, &bytes)
        }
        "GET /v1/files" => {
            page(request, world.files.iter().map(|(file, _)| file.clone()).collect())
        }
        _ if request.is("GET /v1/files/*") && request.query.contains_key("download") => {
            return Reply::raw(200, "", world.files[index].1.clone());
        }
        _ if request.is("GET /v1/files/*") => world.files[index].0.clone(),
        "GET /v1/sessions" => {
            let mut rows: Vec<_> =
                world.sessions.iter().map(|session| session.object.clone()).collect();
            rows.retain(|row| {
                request.query.get("stop_reason").is_none_or(|reason| row["stop_reason"] == *reason)
            });
            rows.iter_mut()
                .for_each(|row| drop(row.as_object_mut().unwrap().remove("outcome_evaluations")));
            page(request, rows)
        }
        "POST /v1/sessions" => {
            let message = body["message"].as_str().unwrap().to_owned();
            let script = world.by_agent.as_mut().map(|script| script(&body));
            let script = script.unwrap_or_else(|| (world.script)(&message)).into();
            merge(
                &mut body,
                json!({
                    "status": "queued",
                    "last_seq": 0,
                    "consumed_micro_usd": 0,
                    "outcome_evaluations": [],
                }),
            );
            let session = world.add_session(body.clone());
            let created = session.object.clone();
            session.script = script;
            body.get("outcome").map(|outcome| attach(session, outcome));
            send(session, &message);
            created
        }
        _ if request.is("GET /v1/sessions/*/stream") => {
            return stream(shared, index, request.number("after_seq").unwrap().saturating_sub(1));
        }
        _ => match world
            .sessions
            .get_mut(index)
            .map(|session| of_session(session, request, world.events_a_page))
        {
            Some(Ok(reply)) => reply,
            Some(Err(refusal)) => return refusal,
            None => return Reply::refusal(404, "not_found"),
        },
    };
    world.replies.extend(key.map(|key| (key.clone(), reply.clone())));
    Reply::json(reply)
}

fn of_session(session: &mut Session, request: &Request, page: usize) -> Result<Value, Reply> {
    let (body, is_running) = (request.json(), session.object["status"] == "running");
    match request.route.split('/').nth(4) {
        None => {}
        Some("events") => {
            let rest = &session.log[request.number("after_seq").unwrap().min(session.log.len())..];
            return Ok(
                json!({"data": rest[..rest.len().min(page)], "has_more": rest.len() > page}),
            );
        }
        Some("outcome" | "messages")
            if is_running && body["queue"] != true && body["interrupt"] != true =>
        {
            return Err(Reply::refusal(409, "session_running"));
        }
        Some("outcome") => return Ok(attach(session, &body["outcome"])),
        Some("messages") => {
            let accepted_seq = session.log.len();
            if body["interrupt"] == true {
                idle(session, "interrupted");
            }
            send(session, body["message"].as_str().unwrap());
            return Ok(json!({"accepted_seq": accepted_seq}));
        }
        Some(verb @ ("interrupt" | "cancel")) => {
            idle(session, "interrupted");
            session.object["status"] = json!(if verb == "cancel" { "cancelled" } else { "idle" });
        }
        Some("tool_confirmations" | "answers" | "budget") => {
            running(session);
            work(session);
        }
        Some(other) => panic!("no route for {other}"),
    }
    Ok(session.object.clone())
}
