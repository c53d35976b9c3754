//! A fake Claude Managed Agents: no idempotency keys, and a stream with no replay.

use serde_json::{Value, json};

use super::{
    Reply, Request, Session,
    fake::{Shared, World, index, stream, uploaded},
};

pub fn agent() -> Value {
    json!({"id": "agt_1", "name": "refunds", "model": {"id": "m1"}, "version": 4})
}

fn emit(session: &mut Session, kind: &str, mut event: Value) -> Value {
    let number = session.log.len();
    let id = event.get("id").cloned().unwrap_or(json!(format!("sevt_{}", number * 37 % 1000)));
    (event["id"], event["type"]) = (id, json!(kind));
    event["processed_at"] = json!(format!("2026-01-02T03:04:05.{number:06}Z"));
    if let Some(status) = kind.strip_prefix("session.status_") {
        session.object["status"] = json!(status);
    }
    session.log.push(event.clone());
    event
}

fn idle(session: &mut Session, reason: &str) {
    emit(
        session,
        "session.status_idle",
        json!({"stop_reason": {"type": reason, "event_ids": ["sevt_tool"]}}),
    );
}

fn say(session: &mut Session, text: &str) {
    emit(session, "agent.message", json!({"content": [{"type": "text", "text": text}]}));
}

pub fn work(session: &mut Session) {
    for iteration in 0.. {
        let step = session.script.pop_front().unwrap_or("hang");
        if let Some(event) = step.strip_prefix("event:") {
            let event: Value = serde_json::from_str(event).unwrap();
            emit(session, event["type"].as_str().unwrap(), event.clone());
            return work(session);
        }
        match step.strip_prefix("stop:") {
            _ if step == "hang" => return,
            _ if step == "held" => {
                let error = json!({"message": "Overloaded", "retry_status": {"type": "retrying"}});
                emit(session, "session.error", json!({"error": error}));
                return;
            }
            Some(reason) => return idle(session, reason),
            None => say(session, "The answer."),
        }
        session.object["usage"] =
            json!({"list_cost": {"amount": (4 * (iteration + 1)).to_string(), "currency": "USD"}});
        let Some(entry) = session.object["outcome_evaluations"]
            .as_array_mut()
            .unwrap()
            .last_mut()
            .filter(|_| step != "ungraded")
        else {
            break;
        };
        (entry["result"], entry["explanation"]) = (json!(step), json!(session.explanation));
        entry["iteration"] = json!(iteration);
        let mut grade = json!({"outcome_id": entry["outcome_id"], "iteration": iteration});
        grade["outcome_evaluation_start_id"] =
            emit(session, "span.outcome_evaluation_start", grade.clone())["id"].clone();
        (grade["result"], grade["explanation"]) = (json!(step), json!(session.explanation));
        emit(session, "span.outcome_evaluation_end", grade);
        if step != "needs_revision" {
            say(session, "A closing remark.");
            break;
        }
    }
    idle(session, "end_turn");
}

fn accept(session: &mut Session, mut event: Value) -> Value {
    let kind = event["type"].as_str().unwrap().to_owned();
    if kind == "user.interrupt" {
        let echo = emit(session, &kind, event);
        idle(session, "end_turn");
        return echo;
    }
    if kind == "user.define_outcome" {
        let entries = session.object["outcome_evaluations"].as_array_mut().unwrap();
        event["outcome_id"] = json!(format!("outc_{}", entries.len()));
        entries.push(json!({"outcome_id": event["outcome_id"], "description": event["description"], "result": "running"}));
    }
    emit(session, "session.status_running", json!({}));
    let echo = emit(session, &kind, event);
    work(session);
    echo
}

fn page(request: &Request, rows: Vec<Value>) -> Value {
    let from = request.number("page").unwrap_or_default();
    let end = rows.len().min(from + 5);
    json!({"data": rows[from..end], "next_page": (end < rows.len()).then(|| end.to_string())})
}

pub fn past_session(world: &mut World, mut fields: Value, script: &[&'static str]) {
    fields["agent"] = json!({"id": "agt_1", "version": fields["agent_version"]});
    (fields["status"], fields["outcome_evaluations"]) = (json!("idle"), json!([]));
    let session = world.add_session(fields.clone());
    session.script = script.iter().copied().collect();
    let task = format!("Task {}", session.object["id"].as_str().unwrap());
    let rubric = json!({"type": "text", "content": super::RUBRIC});
    accept(
        session,
        match fields.get("outcome") {
            Some(_) => {
                json!({"type": "user.define_outcome", "description": task, "rubric": rubric, "max_iterations": 2})
            }
            None => json!({"type": "user.message", "content": task}),
        },
    );
}

pub fn answer(shared: &Shared, request: &Request) -> Reply {
    let world = &mut *shared.lock().unwrap();
    assert!(
        request.headers["anthropic-beta"].contains("managed-agents")
            && request.headers.contains_key("anthropic-version")
    );
    let (mut body, index) = (request.json(), index(request));
    Reply::json(match request.route.as_str() {
        "GET /v1/agents/agt_1" | "POST /v1/agents" => world.agent.clone(),
        "GET /v1/agents" => page(request, vec![world.agent.clone()]),
        "POST /v1/environments" => {
            json!({"id": "env_1", "name": body["name"], "config": body["config"]})
        }
        "GET /v1/environments" => page(request, vec![json!({"id": "env_1", "name": "ci"})]),
        "POST /v1/files" => {
            let (name, bytes) = uploaded(request);
            let upload = world.add_file(&name, &bytes);
            world.files.last_mut().unwrap().0["downloadable"] = json!(false);
            upload
        }
        "GET /v1/files" => {
            page(request, world.files.iter().map(|(file, _)| file.clone()).collect())
        }
        _ if request.is("GET /v1/files/*/content") => {
            return Reply::raw(200, "", world.files[index].1.clone());
        }
        "GET /v1/sessions" => page(
            request,
            world.sessions.iter().rev().map(|session| session.object.clone()).collect(),
        ),
        "POST /v1/sessions" => {
            (body["status"], body["outcome_evaluations"], body["agent"]) =
                (json!("idle"), json!([]), world.agent.clone());
            let session = world.add_session(body);
            session.asked = request.json();
            session.object.clone()
        }
        _ if request.is("GET /v1/sessions/*") || request.is("POST /v1/sessions/*") => {
            world.sessions[index].object.clone()
        }
        _ if request.is("GET /v1/sessions/*/events") => {
            page(request, world.sessions[index].log.clone())
        }
        _ if request.is("GET /v1/sessions/*/events/stream") => {
            return stream(shared, index, world.sessions[index].log.len());
        }
        _ if request.is("POST /v1/sessions/*/events") => {
            let (session, events) =
                (&mut world.sessions[index], body["events"].as_array().unwrap());
            if session.log.is_empty() {
                let task = events[0]["description"].as_str().unwrap_or_default();
                let script = world.by_agent.as_mut().map(|script| script(&session.asked));
                session.script = script.unwrap_or_else(|| (world.script)(task)).into();
            }
            json!({
                "data": events.iter().map(|event| accept(session, event.clone())).collect::<Vec<_>>(),
            })
        }
        _ => return Reply::refusal(404, "not_found_error"),
    })
}
