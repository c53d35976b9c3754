use std::collections::HashMap;

use serde_json::json;

use crate::support::*;

/// Each case's name is a pattern for its trials, by turns: pass, fail, no verdict, stop short or hang.
pub fn scripted(fake: Fake) -> Fake {
    let mut turns = HashMap::new();
    fake.world().script = Box::new(move |task| {
        let turn = turns.entry(task.to_owned()).and_modify(|turn| *turn += 1).or_insert(0);
        match task.as_bytes()[*turn % task.len()] {
            b'p' => vec!["satisfied"],
            b'f' => vec!["max_iterations_reached"],
            b'n' => vec!["interrupted"],
            b's' => vec!["stop:max_iterations"],
            b'q' => vec!["held", "satisfied"],
            _ => vec!["hang", "satisfied"],
        }
    });
    fake
}

pub fn suite(fake: &Fake, settings: &str, cases: &[&str]) -> User {
    let user = User::of(fake);
    let cases: String = cases
        .iter()
        .map(|case| format!("[[case]]\nname = \"{case}\"\nmessage = \"{case}\"\n"))
        .collect();
    user.write("evals/rubric.md", RUBRIC);
    user.write(
        "evals/s.toml",
        format!("agent = \"agt_1\"\nrubric_file = \"rubric.md\"\n{settings}\n{cases}"),
    );
    user
}

pub const RUN: &str = "suite run evals/s.toml";

#[test]
fn rates_intervals_cost_and_reports() {
    let fake = scripted(Fake::vetta(&[]));
    let user = suite(&fake, "repeat = 5\nmin_pass_rate = 0.8", &["p", "ppppf", "ppsnf"]);
    let report = user.vetta(&format!("{RUN} --junit r.xml --markdown r.md")).exits(20).json();
    let (totals, flaky) = (&report["totals"], &report["cases"][1]);
    assert_eq!(
        ["passed", "failed", "no_verdict", "cost_micro_usd"]
            .map(|key| totals[key].as_u64().unwrap()),
        [11, 3, 1, 560_000]
    );
    assert_eq!(
        [0, 1].map(|end| (flaky["interval"][end].as_f64().unwrap() * 1e4).round()),
        [3755.0, 9638.0]
    );
    assert!(
        fake.world().outcomes.len() == 1
            && fake
                .seen("POST /v1/sessions")
                .iter()
                .all(|request| request.json()["agent_version"] == 1)
    );
    let xml = user.read("r.xml");
    let junit = roxmltree::Document::parse(&xml).unwrap();
    assert_eq!(
        ["testcase", "failure"]
            .map(|tag| junit.descendants().filter(|node| node.has_tag_name(tag)).count()),
        [3, 1]
    );
    assert!(user.read("r.md").contains("| ppppf | 4/5 | 80% (38-96) | 0 | ✓ 80% |"));
}

#[test]
fn a_missing_verdict_is_neither_a_pass_nor_a_failure() {
    let rates = [
        ("min_pass_rate", "ppppn", 0),
        ("min_pass_rate", "pppfn", 22),
        ("min_pass_rate", "pppfs", 20),
        ("min_total_pass_rate", "pppff", 0),
    ];
    for (key, pattern, code) in rates {
        suite(&scripted(Fake::vetta(&[])), &format!("repeat = 5\n{key} = 0.8"), &["p", pattern])
            .vetta(RUN)
            .exits(code);
    }
    let user = suite(&scripted(Fake::vetta(&[])), "min_total_pass_rate = 0.9", &["p", "f"]);
    user.vetta(&format!("{RUN} --junit r.xml")).exits(20);
    assert!(user.read("r.xml").contains("<failure"));
}

