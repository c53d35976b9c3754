use serde_json::{Value, json};

use crate::support::*;

fn outcomes_sent(fake: &Fake) -> Vec<Value> {
    fake.world()
        .sessions
        .iter()
        .flat_map(|session| session.log.clone())
        .filter(|event| event["type"] == "user.define_outcome")
        .collect()
}

#[test]
fn every_ending_has_the_same_exit_code() {
    let endings = [
        ("satisfied", 0),
        ("max_iterations_reached", 20),
        ("failed", 21),
        ("ungraded", 22),
        ("stop:requires_action", 4),
        ("stop:budget_reached", 5),
        ("stop:retries_exhausted", 7),
        ("stop:refusal", 7),
    ];
    for (ending, code) in endings {
        let done = User::of(&Fake::claude(&["needs_revision", ending])).run("").exits(code);
        assert_eq!(done.err.contains("may be ungraded"), code == 20);
    }
}

#[test]
fn a_newcomer_gets_from_a_key_to_a_deliverable() {
    let fake = Fake::claude(&["needs_revision", "satisfied"]);
    fake.world().explanation = "Verdict.\n\n- Totals (partially met): one is off".into();
    let user = User::of(&fake);
    user.write("prompt.md", "Be brief.");
    user.write("data/in.csv", "a,b\n");
    user.vetta("agent create --name refunds --model m1 --system-file prompt.md").exits(0);
    assert_eq!(fake.seen("POST /v1/agents")[0].json()["system"], "Be brief.");
    assert_eq!(user.vetta("environment create --name ci").exits(0).json()["id"], "env_1");
    user.vetta("environment list --human").exits(0).shows("env_1");

    let done = user.run("--description Done. --mount data/in.csv --system-file prompt.md --agent-version 3 --budget-usd 1.50").exits(0);
    let created = fake.seen("POST /v1/sessions")[0].json();
    assert_eq!(
        created["agent"],
        json!({"type": "agent_with_overrides", "id": "agt_1", "system": "Be brief.", "version": 3})
    );
    assert_eq!(
        created["resources"],
        json!([{"type": "file", "file_id": "fil_0", "mount_path": "/in.csv"}])
    );
    assert_eq!(created["budget"]["max_list_cost"]["amount"], "150");
    assert_eq!(outcomes_sent(&fake)[0]["description"], "Refund 4821\n\nDone.");
    assert_eq!(
        [&done.json()["gate"]["answer"], &done.json()["gate"]["cost_micro_usd"]],
        [&json!("The answer."), &json!(80_000)]
    );

    fake.world().add_file("report.csv", b"late");
    fake.intercept("GET /v1/files", 2, |_, _| Reply::json(json!({"data": []})));
    user.vetta(&(done.advice("session wait") + " --human")).exits(0).shows("Totals     ✗  ✗");
    assert_eq!(user.read("outputs/report.csv"), "late");
    assert!(!user.path("outputs/in.csv").exists());
}

#[test]
fn a_criterion_is_one_row_however_it_is_worded() {
    let fake = Fake::claude(&["needs_revision", "hang", "satisfied"]);
    fake.world().explanation =
        "Not fully met:\n\n- Amount right, tax included (not met): off".into();
    let user = User::of(&fake);
    user.vetta(&format!("session create {}", user.task)).exits(0);
    fake.world().sessions[0].explanation =
        "- Order named (met): yes\n- Amount right (met): yes".into();
    fake.resume(0);

    let rounds = &user.vetta("session wait ses_0").exits(0).json()["gate"]["iterations"];
    for (round, met) in [(0, false), (1, true)] {
        assert_eq!(
            rounds[round]["criteria"],
            json!([{"criterion": "Order named", "met": true}, {"criterion": "Amount right", "met": met}])
        );
    }
    user.vetta("session wait ses_0 --human").shows("Order named   ✓  ✓\nAmount right  ✗  ✓\n\n");
}

#[test]
fn a_lost_reply_starts_paid_work_once() {
    let fake = Fake::claude(&["satisfied"]);
    fake.lose_reply("POST /v1/sessions");
    fake.intercept("POST /v1/sessions/*/events", 1, |_, _| Reply::refusal(529, "overloaded_error"));
    fake.lose_reply("POST /v1/sessions/*/events");
    User::of(&fake).run("").exits(0);
    assert_eq!((outcomes_sent(&fake).len(), fake.seen("POST /v1/sessions").len()), (1, 1));
}

#[test]
fn a_spend_limit_is_final() {
    let fake = Fake::claude(&[]);
    let body = json!({
        "error": {"type": "rate_limit_error", "message": "no", "details": {"error_code": "enforced_spend_limit_reached"}},
    });
    fake.intercept_all("POST /v1/sessions", move |_, _| Reply::raw(429, "", body.to_string()));
    User::of(&fake).run("").exits(1).says("spend limit");
    assert_eq!(fake.requests().len(), 1);
}

