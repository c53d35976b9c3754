//! Which missing verdicts an A/B test replaces.

use serde_json::json;

use crate::{ab::*, suite::suite, support::*};

const ON_CLAUDE: &str = "--environment env_1 --baseline-system-file old.md --system-file new.md";

fn on_both(old: &'static str, new: &'static str) -> [(Fake, User, &'static str); 2] {
    [(Fake::vetta(&[]), VERSIONS), (Fake::claude(&[]), ON_CLAUDE)].map(|(fake, flags)| {
        let user = suite(&fake, "", &["a"]);
        user.write("old.md", "Old");
        user.write("new.md", "New");
        (two_agents(fake, old, new), user, flags)
    })
}

/// For commands that mostly wait.
fn each_at_once<const N: usize>(flags: [&str; N], test: impl Fn(&str) + Sync) {
    std::thread::scope(|scope| drop(flags.map(|flags| scope.spawn(|| test(flags)))));
}

#[test]
fn a_trial_that_the_agent_began_is_never_replaced() {
    each_at_once(
        ["--run-key 7", "--journal j --retry-no-verdict", "--journal j --run-key 7"],
        |again| {
            for (fake, user, flags) in on_both("p", "pn") {
                let line = format!("{AB} {flags} --max-trials 16 {again}");
                user.vetta(&line).exits(22);
                let fake = two_agents(fake, "p", "p");
                let report = user.vetta(&line).exits(22).json();
                assert_eq!(
                    (&report["trials"]["new"]["no_verdict"], sessions(&fake)),
                    (&json!(4), 16),
                    "{line}"
                );
            }
        },
    );
}

#[test]
fn a_session_that_never_began_is_tried_twice_more_and_then_by_the_next_command() {
    each_at_once(["--run-key 7", "--journal j --retry-no-verdict"], |again| {
        for unstarted in ["u", "q"] {
            let (fake, user) = on_vetta("p", unstarted);
            let line = format!("{AB} {VERSIONS} --max-trials 2 --timeout 2s {again}");
            let report = user.vetta(&line).exits(22).json();
            assert_eq!(
                (&report["trials"]["new"]["no_verdict"], sessions(&fake)),
                (&json!(1), 4),
                "{line}"
            );
            assert_eq!(report["cost_micro_usd"], 40_000);

            let fake = two_agents(fake, "p", "p");
            let report = user.vetta(&line).exits(22).json();
            assert_eq!(
                (&report["trials"]["new"]["passed"], sessions(&fake)),
                (&json!(1), 5),
                "{line}"
            );
            assert_eq!(report["replaced"], json!({"old": 0, "new": 3}));
        }
    });
}

#[test]
fn sessions_that_never_began_do_not_hold_up_a_green() {
    let (fake, user) = on_vetta("pppu", "uppp");
    let line = format!("{AB} {VERSIONS} --max-trials 76 --concurrency 1 --run-key 7");
    let (first, paid) = (user.vetta(&line).exits(0).json(), sessions(&fake));
    assert_eq!((&first["sessions"], paid), (&json!(101), 101));
    assert_eq!(
        (user.vetta(&line).exits(0).json()["evidence"].take(), sessions(&fake)),
        (first["evidence"].clone(), paid)
    );
}

#[test]
fn a_refused_start_is_tried_again_under_its_key() {
    let (fake, user) = on_vetta("p", "p");
    fake.intercept("POST /v1/sessions", 2, |_, _| Reply::refusal(409, "no_capacity"));
    let line = format!("{AB} {VERSIONS} --max-trials 2 --concurrency 1 --run-key 7");
    for _ in 0..2 {
        let report = user.vetta(&line).exits(22).json();
        assert_eq!((&report["trials"]["old"]["passed"], sessions(&fake)), (&json!(1), 2));
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
fn what_a_signal_stopped_is_replaced() {
    for again in ["--run-key 7", "--run-key 7 --timeout 1h", "--journal j"] {
        for (fake, user, flags) in on_both("h", "h") {
            let line = format!("{AB} {flags} --max-trials 2 {again}");
            let running = user.start(&line);
            until(|| {
                fake.world().sessions.iter().filter(|one| one.object["status"] == "running").count()
                    == 2
            });
            running.signal(Signal::Terminate).finish().exits(143);
            let _fake = two_agents(fake, "p", "p");
            assert_eq!(
                user.vetta(&line).exits(22).json()["replaced"],
                json!({"old": 1, "new": 1}),
                "{line}"
            );
        }
    }
}

#[test]
fn what_a_timeout_stopped_is_not() {
    let (fake, user) = on_vetta("p", "p");
    fake.world().by_agent = Some(Box::new(|_| vec!["ungraded"]));
    let line = format!("{AB} {VERSIONS} --max-trials 2 --timeout 1s --run-key 7");
    user.vetta(&line).exits(22);
    for session in &mut fake.world().sessions {
        assert_eq!(session.object["status"], "cancelled");
        session.log.last_mut().unwrap()["created_at"] = json!("2026-01-02T03:04:06Z");
    }
    user.vetta(&line).exits(22);
    assert_eq!(sessions(&fake), 2);
}
