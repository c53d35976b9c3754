use serde_json::{Value, json};

use crate::{suite::suite, support::*};

pub const AB: &str = "suite ab evals/s.toml";
pub const VERSIONS: &str = "--baseline-agent-version 1 --agent-version 2";
const CASES: [&str; 3] = ["a", "b", "c"];

/// Each side's sessions end by turns as its pattern says: pass, fail, no verdict, queued, unstarted or hang.
/// The new side is version 2, or has the prompt "New".
pub fn two_agents(fake: Fake, old: &'static str, new: &'static str) -> Fake {
    let mut turns = [0, 0];
    fake.world().agent["current_version"] = json!(2);
    fake.world().by_agent = Some(Box::new(move |asked| {
        let side = usize::from(asked["agent_version"] == 2 || asked["agent"]["system"] == "New");
        let pattern = [old, new][side].as_bytes();
        turns[side] += 1;
        match pattern[(turns[side] - 1) % pattern.len()] {
            b'p' => vec!["satisfied"],
            b'f' => vec!["max_iterations_reached"],
            b'n' => vec!["interrupted"],
            b'q' => vec!["queued"],
            b'u' => vec!["unstarted"],
            _ => vec!["hang"],
        }
    }));
    fake
}

pub fn on_vetta(old: &'static str, new: &'static str) -> (Fake, User) {
    let fake = two_agents(Fake::vetta(&["satisfied"]), old, new);
    let user = suite(&fake, "budget_usd = '0.10'\nrepeat = 4", &CASES);
    (fake, user)
}

pub fn sessions(fake: &Fake) -> usize {
    fake.world().sessions.len()
}

