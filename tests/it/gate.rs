use serde_json::json;

use crate::support::*;

#[test]
fn every_ending_has_its_exit_code() {
    let endings = [
        ("satisfied", 0),
        ("max_iterations_reached", 20),
        ("failed", 21),
        ("interrupted", 22),
        ("ungraded", 22),
        ("a_result_of_the_future", 22),
        ("stop:awaiting_input", 3),
        ("stop:awaiting_approval", 4),
        ("stop:budget_paused", 5),
        ("stop:interrupted", 6),
        ("stop:error", 7),
        ("stop:max_iterations", 8),
        ("stop:context_exhausted", 9),
        ("stop:awaiting_answer", 11),
        ("stop:a_reason_of_the_future", 22),
    ];
    for (ending, code) in endings {
        let gate =
            &User::of(&Fake::vetta(&["needs_revision", ending])).run("").exits(code).json()["gate"];
        assert_eq!(
            (&gate["passed"], &gate["exit_code"]),
            (&json!(code == 0), &json!(code)),
            "{ending}"
        );
        assert_eq!(gate["result"].is_string(), [0, 20, 21].contains(&code), "{ending}");
    }
}

#[test]
fn a_run_reports_its_rounds_answer_and_cost_in_three_requests() {
    let fake = Fake::vetta(&["needs_revision", "satisfied"]);
    let done = User::of(&fake).run("--budget-usd 1 --timeout 10m").exits(0);
    let gate = &done.json()["gate"];
    assert_eq!(
        [&gate["answer"], &gate["cost_micro_usd"]],
        [&json!("The amount is right."), &json!(80_000)]
    );
    assert_eq!(
        [&gate["iterations"][0]["result"], &gate["iterations"][1]["result"]],
        ["needs_revision", "satisfied"]
    );
    assert_eq!(done.err.lines().next().unwrap(), "session ses_0 (budget $1.00, timeout 10m)");
    assert_eq!(done.err.lines().last().unwrap(), "satisfied after 2 rounds (exit 0: success)");
    assert_eq!(
        fake.requests().iter().filter(|request| request.route.contains("/v1/sessions")).count(),
        3
    );

    let shown = User::of(&fake).run("--human --quiet").exits(0).shows("Amount right  ✗  ✓");
    assert_eq!(shown.err, "");
}

#[test]
fn an_earlier_verdict_does_not_count() {
    let fake = Fake::vetta(&["satisfied", "failed", "ungraded"]);
    let user = User::of(&fake);
    user.run("").exits(0);
    user.vetta("session wait ses_0").exits(0);
    user.vetta("session outcome set ses_0 --rubric '- Stricter'").exits(0);
    user.vetta("session wait ses_0").exits(22).says("not graded");
    user.vetta("session send ses_0 -m Again --wait").exits(21);
    assert_eq!(
        user.vetta("session send ses_0 -m More --wait").exits(22).json()["gate"]["iterations"],
        json!([])
    );
}

#[test]
fn a_pass_waits_for_a_read_that_agrees() {
    let fake = Fake::vetta(&["satisfied"]);
    let stale = json!({
        "id": "ses_0",
        "status": "running",
        "last_seq": 2,
        "outcome_evaluations": [{"outcome_id": "ocm_0", "result": "pending"}],
    });
    fake.intercept("GET /v1/sessions/*", 2, move |_, _| Reply::json(stale.clone()));
    User::of(&fake).run("").exits(0);
    assert_eq!(fake.seen("GET /v1/sessions/*").len(), 3);
}

#[test]
fn a_session_that_fails_with_no_event_is_found_by_a_read() {
    let fake = Fake::vetta(&["hang"]);
    let running = User::of(&fake);
    let running = running.start_run("--stall-timeout 300ms --max-retries 20");
    until(|| fake.seen("GET /v1/sessions/*/stream").len() > 1);
    fake.world().sessions[0].object["status"] = json!("failed");
    running.finish().exits(7);
}

#[test]
fn a_session_with_no_outcome_is_never_a_pass() {
    let fake = Fake::vetta(&["ungraded", "ungraded"]);
    let user = User::of(&fake);
    assert_eq!(
        user.vetta("run --agent agt_1 -m Hello --quiet").exits(0).says("nothing was graded").json()
            ["gate"]["passed"],
        false
    );
    user.vetta("session wait ses_0").exits(22).says("no outcome");
    user.vetta("session send ses_0 -m Again --wait --junit r.xml").exits(2);
    assert!(fake.seen("POST /v1/sessions/*/messages").is_empty());
    user.vetta("session send ses_0 -m Again --wait").exits(0);
}

#[test]
fn a_cost_that_cannot_be_read_is_null_and_the_verdict_stands() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = User::of(&fake);
    user.run("").exits(0);
    fake.world().sessions[0].object["consumed_micro_usd"] = json!({"amount": "much"});
    assert_eq!(
        user.vetta("session wait ses_0").exits(0).json()["gate"]["cost_micro_usd"],
        json!(null)
    );
}

#[test]
fn an_unset_variable_cannot_turn_the_rubric_into_the_message() {
    let fake = Fake::vetta(&["failed"]);
    User::of(&fake).vetta("run --agent agt_1 --message --outcome=refund").exits(2).says("a flag");
    assert!(fake.requests().is_empty());
}

#[test]
fn required_output_may_rest_on_the_agents_own_schema() {
    let fake = Fake::vetta(&["satisfied"]);
    User::of(&fake).run("--require-output").exits(0);
    assert_eq!(fake.seen("POST /v1/sessions")[0].json()["structured_output_required"], true);
    User::of(&Fake::claude(&[])).run("--require-output").exits(2).says("--require-output");
    User::alone().run("--require-output --local --model m").exits(2).says("--require-output");
}

#[test]
fn the_answer_is_the_structured_output_where_there_is_one() {
    for is_in_the_events in [true, false] {
        let fake = Fake::vetta(&["satisfied"]);
        let user = User::of(&fake);
        assert_eq!(user.run("").json()["gate"]["answer"], "The amount is right.");
        {
            let Session { log, object, .. } = &mut fake.world().sessions[0];
            let holder =
                if is_in_the_events { &mut log.last_mut().unwrap()["data"] } else { object };
            holder["structured_output"] = json!({"total": 20});
        }
        assert_eq!(user.vetta("session wait ses_0").json()["gate"]["answer"], r#"{"total":20}"#);
        user.vetta("session wait ses_0 --human").exits(0).shows("total");
    }
}