#[test]
fn a_bad_suite_is_refused_with_its_file_line_and_key() {
    const ABSENT: &str = match cfg!(windows) {
        true => r"s.toml:3: `cases_file`: cannot read evals\absent.jsonl",
        false => "s.toml:3: `cases_file`: cannot read evals/absent.jsonl",
    };
    let fake = Fake::vetta(&[]);
    let suites: [(&str, &[&str], &str, &str); 10] = [
        (
            "repaet = 5",
            &["a"],
            "",
            "evals/s.toml:3: `repaet`: unknown key\nhint: did you mean `repeat`?",
        ),
        ("min_pass_rate = 80", &["a"], "", "s.toml:3: `min_pass_rate`"),
        ("outcome = \"x\"", &["a"], "", "s.toml:3: `outcome`"),
        ("cases_file = \"absent.jsonl\"", &[], "", ABSENT),
        ("repeat = = 1", &["a"], "", "s.toml:3"),
        ("", &["a", "a"], "", "s.toml:7: `name`"),
        ("", &[], "", "no cases"),
        ("repeat = 60000", &["a", "b"], "", "limit of 100000"),
        ("", &["a"], "--case b", "`b`"),
        ("", &["a"], "--max-cost-usd 1", "`budget_usd`"),
    ];
    for (settings, cases, flags, cause) in suites {
        suite(&fake, settings, cases).vetta(&format!("{RUN} {flags}")).exits(2).says(cause);
    }
    let user = suite(&fake, "budget_usd = \"0.50\"\ncases_file = \"more.jsonl\"", &["a"]);
    user.write("evals/more.jsonl", "\n{\"name\": \"b\", \"mesage\": \"x\"}");
    user.vetta(RUN).exits(2).says("more.jsonl:2: `mesage`");
    user.write(
        "evals/more.jsonl",
        "\u{FEFF}{\"name\": \"b\", \"message\": \"x\", \"repeat\": 3, \"budget_usd\": 0.1}\r\n\r\n",
    );
    let plan = user.vetta(&format!("{RUN} --dry-run")).exits(0).json();
    assert_eq!([&plan["trials"], &plan["max_cost_micro_usd"]], [4, 800_000]);
    assert!(fake.requests().is_empty());
}

#[test]
fn the_cap_counts_trials_in_flight() {
    let fake = scripted(Fake::vetta(&[]));
    let user = suite(&fake, "repeat = 20\nbudget_usd = \"0.05\"", &["h"]);
    let running = user.start(&format!("{RUN} --max-cost-usd 0.30"));
    until(|| fake.seen("GET /v1/sessions/*/stream").len() == 6);
    assert_eq!(fake.world().sessions.len(), 6);
    for session in 0..7 {
        until(|| fake.world().sessions.len() > session);
        fake.resume(session);
    }
    let totals = &running.finish().exits(22).json()["totals"];
    assert_eq!([&totals["not_run"], &totals["cost_micro_usd"]], [13, 280_000]);
}

#[test]
fn stopping_early_keeps_the_decision() {
    for (pattern, code, trials) in [("f", 20, 3), ("p", 0, 8)] {
        let fake = scripted(Fake::vetta(&[]));
        suite(&fake, "repeat = 10\nmin_pass_rate = 0.8", &[pattern])
            .vetta(&format!("{RUN} --stop-early --concurrency 1"))
            .exits(code);
        assert_eq!(fake.world().sessions.len(), trials);
    }
}

#[test]
fn a_refusal_of_every_trial_is_an_error_and_ends_the_run_early() {
    let fake = Fake::vetta(&[]);
    fake.intercept_all("POST /v1/sessions", |_, _| Reply::refusal(400, "validation_failed"));
    suite(&fake, "repeat = 500", &["p"]).vetta(RUN).exits(1).says("handoffs");
    assert!(fake.seen("POST /v1/sessions").len() < 30);
}

#[test]
fn a_suite_runs_on_claude() {
    let fake = scripted(Fake::claude(&[]));
    let user =
        suite(&fake, "provider = \"claude\"\nenvironment = \"env_1\"\nrepeat = 2", &["p", "pf"])
            .with("VETTA_PROVIDER", "");
    let report = user.vetta(RUN).exits(20).json();
    assert_eq!([&report["totals"]["passed"], &report["agent_version"]], [3, 4]);
}