#[test]
fn outcomes_chain_and_pauses_clear() {
    let fake = Fake::claude(&["stop:requires_action", "satisfied", "failed", "ungraded"]);
    let user = User::of(&fake);
    user.vetta(&user.run("").exits(4).advice("session confirm")).exits(0);
    assert!(
        fake.log(0)
            .iter()
            .any(|event| event["tool_use_id"] == "sevt_tool" && event["result"] == "allow")
    );
    user.vetta("session wait ses_0").exits(0);
    user.vetta("session outcome set ses_0 --description Stricter --rubric-file file_01").exits(0);
    assert_eq!(outcomes_sent(&fake)[1]["rubric"], json!({"type": "file", "file_id": "file_01"}));
    user.vetta("session wait ses_0").exits(21);
    user.vetta("session send ses_0 -m More --wait").exits(22);
    user.vetta("session budget ses_0 --usd 3").exits(0);
    assert_eq!(
        fake.seen("POST /v1/sessions/*")[0].json()["budget"]["max_list_cost"]["amount"],
        "300"
    );
}

#[test]
fn what_claude_lacks_is_refused_with_what_to_use() {
    let fake = Fake::claude(&[]);
    let user = User::of(&fake);
    let lines = [
        ("run --agent a -m Go --rubric r", "--environment"),
        ("run --agent a --environment e --rubric r", "--description"),
        ("run --agent a --environment e -m Go --outcome name", "--rubric"),
        ("outcome list", "--rubric"),
        ("session cancel ses_0", "session interrupt"),
        ("session answer ses_0 --answer a=b", "session send"),
        ("session events ses_0 --after-seq 1", "--after-seq"),
        ("session list --stop-reason error", "--status"),
        ("agent update a --name b", "--system-file"),
        ("agent create --name a --model m --gradable", "leave it out"),
        ("whoami", "ANTHROPIC_API_KEY"),
    ];
    for (line, instead) in lines {
        user.vetta(line).exits(2).says(instead);
    }
    for (flags, cause) in [
        ("--budget-usd 0.005", "whole cents"),
        ("--mount absent.csv", "absent.csv"),
        ("--window loose", "--window"),
    ] {
        user.run(flags).exits(2).says(cause);
    }
    user.with("ANTHROPIC_API_KEY", "")
        .with("NAIVE_API_KEY", KEY)
        .run("")
        .exits(2)
        .says("ANTHROPIC_API_KEY");
    assert!(fake.requests().is_empty());
}

#[test]
fn the_stream_is_open_before_the_work_starts_so_a_lagging_list_does_no_harm() {
    let fake = Fake::claude(&["needs_revision", "satisfied"]);
    fake.intercept("GET /v1/sessions/*/events", 1, |_, _| Reply::json(json!({"data": []})));
    User::of(&fake).run("").exits(0);
    assert!(fake.requests()[1].is("GET /v1/sessions/*/events/stream"));
}

#[test]
fn sessions_are_listed_by_deployment_and_a_budget_may_be_lowered() {
    let fake = Fake::claude(&["satisfied"]);
    let user = User::of(&fake);
    user.vetta("session list --deployment-id depl_1").exits(0);
    assert_eq!(fake.seen("GET /v1/sessions")[0].query["deployment_id"], "depl_1");

    user.run("--budget-usd 2").exits(0);
    user.vetta("session budget ses_0 --usd 1").exits(0);
    fake.intercept("POST /v1/sessions/*", 1, |_, _| Reply::refusal(400, "budget_not_raised"));
    user.vetta("session budget ses_0 --usd 0.01").exits(1).says("above what is spent");
}

#[test]
fn an_interrupt_is_not_called_a_stop_while_a_workflow_run_is_open() {
    let created = r#"event:{"type": "workflow_run.created", "workflow_run_id": "w1"}"#;
    let ended = r#"event:{"type": "workflow_run.status_ended", "workflow_run_id": "w1"}"#;
    for (script, is_open) in [([created, "ungraded"], true), ([created, ended], false)] {
        let user = User::of(&Fake::claude(&script));
        let done = user.run("--timeout 3s").exits(124);
        assert_eq!(done.err.contains("stopped ses_0"), !is_open, "{}", done.err);
        for err in [done.err, user.vetta("session interrupt ses_0").exits(0).err] {
            assert_eq!(err.contains("--message 'Stop all workflow runs.'"), is_open, "{err}");
        }
    }
}

