//! `session get`, `list` and `inbox`.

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
