use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_listing_is_the_whole_log_and_says_what_it_hides() {
    let fake = Fake::vetta(&["needs_revision", "satisfied"]);
    let user = User::of(&fake);
    user.run("").exits(0);
    assert_eq!(
        user.vetta("session events ses_0 --include-accepted").json()["data"],
        json!(fake.log(0))
    );
    let plain = user.vetta("session events --session ses_0").exits(0).says("--include-accepted");
    assert!(!plain.out.contains("outcome.evaluation") && plain.out.contains("session.idle"));
    let part = user.vetta("session events ses_0 --after-seq 2 --limit 3").json();
    assert_eq!(part, json!({"data": fake.log(0)[2..5], "has_more": true, "next_cursor": "5"}));
}

#[test]
fn a_stream_that_keeps_breaking_loses_and_repeats_nothing() {
    for fake in [Fake::vetta, Fake::claude].map(|fake| fake(&["needs_revision", "hang", "failed"]))
    {
        fake.world().cut_after = Some(3);
        let user = User::of(&fake);
        user.vetta(&format!("session create {}", user.task)).exits(0);
        let following = user.start("session stream ses_0");
        // Claude's stream has only what is new, and is surely open once the history is asked for.
        let sign = if fake.is_claude { "/events" } else { "/stream" };
        until(|| {
            let routes = fake.requests().into_iter().map(|request| request.route);
            routes
                .skip_while(|route| !route.ends_with("/stream"))
                .any(|route| route.ends_with(sign))
        });
        fake.resume(0);
        assert_eq!(following.finish().exits(0).lines(), fake.log(0));
    }
}

#[test]
fn tables_fit_the_width_and_keep_the_whole_explanation() {
    let fake = Fake::vetta(&["needs_revision", "failed"]);
    fake.world().explanation = "金額 word ".repeat(60) + "lastword";
    User::of(&fake).run("").exits(21);
    for width in [60, 80, 160] {
        let user = User::of(&fake).with("COLUMNS", &width.to_string());
        for command in
            ["get ses_0", "wait ses_0", "events ses_0 --include-accepted", "stream ses_0"]
        {
            let shown = user
                .vetta(&format!("session {command} --human"))
                .shows("lastword")
                .shows("failed")
                .out;
            let columns = |line: &str| {
                line.chars().map(|c| if "金額".contains(c) { 2 } else { 1 }).sum::<usize>()
            };
            assert!(
                shown.lines().all(|line| columns(line) <= width) && !shown.contains('\x1b'),
                "{shown}"
            );
        }
    }
    let user = User::of(&fake);
    assert!(
        !user.vetta("session events ses_0 --human").shows("message.delta ×2").out.contains("span.")
    );
    user.vetta("session events ses_0 --human --verbose").shows("span.model_request.start");
    user.vetta("session get ses_0 --human --color always").shows("\x1b[");
}

#[test]
fn a_closed_stdout_is_quiet_and_never_changes_a_gate() {
    let fake = Fake::vetta(&["hang", "failed"]);
    let user = User::of(&fake);
    let mut gate = user.start_run("");
    drop(gate.child().stdout.take());
    until(|| !fake.seen("GET /v1/sessions/*/stream").is_empty());
    fake.world().sessions[0].explanation = "long ".repeat(50_000);
    fake.resume(0);
    gate.finish().exits(21);
    for line in ["session events ses_0", "session stream ses_0", "completions zsh"] {
        let mut listing = user.start(line);
        drop(listing.child().stdout.take());
        assert_eq!(listing.finish().exits(0).err, "");
    }
}

#[test]
fn a_type_selects_events_whether_they_are_opt_in_or_not() {
    let user = User::of(&Fake::vetta(&["needs_revision", "satisfied"]));
    user.run("").exits(0);
    let types = |events: &[Value]| Vec::from_iter(events.iter().map(|event| event["type"].clone()));
    let (flags, wanted) = (
        "--type 'outcome.*.completed' --type session.running",
        ["session.running", "outcome.evaluation.completed"].repeat(2),
    );

    let listed = user.vetta(&format!("session events ses_0 {flags}")).exits(0);
    assert_eq!(types(listed.json()["data"].as_array().unwrap()), wanted);
    assert_eq!(
        types(&user.vetta(&format!("session stream ses_0 {flags}")).exits(0).lines()),
        wanted
    );
    user.vetta("session events ses_0 --type 'span.*' --human").shows("model request began");
    user.vetta("session events ses_0 --type grade").exits(0).says("outcome.evaluation.completed");
    user.vetta("session events ses_0 --type '[a'").exits(2).says("--type");
}