#[test]
fn a_call_that_awaits_approval_is_shown_whole() {
    let call = r#"event:{"id": "sevt_tool", "type": "agent.tool_use", "name": "bash",
        "input": {"command": "ls"}, "evaluated_permission": "ask"}"#;
    let user = User::of(&Fake::claude(&[call, "stop:requires_action"]));
    user.run("").exits(4).says(r#"bash {"command":"ls"}"#);
    user.vetta("session get ses_0 --human").shows(r#"bash {"command":"ls"}"#);
}

#[test]
fn a_custom_tool_is_not_taken_for_an_approval() {
    let call = r#"event:{"id": "sevt_tool", "type": "agent.custom_tool_use", "name": "crm",
        "input": {"order": 7}, "evaluated_permission": "ask"}"#;
    let user = User::of(&Fake::claude(&[call, "stop:requires_action", "stop:requires_action"]));
    user.vetta(&user.run("").exits(4).advice("session confirm")).exits(0);
    let done = user.vetta("session wait ses_0").exits(4).says(r#"crm {"order":7}"#);
    assert!(!done.says("must send its result").err.contains("session confirm"));
}

#[test]
fn a_sessions_error_is_shown_at_once_and_explains_a_run_with_no_pass() {
    let refused = r#"event:{"type": "session.error", "error": {"message": "Login refused", "mcp_server_name": "crm", "retry_status": {"type": "exhausted"}}}"#;
    let retried = r#"event:{"type": "session.error", "error": {"type": "model_overloaded_error", "retry_status": {"type": "retrying"}}}"#;
    for (ending, reason) in [
        ("satisfied", "satisfied after 1 round"),
        (
            "max_iterations_reached",
            "max_iterations_reached after 1 round; the service reported: Login refused (crm)",
        ),
        (
            "stop:retries_exhausted",
            "the session stopped with retries_exhausted: Login refused (crm)",
        ),
        (
            "stop:budget_reached",
            "the session stopped with budget_reached; the service reported: Login refused (crm)",
        ),
        (
            "stop:refusal",
            "the session stopped with refusal; the service reported: Login refused (crm)",
        ),
    ] {
        let done = User::of(&Fake::claude(&[retried, refused, ending])).run("");
        let done = done
            .says("retrying after: model overloaded error")
            .says("warning: the service reported: Login");
        assert_eq!(done.json()["gate"]["reason"], reason);
    }

    let user = User::of(&Fake::claude(&[refused, "failed", "ungraded"]));
    user.run("").exits(21);
    let later = user.vetta("session send ses_0 -m Again --wait").exits(22).json();
    assert!(!later["gate"]["reason"].to_string().contains("crm"));
}

#[test]
fn usage_is_in_words() {
    let fake = Fake::claude(&["satisfied"]);
    let user = User::of(&fake);
    user.run("").exits(0);
    fake.world().sessions[0].object["usage"] = json!({
        "input_tokens": 12, "output_tokens": 3, "cache_read_input_tokens": 0,
        "cache_creation": {"ephemeral_5m_input_tokens": 4, "ephemeral_1h_input_tokens": 1},
        "list_cost": {"amount": "4", "currency": "USD"},
    });
    user.vetta("session usage ses_0 --human")
        .shows("cost    $0.04\ntokens  12 in, 3 out, 5 written to the cache\n");
}

#[test]
fn a_download_waits_for_a_first_output_and_warns_if_none_comes() {
    let (late, empty) = (Fake::claude(&["satisfied"]), Fake::claude(&["satisfied"]));
    late.world().add_file("report.csv", b"late");
    late.intercept("GET /v1/files", 9, |_, _| Reply::json(json!({"data": []})));
    let users = [User::of(&late), User::of(&empty)];
    let [with_file, without] =
        users.each_ref().map(|user| user.start_run("--download out --quiet"));
    assert_eq!(with_file.finish().exits(0).err, "");
    assert_eq!(users[0].read("out/report.csv"), "late");
    without.finish().exits(0).says("warning: no output file is listed");
}

#[test]
fn an_ending_is_read_however_claude_reports_it() {
    let refused = r#"event:{"type": "session.status_idle", "stop_reason": {"type": "end_turn"}, "stop_details": {"type": "refusal"}}"#;
    User::of(&Fake::claude(&[refused])).run("").exits(7).says("refusal");

    let fake = Fake::claude(&[
        r#"event:{"type": "session.thread_status_running", "session_thread_id": "main"}"#,
        r#"event:{"type": "session.thread_status_idle", "session_thread_id": "main", "stop_reason": {"type": "budget_reached"}}"#,
        r#"event:{"type": "session.thread_status_idle", "session_thread_id": "other", "stop_reason": {"type": "end_turn"}}"#,
    ]);
    let user = User::of(&fake);
    let running = user.start_run("");
    until(|| {
        fake.world()
            .sessions
            .first()
            .is_some_and(|session| session.script.is_empty() && !session.log.is_empty())
    });
    fake.world().sessions[0].object["status"] = json!("idle");
    running.finish().exits(5);
}

#[test]
fn a_grade_with_no_start_can_fail_a_run_but_not_pass_it() {
    for (result, code) in [("failed", 21), ("satisfied", 22)] {
        let fake = Fake::claude(&[result]);
        let user = User::of(&fake);
        user.run("");
        fake.world().sessions[0]
            .log
            .retain(|event| event["type"] != "span.outcome_evaluation_start");
        user.vetta("session wait ses_0").exits(code);
    }
}

#[test]
fn a_clone_url_and_a_commits_message_are_sent_as_claude_takes_them() {
    let fake = Fake::claude(&["satisfied"]);
    User::of(&fake)
        .run("--repo https://github.com/acme/shop.git --title 'Fix it\n\nFor\u{200B} good'")
        .exits(0);
    let asked = fake.seen("POST /v1/sessions")[0].json();
    assert_eq!(
        [&asked["resources"][0]["url"], &asked["title"]],
        ["https://github.com/acme/shop", "Fix it For good"]
    );
}
