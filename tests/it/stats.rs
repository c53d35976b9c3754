//! `session stats`, and the filters that it shares with `session list` and `inbox`.

use std::{
    fs,
    sync::Mutex,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::support::*;

const STATS: &str = "session stats --agent agt_1";

pub fn providers() -> [Fake; 2] {
    [Fake::vetta(&["satisfied"]), Fake::claude(&["satisfied"])]
}

fn counts(group: &Value) -> [u64; 5] {
    ["passed", "failed", "no_verdict", "open", "ungraded"].map(|key| group[key].as_u64().unwrap())
}

fn totals(user: &User, flags: &str) -> [u64; 5] {
    counts(&user.vetta(&format!("{STATS} {flags}")).exits(0).json()["totals"])
}

fn listed(user: &User, command: &str) -> Vec<Value> {
    user.vetta(command).exits(0).json()["data"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["id"].clone())
        .collect()
}

fn reads(fake: &Fake) -> usize {
    fake.seen("GET /v1/sessions/*").len() + fake.seen("GET /v1/sessions/*/*").len()
}

#[test]
fn every_ending_counts_alike_on_both_providers_and_in_the_list() {
    for fake in providers() {
        let user = User::of(&fake);
        fake.served(8, "ff", json!({"created_at": days_ago(8)}));
        fake.served(9, "pprf", json!({}));
        fake.served(10, "pfsbnewhu", json!({}));
        let report = user.vetta(STATS).exits(0).json();
        let (old, new) = (&report["groups"][0], &report["groups"][1]);
        assert_eq!(
            (&old["name"], counts(old), counts(new)),
            (&json!("9"), [3, 1, 0, 0, 0], [1, 3, 2, 2, 1])
        );
        assert_eq!(
            (&old["first_round_pass_rate"], &old["cost_per_pass_micro_usd"]),
            (&json!(0.5), &json!(66_667))
        );
        for (verdict, count) in ["passed", "failed", "no-verdict", "open", "ungraded"]
            .into_iter()
            .zip(counts(&report["totals"]))
        {
            assert_eq!(
                listed(&user, &format!("session list --since 7d --verdict {verdict}")).len() as u64,
                count
            );
        }
        assert!(fake.requests().iter().all(|request| request.route.starts_with("GET")));
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_screen() {
    let fake = Fake::vetta(&[]);
    fake.served(4, &"pppprpppp".repeat(2), json!({}));
    fake.served(5, "pfffsffrffnfffwu", json!({}));
    fake.served(5, "pp", json!({"metadata": {"vetta_suite": "s"}}));
    let user = User::of(&fake).with("COLUMNS", "80");
    let screen =
        user.vetta(&format!("{STATS} --fail-if-worse --min-pass-rate 0.5 --human")).exits(23).out;
    insta::assert_snapshot!(screen);
    let command = screen.split_once("failures ").unwrap().1.split_once("\nno verdict").unwrap().0;
    assert_eq!(user.shell(command).exits(0).json()["data"].as_array().unwrap().len(), 11);
}

#[test]
fn claude_takes_only_its_list_and_knows_only_the_last_grade() {
    let fake = Fake::claude(&[]);
    fake.world().explanation = "Not all is met:\n\n- Amount right (not met): it is too much".into();
    fake.served(1, "ffnhu", json!({}));
    let report =
        User::of(&fake).vetta(&format!("{STATS} --agent-version 1 --since 100y")).exits(0).json();
    assert_eq!(
        report["criteria"],
        json!([{"criterion": "Amount right", "graded": 2, "unmet_first": null, "unmet_last": 2}])
    );
    let [request] = &fake.requests()[..] else { panic!("{:?}", fake.requests()) };
    assert!(request.query["include_archived"] == "true" && request.query["agent_version"] == "1");
    for flags in ["--by outcome", "--outcome refunds"] {
        User::of(&fake).vetta(&format!("{STATS} {flags}")).exits(2).says("metadata");
    }
}

#[test]
fn groups_and_filters() {
    let fake = Fake::vetta(&[]);
    fake.served(1, "pf", json!({"created_at": days_ago(14), "metadata": {"team": "eu"}}));
    fake.served(2, "ppp", json!({"outcome": "ocm_1"}));
    fake.served(2, "p", json!({"parent_session_id": "ses_0"}));
    fake.served(2, "pw", json!({"metadata": {"vetta_suite": "s"}}));
    let user = User::of(&fake);
    let groups = |flags: &str| {
        let report = user.vetta(&format!("{STATS} --since 30d {flags}")).exits(0).json();
        let group =
            |group: &Value| format!("{}={}", group["name"].as_str().unwrap(), group["passed"]);
        Vec::from_iter(report["groups"].as_array().unwrap().iter().map(group)).join(" ")
    };
    let [then, today] = [14, 0].map(|days| days_ago(days)[..10].to_owned());
    assert_eq!(groups("--by day"), format!("{then}=1 {today}=3"));
    assert_eq!(groups("--by week").split(' ').count(), 2);
    assert_eq!(groups("--by outcome"), "refunds=1 replies=3");
    assert_eq!(groups("--by metadata:team"), "eu=1 (none)=3");
    assert_eq!([groups("--outcome replies"), groups("--agent-version 2")], ["2=3"; 2]);
    assert_eq!(
        [groups("--include-trials"), groups("--metadata vetta_suite=s")],
        ["1=1 2=4", "2=1"]
    );
    assert_eq!(user.vetta(STATS).says("left out 2 trials").json()["left_out"]["trials"], 2);
    assert_eq!(listed(&user, "session list --verdict passed --exclude-trials").len(), 5);
    assert_eq!(
        [0, 1],
        ["", "--include-trials"].map(|flag| listed(&user, &format!("session inbox {flag}")).len())
    );

    fake.world().outcomes[1]["name"] = json!("refunds");
    assert_eq!(groups("--by outcome"), "refunds (ocm_0)=1 refunds (ocm_1)=3");
    fake.world().sessions[0].object["agent_id"] = json!("agt_2");
    assert_eq!(groups(""), "agt_1@1=0 agt_1@2=3 agt_2@1=1");
    for (flags, words) in [
        ("--by month", "metadata:KEY"),
        ("--by metadata:", "metadata:KEY"),
        ("--verdict satisfied", "no-verdict"),
        ("--outcome refund", "did you mean"),
        ("--outcome ocm_7", "no outcome `ocm_7`"),
        ("--min-pass-rate 90", "0.9"),
        ("--min-pass-rate 1 --verdict passed", "cannot be used with"),
    ] {
        user.vetta(&format!("{STATS} {flags}")).exits(2).says(words);
    }
    user.vetta("session export --agent agt_99 --agent-version 7")
        .exits(2)
        .says("no agent `agt_99`");
    user.vetta("session stats --fail-if-worse").exits(2).says("--agent");
}

#[test]
fn a_list_by_verdict_has_whole_rows_and_a_cursor_that_skips_nothing() {
    let fake = Fake::vetta(&[]);
    fake.served(1, &"fpp".repeat(40), json!({}));
    let (user, command) = (User::of(&fake), "session list --verdict failed");
    let all = listed(&user, &format!("{command} --all"));
    let first = user.vetta(&format!("{command} --limit 3")).exits(0).json();
    assert_eq!(first["data"][2]["outcome_evaluations"][0]["result"], "max_iterations_reached");
    let rest = listed(&user, &format!("{command} --all --after {}", first["next_cursor"]));
    assert_eq!((all.len(), &rest[..]), (40, &all[3..]));
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_pass_counts_only_for_the_latest_message_and_the_active_outcome() {
    let fake = Fake::vetta(&[]);
    fake.served(1, "pppp", json!({}));
    let user = User::of(&fake);
    fake.world().sessions[0].script = ["ungraded"].into();
    fake.world().sessions[1].script = ["stop:awaiting_input"].into();
    user.shell("vetta session send ses_0 -m More; vetta session send ses_1 -m More; vetta session outcome set ses_2 --outcome ocm_1").exits(0);
    fake.world().sessions[2].object["outcome_evaluations"][1]["attached_at"] = json!(days_ago(0));
    assert_eq!(totals(&user, ""), [1, 0, 1, 2, 0]);
}

#[test]
fn a_session_whose_events_have_expired_counts_by_its_own_word() {
    let fake = Fake::vetta(&[]);
    fake.served(1, "rfs", json!({}));
    fake.world().sessions.iter_mut().for_each(|session| session.log.clear());
    let report = User::of(&fake).vetta(STATS).exits(0).json()["totals"].take();
    assert_eq!((counts(&report), &report["rounds_per_pass"]), ([1, 2, 0, 0, 0], &json!(2.0)));
    assert!(report["cost_micro_usd"].is_null(), "the grades' costs are gone");
    fake.served(2, "p", json!({}));
    User::of(&fake)
        .vetta(&format!("{STATS} --human"))
        .shows("unknown, as 3 of the 4 sessions")
        .shows("$0.04");
}

#[test]
fn a_rate_gates_as_a_suites_does_and_every_report_agrees() {
    let fake = Fake::vetta(&[]);
    let (user, files) =
        (User::of(&fake), "--report r.json --junit r.xml --markdown r.md --html r.html");
    let gate = |flags: &str, code, title: &str| {
        let printed = user.vetta(&format!("{STATS} {flags} {files}")).exits(code).out;
        let xml = user.read("r.xml");
        assert!(printed.is_empty() || printed == user.read("r.json"));
        assert_eq!(
            [xml.contains("<failure"), xml.contains("<error")],
            [code == 20, ![0, 20].contains(&code)]
        );
        assert_eq!(user.read("r.md").contains("✓ vetta"), title == "Passed");
        assert!(user.read("r.html").contains(&format!("<title>{title}:")), "{flags}");
    };
    gate("--min-pass-rate 0", 22, "No result");
    gate("--fail-if-worse", 22, "No result");
    fake.served(1, "ppppppfnnwu", json!({}));
    gate("", 0, "Real sessions");
    gate("--min-pass-rate 0.8", 22, "No result");
    gate("--min-pass-rate 0.9", 20, "Failed");
    user.vetta(&format!("{STATS} --min-pass-rate 0.9 --fail-if-worse")).exits(20);
    user.vetta("suite show r.json").exits(2).says("session stats");
    gate("--min-pass-rate 0.6", 0, "Passed");
    fake.intercept_all("GET /v1/sessions", |_, _| Reply::refusal(403, "forbidden"));
    gate("--min-pass-rate 0.6", 1, "No result");
}

#[test]
fn the_old_version_is_read_from_before_since_and_only_as_far_as_it_is_needed() {
    for fake in providers() {
        let (user, gate) = (User::of(&fake), format!("{STATS} --fail-if-worse"));
        fake.served(1, &"p".repeat(30), json!({"created_at": days_ago(20)}));
        fake.served(
            2,
            &"u".repeat(210),
            json!({"created_at": days_ago(9), "metadata": {"vetta_suite": "s"}}),
        );
        fake.served(3, "ffff", json!({"created_at": days_ago(2)}));
        user.vetta(&gate).exits(22).says("it takes 9");
        fake.served(3, "fffff", json!({}));
        let done = user.vetta(&gate).exits(23).says("only an observation");
        assert!(done.advice("suite ab").contains("--baseline-agent-version 1 --agent-version 3"));
        assert_eq!(
            (counts(&done.json()["totals"]), &done.json()["left_out"]["trials"]),
            ([0, 9, 0, 0, 0], &json!(0))
        );
        assert_eq!(reads(&fake), if fake.is_claude { 0 } else { 2 * 18 });
        user.vetta(&format!("{gate} --since 1d")).exits(0).says("older than --since");
    }
}

#[test]
fn a_session_that_cannot_be_read_has_no_verdict_and_cannot_hide_a_fall() {
    let fake = Fake::vetta(&[]);
    fake.served(1, &"p".repeat(20), json!({}));
    fake.served(2, "ppppppppppffffffffff", json!({}));
    fake.intercept_all("GET /v1/sessions/ses_38", |_, _| Reply::refusal(500, "internal_error"));
    fake.world().sessions[39].log.pop();
    let user = User::of(&fake);
    let done =
        user.vetta(&format!("{STATS} --fail-if-worse --outcome ocm_0 --max-retries 0")).exits(22);
    let report = done.says("2 sessions could not be read").says("may hide a fall").json();
    assert!(counts(&report["totals"]) == [30, 8, 2, 0, 0] && report["warnings"][0].is_string());
}

#[test]
fn an_outage_is_not_waited_out_for_every_session() {
    let fake = Fake::vetta(&[]);
    fake.served(1, &"p".repeat(150), json!({}));
    fake.intercept_all("GET /v1/sessions/*", |_, _| Reply::refusal(503, "provider_error"));
    let done =
        User::of(&fake).vetta(&format!("{STATS} --min-pass-rate 0.5 --max-retries 0")).exits(22);
    done.says("150 sessions could not be read").says("provider_error").says("were not tried");
    assert!(reads(&fake) <= 60);
    User::of(&fake)
        .vetta("session list --verdict failed --max-retries 0")
        .exits(1)
        .says("could not be read");
}

#[test]
fn a_long_log_takes_one_request_or_else_the_list() {
    for stream_works in [true, false] {
        let fake = Fake::vetta(&[]);
        fake.served(1, "rf", json!({}));
        (0..2).for_each(|session| fake.lengthen(session));
        if !stream_works {
            fake.intercept_all("GET /v1/sessions/*/stream", |_, _| {
                Reply::refusal(503, "provider_error")
            });
        }
        assert_eq!(totals(&User::of(&fake), ""), [1, 1, 0, 0, 0]);
        assert_eq!(reads(&fake), if stream_works { 4 } else { 10 });
    }
}

#[test]
fn the_cache_is_private_holds_no_text_and_can_be_damaged() {
    let fake = Fake::vetta(&[]);
    fake.served(1, "pfpw", json!({}));
    let user = User::of(&fake);
    let look = || {
        let before = reads(&fake);
        (totals(&user, ""), reads(&fake) - before)
    };
    assert_eq!([look(), look()], [([2, 1, 0, 1, 0], 8), ([2, 1, 0, 1, 0], 0)]);
    fake.world().sessions[0].script = ["failed"].into();
    user.vetta("session send ses_0 -m Again").exits(0);
    fake.world().sessions[3].object["status"] = json!("failed");
    assert_eq!(look(), ([1, 2, 1, 0, 0], 4));

    for entry in WalkDir::new(user.path(".cache/vetta")).into_iter().map(Result::unwrap) {
        #[cfg(unix)]
        assert_eq!(mode(entry.path()) & 0o077, 0);
        if let Ok(text) = fs::read_to_string(entry.path()) {
            assert!(!text.contains("Task") && !text.contains("The amount is right"), "{text}");
            fs::write(entry.path(), text.replace("\"failed\"", "\"passed\"")).unwrap();
        }
    }
    assert_eq!(look(), ([1, 2, 1, 0, 0], 4));
    fs::remove_dir_all(user.path(".cache")).unwrap();
    user.write(".cache", "");
    assert_eq!(look(), ([1, 2, 1, 0, 0], 8));
}

#[test]
fn reads_pause_before_the_rate_limit_is_reached() {
    let fake = Fake::vetta(&[]);
    fake.served(1, &"u".repeat(70), json!({}));
    let (rows, window) = (
        Vec::from_iter(fake.world().sessions.iter().map(|one| one.object.clone())),
        Mutex::new((Instant::now(), 0)),
    );
    fake.intercept_all("GET /v1/sessions/*", move |request, _| {
        let (began, used) = &mut *window.lock().unwrap();
        if began.elapsed() > Duration::from_secs(1) {
            (*began, *used) = (Instant::now(), 0);
        }
        *used += 1;
        let Some(left) = 50_usize.checked_sub(*used) else {
            return Reply::refusal(429, "rate_limited");
        };
        let headers =
            format!("ratelimit-limit: 50\r\nratelimit-remaining: {left}\r\nratelimit-reset: 0\r\n");
        Reply::raw(200, &headers, rows[index(request)].to_string())
    });
    assert_eq!(totals(&User::of(&fake), "--max-retries 0"), [0, 0, 0, 0, 70]);
}

#[test]
fn a_signal_leaves_no_green_report() {
    let fake = Fake::vetta(&[]);
    fake.intercept_all("GET /v1/sessions", |_, _| Reply::refusal(503, "provider_error"));
    let user = User::of(&fake);
    let running = user.start(&format!("{STATS} --junit r.xml"));
    until(|| !fake.requests().is_empty());
    running.signal(Signal::Interrupt).finish().exits(130);
    assert!(user.read("r.xml").contains("<error"));
}
