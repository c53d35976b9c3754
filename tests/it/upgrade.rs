//! Files that a release wrote must open in every later one. Never regenerate them.
//!
//! Commit 7bbd876 wrote those in `tests/data/format-1`, from the `suite.toml` there.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::{suite::scripted, support::*};

const RUN: &str = "suite run s.toml --journal j.jsonl --concurrency 1";

fn stored(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1");
    fs::read_to_string(folder.join(name)).unwrap()
}

/// A user with this journal, whose service holds the sessions of its first trials, all ended.
fn resuming(fake: &Fake, journal: &str, sessions: usize) -> User {
    let user = User::of(fake);
    user.write("s.toml", stored("suite.toml"));
    user.write("j.jsonl", stored(journal));
    for message in ["php", "fnp"].iter().cycle().take(sessions) {
        let task = user.task.replace("Refund 4821", message);
        user.vetta(&format!("session create {task} --description 'A correct refund.'")).exits(0);
    }
    fake.resume(2);
    user
}

/// Whether `new` has every key of `old`, with the same value.
fn contains(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| contains(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| contains(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn a_finished_journal_gives_its_report_again_at_no_cost() {
    let fake = scripted(Fake::vetta(&[]));
    let user = resuming(&fake, "journal-finished.jsonl", 6);
    let done = user.vetta(RUN).exits(22).says("6 finished and reused");
    let old = serde_json::from_str(&stored("report.json")).unwrap();
    assert!(contains(&done.json(), &old), "{}", done.out);
    assert_eq!(fake.world().sessions.len(), 6);
}

/// Each has two finished trials, one with a session, and one whose first request got no reply.
#[test]
fn a_killed_journal_goes_on() {
    for (fake, journal, flags) in [
        (Fake::vetta(&[]), "journal-killed-vetta.jsonl", ""),
        (Fake::claude(&[]), "journal-killed-claude.jsonl", "--environment env_1"),
    ] {
        let fake = scripted(fake);
        let done = resuming(&fake, journal, 3).vetta(&format!("{RUN} {flags}"));
        let totals = &done.exits(22).says("2 finished and reused, 2 rejoined").json()["totals"];
        assert_eq!(["passed", "failed", "no_verdict"].map(|key| &totals[key]), [4, 1, 1]);
        assert_eq!(fake.world().sessions.len(), 6);
    }
}

#[test]
fn an_unanswered_request_is_repeated_under_its_key_byte_for_byte() {
    let fake = scripted(Fake::vetta(&[]));
    resuming(&fake, "journal-killed-vetta.jsonl", 3).vetta(RUN).exits(22);
    let request = &fake.seen("POST /v1/sessions")[3];
    assert_eq!(request.headers["idempotency-key"], "2472a2ca-8ef8-4a4d-93af-0bc251d7157d");
    let body = json!({
        "agent_id": "agt_1",
        "agent_version": 1,
        "message": "fnp",
        "outcome": "ocm_0",
        "budget_micro_usd": 500_000,
    });
    assert_eq!(String::from_utf8_lossy(&request.body), body.to_string());
}

#[test]
fn a_report_is_compared_with_a_new_one() {
    let user = User::of(&Fake::vetta(&["failed"]));
    user.write("s.toml", stored("suite.toml"));
    user.write("old.json", stored("report.json"));
    user.write("new.json", user.vetta("suite run s.toml --repeat 20").exits(20).out);
    let comparison = user.vetta("suite compare old.json new.json").exits(23).json();
    assert_eq!(
        comparison["trials"]["old"],
        json!({"passed": 4, "failed": 1, "no_verdict": 1, "not_run": 0})
    );
    assert_eq!(comparison["rounds_per_pass"]["old"], 1.0);
    assert_eq!(comparison["cost_per_pass_micro_usd"]["old"], 60_000);
}

#[test]
fn a_profile_gives_its_key_and_address() {
    let fake = Fake::vetta(&[]);
    let user = User::alone().with("VETTA_API_BASE_URL", "");
    let profiles = stored("profiles.json").replace("http://127.0.0.1:41169", &fake.url);
    user.write(".config/vetta/config.json", profiles);
    let me = user.vetta("whoami").exits(0).json();
    assert_eq!([&me["profile"], &me["base_url"]], ["work", &fake.url]);
}

#[test]
fn a_journal_goes_on_under_the_fingerprint_that_it_was_written_with() {
    let fake = scripted(Fake::vetta(&[]));
    let done =
        resuming(&fake, "journal-finished.jsonl", 6).vetta(&format!("{RUN} --depends-on s.toml"));
    done.exits(22).says("6 finished and reused").says("does not notice edited files");
}

#[test]
fn a_report_is_shown_and_its_failures_run_again() {
    let user = User::alone();
    user.write("s.toml", stored("suite.toml"));
    user.write("old.json", stored("report.json"));
    assert_eq!(user.vetta("suite show old.json").exits(0).out, stored("report.json"));
    user.vetta("suite show old.json --human")
        .shows("4 passed, 1 failed, 1 with no verdict")
        .shows("WORST");
    user.vetta("suite show old.json --failed --human")
        .shows("does not hold the task")
        .shows("ses_1");
    assert_eq!(user.vetta("suite run s.toml --failed-in old.json --dry-run").json()["trials"], 3);
}
