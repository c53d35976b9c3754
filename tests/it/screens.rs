//! Whole screens, reports and request bodies, compared with those under `snapshots/`.
//!
//! After a deliberate change, run `INSTA_UPDATE=always cargo test screens` and review the diff.

use insta::assert_snapshot;
use serde_json::json;

use crate::{
    ab, calibrate,
    suite::{scripted, suite},
    support::*,
};

/// One trial at a time, so that sessions and progress lines come in a fixed order.
const SUITE: &str = "suite run evals/s.toml --concurrency 1";
const SETTINGS: &str = "repeat = 4\nmin_pass_rate = 0.75\nbudget_usd = \"0.50\"";

/// Runs each line, and gives its exit code, stdout and stderr.
fn screens(user: &User, lines: &[&str]) -> String {
    let screen = |line: &&str| {
        let done = user.vetta(&line.replace("TASK", &user.task));
        let code = done.code.unwrap();
        let untimed = done.out.split_inclusive('\n').filter(|line| !line.contains("duration_ms"));
        let out: String = untimed.collect();
        format!("$ vetta {line}\nexit {code}\n--- stdout\n{out}--- stderr\n{}", done.err)
    };
    undated(&lines.iter().map(screen).collect::<Vec<_>>().join("\n"))
}

/// Without the time at which a suite ran.
fn undated(text: &str) -> String {
    let date = regex::Regex::new(r#"((?:run at|and then|started_at": |timestamp=|"old": |"new": ) ?"?)20\d\d-\d\d-\d\d[T ][\d:.+Z]+"#).unwrap();
    date.replace_all(text, "${1}TIME").into()
}

/// The JUnit report without its times, and the Markdown report.
fn reports(user: &User) -> String {
    let xml = user.read("r.xml");
    let parts = xml.split(" time=\"").enumerate();
    let untimed: String = parts
        .map(|(index, part)| if index == 0 { part } else { part.split_once('"').unwrap().1 })
        .collect();
    undated(&format!("\n--- r.xml\n{untimed}\n--- r.md\n{}", user.read("r.md")))
}

/// Every request that changes something, with its body byte for byte.
fn changes(fake: &Fake) -> String {
    let requests = fake.requests().into_iter();
    let line = |request: Request| {
        let mut body = String::from_utf8(request.body.clone()).unwrap();
        if let Some(random) = request.json()["metadata"]["vetta_key"].as_str() {
            body = body.replace(random, "KEY");
        }
        format!("{}\n  {body}\n", request.route)
    };
    requests
        .filter(|one| !one.route.starts_with("GET") && !one.is("POST /v1/files"))
        .map(line)
        .collect()
}

#[test]
fn outcome_commands() {
    let user = User::of(&Fake::vetta(&[]));
    user.write("r.md", RUBRIC);
    let lines = [
        "outcome create --name refund --description 'A correct refund.' --rubric-file r.md",
        "outcome list --human",
        "outcome show refund --human",
        "outcome show refnud",
    ];
    assert_snapshot!(screens(&user, &lines));
}

#[test]
fn session_commands() {
    let user = User::of(&Fake::vetta(&["needs_revision", "satisfied"]));
    let lines = [
        "session create TASK --budget-usd 2 --human",
        "session get ses_0",
        "session get ses_0 --human",
        "session list --human",
        "session usage ses_0 --human",
        "session outcome set ses_0 --rubric '- Stricter' --human",
        "session send ses_0 -m Again",
        "session get ses_9",
    ];
    assert_snapshot!(screens(&user, &lines));
}

#[test]
fn session_events() {
    let user = User::of(&Fake::vetta(&["needs_revision", "satisfied"]));
    user.run("").exits(0);
    let lines = [
        "session events ses_0 --limit 2",
        "session events ses_0 --include-accepted --human --verbose --limit 5",
        "session stream ses_0 --human",
    ];
    assert_snapshot!(screens(&user, &lines));
}

#[test]
fn every_type_of_event() {
    let logs = [
        (Fake::vetta(&[]), include_str!("../data/events-vetta.jsonl")),
        (Fake::claude(&[]), include_str!("../data/events-claude.jsonl")),
    ];
    let shown = logs.map(|(fake, log)| {
        fake.world().add_session(json!({})).log =
            log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        screens(
            &User::of(&fake).with("COLUMNS", "120"),
            &["session events ses_0 --include-accepted --verbose --human"],
        )
    });
    let tables = shown.map(|screen| screen.split("--- stderr").next().unwrap().to_owned());
    assert_snapshot!(tables.join("\n"));
}

#[test]
fn agents_files_and_the_key() {
    let fake = Fake::vetta(&[]);
    fake.world().add_file("totals.csv", b"a,b\n");
    let lines = [
        "agent list --human",
        "agent show agt_1 --human",
        "file list --human",
        "file show fil_0 --human",
        "whoami",
        "whoami --human",
    ];
    assert_snapshot!(screens(&User::of(&fake), &lines).replace(&fake.url, "URL"));
}

#[test]
fn a_passing_run() {
    let user = User::of(&Fake::vetta(&["needs_revision", "satisfied"]));
    let lines = ["run TASK", "run TASK --human --junit r.xml --markdown r.md"];
    assert_snapshot!(screens(&user, &lines) + &reports(&user));
}

#[test]
fn a_failing_run() {
    let user = User::of(&Fake::vetta(&["needs_revision", "max_iterations_reached"]));
    let lines = ["run TASK --human --budget-usd 1 --timeout 10m --junit r.xml --markdown r.md"];
    assert_snapshot!(screens(&user, &lines) + &reports(&user));
}

#[test]
#[cfg_attr(windows, ignore = "shows Unix's quotes or errors")]
fn a_paused_run() {
    let paused = |stop| {
        let user = User::of(&Fake::vetta(&[stop]));
        screens(&user, &["run TASK --human", "session get ses_0 --human"])
    };
    assert_snapshot!(["stop:awaiting_approval", "stop:awaiting_answer"].map(paused).join("\n"));
}

#[test]
fn a_refused_run() {
    let fake = Fake::vetta(&[]);
    fake.intercept("POST /v1/sessions", 1, |_, _| Reply::refusal(402, "insufficient_credits"));
    let user = User::of(&fake);
    let lines = ["run TASK --human --junit r.xml --markdown r.md"];
    assert_snapshot!(screens(&user, &lines) + &reports(&user));
}

#[test]
#[cfg_attr(windows, ignore = "shows Unix's quotes or errors")]
fn a_pass_whose_files_or_report_are_not_saved() {
    let fake = Fake::vetta(&["satisfied"]);
    fake.world().add_file("totals.csv", b"sent");
    fake.world().files[0].1 = b"came".into();
    let user = User::of(&fake);
    user.write("file", "");
    let lines = [
        "run TASK --human --quiet --markdown file/r.md",
        "run TASK --human --quiet --download out --junit r.xml --markdown r.md",
    ];
    assert_snapshot!(screens(&user, &lines) + &reports(&user));
}

#[test]
fn a_run_on_claude() {
    let fake = Fake::claude(&["needs_revision", "satisfied"]);
    fake.world().explanation = "Close.\n- Order named (met): yes\n- Totals (not met): off".into();
    let lines = [
        "run TASK",
        "session wait ses_0 --human",
        "session get ses_0 --human",
        "session events ses_0 --human",
        "environment list --human",
    ];
    let shown = screens(&User::of(&fake), &lines);
    let random = fake.world().sessions[0].object["metadata"]["vetta_key"].clone();
    assert_snapshot!(shown.replace(random.as_str().unwrap(), "KEY"));
}

#[test]
fn a_suite() {
    let user = suite(&scripted(Fake::vetta(&[])), SETTINGS, &["p", "pfns"]);
    let lines = [
        &*format!("{SUITE} --dry-run --human"),
        &format!("{SUITE} --repeat 1"),
        &format!("{SUITE} --human --junit r.xml --markdown r.md"),
    ];
    assert_snapshot!(screens(&user, &lines) + &reports(&user));
}

#[test]
fn a_suite_that_stops_short() {
    let user = suite(&scripted(Fake::vetta(&[])), SETTINGS, &["p", "f"]);
    let lines = [
        &*format!("{SUITE} --human --stop-early"),
        &format!("{SUITE} --human --max-cost-usd 0.6 --journal j.jsonl"),
        &format!("{SUITE} --human --journal j.jsonl"),
        &format!("{SUITE} --case q --junit r.xml --markdown r.md"),
    ];
    assert_snapshot!(screens(&user, &lines) + &reports(&user));
}

#[test]
#[cfg_attr(windows, ignore = "shows Unix's quotes or errors")]
fn a_comparison() {
    let user = User::alone();
    for (name, endings) in [("old", ["satisfied"; 3]), ("new", ["satisfied", "failed", "failed"])] {
        let (fake, mut endings) = (Fake::vetta(&[]), endings.into_iter().cycle());
        fake.world().script = Box::new(move |_| vec![endings.next().unwrap()]);
        fake.world().agent["model"] = json!(name);
        user.write(name, suite(&fake, "repeat = 6", &["a", "b"]).vetta(SUITE).out);
    }
    let lines =
        ["suite compare old new --human", "suite compare old old", "suite compare old none"];
    assert_snapshot!(screens(&user, &lines));
}

#[test]
fn an_ab_test() {
    let fake = ab::two_agents(Fake::vetta(&["satisfied"]), "pppf", "pf");
    let user = suite(&fake, SETTINGS, &["a", "b"]);
    // A run key fixes the order of the cases. Each has its own, as reused trials end in any order.
    let line = format!("{} {} --concurrency 1 --human", ab::AB, ab::VERSIONS);
    let lines = [
        &*format!("{line} --max-trials 800 --dry-run"),
        &format!("{line} --max-trials 40 --run-key 1"),
        &format!("{line} --max-trials 800 --run-key 2 --junit r.xml --markdown r.md"),
    ];
    assert_snapshot!(screens(&user, &lines) + &reports(&user));
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_calibration() {
    let rows = [("FLIP", "1"), ("GOOD <b>", "0"), ("GOOD", "1"), ("bad", "0"), ("DOWN", "0")];
    let user = calibrate::with_answers(User::alone(), "rubric = '- Amount'\nrepeat = 2", &rows);
    let line = format!("{} --concurrency 1 --human", calibrate::LOCAL);
    let lines = [&*format!("{line} --dry-run"), &format!("{line} --junit r.xml --markdown r.md")];
    let text = screens(&user, &lines) + &reports(&user);
    // The local runtime's ids are random.
    let parts = text.split("ses_").enumerate();
    let parts =
        parts.map(
            |(index, part)| {
                if index == 0 { part } else { part.trim_start_matches(char::is_alphanumeric) }
            },
        );
    assert_snapshot!(Vec::from_iter(parts).join("ses_ID"));
}

/// Vetta refuses an idempotency key from a journal if the body differs by a byte.
#[test]
fn requests_to_vetta() {
    let fake = Fake::vetta(&["stop:awaiting_approval", "stop:awaiting_answer", "satisfied"]);
    let user = User::of(&fake);
    user.write("schema.json", r#"{"type": "object", "default": null}"#);
    let all = "--budget-usd 1 --agent-version 2 --metadata pr=7 --window loose --identity me \
        --output-schema schema.json --require-output --description Done --max-iterations 2";
    for line in [
        &*format!("session create {} {all}", user.task),
        "session confirm ses_0 --tool-call t --allow --for-session",
        "session answer ses_0 --answer amount=20 --answer tags=late",
        "session outcome set ses_0 --rubric-file fil_1",
        "session send ses_0 -m Queued --queue",
        "session send ses_0 -m Instead --interrupt",
        "session confirm ses_0 --tool-call t --deny --reason No",
        "session budget ses_0 --usd 3",
        "session interrupt ses_0",
        "session cancel ses_0",
        "session create --agent agt_1 -m Plain",
        "outcome create --name n --description d --rubric r",
        "agent create --name n --model m --system s --gradable --budget-usd 5 --max-task-usd 1 --budget-period day",
        "agent update agt_1 --name other",
        "agent update agt_1 --max-task-usd 2 --expected-version 3",
    ] {
        user.vetta(line).exits(0);
    }
    let keys = fake.seen("POST /v1/outcomes").into_iter();
    let keys: String = keys.map(|one| format!("{}\n", one.headers["idempotency-key"])).collect();
    assert_snapshot!(changes(&fake) + &keys);
}

#[test]
fn requests_to_claude() {
    let fake = Fake::claude(&["satisfied"]);
    let user = User::of(&fake).with("TOKEN", "ghp_dummy");
    user.write("in.csv", "a,b\n");
    let all = "--budget-usd 1 --agent-version 2 --metadata zone=7 --system-file in.csv \
        --mount in.csv --description Done --max-iterations 2";
    for line in [
        &*format!("session create {} {all}", user.task),
        "session outcome set ses_0 --rubric-file file_1 --description Next",
        "session send ses_0 -m Instead --interrupt",
        "session confirm ses_0 --tool-call t --allow",
        "session confirm ses_0 --tool-call u --deny --reason No",
        "session budget ses_0 --usd 3",
        "session interrupt ses_0",
        "session create --agent agt_1 --environment env_1 -m Plain",
        "session create --agent agt_1 --environment env_1 --agent-version 2",
        "session create --agent agt_1 --environment env_1 --title 'PR 7' --vault vlt_1 --vault vlt_2 \
         --repo https://github.com/acme/shop#main --repo-token-env TOKEN",
        &format!(
            "session create --agent agt_1 --environment env_1 --repo https://github.com/acme/shop#{}",
            "0a".repeat(20)
        ),
        "agent create --name n --model m",
        "environment create --name ci",
        "environment create --name data --package pip:pandas==2.2 --package apt:jq --package pip:duckdb \
         --allow-host api.example.com --allow-mcp-servers",
        "environment create --name open --networking unrestricted --package npm:zod",
    ] {
        user.vetta(line).exits(0);
    }
    assert_snapshot!(changes(&fake));
}
