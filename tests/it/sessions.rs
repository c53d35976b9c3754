//! `session get`, `list` and `inbox`.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    time::{Duration, SystemTime},
};

use serde_json::json;

use crate::support::*;

const GET: &str = "session get ses_0 --human";

#[test]
fn get_tells_the_story_and_its_json_takes_one_request() {
    for fake in [Fake::vetta, Fake::claude].map(|fake| fake(&["needs_revision", "failed"])) {
        let user = User::of(&fake);
        user.run("").exits(21);
        let before = fake.requests().len();
        assert_eq!(user.vetta("session get ses_0").json(), fake.world().sessions[0].object);
        assert_eq!(fake.requests().len(), before + 1);

        let story = user
            .vetta(GET)
            .exits(0)
            .shows("idle (end_turn)")
            .shows("Task\n  Refund 4821\n\nAnswer");
        let story = story.shows("1      needs_revision").shows("2      failed");
        assert!(!story.out.contains("closing remark") && !story.out.contains("Latest message"));
    }
}

#[test]
fn get_shows_a_session_at_work_and_never_lends_it_an_old_verdict() {
    let user = User::of(&Fake::vetta(&["hang"]));
    user.vetta(&format!("session create {}", user.task)).exits(0);
    user.vetta("session send ses_0 -m Next --queue").exits(0);
    user.vetta(GET).shows("pending  -").shows("Task\n  Refund 4821\n\nQueued message\n  Next");

    let user = User::of(&Fake::vetta(&["satisfied", "hang"]));
    user.run("").exits(0);
    assert!(!user.vetta(GET).out.contains("older than"));
    user.vetta("session send ses_0 -m Again").exits(0);
    let story =
        user.vetta(GET).shows("older than the latest message").shows("Latest message\n  Again");
    assert!(!story.out.contains("Answer"));
}

#[test]
fn get_leaves_out_what_it_cannot_read() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = User::of(&fake);
    user.run("").exits(0);
    fake.intercept_all("GET /v1/outcomes/*", |_, _| Reply::refusal(403, "forbidden"));
    fake.intercept_all("GET /v1/sessions/*/events", |_, _| Reply::refusal(503, "unavailable"));
    let done = user.vetta(GET).exits(0).shows("The amount is right.");
    let done = done.says("the name of ocm_0 is left out").says("gave up after retry 2");
    assert_eq!(done.err.lines().count(), 2);
}

/// The commands on a screen, as a shell would read them.
fn commands(screen: &str) -> Vec<String> {
    let joined = screen.replace("\\\n", "");
    joined
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with("vetta "))
        .map(String::from)
        .collect()
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn get_gives_a_command_that_clears_the_pause_even_when_wrapped() {
    let paused = [
        Fake::vetta(&["stop:awaiting_approval", "satisfied"]),
        Fake::claude(&["stop:requires_action", "satisfied"]),
    ];
    for fake in paused {
        let user = User::of(&fake).with("COLUMNS", "50");
        user.run("").exits(4);
        user.shell(&commands(&user.vetta(GET).shows(" \\\n").out)[0]).exits(0);
        user.vetta("session wait ses_0").exits(0);
    }
}

fn row<'a>(screen: &'a str, id: &str) -> Vec<&'a str> {
    screen
        .lines()
        .find(|line| line.starts_with(&format!("{id} ")))
        .unwrap()
        .split_whitespace()
        .collect()
}

#[test]
fn list_reads_the_verdicts_side_by_side_and_only_for_a_table() {
    let fake = Fake::vetta(&["failed"]);
    let user = User::of(&fake);
    for number in 0..20 {
        user.vetta(&format!("session create {} --metadata pr={number}", user.task)).exits(0);
    }
    fake.world().sessions[1].object["created_at"] = json!(rfc_3339(3 * 3600 + 600));
    user.vetta("session list").exits(0);
    assert!(fake.seen("GET /v1/sessions/*").is_empty());

    // No read is answered until all have come.
    let arrived = AtomicUsize::new(0);
    fake.intercept("GET /v1/sessions/*", 20, move |request, usual| {
        arrived.fetch_add(1, Ordering::SeqCst);
        until(|| arrived.load(Ordering::SeqCst) == 20);
        if request.route.ends_with("_2") { Reply::refusal(403, "forbidden") } else { usual() }
    });
    let done = user.vetta("session list --human").exits(0).says("1 verdict that could not be read");
    assert_eq!(row(&done.out, "ses_1"), ["ses_1", "3h", "idle", "failed", "$0.03", "pr=1"]);
    assert_eq!(row(&done.out, "ses_2")[3], "?");
}

#[test]
fn list_on_claude_takes_one_request_and_hides_our_own_tag() {
    let fake = Fake::claude(&["satisfied"]);
    let user = User::of(&fake);
    user.run("").exits(0);
    let before = fake.requests().len();
    let screen = user.vetta("session list --human").exits(0).out;
    assert_eq!(row(&screen, "ses_0")[2..], ["idle", "satisfied", "$0.04", "-"]);
    assert_eq!(fake.requests().len(), before + 1);
}

fn rfc_3339(seconds_ago: u64) -> String {
    humantime::format_rfc3339(SystemTime::now() - Duration::from_secs(seconds_ago)).to_string()
}

