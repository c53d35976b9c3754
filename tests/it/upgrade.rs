//! Files that a release wrote must open in every later one. Never regenerate them.
//!
//! Commit 7bbd876 wrote those in `tests/data/format-1`, and 4b9d606 those in its folder `local`, each
//! from the `suite.toml` beside them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use crate::{suite::scripted, support::*};

const RUN: &str = "suite run s.toml --journal j.jsonl --concurrency 1";

const GRADER: &str = "--grader-cmd 'sh grader.sh'";

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1")
}

fn stored(name: &str) -> String {
    fs::read_to_string(folder().join(name)).unwrap()
}

/// A user whose home is a copy of the folder `local`.
fn local_user() -> User {
    let user = User::alone();
    user.shell(&format!("cp '{}'/* .", folder().join("local").display())).exits(0);
    user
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
    done.exits(22).says("6 finished and reused").says("does not notice every edited file");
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

/// What a command costs was given as zero, and is now unknown.
fn remove_costs(json: &mut Value) {
    match json {
        Value::Object(fields) => {
            fields.retain(|key, _| !key.ends_with("micro_usd"));
            fields.values_mut().for_each(remove_costs);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_costs),
        _ => {}
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_finished_local_journal_gives_its_report_again_and_runs_nothing() {
    let agent = format!("--agent-cmd 'sh agent.sh billing' {GRADER} --depends-on prompt.md");
    let two_agents = format!(
        "--agent-cmd 'sh agent.sh nobody' --baseline-agent-cmd 'sh agent.sh billing' {GRADER} \
         --margin 0.3 --max-trials 40"
    );
    for (command, flags, journal, report, reused) in [
        ("run", agent.as_str(), "journal.jsonl", "dataset.json", 4),
        ("ab", &two_agents, "journal-ab.jsonl", "ab.json", 14),
        ("calibrate", GRADER, "journal-calibration.jsonl", "calibration.json", 4),
    ] {
        let user = local_user();
        let mut old: Value = serde_json::from_str(&user.read(report)).unwrap();
        remove_costs(&mut old);
        // There is one now: the journal does not watch the folder.
        old.as_object_mut().unwrap().remove("warnings");
        // That release took a criterion's share of all trials, and not of the cases that have it.
        old.as_object_mut().unwrap().retain(|key, _| command != "ab" || key != "criteria");
        let done = user
            .vetta(&format!("suite {command} suite.toml --local {flags} --journal {journal}"))
            .exits(old["exit_code"].as_i64().unwrap() as i32)
            .says(&format!("{reused} finished and reused"));
        assert!(contains(&done.json(), &old), "{}", done.out);
        assert!(!user.path("calls").exists() && !done.out.contains("micro_usd\": 0"));
    }
}

/// Its fingerprint covers the sentence in which the local runtime describes its models.
#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_local_journal_of_models_is_still_the_same_work() {
    let run = "suite run suite.toml --local --model small --system-file prompt.md \
        --model-param temperature=0 --grader-model judge --grader-param seed=1 --step-timeout 90s \
        --model-url http://127.0.0.1:1 --journal journal-model.jsonl";
    let user = local_user();
    user.vetta(run).exits(0).says("4 finished and reused");
    user.write("prompt.md", "You close tickets.");
    user.vetta(run).exits(2).says("records other work");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_killed_ab_journal_goes_on_in_the_order_that_it_began() {
    let user = local_user();
    user.shell("head -n 14 journal-ab.jsonl > j").exits(0);
    let done = user.vetta(&format!(
        "suite ab suite.toml --local --agent-cmd 'sh agent.sh nobody' {GRADER} --margin 0.3 \
         --baseline-agent-cmd 'sh agent.sh billing' --max-trials 40 --concurrency 1 --journal j"
    ));
    let old: Value = serde_json::from_str(&user.read("ab.json")).unwrap();
    assert_eq!(done.exits(23).says("4 finished and reused").json()["evidence"], old["evidence"]);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn every_kind_of_report_is_shown_whole() {
    let user = local_user();
    for (report, headline, detail) in [
        ("dataset.json", "3 passed, 1 failed", "Route this: Cannot log in"),
        ("ab.json", "from 71.4% to 0%, in 7 pairs", "old 2/2 passed, new 0/2"),
        ("calibration.json", "false fail: ticket-3", "It is support"),
    ] {
        let shown = user.vetta(&format!("suite show {report} --html r.html --junit r.xml"));
        assert_eq!(shown.exits(0).out, user.read(report));
        assert!(
            user.read("r.html").contains("ticket-2") && user.read("r.xml").contains("<testcase")
        );
        user.vetta(&format!("suite show {report} --human")).shows(headline);
        user.vetta(&format!("suite show {report} --human --failed")).shows(detail);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_datasets_report_is_of_the_same_work_as_a_new_run() {
    let user = local_user();
    let flags = format!("suite.toml --local --agent-cmd 'sh agent.sh nobody' {GRADER}");
    let plan = user.vetta(&format!("suite run {flags} --failed-in dataset.json --dry-run")).json();
    assert_eq!([&plan["trials"], &plan["cases"][0]["name"]], [&json!(1), &json!("ticket-2")]);
    let test = user.vetta(&format!(
        "suite ab {flags} --baseline dataset.json --tag billing --margin 0.99 --max-trials 2"
    ));
    test.exits(22).says("`max_iterations` differs");
    user.vetta(&format!("suite run {flags} --repeat 10 --report new.json")).exits(20);
    user.vetta("suite compare dataset.json new.json").exits(23);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_pass_that_followed_the_graders_notes_is_not_reused() {
    let user = local_user();
    let notes = r#""iterations":[{"iteration":0,"result":"needs_revision","criteria":[]},"#;
    user.write("j", user.read("journal.jsonl").replace(r#""iterations":["#, notes));
    let flags = format!("suite.toml --local --agent-cmd 'sh agent.sh billing' {GRADER}");
    let done = user.vetta(&format!("suite run {flags} --depends-on prompt.md --journal j"));
    // Only the case that is no dataset's keeps its pass.
    assert_eq!(done.exits(20).says("4 finished and reused").json()["totals"]["passed"], 1);

    let notes = notes.replacen(':', ": ", 1);
    user.write("old.json", user.read("dataset.json").replace(r#""iterations": ["#, &notes));
    user.vetta(&format!("suite ab {flags} --baseline old.json --max-trials 40"))
        .exits(2)
        .says("given the answer away");
}

/// A job that is run again with a newer vetta would otherwise pay twice.
#[test]
fn a_run_key_gives_the_keys_that_it_gave_in_4b9d606() {
    let task = User::alone().task;
    let ab = "--baseline-agent-version 1 --agent-version 2 --max-trials 2 --concurrency 1";
    for (command, key) in [
        (format!("run {task}"), "run-a61e591b9c2703a8597bd8b73404e345c731c6b3-0"),
        (
            "suite run s.toml --depends-on s.toml --concurrency 1".into(),
            "run-61181ff2df1e6077230a8cb709bd683bf2919240-0",
        ),
        (format!("suite ab s.toml {ab}"), "run-209195c03e1564719a91b1708812172e1d8e4bc1-0"),
    ] {
        let fake = Fake::vetta(&["satisfied"]);
        let user = User::of(&fake);
        user.write("s.toml", stored("suite.toml"));
        user.vetta(&format!("{command} --run-key job-41"));
        assert_eq!(fake.seen("POST /v1/sessions")[0].headers["idempotency-key"], key, "{command}");
    }
}
