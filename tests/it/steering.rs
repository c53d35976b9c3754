use serde_json::json;

use crate::support::*;

#[test]
fn a_paused_run_prints_the_very_command_that_lets_it_go_on() {
    let pauses = [
        (
            "stop:awaiting_approval",
            4,
            "session confirm",
            "POST /v1/sessions/*/tool_confirmations",
            json!({"tool_call_id": "tc 1;x", "decision": "allow"}),
        ),
        (
            "stop:awaiting_answer",
            11,
            "session answer",
            "POST /v1/sessions/*/answers",
            json!({"tool_call_id": "q1", "answers": {"amount": "VALUE"}}),
        ),
        (
            "stop:budget_paused",
            5,
            "session budget",
            "PATCH /v1/sessions/*/budget",
            json!({"cap_micro_usd": 1_000_000}),
        ),
        (
            "stop:awaiting_input",
            3,
            "session send",
            "POST /v1/sessions/*/messages",
            json!({"message": "Go on."}),
        ),
    ];
    for (pause, code, command, route, body) in pauses {
        let fake = Fake::vetta(&[pause, "satisfied"]);
        let user = User::of(&fake).with("VETTA_API_BASE_URL", "http://127.0.0.1:1");
        let advice = user
            .run(&format!("--budget-usd 0.5 --api-base-url {}", fake.url))
            .exits(code)
            .advice(command);
        user.vetta(&advice).exits(0);
        assert_eq!(fake.seen(route)[0].json(), body);
        User::of(&fake).vetta("session wait ses_0").exits(0);
    }
}

#[test]
fn keep_waiting_sits_through_a_pause() {
    let fake = Fake::vetta(&["stop:awaiting_answer", "satisfied"]);
    let user = User::of(&fake);
    let waiting = user.start_run("--keep-waiting");
    until(|| !fake.seen("GET /v1/sessions/*").is_empty());
    user.vetta("session answer ses_0").exits(2).says("--answer");
    user.vetta("session answer ses_0 --answer amount=20 --answer tags=late").exits(0);
    assert_eq!(
        fake.seen("POST /v1/sessions/*/answers")[0].json()["answers"],
        json!({"amount": "20", "tags": ["late"]})
    );
    waiting.finish().exits(0).says("How much?");
}

#[test]
fn a_message_to_a_busy_session_is_judged_by_its_own_turn() {
    let fake = Fake::vetta(&["hang", "satisfied", "hang", "failed"]);
    let user = User::of(&fake);
    user.vetta(&format!("session create {}", user.task)).exits(0);
    user.vetta("session send ses_0 -m More").exits(1).says("--queue");
    user.vetta("session outcome set ses_0 --rubric Other")
        .exits(1)
        .says("vetta session wait ses_0");
    let queued = user.start("session send ses_0 -m More --queue --wait");
    until(|| !fake.seen("GET /v1/sessions/*/stream").is_empty());
    fake.resume(0);
    fake.resume(0);
    queued.finish().exits(21);

    let fake = Fake::vetta(&["hang", "satisfied"]);
    let user = User::of(&fake);
    user.vetta(&format!("session create {}", user.task)).exits(0);
    user.vetta("session send ses_0 -m Instead --interrupt --wait").exits(0);
}

#[test]
fn sessions_are_listed_measured_and_stopped() {
    let fake = Fake::vetta(&["needs_revision", "hang"]);
    let user = User::of(&fake);
    user.vetta(&format!("session create {}", user.task)).exits(0);
    user.vetta("session list --stop-reason error --human").exits(0).shows("No sessions");
    user.vetta("session list --agent agt_1 --human").exits(0).shows("ses_0").shows("running");
    assert_eq!(fake.seen("GET /v1/sessions")[0].query["stop_reason"], "error");
    assert_eq!(user.vetta("session usage ses_0").json()["consumed_micro_usd"], 30_000);
    assert_eq!(user.vetta("session interrupt --session ses_0").json()["status"], "idle");
    assert_eq!(user.vetta("session cancel ses_0").json()["status"], "cancelled");
    user.vetta("session wait ses_0").exits(6);
    user.vetta("session wait ses_9").exits(1).says("error: not_found: no (req_1)");
}
