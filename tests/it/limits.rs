use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::json;

use crate::support::*;

fn endless(start: &'static str) -> Reply {
    Reply::stream(move |wire| {
        wire.write_all(start.as_bytes())?;
        loop {
            wire.write_all(&[b'x'; 1 << 16])?;
        }
    })
}

#[test]
fn an_endless_reply_or_frame_is_refused() {
    let fake = Fake::vetta(&["hang"]);
    fake.intercept("GET /v1/outcomes", 1, |_, _| endless("{\"data\": \""));
    fake.intercept("GET /v1/sessions/*/stream", 1, |_, _| endless("data: "));
    let user = User::of(&fake);
    user.vetta("outcome list").exits(1).says("a reply is over the limit of 32 MiB");
    user.run("")
        .exits(1)
        .says("a stream frame is over the limit of 16 MiB")
        .says("session wait ses_0");
}

#[test]
fn deep_nesting_is_refused() {
    let server = Server::new(|_| Reply::raw(200, "", "[".repeat(100_000)));
    User::at(&server.url).vetta("session get ses_0").exits(1).says("128 levels");
}

#[test]
fn endless_paging_ends() {
    let circling =
        Server::new(|_| Reply::json(json!({"data": [], "has_more": true, "next_cursor": "same"})));
    for line in ["outcome list --all", "session events ses_0"] {
        User::at(&circling.url).vetta(line).exits(1).says("never end");
    }
    let pages = AtomicUsize::new(0);
    let growing = Server::new(move |_| {
        Reply::json(json!({
            "data": [],
            "has_more": true,
            "next_cursor": pages.fetch_add(1, Ordering::Relaxed).to_string(),
        }))
    });
    User::at(&growing.url).vetta("outcome show name").exits(1).says("1000 pages");
}

#[test]
#[cfg_attr(windows, ignore = "needs /dev")]
fn an_endless_input_is_refused() {
    User::alone().vetta("run --agent agt_1 --message-file /dev/zero").exits(2).says("16 MiB");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_journal_and_a_report_are_read_back_whatever_they_hold() {
    let user = User::alone();
    user.write("s.toml", "rubric = '- A'\nrepeat = 9\n[[case]]\nname = 'a'\nmessage = 'Go'");
    let criteria = "[".repeat(123) + &"]".repeat(123);
    user.write("verdict", format!(r#"{{"result": "satisfied", "criteria": {criteria}}}"#));
    user.write("answer", "x".repeat(2_000_000));
    let run = "vetta suite run s.toml --journal j --local --agent-cmd 'cat answer' --grader-cmd 'cat verdict'";
    user.shell(&format!("{run} > first; {run} > second")).exits(0).says("9 finished and reused");
    user.vetta("suite compare first second").exits(0);
    user.vetta("suite compare first /dev/zero").exits(2).says("not a suite report");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn fewer_trials_run_at_a_time_than_would_run_out_of_files() {
    let user = User::alone();
    user.write("s.toml", "rubric = '- A'\nrepeat = 40\n[[case]]\nname = 'a'\nmessage = 'Go'");
    user.write("verdict", r#"{"result": "satisfied"}"#);
    let run = "vetta suite run s.toml --concurrency 40 --local --agent-cmd 'sleep 0.2' --grader-cmd 'cat verdict'";
    user.shell(&format!("ulimit -n 160; {run}")).exits(0).says("at a time, not 40");
    user.shell(&format!("ulimit -S -n 160; {run}")).exits(0).says(" 40 at a time");
}
