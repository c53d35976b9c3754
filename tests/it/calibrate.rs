//! `suite calibrate`, with the local runtime and on the services.

use serde_json::{Value, json};

use crate::support::*;

/// Passes an answer that says GOOD. With FLIP it does so in the first trial only, and DOWN crashes it.
pub const GRADER: &str = r#"input=$(tee "seen-$VETTA_CASE")
case $VETTA_TRIAL$input in
  *DOWN*) echo no model >&2; exit 3;;
  *GOOD* | 1*FLIP*) echo '{"result": "satisfied", "explanation": "Looks right."}';;
  *) echo '{"result": "needs_revision", "criteria": [{"criterion": "Amount", "met": false}]}';;
esac"#;
pub const LOCAL: &str = "suite calibrate s.toml --local --grader-cmd 'sh grader.sh'";

/// Each row is an answer, and `expect` as TOML. The cases are named c0, c1 and so on.
pub fn with_answers(user: User, head: &str, rows: &[(&str, &str)]) -> User {
    let cases = rows.iter().enumerate().map(|(index, (answer, expect))| {
        format!("[[case]]\nname = 'c{index}'\nmessage = 'Refund'\nanswer = '{answer}'\nexpect = {expect}\n")
    });
    user.write("s.toml", format!("{head}\n{}", String::from_iter(cases)));
    user.write("grader.sh", GRADER);
    user
}

fn local(rows: &[(&str, &str)]) -> User {
    with_answers(User::alone(), "rubric = '- Amount'", rows)
}

