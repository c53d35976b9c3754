//! Which endings count against the agent, and when a suite gives up.

use serde_json::json;

use crate::{
    suite::{scripted, suite},
    support::*,
};

const RUN: &str = "suite run evals/s.toml";

fn both() -> [(Fake, &'static str); 2] {
    [(scripted(Fake::vetta(&[])), ""), (scripted(Fake::claude(&[])), "environment = 'env_1'")]
}

#[test]
fn a_timeout_fails_only_an_agent_that_was_at_work() {
    for (fake, settings) in both() {
        let done = suite(&fake, settings, &["h", "q"]).vetta(&format!("{RUN} --timeout 2s"));
        let cases = &done.exits(20).says("still at work after 2s").json()["cases"];
        assert_eq!([&cases[0]["failed"], &cases[1]["no_verdict"]], [1, 1]);
    }
}

#[test]
fn a_run_key_tells_a_timeout_from_a_signal_by_the_sessions_times() {
    for (stopped_at, code, replaced) in
        [("2026-01-02T03:04:08Z", 20, 0), ("2026-01-02T03:04:06Z", 0, 1)]
    {
        for (fake, settings) in both() {
            let run = || {
                suite(&fake, settings, &["hp"]).vetta(&format!("{RUN} --timeout 2s --run-key k"))
            };
            run().exits(20);
            let is_the_stop = |event: &&mut serde_json::Value| {
                ["session.idle", "user.interrupt"].iter().any(|name| event["type"] == *name)
            };
            for event in fake.world().sessions[0].log.iter_mut().filter(is_the_stop) {
                (event["created_at"], event["processed_at"]) =
                    (json!(stopped_at), json!(stopped_at));
            }
            assert_eq!(run().exits(code).json()["totals"]["replaced"], replaced);
            assert_eq!(fake.world().sessions.len(), 1 + replaced);
        }
    }
}

#[test]
fn time_in_the_queue_is_not_the_agents() {
    let fake = Fake::vetta(&["hang", "satisfied"]);
    // The session is not there for a while, and the agent then needs most of the timeout.
    fake.intercept("POST /v1/sessions", 1, |_, usual| {
        std::thread::sleep(std::time::Duration::from_secs(3));
        usual()
    });
    let user = suite(&fake, "", &["a"]);
    let running = user.start(&format!("{RUN} --timeout 6s"));
    until(|| !fake.seen("GET /v1/sessions/*/stream").is_empty());
    std::thread::sleep(std::time::Duration::from_millis(3500));
    fake.resume(0);
    running.finish().exits(0);
}

#[test]
fn twenty_trials_in_a_row_with_no_verdict_stop_a_suite() {
    let fake = Fake::vetta(&["interrupted"]);
    let done = suite(&fake, "repeat = 60", &["a"]).vetta(&format!("{RUN} --concurrency 1"));
    let report = done.exits(22).json();
    assert_eq!((&report["totals"]["not_run"], fake.world().sessions.len()), (&json!(40), 20));
    assert!(report["warnings"][0].as_str().unwrap().contains("20 trials in a row"));
}

#[test]
fn a_pass_that_came_after_the_timeout_is_none_to_a_later_command() {
    let fake = scripted(Fake::vetta(&[]));
    let run = || {
        suite(&fake, "", &["h"]).vetta(&format!("{RUN} --timeout 2s --run-key k --leave-running"))
    };
    run().exits(20);
    let earlier = fake.log(0).len();
    fake.resume(0);
    for event in &mut fake.world().sessions[0].log[earlier..] {
        event["created_at"] = json!("2026-01-02T03:04:08Z");
    }
    run().exits(20).says("still at work after 2s");
    assert_eq!(fake.world().sessions.len(), 1);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_slow_grader_does_not_use_up_the_agents_time() {
    let user = User::alone();
    user.write("evals/s.toml", "rubric = '- Right'\n[[case]]\nname = 'a'\nmessage = 'Go'");
    user.write("agent.sh", "[ $VETTA_ITERATION = 0 ] || sleep 3.5; echo done");
    user.write("grader.sh", r#"[ $VETTA_ITERATION = 0 ] && sleep 3 && r=needs_revision; echo '{"result": "'${r:-satisfied}'"}'"#);
    user.vetta(&format!(
        "{RUN} --timeout 6s --local --agent-cmd 'sh agent.sh' --grader-cmd 'sh grader.sh'"
    ))
    .exits(0);
}
