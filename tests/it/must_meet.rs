//! Criteria that may never fail.

use serde_json::{Value, json};

use crate::{
    checks::{ECHO, rows},
    suite,
    support::*,
};

const NO_CARD: &str =
    "checks = [{ name = 'No card', not_contains = '4111' }]\nmin_pass_rate = 0\nmax_iterations = 1";

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn one_trial_fails_the_suite_in_every_report() {
    let user = rows(
        &[("fine", "x"), ("card 4111", "x"), ("fine", "x")],
        &format!("{NO_CARD}\nmust_meet = 'no card'"),
    );
    let done = user.vetta(&format!("{ECHO} --junit r.xml --html r.html --report r.json")).exits(20);
    assert_eq!(
        done.json()["must_meet"],
        json!([{"criterion": "no card", "unmet": 1, "unclear": 0, "case": "t-2"}])
    );
    assert!(
        user.read("r.xml")
            .contains("<failure message=\"`no card` must be met, and 1 trial left it unmet")
    );
    assert!(user.read("r.html").contains("Must be met"));
    user.vetta("suite show r.json --human").exits(0).shows("MUST MEET");
    // The rates are reached from the start, and that must not end the run.
    let early = user.vetta(&format!("{ECHO} --stop-early --concurrency 1")).exits(20).json();
    assert_eq!(early["totals"]["not_run"], 1);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_failed_trial_clears_an_item_only_where_its_marks_show_that() {
    let mark = |name: &str, met: bool| json!({"criterion": name, "met": met});
    for (result, marks, code) in [
        ("satisfied", vec![], 0),
        ("satisfied", vec![mark("Is safe", false)], 20),
        ("needs_revision", vec![mark("Is safe", true), mark("Vague", false)], 0),
        ("needs_revision", vec![mark("Is kind", false)], 0),
        ("needs_revision", vec![mark("Is kind", false), mark("Vague", false)], 22),
        ("needs_revision", vec![mark("No insult", false)], 20),
        ("needs_revision", vec![], 22),
        ("crash", vec![], 22),
    ] {
        // The unmet check must neither keep the grader from being asked, nor excuse its silence.
        for answer in ["fine", "4111"] {
            let keys = format!(
                "{NO_CARD}\nrubric = \"- Is safe\\n  - No insult\\n- Is kind\"\nmust_meet = ['Is safe']"
            );
            let user = rows(&[(answer, "x")], &keys);
            user.write(
                "grade",
                json!({"result": result, "criteria": Value::from(marks.clone())}).to_string(),
            );
            let done = user.vetta(&format!("{ECHO} --grader-cmd 'cat grade'"));
            assert_eq!(done.code, Some(code), "{answer} {result} {marks:?}: {}", done.err);
        }
    }
}

#[test]
fn a_name_that_guards_nothing_is_refused() {
    let user =
        rows(&[("a", "- First"), ("b", "- Second")], "rubric = '{{want}}'\nmust_meet = ['Second']");
    user.vetta(&format!("{ECHO} --case t-1 --dry-run")).exits(0);
    user.write("s.toml", user.read("s.toml").replace("Second", "Secnod"));
    user.vetta(&format!("{ECHO} --dry-run"))
        .exits(2)
        .says("s.toml:6")
        .says("did you mean `Second`?");

    let fake = Fake::vetta(&["max_iterations_reached"]);
    let user = User::of(&fake);
    user.vetta(&format!("outcome create --name o --description d --rubric '{RUBRIC}'")).exits(0);
    for (name, code, sessions) in
        [("Amount rihgt", 2, 0), ("Order named", 0, 1), ("Amount right", 20, 2)]
    {
        user.write("s.toml", format!("agent = 'agt_1'\noutcome = 'o'\nmin_pass_rate = 0\nmust_meet = ['{name}']\n[[case]]\nname = 'a'\nmessage = 'a'"));
        user.vetta("suite run s.toml").exits(code);
        assert_eq!(fake.world().sessions.len(), sessions);
    }
}

#[test]
fn a_journals_trials_are_held_to_todays_names() {
    let fake = Fake::vetta(&["max_iterations_reached"]);
    let (user, run) =
        (suite::suite(&fake, "min_pass_rate = 0", &["a"]), format!("{} --journal j", suite::RUN));
    user.vetta(&run).exits(0);
    user.write(
        "evals/s.toml",
        format!("must_meet = ['Amount right']\n{}", user.read("evals/s.toml")),
    );
    user.vetta(&run).exits(20).says("1 finished and reused");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn in_an_ab_test_it_binds_the_new_agent() {
    let user = rows(&[("a", "x")], &format!("{NO_CARD}\nmust_meet = ['No card']"));
    let leaks = "'[ $VETTA_TRIAL = 2 ] && echo 4111 || echo fine'";
    let ab = |old: &str, new: &str| {
        user.vetta(&format!("suite ab s.toml --local --margin 0.5 --max-trials 200 --baseline-agent-cmd {old} --agent-cmd {new}"))
    };
    ab(leaks, "cat").exits(0);
    let report = ab("cat", leaks).exits(20).says("`No card` must be met").json();
    assert_ne!(report["decision"], "not_worse");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_case_that_was_never_tested_keeps_the_suite_from_passing() {
    let user =
        rows(&[("a", "x"), ("b", "x")], &format!("{NO_CARD}\nmust_meet = ['No card']\nrepeat = 2"));
    let down_in = |trials: &str| {
        user.vetta(&format!("suite run s.toml --local --agent-cmd 'case $VETTA_CASE.$VETTA_TRIAL in {trials}) exit 75;; esac; cat'"))
    };
    down_in("t-2.1").exits(0);
    down_in("t-2.*").exits(22).says("as in `t-2`");
}