#[test]
fn compare_tells_a_regression_from_noise() {
    let user = User::alone();
    let report = |name: &str, rounds: &'static [&'static str], flags: &str| {
        let fake = Fake::vetta(&[]);
        let mut endings = rounds.iter().cycle();
        fake.world().script = Box::new(move |_| endings.next().unwrap().split(' ').collect());
        fake.world().agent["model"] = json!(name.split('-').next());
        user.write(name, suite(&fake, "repeat = 12", &["a"]).vetta(&format!("{RUN} {flags}")).out);
    };
    report("m1", &["satisfied"], "");
    report("m1-revising", &["needs_revision satisfied"], "");
    report("m2-worse", &["satisfied", "failed", "failed"], "");
    report("m1-unsure", &["satisfied", "interrupted"], "");
    report("m1-few", &["failed"], "--repeat 1");
    report("m1-early", &["failed"], "--stop-early");
    let revising = user.vetta("suite compare m1 m1-revising").exits(0).json();
    assert_eq!(
        [&revising["pass_rate"]["change"], &revising["first_attempt_pass_rate"]["change"]],
        [0.0, -1.0]
    );
    user.vetta("suite compare m1 m2-worse --human")
        .exits(23)
        .says("the models differ")
        .shows("-66.7 points");
    user.vetta("suite compare m2-worse m1").exits(0);
    for (other, why) in
        [("m1-unsure", "could turn"), ("m1-few", "too few"), ("m1-early", "--stop-early")]
    {
        user.vetta(&format!("suite compare m1 {other}")).exits(22).says(why);
    }
    let edits = [
        ("\"name\": \"a\"", "\"name\": \"b\"", 22),
        ("\"fingerprint\": \"", "\"fingerprint\": \"0", 22),
        ("\"format\": 1", "\"format\": 2", 2),
        ("{", "[", 2),
    ];
    for (from, to, code) in edits {
        user.write("edited", user.read("m1").replace(from, to));
        user.vetta("suite compare m1 edited").exits(code);
    }
}

#[test]
fn a_report_needs_only_its_format_and_the_counts_of_its_cases() {
    let user = User::alone();
    let gate = json!({"passed": true, "reason": null, "iterations": [{}, 2]});
    let trials = json!([{"session_id": "<redacted>", "gate": gate}, {"gate": 1}, null]);
    for (name, case) in [
        ("old", json!({"name": "a", "passed": 20, "failed": 0, "trials": trials, "interval": 1})),
        ("new", json!({"name": "a", "passed": 5, "failed": 15})),
        ("uncounted", json!({"name": "a", "passed": "20", "failed": 0})),
        ("unlisted", json!({"name": "a", "passed": 20, "failed": 0, "trials": "x"})),
    ] {
        let totals = json!({"cost_per_pass_micro_usd": 5});
        user.write(
            name,
            json!({"format": 1, "exit_code": 99, "totals": totals, "cases": [case]}).to_string(),
        );
    }
    let comparison = user.vetta("suite compare old new").exits(23).json();
    assert_eq!(comparison["rounds_per_pass"], json!({"old": 2.0, "new": null}));
    assert_eq!(comparison["cost_per_pass_micro_usd"]["old"], 5);
    for name in ["uncounted", "unlisted"] {
        user.vetta(&format!("suite compare old {name}")).exits(2).says("not a suite report");
    }
}

#[test]
fn a_rate_of_zero_still_needs_one_verdict() {
    for (case, flags, code) in [("n", "", 22), ("nf", "", 0), ("nnp", "--stop-early", 0)] {
        let fake = scripted(Fake::vetta(&[]));
        let user = suite(&fake, "repeat = 4\nmin_pass_rate = 0", &[case]);
        user.vetta(&format!("{RUN} --concurrency 1 --junit r.xml {flags}")).exits(code);
        assert_eq!(user.read("r.xml").contains("<error"), code != 0);
    }
}