fn counts(done: &Done) -> Value {
    let keys = ["agreed", "false_pass", "false_fail", "no_verdict", "flipped_cases"];
    json!(keys.map(|key| done.json()["calibration"][key].clone()))
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn both_kinds_of_error_are_counted_against_their_limits() {
    let user = local(&[("GOOD", "true"), ("FLIP", "'Yes'"), ("", "0"), ("GOOD", "' FAIL'")]);
    let run = |flags: &str| user.vetta(&format!("{LOCAL} --repeat 2 {flags}"));
    let done = run("").exits(20).says("too many false passes and false fails");
    assert_eq!(counts(&done), json!([5, 2, 1, 0, 1]));
    assert_eq!(done.json()["calibration"]["kappa"], 0.25);
    run("--max-false-pass 0.49 --max-false-fail 0.25").exits(20).says("too many false passes:");
    run("--max-false-pass 0.5 --max-false-fail 0.25 --junit r.xml").exits(0);
    assert!(
        user.read("r.xml").contains(r#"tests="6" "#) && !user.read("r.xml").contains("<failure")
    );
    run("--max-false-pass 5").exits(2).says("0.1 for 10%");

    user.write("report.json", done.out);
    user.vetta("suite compare report.json report.json").exits(2).says("calibration");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_grader_gets_the_task_and_the_answer_once_and_no_agent_runs() {
    let user = local(&[]);
    let head = "rubric = '- Amount'\nmax_iterations = 5\nvaults = ['vlt_1']\n";
    user.write(
        "s.toml",
        format!(
            "{head}[[case]]\nname = 'a'\nmessage = 'Refund'\nanswer_file = 'a.md'\nexpect = 'fail'"
        ),
    );
    user.write("a.md", "\u{FEFF}Two\r\n  lines");
    let done = user
        .vetta(&format!("{LOCAL} --agent-cmd 'touch ran'"))
        .exits(0)
        .says("no case is expected to pass");
    let seen: Value = serde_json::from_str(&user.read("seen-a")).unwrap();
    assert_eq!(
        json!([seen["task"], seen["answer"], seen["iteration"]]),
        json!(["Refund", "Two\n  lines", 0])
    );
    assert!(done.json()["calibration"]["kappa"].is_null() && !user.path("ran").exists());
    user.vetta(&format!("{LOCAL} --model m --model-param seed=1")).exits(0).says("--grader-param");
    user.vetta(&format!("{LOCAL} --junit a.md")).exits(2).says("would replace");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_missing_verdict_decides_only_where_it_could_cross_a_limit() {
    let user = local(&[("GOOD", "1"), ("bad", "0"), ("DOWN", "0")]);
    assert_eq!(counts(&user.vetta(LOCAL).exits(22)), json!([2, 0, 0, 1, 0]));
    user.vetta(&format!("{LOCAL} --max-false-pass 0.5")).exits(0);
    user.vetta(&format!("{LOCAL} --max-false-pass 1 --case c2")).exits(22);
}

#[test]
fn a_case_needs_an_answer_and_an_expectation_only_here() {
    let user = local(&[]);
    for (keys, why) in [
        ("answer = 'a'", "s.toml:2: the case has no `expect`"),
        ("expect = 'pass'", "s.toml:2: the case has no `answer`"),
        ("answer = 'a'\nexpect = 'maybe'", "s.toml:6: `expect`: cannot use `maybe`"),
        ("answer = 1.50\nexpect = 1", "s.toml:5: `answer`: not a string"),
        ("answer_file = 'absent'\nexpect = 1", "s.toml:5: `answer_file`: cannot read"),
    ] {
        user.write("s.toml", format!("rubric = 'r'\n[[case]]\nname = 'a'\nmessage = 'Go'\n{keys}"));
        user.vetta(LOCAL).exits(2).says(why);
        user.vetta("suite run s.toml --local --dry-run").exits(0);
    }
    assert!(!user.path("seen-a").exists());
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_journal_holds_for_the_same_answers_and_expectations_only() {
    let line = format!("{LOCAL} --journal j --agent-cmd cat");
    let mut user = local(&[("GOOD", "1")]);
    user.vetta(&line).exits(0);
    user.vetta(&line).exits(0).says("1 finished and reused");
    user.vetta(&line.replace("calibrate", "run")).exits(2);
    for row in [("GOOD", "0"), ("bad", "1")] {
        user = with_answers(user, "rubric = '- Amount'", &[row]);
        user.vetta(&line).exits(2).says("a known answer");
    }
}

#[test]
fn on_vetta_only_a_grade_of_the_given_answer_counts() {
    let fake = Fake::vetta(&[]);
    fake.world().explanation = "ONE \n".into();
    fake.world().script =
        Box::new(|task| vec![if task.contains("STOP") { "stop:error" } else { "satisfied" }]);
    let rows = [("ONE", "1"), ("TWO", "0"), ("STOP", "0")];
    let user = with_answers(User::of(&fake), "agent = 'agt_1'\noutcome = 'refund'", &rows);
    user.vetta(
        "outcome create --name refund --description d --rubric '- Amount' --max-iterations 4",
    )
    .exits(0);
    let line = "suite calibrate s.toml --journal j";
    assert_eq!(counts(&user.vetta(line).exits(22).says("word for word")), json!([1, 0, 0, 2, 0]));
    let copy =
        fake.world().outcomes.iter().find(|outcome| outcome["name"] != "refund").cloned().unwrap();
    assert_eq!(json!([copy["rubric"], copy["max_iterations"]]), json!(["- Amount", 1]));
    assert!(
        fake.seen("POST /v1/sessions")
            .iter()
            .all(|request| request.json()["outcome"] == copy["id"])
    );

    fake.world().explanation = "TWO".into();
    assert_eq!(
        counts(&user.vetta(&format!("{line} --retry-no-verdict")).exits(20)),
        json!([1, 1, 0, 1, 0])
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn on_claude_it_points_to_the_local_runtime() {
    let user = with_answers(
        User::alone(),
        "provider = 'claude'\nagent = 'agent_1'\nrubric = 'r'",
        &[("GOOD", "1")],
    );
    user.vetta("suite calibrate s.toml").exits(2).says("--local");
    user.vetta(LOCAL).exits(0);
}
