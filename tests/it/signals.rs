use std::sync::{Arc, Barrier};

use serde_json::json;

use crate::support::*;

fn until_streaming(fake: &Fake) {
    until(|| fake.requests().iter().any(|request| request.route.ends_with("/stream")));
    // On Claude the stream opens before the task is sent.
    until(|| !fake.log(0).is_empty());
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
fn a_signal_stops_the_session_that_run_started() {
    for (signal, code) in [(Signal::Interrupt, 130), (Signal::Terminate, 143)] {
        let fake = Fake::vetta(&["hang"]);
        let user = User::of(&fake);
        let running = user.start_run("--junit r.xml");
        until_streaming(&fake);
        let session = running.signal(signal).finish().exits(code).says("stopped ses_0").json();
        assert_eq!(
            [&session["status"], &session["gate"]["exit_code"]],
            [&json!("cancelled"), &json!(code)]
        );
        assert!(user.read("r.xml").contains(&format!("exit {code}")));
    }
    let fake = Fake::claude(&["hang"]);
    let user = User::of(&fake);
    let running = user.start_run("");
    until_streaming(&fake);
    running.signal(Signal::Terminate).finish().exits(143);
    assert!(fake.log(0).iter().any(|event| event["type"] == "user.interrupt"));
}

#[test]
fn what_is_left_running_is_announced_and_untouched() {
    let fake = Fake::vetta(&["hang", "satisfied"]);
    let user = User::of(&fake);
    let running = user.start_run("--leave-running --quiet");
    until_streaming(&fake);
    let rejoin = running
        .signal(Signal::Interrupt)
        .finish()
        .exits(130)
        .says("session cancel --session ses_0")
        .advice("session wait");
    for line in ["session wait ses_0", "session stream ses_0"] {
        user.vetta(&format!("{line} --timeout 300ms")).exits(124).says("session wait ses_0");
    }
    assert!(fake.seen("POST /v1/sessions/*/*").is_empty());
    fake.resume(0);
    user.vetta(&rejoin).exits(0);
}

#[test]
fn a_halted_run_reports_what_was_spent_since_it_began() {
    for flags in ["", "--leave-running"] {
        let fake = Fake::vetta(&["hang"]);
        let user = User::of(&fake);
        let running = user.start_run(flags);
        until_streaming(&fake);
        fake.world().sessions[0].object["consumed_micro_usd"] = json!(70_000);
        let session = running.signal(Signal::Interrupt).finish().exits(130).json();
        assert_eq!(session["gate"]["cost_micro_usd"], 70_000);
    }
}

#[test]
fn a_timeout_stops_the_session() {
    let fake = Fake::vetta(&["needs_revision", "hang"]);
    User::of(&fake).run("--timeout 3s").exits(124).says("still not done after 3s");
    assert_eq!(fake.seen("POST /v1/sessions/*/cancel").len(), 1);
}

#[test]
fn a_signal_during_the_start_still_stops_the_session() {
    let (fake, signalled) = (Fake::vetta(&["hang"]), Arc::new(Barrier::new(2)));
    let barrier = signalled.clone();
    fake.intercept("POST /v1/sessions", 1, move |_, usual| {
        barrier.wait();
        usual()
    });
    let user = User::of(&fake);
    let running = user.start_run("");
    until(|| !fake.seen("POST /v1/sessions").is_empty());
    let running = running.signal(Signal::Interrupt);
    signalled.wait();
    running.finish().exits(130);
    assert_eq!(fake.world().sessions[0].object["status"], "cancelled");
}

#[test]
fn a_second_signal_exits_at_once_and_says_what_may_be_running() {
    let fake = Fake::vetta(&["hang"]);
    fake.intercept_all("POST /v1/sessions/*/cancel", |_, _| Reply::refusal(503, "unavailable"));
    let user = User::of(&fake);
    user.write("r.xml", "an earlier pass");
    let running = user.start_run("--junit r.xml");
    until_streaming(&fake);
    let running = running.signal(Signal::Interrupt);
    until(|| !fake.seen("POST /v1/sessions/*/cancel").is_empty());
    assert_eq!(
        running
            .signal(Signal::Interrupt)
            .finish()
            .exits(130)
            .says("session cancel --session ses_0")
            .out,
        ""
    );
    assert!(user.read("r.xml").contains("did not finish"));
}

#[test]
fn a_verdict_that_a_silent_stream_hid_outranks_the_timeout() {
    for (result, code) in [("satisfied", 0), ("failed", 21)] {
        let fake = Fake::vetta(&[result]);
        fake.intercept_all("GET /v1/sessions/*/stream", |_, _| {
            Reply::stream(|wire| {
                loop {
                    wire.write_all(b": ping\n\n")?;
                    std::thread::sleep(std::time::Duration::from_millis(50));
                }
            })
        });
        User::of(&fake).run("--timeout 2s").exits(code);
        assert!(fake.seen("POST /v1/sessions/*/cancel").is_empty());
    }
}

#[test]
fn no_retry_starts_work_after_a_signal_that_nobody_would_stop() {
    let fake = Fake::vetta(&["hang"]);
    fake.intercept("POST /v1/sessions", 1, |_, _| Reply::raw(503, "retry-after: 2\r\n", ""));
    let user = User::of(&fake);
    let running = user.start("session create --agent agt_1 -m Go");
    until(|| fake.seen("POST /v1/sessions").len() == 1);
    running.signal(Signal::Interrupt).finish().exits(130);
    assert!(fake.world().sessions.is_empty());
}

#[test]
fn an_outcome_that_may_land_after_the_interrupt_is_announced() {
    let fake = Fake::claude(&["hang"]);
    fake.intercept("POST /v1/sessions/*/events", 1, |_, _| Reply::hang_up());
    let user = User::of(&fake);
    let running = user.start_run("");
    until(|| fake.seen("POST /v1/sessions/*/events").len() == 1);
    running.signal(Signal::Interrupt).finish().exits(130).says("ses_0 may still be running");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_hangup_stops_the_session_unless_it_is_ignored() {
    let fake = Fake::vetta(&["hang", "satisfied"]);
    let (user, streams) = (User::of(&fake), || fake.seen("GET /v1/sessions/*/stream").len());
    let running = user.start_run("");
    until(|| streams() == 1);
    running.signal(Signal::Hangup).signal(Signal::Hangup).finish().exits(129);
    assert_eq!(fake.seen("POST /v1/sessions/*/cancel").len(), 1);

    let running = user.start_shell(&format!("exec nohup vetta run {}", user.task));
    until(|| streams() == 2);
    let running = running.signal(Signal::Hangup);
    fake.resume(1);
    running.finish().exits(0);
}
