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

#[test]
fn a_pause_is_cleared_and_the_verdict_awaited_in_one_command() {
    for (pause, command, said) in [
        ("stop:awaiting_approval", "confirm last --deny", "denied the tool call tc 1;x: bash"),
        ("stop:awaiting_answer", "answer last --answer amount=2", "answered the question q1"),
        ("stop:budget_paused", "budget last --usd 2", "set the budget of ses_0 to $2.00"),
    ] {
        for (flags, code) in [("", 0), ("--wait --junit r.xml", 20)] {
            let fake = Fake::vetta(&[pause, "max_iterations_reached"]);
            let user = User::of(&fake);
            user.run("");
            user.vetta(&format!("session {command} --timeout 1m")).exits(2).says("--wait");
            user.vetta(&format!("session {command} {flags}")).exits(code).says(said);
        }
    }
}

#[test]
fn a_wait_outlasts_a_pause_that_is_slow_to_end() {
    let fake = Fake::vetta(&["stop:awaiting_approval", "satisfied"]);
    let user = User::of(&fake);
    user.run("").exits(4);
    let paused = fake.world().sessions[0].object.clone();
    fake.intercept("POST /v1/sessions/*/tool_confirmations", 1, move |_, _| {
        Reply::json(paused.clone())
    });
    let reads = || fake.seen("GET /v1/sessions/*").len();
    let before = reads();
    let waiting = user.start("session confirm last --allow --wait");
    until(|| reads() > before + 2);
    fake.resume(0);
    waiting.finish().exits(0);
}

#[test]
fn a_call_is_chosen_only_if_it_is_the_only_one() {
    let fake = Fake::vetta(&["stop:awaiting_approval", "satisfied"]);
    let user = User::of(&fake);
    user.run("").exits(4);
    let calls = json!([{"tool_call_id": "a", "name": "ls"}, {"tool_call_id": "b", "name": "rm"}]);
    fake.world().sessions[0].object["pending_actions"] = calls;
    user.vetta("session confirm last --allow --wait").exits(2).says("b: rm").says("--tool-call");
    user.vetta("session confirm last --allow --tool-call a")
        .exits(0)
        .says("allowed the tool call a: ls");
    user.vetta("session confirm last --allow").exits(2).says("waits on no tool call");
    assert_eq!(fake.seen("POST /v1/sessions/*/tool_confirmations").len(), 1);

    let fake = Fake::claude(&["stop:requires_action", "satisfied"]);
    let user = User::of(&fake);
    user.run("").exits(4);
    user.vetta("session confirm last --allow --wait").exits(0).says("allowed the tool call");
}

#[test]
fn get_keeps_the_rounds_of_an_outcome_that_was_replaced() {
    let fake = Fake::vetta(&["needs_revision", "max_iterations_reached", "satisfied"]);
    let user = User::of(&fake);
    user.run("").exits(20);
    let earlier = || user.vetta("session get last --human").out.matches("needs_revision").count();
    assert_eq!(earlier(), 1);
    user.vetta("session outcome set last --rubric Other").exits(0);
    assert_eq!(earlier(), 1);
    user.vetta("session send last -m Again --wait").exits(0);
    assert_eq!(earlier(), 1);
    user.vetta("session get last --human").shows("Earlier outcome inline-");
}

#[test]
fn the_only_call_is_one_that_a_thread_waits_on_and_nobody_has_settled() {
    let waits = r#"event:{"type": "session.thread_status_idle", "session_thread_id": "sthr_1",
        "stop_reason": {"type": "requires_action", "event_ids": ["sevt_call"]}}"#;
    let fake = Fake::claude(&[waits, "hang"]);
    let user = User::of(&fake);
    user.vetta(&format!("session create {}", user.task)).exits(0);
    user.vetta("session confirm last --allow").exits(0).says("sevt_call");

    let settled =
        r#"event:{"type": "user.tool_confirmation", "tool_use_id": "x", "result": "deny"}"#;
    let fake = Fake::claude(&["stop:requires_action", settled, "hang"]);
    let user = User::of(&fake);
    user.run("").exits(4);
    fake.resume(0);
    user.vetta("session confirm last --allow").exits(2).says("waits on no tool call");
}
