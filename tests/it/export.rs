//! `session export`

use serde_json::json;

use crate::{stats::providers, support::*};

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn failures_become_a_suite_and_known_answers() {
    for fake in providers() {
        let user = User::of(&fake);
        fake.served(1, "pfsu", json!({}));
        fake.served(1, "f", json!({"metadata": {"vetta_suite": "s"}}));
        let done = user
            .vetta("session export --since 1d --verdict failed")
            .exits(0)
            .says("left out 1 trial");
        let mut graded = json!({"name": "ses_1", "message": "Task ses_1", "rubric": RUBRIC, "max_iterations": 2, "answer": "The answer."});
        if !fake.is_claude {
            (graded["description"], graded["answer"]) =
                (json!("Done."), json!("The amount is right."));
        }
        let [stopped, failed] = &done.lines()[..] else { panic!("{}", done.out) };
        assert_eq!((failed, &stopped["answer"]), (&graded, &json!("")));

        user.write("s.toml", "cases_file = 'cases.jsonl'");
        user.write("cases.jsonl", &done.out);
        user.vetta(&format!(
            "suite run s.toml --agent agt_1 {}",
            if fake.is_claude { "--environment env_1" } else { "" }
        ))
        .exits(0);
        let again = user
            .vetta("session export --metadata vetta_case=ses_1 --include-trials")
            .exits(0)
            .lines();
        assert_eq!(
            (&again[0]["message"], &again[0]["rubric"]),
            (&graded["message"], &graded["rubric"])
        );

        user.write("cases.jsonl", done.out.replace(r#"{"name""#, r#"{"expect": "fail", "name""#));
        user.with("VETTA_PROVIDER", "")
            .vetta(
                r#"suite calibrate s.toml --local --grader-cmd 'echo "{\"result\": \"failed\"}"'"#,
            )
            .exits(0);
    }
}

#[test]
fn what_is_no_case_is_left_out_and_counted() {
    for fake in providers() {
        let user = User::of(&fake);
        fake.served(1, "rpu", json!({}));
        fake.world().sessions[1].script = ["failed"].into();
        user.vetta("session send ses_1 -m More").exits(0);
        for chosen in ["ses_0 ses_1 ses_2 --session ses_0", "--agent agt_1"] {
            let done =
                user.vetta(&format!("session export {chosen}")).exits(0).says("exported 1 case");
            let done =
                done.says("1 session with no outcome").says("1 session with more than one message");
            assert_eq!(done.json()["name"], "ses_0");
        }
    }
}

#[test]
fn a_message_that_comes_just_before_claudes_outcome_belongs_to_its_task() {
    let fake = Fake::claude(&[]);
    fake.served(1, "p", json!({}));
    let material = json!({"id": "sevt_m", "type": "user.message", "content": "Order 7", "processed_at": "2026-01-02T03:04:04Z"});
    fake.world().sessions[0].log.insert(0, material);
    let case = User::of(&fake).vetta("session export ses_0").exits(0).json();
    assert_eq!([&case["message"], &case["description"]], ["Order 7", "Task ses_0"]);
}

#[test]
fn an_uploaded_rubric_goes_inline_and_text_comes_back_as_it_was() {
    const TASK: &str = "Fill in {{name}} and \\{{x}}\n##[error] \"é\"";
    let fake = Fake::vetta(&["satisfied"]);
    fake.served(1, "pp", json!({}));
    let file = fake.world().add_file("rubric.md", b"\xEF\xBB\xBF- Has {{name}}\r\n");
    fake.world().outcomes[0] =
        json!({"id": "ocm_0", "description": "Done.", "rubric_file": file["id"]});
    fake.world().sessions[0].log[0]["data"]["content"] = json!(TASK);
    let user = User::of(&fake);
    let cases = user.vetta("session export ses_0 ses_1").exits(0).out;
    assert!(!cases.contains("##[") && fake.seen("GET /v1/outcomes/*").len() == 1);
    user.write("cases.jsonl", cases);
    user.write("s.toml", "cases_file = 'cases.jsonl'");
    user.vetta("suite run s.toml --agent agt_1 --case ses_0").exits(0);
    assert_eq!(fake.seen("POST /v1/sessions")[0].json()["message"], TASK);
    assert_eq!(fake.seen("POST /v1/outcomes")[0].json()["rubric"], "- Has {{name}}\n");
}

#[test]
fn a_session_that_cannot_be_read_is_an_error_if_named_and_else_a_warning() {
    let fake = Fake::vetta(&[]);
    fake.served(1, "ff", json!({}));
    fake.intercept_all("GET /v1/sessions/ses_0/events", |_, _| Reply::refusal(403, "forbidden"));
    let user = User::of(&fake);
    user.vetta("session export ses_0").exits(1).says("ses_0: forbidden");
    let done =
        user.vetta("session export --verdict failed").exits(0).says("1 session could not be read");
    assert_eq!(done.json()["name"], "ses_1");
    user.vetta("session export --verdict failed --agent-version 1 --metadata a=b")
        .exits(0)
        .says("exported 0");
    fake.intercept_all("GET /v1/outcomes/*", |_, _| Reply::refusal(403, "forbidden"));
    user.vetta("session export --verdict failed").exits(1).says("2 sessions could not be read");
    user.vetta("session export").exits(2).says("--since");
    user.vetta("session export ses_1 --since 1d").exits(2).says("both");
}