fn ids(done: Done) -> Vec<String> {
    let page = done.exits(0).json();
    page["data"].as_array().unwrap().iter().map(|row| row["id"].as_str().unwrap().into()).collect()
}

#[test]
fn filters_read_as_many_pages_as_it_takes_and_their_cursor_skips_nothing() {
    let fake = Fake::vetta(&[]);
    for number in 0..450 {
        let created = rfc_3339((450 - number) * 3600 - 60);
        fake.world().add_session(
            json!({"created_at": created, "metadata": {"pr": number % 40, "os": "mac"}}),
        );
    }
    let user = User::of(&fake);
    let tagged = "session list --metadata pr=7 --metadata os=mac";
    let all = ids(user.vetta(&format!("{tagged} --all")));
    assert_eq!(all, Vec::from_iter((0..12).rev().map(|step| format!("ses_{}", step * 40 + 7))));

    let first = user.vetta(&format!("{tagged} --limit 4"));
    let cursor = first.json()["next_cursor"].as_str().unwrap().to_owned();
    assert_eq!(ids(first), all[..4]);
    assert_eq!(ids(user.vetta(&format!("{tagged} --after {cursor}"))), all[4..]);

    let before = fake.requests().len();
    assert_eq!(ids(user.vetta("session list --since 2h")), ["ses_449", "ses_448"]);
    assert_eq!(fake.requests().len(), before + 2, "it stops at a page of older ones");
    assert_eq!(ids(user.vetta(&format!("{tagged} --since 90d"))), all);
    user.vetta("session list --since yesterday").exits(2).says("--since");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_inbox_has_every_pause_with_a_command_that_clears_it() {
    let fake = Fake::vetta(&[]);
    let steps = [
        "stop:awaiting_approval",
        "satisfied",
        "stop:awaiting_answer",
        "limit:budget_micro_usd",
        "limit:budget.cap_micro_usd",
        "stop:awaiting_answer",
    ];
    fake.world().script =
        Box::new(move |task| vec![steps[task.parse::<usize>().unwrap()], "satisfied"]);
    let user = User::of(&fake).with("COLUMNS", "60");
    for task in 0..steps.len() {
        user.vetta(&format!("session create --agent agt_1 -m {task} --budget-usd 1")).exits(0);
    }
    fake.world().sessions[5].object["status"] = json!("cancelled");

    assert_eq!(ids(user.vetta("session inbox")), ["ses_4", "ses_3", "ses_2", "ses_0"]);
    assert_eq!(ids(user.vetta("session inbox --stop-reason awaiting_answer")), ["ses_2"]);
    assert_eq!(user.vetta("session inbox --limit 2").json()["next_cursor"], "ses_3");

    let commands = commands(&user.vetta("session inbox --human").exits(0).out);
    assert!(commands[0].starts_with("vetta agent update agt_1 --budget-usd"));
    user.shell(&commands[1]).exits(0);
    assert_eq!(ids(user.vetta("session inbox --after ses_3")), ["ses_2", "ses_0"]);
    user.shell(&commands[2..].join("\n")).exits(0);
    assert_eq!(ids(user.vetta("session inbox")), ["ses_4"]);
    user.vetta("session inbox --provider claude").exits(2).says("session list");
}

#[test]
fn a_suites_trials_are_found_by_their_tags() {
    for fake in [Fake::vetta, Fake::claude].map(|fake| fake(&["satisfied"])) {
        let user = User::of(&fake);
        let cases = ["a", &"長".repeat(600)]
            .map(|name| format!("[[case]]\nname = '{name}'\nmessage = 'Go'\n"));
        user.write(
            "evals/refunds.toml",
            format!("agent = 'agt_1'\nrubric = '- Right'\nrepeat = 2\n{}", cases.concat()),
        );
        let environment = if fake.is_claude { "--environment env_1" } else { "" };
        user.vetta(&format!("suite run evals/refunds.toml {environment}")).exits(0);
        for case in ["a", &"長".repeat(512)] {
            let line =
                format!("session list --metadata vetta_suite=refunds --metadata vetta_case={case}");
            assert_eq!(ids(user.vetta(&line)).len(), 2);
        }
    }
}

#[test]
fn a_resumed_request_keeps_its_tags_though_the_suite_file_is_renamed() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = User::of(&fake);
    for name in ["old.toml", "new.toml"] {
        user.write(
            name,
            "agent = 'agt_1'\nrubric = '- Right'\n[[case]]\nname = 'a'\nmessage = 'Go'",
        );
    }
    fake.lose_reply("POST /v1/sessions");
    user.vetta("suite run old.toml --journal j.jsonl --max-retries 0").exits(22);
    user.vetta("suite run new.toml --journal j.jsonl").exits(0);
    let [first, second] = fake.seen("POST /v1/sessions").try_into().unwrap();
    assert_eq!(
        (first.body, &first.headers["idempotency-key"]),
        (second.body, &second.headers["idempotency-key"])
    );
}

#[test]
fn an_outcome_is_not_listed_as_running_once_its_session_has_stopped() {
    let fake = Fake::claude(&["stop:budget_reached"]);
    let user = User::of(&fake);
    user.run("").exits(5);
    fake.world().sessions[0].object["outcome_evaluations"][0]["result"] = json!("running");
    user.vetta("session list --human").shows("unfinished");
}