#[test]
fn a_baseline_without_a_pass_proves_nothing() {
    let fake = Fake::vetta(&["stop:max_iterations"]);
    let user = suite(&fake, "repeat = 10", &["a"]);
    user.write("r.json", user.vetta(RUN).exits(20).out);
    user.vetta("suite compare r.json r.json").exits(22).says("no trial of the old one passed");
}

#[test]
fn only_the_trials_own_budget_counts_against_the_agent() {
    for (limit, code, fix) in [
        ("limit:budget_micro_usd", 20, "vetta session budget"),
        ("limit:budget.max_task_micro_usd", 22, "vetta agent update agt_1 --max-task-usd"),
        ("limit:budget.cap_micro_usd", 22, "vetta agent update agt_1 --budget-usd"),
    ] {
        let user = suite(&Fake::vetta(&[limit]), "", &["a"]);
        user.vetta(RUN).exits(code);
        for (flags, exit) in [("", 5), ("--keep-waiting --timeout 2s", 124)] {
            let done = user.run(flags).exits(exit).says(fix);
            assert_eq!(done.err.contains("session budget"), code == 20);
        }
    }
}

#[test]
fn a_session_that_cannot_be_followed_still_counts_towards_the_concurrency() {
    let fake = Fake::vetta(&["hang", "satisfied"]);
    for route in ["GET /v1/sessions/*/stream", "GET /v1/sessions/*/events"] {
        fake.intercept_all(route, |_, _| Reply::refusal(503, "down"));
    }
    let user = suite(&fake, "repeat = 30", &["a"]);
    let running = user.start(&format!("{RUN} --concurrency 2 --max-retries 0"));
    until(|| fake.seen("GET /v1/sessions/*").len() >= 4);
    assert_eq!(fake.world().sessions.len(), 2);
    fake.resume(0);
    until(|| fake.world().sessions.len() == 3);
    fake.intercept_all("GET /v1/sessions/*", |_, _| Reply::refusal(503, "down"));
    running.finish().exits(22).says("not starting the other trials (27)");
}

#[test]
fn a_file_of_cases_may_be_an_array() {
    let user = suite(&Fake::vetta(&[]), "cases_file = 'more.json'", &[]);
    let plan = |second: &str| {
        user.write(
            "evals/more.json",
            format!("[\r\n {{\"name\": \"a\",\r\n \"message\": \"x\"}},\r\n {second}"),
        );
        user.vetta(&format!("{RUN} --dry-run"))
    };
    assert_eq!(plan(r#"{"name": "b", "message": "x"}]"#).exits(0).json()["trials"], 2);
    plan(r#"{"name": "b"}]"#).exits(2).says("more.json:4: the case has no `message`");
    plan(r#"{"name": "b", "message": "x"}"#).exits(2).says("never closed");
    plan(r#"{"name" "b"}]"#).exits(2).says("more.json:4: not valid JSON at column 9");
    plan("7]").exits(2).says("more.json:4: not a JSON object");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_criterion_is_never_unmet_in_more_trials_than_were_judged() {
    let user = User::alone();
    user.write(
        "evals/s.toml",
        "rubric = '- Polite'\nrepeat = 4\n[[case]]\nname = 'a'\nmessage = 'Hi'",
    );

    // The first trial's grader crashes in its second round, which leaves a grade and no verdict.
    user.write("grade.sh", r#"grep -q GOOD && echo '{"result": "satisfied"}' && exit
[ $VETTA_TRIAL$VETTA_ITERATION != 11 ] && echo '{"result": "needs_revision", "criteria": [{"criterion": "Polite", "met": false}]}'"#);
    let run = format!("{RUN} --local --grader-cmd 'sh grade.sh'");
    user.vetta(&format!("{run} --agent-cmd 'echo GOOD' --report old.json")).exits(0);
    let new = user.vetta(&format!("{run} --agent-cmd cat --report new.json")).exits(20);
    assert_eq!(new.json()["totals"]["no_verdict"], 1);
    let compare = "suite compare old.json new.json";
    assert_eq!(user.vetta(compare).json()["criteria"][0]["change"], 1.0);
    user.vetta(&format!("{compare} --human")).shows("0/4  3/3  +100.0");
}