fn trials(side: &Value) -> usize {
    side["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["trials"].as_array().unwrap().len())
        .sum()
}

#[test]
fn the_decision_is_the_exit_code_and_every_report_agrees() {
    for (old, new, code, decision, why) in [
        ("p", "f", 23, "worse", "fell (from 100% to 0%, in 16 pairs)"),
        ("p", "p", 0, "not_worse", "did not fall by 10 points"),
        ("f", "f", 22, "undecided", "the old agent never passed"),
        ("f", "pffff", 22, "undecided", "the old agent never passed"),
        ("p", "n", 22, "undecided", "too many pairs in a row lacked a verdict"),
        ("p", "ppppn", 22, "undecided", "no verdict (10) keep it undecided"),
    ] {
        let (fake, user) = on_vetta(old, new);
        let line =
            format!("{AB} {VERSIONS} --max-trials 100 --junit r.xml --markdown r.md --html r.html");
        let report = user.vetta(&line).exits(code).says(why).json();
        assert_eq!(
            (&report["decision"], &report["sessions"]),
            (&json!(decision), &json!(sessions(&fake)))
        );
        assert_eq!(trials(&report["baseline"]) + trials(&report["new"]), sessions(&fake));
        assert_eq!([&report["baseline"]["stop_early"], &report["new"]["stop_early"]], [true, true]);
        assert_eq!(user.read("r.xml").contains(r#"failures="0" errors="0""#), code == 0);
        assert_eq!(user.read("r.md").contains("vetta: passed"), code == 0);
        assert!(user.read("r.html").contains("<polyline"));
    }
}

#[test]
#[cfg_attr(windows, ignore = "reads a journal that is locked")]
fn sessions_in_flight_at_the_decision_are_stopped() {
    let (fake, user) = on_vetta("h", "h");
    let line = format!(
        "{AB} {VERSIONS} --max-trials 36 --concurrency 36 --journal j.jsonl --leave-running"
    );
    let running = user.start(&line);
    until(|| fake.seen("GET /v1/sessions/*/stream").len() >= 36);
    // The journal has the trials in the order of their launch, and the first 16 pairs decide.
    let journal: Vec<Value> =
        user.read("j.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let trial = |line: &Value| ["arm", "case", "trial"].map(|key| line[key].clone());
    for started in journal.iter().filter(|line| line["step"] == "started").take(32) {
        let opened =
            journal.iter().find(|line| line["step"] == "opened" && trial(line) == trial(started));
        let index: usize = opened.unwrap()["session_id"].as_str().unwrap()[4..].parse().unwrap();
        fake.world().sessions[index].script.push_back(if started["arm"] == 1 {
            "satisfied"
        } else {
            "failed"
        });
        fake.resume(index);
    }
    let report = running.finish().exits(23).json();
    assert_eq!(fake.seen("POST /v1/sessions/*/cancel").len(), 4);
    assert_eq!(
        (&report["sessions"], &report["trials"]["new"]["no_verdict"]),
        (&json!(36), &json!(0))
    );
    let paid = sessions(&fake);
    assert_eq!(user.vetta(&line).exits(23).json()["evidence"], report["evidence"]);
    assert_eq!(sessions(&fake), paid);
}

#[test]
fn a_limit_says_how_many_more_would_decide_and_a_journal_goes_on() {
    let (fake, user) = on_vetta("p", "p");
    let line = format!("{AB} {VERSIONS} --journal j.jsonl");
    let capped =
        user.vetta(&format!("{line} --max-cost-usd 1")).exits(22).says("about 54 more sessions");
    assert_eq!((&capped.json()["cost_micro_usd"], sessions(&fake)), (&json!(880_000), 22));
    user.vetta(&format!("{line} --max-trials 76")).exits(0).says("22 finished and reused");
    user.vetta(&format!("{line} --max-trials 10")).exits(22).says("only 10 sessions can run");
    user.vetta(&format!("{AB} --baseline-agent-version 3 --journal j.jsonl --max-trials 76"))
        .exits(2)
        .says("other work");
    assert_eq!(sessions(&fake), 76);
}

#[test]
fn a_signal_stops_both_sides() {
    let (fake, user) = on_vetta("h", "h");
    let running = user.start(&format!("{AB} {VERSIONS} --max-trials 99"));
    until(|| fake.seen("GET /v1/sessions/*/stream").len() >= 8);
    let report = running.signal(Signal::Interrupt).finish().exits(130).json();
    assert_eq!(
        (&report["decision"], &report["new"]["passed"]),
        (&json!("undecided"), &json!(false))
    );
    assert_eq!(fake.seen("POST /v1/sessions/*/cancel").len(), 8);
}

#[test]
fn a_run_key_pays_for_a_decided_test_once_on_either_service() {
    for (fake, flags) in [
        (Fake::vetta(&["satisfied"]), VERSIONS),
        (
            Fake::claude(&["satisfied"]),
            "--environment env_1 --baseline-system-file old.md --system-file new.md",
        ),
    ] {
        let fake = two_agents(fake, "p", "pf");
        let [first, second] = [1, 50].map(|concurrency| {
            let user = suite(&fake, "", &CASES);
            user.write("old.md", "Old");
            user.write("new.md", "New");
            let line =
                format!("{AB} {flags} --max-trials 200 --run-key 7 --concurrency {concurrency}");
            (user.vetta(&line).exits(23).json()["evidence"].take(), sessions(&fake))
        });
        assert_eq!(first, second);
    }
}

#[test]
fn a_stored_baseline_must_be_large_enough_and_of_the_same_cases() {
    let (fake, user) = on_vetta("p", "p");
    let run = "suite run evals/s.toml --agent-version 1";
    user.vetta(&format!("{run} --report small.json")).exits(0);
    user.vetta(&format!("{run} --stop-early --report early.json")).exits(0);
    let line = format!("{AB} --max-trials 99 --concurrency 1 --baseline");
    user.vetta(&format!("{line} small.json")).exits(2).says("it has 12 trials").says("--repeat 31");
    user.vetta(&format!("{run} --repeat 31 --report main.json")).exits(0);

    let (before, today) = (sessions(&fake), &days_ago(0)[..4]);
    let done = user
        .vetta(&format!("{line} main.json"))
        .exits(0)
        .says(&format!("a baseline stored on {today}"));
    let report = done.says("from 100% in 93 stored trials to 100% in 54 new trials").json();
    assert_eq!((sessions(&fake) - before, &report["sessions"]), (54, &json!(54)));
    assert_eq!([&report["baseline"]["agent_version"], &report["new"]["agent_version"]], [1, 2]);
    user.vetta(&format!("{line} main.json --case a")).exits(2).says("it has 31 trials");

    user.vetta(&format!("{line} main.json --agent-version 1")).exits(2).says("same work");
    let asked = fake.requests().len();
    user.vetta(&format!("{line} early.json")).exits(2).says("stopped early");
    user.vetta(&format!("{line} main.json --report main.json")).exits(2).says("would replace");
    let file = user.read("evals/s.toml");
    user.write("evals/s.toml", file.replace("name = \"c\"", "name = \"d\""));
    user.vetta(&format!("{line} main.json")).exits(2).says("case `c`");
    user.write("evals/s.toml", file);
    user.write("evals/rubric.md", "- Another");
    user.vetta(&format!("{line} main.json")).exits(2).says("another rubric");
    assert_eq!(fake.requests().len(), asked);
}

#[test]
fn a_bad_test_is_refused_before_any_request() {
    let (fake, user) = on_vetta("p", "p");
    user.write("p.md", "Prompt");
    let local = "--local --agent-cmd cat --grader-cmd cat";
    for (flags, why) in [
        ("--max-trials 9", "no baseline"),
        (VERSIONS, "no limit"),
        (&format!("{local} --baseline-agent-cmd tac --max-cost-usd 5"), "cannot hold"),
        (&format!("{VERSIONS} --max-trials 9 --margin 1"), "between 0 and 1"),
        (&format!("{VERSIONS} --max-trials 9 --margin 0"), "between 0 and 1"),
        (&format!("{VERSIONS} --max-trials 9 --margin NaN"), "between 0 and 1"),
        (&format!("{VERSIONS} --max-trials 9 --run-key ''"), "blank"),
        (&format!("{VERSIONS} --max-trials 9 --baseline p.md"), "cannot be used with"),
        (&format!("{VERSIONS} --max-trials 9 --system-file p.md"), "--baseline-system-file"),
        ("--max-trials 9 --baseline-agent agt_1", "same work"),
        ("--max-trials 9 --baseline-agent-version 3 --agent-version 3", "same work"),
        ("--max-trials 9 --baseline-system-file p.md", "agent update"),
        ("--max-trials 9 --baseline-model m", "need --local"),
        (&format!("{local} --max-trials 9 --baseline-agent-cmd cat"), "same work"),
        (
            &format!("{local} --max-trials 9 --baseline-agent-cmd tac --agent agt_local_baseline"),
            "same work",
        ),
        (&format!("{local} --max-trials 9 --baseline-agent-version 1"), "--local"),
        (
            &format!("{local} --max-trials 9 --baseline-system-file p.md"),
            "--baseline-system-file is for a model",
        ),
        (
            "--local --model m --max-trials 9 --system-file p.md --baseline-system-file p.md",
            "same work",
        ),
    ] {
        user.vetta(&format!("{AB} {flags}")).exits(2).says(why);
    }
    user.vetta(&format!("{AB} {VERSIONS} --max-trials 800 --dry-run --human"))
        .exits(0)
        .shows("Up to 800 trials, costing at most $80.00");
    assert!(fake.requests().is_empty());
    user.vetta(&format!("{AB} --max-trials 9 --baseline-agent-version 2"))
        .exits(2)
        .says("same work");
    assert_eq!(sessions(&fake), 0);
}

#[test]
fn a_baseline_that_the_service_refuses_is_no_green() {
    let (fake, user) = on_vetta("p", "p");
    fake.intercept_all("POST /v1/sessions", |request, usual| {
        match request.json()["agent_version"] == 1 {
            true => Reply::refusal(404, "not_found"),
            false => usual(),
        }
    });
    user.vetta(&format!("{AB} {VERSIONS} --max-trials 800")).exits(1).says("not_found");
    assert!(sessions(&fake) < 70);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn two_local_commands_share_one_grader() {
    let user = User::alone();
    user.write("evals/s.toml", "rubric = '- Says yes'\n[[case]]\nname = 'a'\nmessage = 'Hi'");
    user.write("grade.sh", r#"grep -q '"answer":"yes"' && echo '{"result": "satisfied"}' || echo '{"result": "failed"}'"#);
    user.write("old.sh", "echo yes");
    let line = format!(
        "{AB} --local --grader-cmd 'sh grade.sh' --baseline-agent-cmd 'sh old.sh' --agent-cmd 'echo no' --max-trials 60"
    );
    let report = user.vetta(&format!("{line} --journal j.jsonl")).exits(23).json();
    assert_eq!(
        [&report["baseline"]["totals"]["failed"], &report["new"]["totals"]["passed"]],
        [0, 0]
    );
    user.vetta(&format!("{line} --html old.sh")).exits(2).says("would replace");
    user.write("old.sh", "echo no");
    user.vetta(&format!("{line} --journal j.jsonl")).exits(2).says("old.sh has changed");
}

#[test]
fn its_report_is_shown_again_and_serves_as_no_baseline() {
    let (_fake, user) = on_vetta("p", "f");
    let first = user
        .vetta(&format!("{AB} {VERSIONS} --max-trials 99 --report ab.json --html a.html --human"))
        .exits(23);
    assert_eq!(user.vetta("suite show ab.json --html b.html --human").exits(0).out, first.out);
    assert_eq!(user.read("a.html"), user.read("b.html"));
    let one = user.vetta("suite show ab.json --case b").exits(0).json();
    assert!(
        ["baseline", "new"].iter().all(|side| one[side]["cases"].as_array().unwrap().len() == 1)
    );
    user.vetta("suite show ab.json --failed --human")
        .exits(0)
        .shows("New trial 1")
        .shows("Old trial 1");
    user.vetta("suite compare ab.json ab.json").exits(2).says("A/B");
    user.vetta(&format!("{AB} --baseline ab.json --max-trials 9")).exits(2).says("A/B");
    user.vetta("suite run evals/s.toml --failed-in ab.json").exits(2).says("suite run");
}

#[test]
fn a_decision_stops_what_a_killed_command_left_running() {
    let (fake, user) = on_vetta("p", "f");
    let line = format!("{AB} {VERSIONS} --run-key 7");
    user.vetta(&format!("{line} --max-trials 30")).exits(22);
    let fake = two_agents(fake, "h", "h");
    let killed = user.start(&format!("{line} --max-trials 99 --concurrency 6"));
    until(|| sessions(&fake) == 36);
    drop(killed);
    // The sixteenth pair can decide, so it was asked for before the two others of its round.
    let object = |index: usize| fake.world().sessions[index].object.clone();
    let (deciding, others): (Vec<_>, Vec<_>) =
        (30..36).partition(|index| object(*index)["message"] == object(30)["message"]);
    for index in deciding {
        let ending = if object(index)["agent_version"] == 1 { "satisfied" } else { "failed" };
        fake.world().sessions[index].script.push_back(ending);
        fake.resume(index);
    }
    assert_eq!(user.vetta(&format!("{line} --max-trials 99")).exits(23).json()["sessions"], 36);
    assert!(others.into_iter().all(|index| object(index)["status"] == "cancelled"));
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_local_baseline_needs_the_same_grader_and_rows() {
    let user = User::alone();
    user.write(
        "evals/s.toml",
        "rubric = '- Right'\n[[dataset]]\nfile = 'rows.csv'\nmessage = '{{task}}'",
    );
    user.write("evals/rows.csv", "task,expected\nHi,yes\n");
    user.write("grade.sh", r#"echo '{"result": "satisfied"}'"#);
    let local = "--local --agent-cmd cat --grader-cmd 'sh grade.sh";
    user.vetta(&format!("suite run evals/s.toml {local}' --report main.json")).exits(0);
    let line = format!("{AB} --baseline main.json --max-trials 9 {local}");
    user.vetta(&format!("{line} --lenient'")).exits(2).says("the grader is another");
    user.write("evals/rows.csv", "task,expected\nHi,no\n");
    user.vetta(&format!("{line}'")).exits(2).says("another row");
    user.write("grade.sh", r#"echo '{"result": "failed"}'"#);
    user.vetta(&format!("{line}'")).exits(2).says("grade.sh has changed");
}
