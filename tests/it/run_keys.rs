//! Each command runs as another user, with an empty home, as a CI job that is run again does.

use serde_json::json;

use crate::{
    suite::{RUN, scripted, suite},
    support::*,
};

const KEYED: &str = "--run-key job-41";
const SERVICES: [fn(&[&'static str]) -> Fake; 2] = [Fake::vetta, Fake::claude];

fn sessions(fake: &Fake) -> usize {
    fake.world().sessions.len()
}

fn from_now_on(fake: &Fake, step: &'static str) {
    fake.world().script = Box::new(move |_| vec![step]);
}

fn has_begun(fake: &Fake) -> bool {
    fake.world().sessions.last().is_some_and(|session| !session.log.is_empty())
}

#[test]
fn one_key_makes_one_version_of_each_prompt() {
    let fake = Fake::vetta(&["satisfied"]);
    let update =
        |flags: &str| User::of(&fake).vetta(&format!("agent update agt_1 {flags}")).exits(0);
    assert_eq!(update("--system Old --run-key 7").json()["current_version"], 2);
    assert_eq!(update("--system New --run-key 7").json()["current_version"], 3);
    assert_eq!(update("--system Old --run-key 7").says("reused").json()["current_version"], 2);
    assert_eq!(update("--system Old --run-key 8").json()["current_version"], 4);
    User::of(&fake).vetta("agent update agt_1 --system Old --run-key ' '").exits(2).says("blank");
}

#[test]
fn a_failure_is_reported_again_and_other_work_is_not() {
    for service in SERVICES {
        let fake = service(&["max_iterations_reached"]);
        let first = User::of(&fake).run(KEYED).exits(20).json();
        from_now_on(&fake, "satisfied");
        let second = User::of(&fake).run(KEYED).exits(20).says("reused by the run key").json();
        assert_eq!((&second["gate"], sessions(&fake)), (&first["gate"], 1));
        User::of(&fake).run("--run-key job-42").exits(0);
        User::of(&fake).run(&format!("{KEYED} --budget-usd 2")).exits(0);
        fake.world().agent[if fake.is_claude { "version" } else { "current_version" }] = json!(9);
        User::of(&fake).run(KEYED).exits(0);
        assert_eq!(sessions(&fake), 4);
        for Request { query, headers, body, .. } in fake.requests() {
            assert!(
                !format!("{query:?}{headers:?}{}", String::from_utf8_lossy(&body))
                    .contains("job-4")
            );
        }
    }
}

#[test]
fn a_stop_stays_if_it_is_the_agents_or_someone_can_clear_it() {
    for (fake, code) in [
        (Fake::vetta(&["stop:max_iterations"]), 8),
        (Fake::vetta(&["limit:budget.cap_micro_usd"]), 5),
        (Fake::claude(&["stop:requires_action"]), 4),
        (Fake::claude(&["stop:refusal"]), 7),
    ] {
        (0..2).for_each(|_| drop(User::of(&fake).run(KEYED).exits(code)));
        assert_eq!(sessions(&fake), 1, "{code}");
    }
}

#[test]
fn a_killed_command_is_rejoined_and_a_cancelled_one_replaced_once() {
    for service in SERVICES {
        let (fake, user) = (service(&["hang"]), User::of);
        let (first, second) = (user(&fake), user(&fake));
        let killed = first.start_run(KEYED);
        until(|| has_begun(&fake));
        drop(killed);
        second.run(&format!("{KEYED} --timeout 2s")).exits(124).says("rejoined by the run key");
        assert_eq!(sessions(&fake), 1);
        from_now_on(&fake, "satisfied");
        for _ in 0..2 {
            let done = user(&fake).run(KEYED).exits(0).says("another takes its place");
            assert_eq!((&done.json()["id"], sessions(&fake)), (&json!("ses_1"), 2));
        }
    }
}

#[test]
fn one_command_does_not_replace_its_own_session() {
    let fake = Fake::vetta(&["stop:interrupted"]);
    User::of(&fake).run(KEYED).exits(6);
    assert_eq!(sessions(&fake), 1);
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
fn a_signal_does_not_cancel_a_failure_that_is_being_read_again() {
    let fake = Fake::vetta(&["stop:max_iterations"]);
    User::of(&fake).run(KEYED).exits(8);
    let (user, streams) = (User::of(&fake), || fake.seen("GET /v1/sessions/*/stream").len());
    fake.intercept("GET /v1/sessions/*/stream", 1, |_, _| {
        Reply::stream(|wire| {
            loop {
                wire.write_all(b": ping\n\n")?;
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
        })
    });
    let (before, running) = (streams(), user.start_run(KEYED));
    until(|| streams() > before);
    running.signal(Signal::Terminate).finish().exits(143);
    User::of(&fake).run(KEYED).exits(8);
    assert!(fake.seen("POST /v1/sessions/*/cancel").is_empty());
}

#[test]
fn on_claude_an_unused_twin_is_passed_over_and_a_failed_listing_pays_nothing() {
    let fake = Fake::claude(&["failed"]);
    User::of(&fake).run(KEYED).exits(21);
    let mut twin = fake.world().sessions[0].object.clone();
    twin["outcome_evaluations"] = json!([]);
    fake.world().add_session(twin);
    assert_eq!(User::of(&fake).run(KEYED).exits(21).json()["id"], "ses_0");
    assert_eq!(fake.seen("GET /v1/sessions")[0].query["include_archived"], "true");

    fake.intercept("GET /v1/sessions", 1, |_, _| Reply::refusal(403, "permission_error"));
    User::of(&fake).run(KEYED).exits(1).says("none was started");
    assert_eq!(fake.seen("POST /v1/sessions/*/events").len(), 1);
}

#[test]
fn a_key_that_could_find_nothing_is_refused() {
    let fake = Fake::claude(&["satisfied"]);
    let user = User::of(&fake);
    user.run("--run-key ''").exits(2).says("blank");
    user.run(&format!("{KEYED} --metadata vetta_key=x")).exits(2).says("vetta_key");
    user.vetta(&format!("run --local --agent-cmd cat -m Hi {KEYED}")).exits(2).says("--local");
    assert!(fake.requests().is_empty());
}

#[test]
fn a_suite_goes_on_from_another_machine() {
    for service in SERVICES {
        let fake = scripted(service(&[]));
        let settings =
            format!("repeat = 3\n{}", if fake.is_claude { "environment = 'env_1'" } else { "" });
        let user = || suite(&fake, &settings, &["pfp", "npppp", "hpp"]);
        let (first, line) = (user(), format!("{RUN} {KEYED}"));
        let killed = first.start(&format!("{line} --concurrency 1"));
        until(|| sessions(&fake) == 3 && has_begun(&fake));
        drop(killed);
        fake.resume(2);
        let listings = fake.seen("GET /v1/sessions").len();
        let second =
            user().vetta(&line).exits(20).says("2 finished and reused, 0 rejoined, 1 with no");
        assert_eq!(fake.seen("GET /v1/sessions").len() - listings, usize::from(fake.is_claude));
        let third = user().vetta(&line).exits(20).json();
        assert_eq!((&third["totals"], sessions(&fake)), (&second.json()["totals"], 10));
        assert_eq!([&third["totals"]["passed"], &third["totals"]["failed"]], [8, 1]);
    }
}

#[test]
fn a_changed_dependency_is_other_work() {
    let fake = Fake::vetta(&["satisfied"]);
    for (prompt, paid) in [("a", 1), ("a", 1), ("b", 2)] {
        let user = suite(&fake, "", &["p"]);
        user.write("prompts/one.md", prompt);
        user.vetta(&format!("{RUN} {KEYED} --depends-on prompts")).exits(0);
        assert_eq!(sessions(&fake), paid);
    }
}

#[test]
fn beside_a_journal_the_key_decides_and_each_session_is_charged_once() {
    let fake = scripted(Fake::vetta(&[]));
    let (user, line) = (suite(&fake, "", &["nnp"]), format!("{RUN} {KEYED} --journal j.jsonl"));
    for (code, paid) in [(22, 1), (22, 2), (0, 3), (0, 3)] {
        let report = user.vetta(&line).exits(code).json();
        assert_eq!(
            (sessions(&fake), &report["totals"]["cost_micro_usd"]),
            (paid, &json!(paid * 40_000))
        );
    }
    user.vetta(&format!("{RUN} {KEYED}")).exits(0);
    assert_eq!(sessions(&fake), 3);
}

#[test]
fn a_cap_counts_what_the_key_has_spent_before_anything_new_starts() {
    for service in SERVICES {
        let fake = service(&["satisfied"]);
        let mut endings = ["interrupted"].into_iter().chain(std::iter::repeat("satisfied"));
        fake.world().script = Box::new(move |_| vec![endings.next().unwrap()]);
        let settings = format!(
            "repeat = 9\nbudget_usd = '0.04'\n{}",
            if fake.is_claude { "environment = 'env_1'" } else { "" }
        );
        for _ in 0..2 {
            let line = format!("{RUN} {KEYED} --max-cost-usd 0.16 --concurrency 1");
            let report = suite(&fake, &settings, &["a"]).vetta(&line).exits(22).json();
            assert_eq!((sessions(&fake), &report["totals"]["passed"]), (4, &json!(3)));
        }
    }
}

#[test]
fn a_journal_that_holds_an_unused_twin_does_not_begin_it() {
    let fake = Fake::claude(&["failed"]);
    let (user, line) = (suite(&fake, "environment = 'env_1'", &["a"]), format!("{RUN} {KEYED}"));
    fake.intercept("POST /v1/sessions/*/events", 1, |_, _| Reply::refusal(403, "permission_error"));
    user.vetta(&format!("{line} --journal j.jsonl")).exits(22);
    // Another machine misses that session, and does the work in one of its own.
    fake.intercept("GET /v1/sessions", 1, |_, _| Reply::json(json!({"data": []})));
    user.vetta(&line).exits(20);
    user.vetta(&format!("{line} --journal j.jsonl")).exits(20);
    assert!(fake.log(0).is_empty());
}

#[test]
fn a_lost_reply_makes_no_second_version_and_the_agent_keeps_its_metadata() {
    let fake = Fake::vetta(&[]);
    fake.world().agent["metadata"] = serde_json::json!({"team": "eu"});
    fake.lose_reply("PATCH /v1/agents/*");
    for flags in ["--system Old --run-key 7", "--system New", "--system Old --run-key 7"] {
        let agent = User::of(&fake).vetta(&format!("agent update agt_1 {flags}")).exits(0).json();
        let (version, system) = if flags.contains("Old") { (2, "Old") } else { (3, "New") };
        assert!(agent["current_version"] == version && agent["system"] == system, "{agent}");
        assert_eq!(agent["metadata"]["team"], "eu");
    }
    assert_eq!(fake.world().versions.len(), 2);
}

#[test]
fn a_run_keys_listing_is_not_bound_by_the_size_of_its_rows() {
    let fake = Fake::claude(&["satisfied"]);
    let prompt = "p".repeat(28 << 20);
    fake.intercept("GET /v1/sessions", 10, move |request, _| {
        let page = format!("{}1", request.query.get("page").map_or("", String::as_str));
        let body = format!(r#"{{"data": [{{"id": "ses_9", "agent": {{"system": "{prompt}"}}}}], "next_page": "{page}"}}"#);
        Reply::raw(200, "content-type: application/json\r\n", body)
    });
    fake.intercept("GET /v1/sessions", 1, |_, _| Reply::json(serde_json::json!({"data": []})));
    User::of(&fake).run("--run-key 7").exits(0);
}
