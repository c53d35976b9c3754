//! Criteria that need no model.

use serde_json::json;

use crate::{
    datasets::{RUN, dataset},
    suite,
    support::*,
};

/// The agent repeats its task, so each row's `text` is its answer.
pub const ECHO: &str = "suite run s.toml --local --agent-cmd cat";

pub fn rows(rows: &[(&str, &str)], keys: &str) -> User {
    let lines =
        rows.iter().map(|(text, want)| format!("{}\n", json!({"text": text, "want": want})));
    dataset(
        User::alone(),
        "t.jsonl",
        String::from_iter(lines),
        &format!("message = '{{{{text}}}}'\n{keys}"),
    )
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_cell_is_only_text_in_a_check() {
    for (check, good, bad) in [
        ("matches = '^{{want}}+$'", ("a.a.", "a."), ("axax", "a.")),
        ("matches = '(?x) ^ {{want}} $'", ("a b#", "a b#"), ("ab", "a b#")),
        ("not_matches = '{{want}}'", ("fine", "(.*"), ("x(.*", "(.*")),
        ("equals = '{{want}}'", ("{{text}}", "{{TEXT}} "), ("x", "{{text}}")),
        ("number = '{{want}}'", ("It is -$1,200.", "#### -1200"), ("It is $1,200.", "-1200")),
        (r#"command = 'grep -q "\"want\":\"; true\""'"#, ("x", "; true"), ("x", "; false")),
    ] {
        let done = rows(&[good, bad], &format!("checks = [{{ {check} }}]")).vetta(ECHO).exits(20);
        assert_eq!(done.passes(), [1, 0], "{check}");
        assert_eq!(done.json()["criteria"].as_array().unwrap().len(), 1, "{check}");
    }
}

#[test]
fn a_bad_check_is_refused_before_anything_runs() {
    for (check, want, why) in [
        ("{ contians = 'a' }", "x", "did you mean `contains`?"),
        ("{ name = 'n' }", "x", "exactly one kind"),
        ("{ contains = 'a', json = true }", "x", "exactly one kind"),
        ("'sorry'", "x", "a check is a table"),
        ("{ json = false }", "x", "can only be true"),
        ("{ matches = '(?=a)' }", "x", "look-around"),
        ("{ matches = '({{want}}' }", "x", "unclosed group"),
        ("{ matches = '[{{want}}]' }", "x", "between [ and ]"),
        ("{ command = 'test {{want}}' }", "x", "never put into a command"),
        (
            "{ number = '{{want}}' }",
            "many",
            "t.jsonl:1: the check `number = \"{{want}}\"`: `many` holds no number",
        ),
        ("{ contains = '{{want}}' }", " ", "write {{want?}}"),
        ("{ contains = '{{want?}}' }", "", "every check is blank"),
        ("{ contains = '{{wnat}}' }", "x", "no key `wnat`"),
    ] {
        let user = rows(&[("a", want)], &format!("checks = [{check}]"));
        user.vetta(&format!("{RUN} --local --agent-cmd 'touch ran'")).exits(2).says(why);
        assert!(!user.path("ran").exists());
    }
}

#[test]
fn a_plain_case_may_not_share_a_check_that_has_a_placeholder() {
    let user = rows(&[("a", "a")], "[[case]]\nname = 'plain'\nmessage = 'Go'");
    user.write(
        "s.toml",
        format!("checks = [{{ not_contains = '{{{{want}}}}' }}]\n{}", user.read("s.toml")),
    );
    user.vetta(ECHO).exits(2).says("shares its check with a dataset");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_agent_is_told_names_and_output_but_no_expected_value() {
    let checks = "checks = [{ number = '{{want}}' }, { name = 'Tests', command = 'seq 100000; echo broke >&2; false' }]";
    let user = rows(&[("Add them", "4821")], checks);
    let run = format!("{RUN} --local --agent-cmd 'cat > told; echo 7'");
    let gate = user.vetta(&run).exits(20).says("one round").first_gate();
    assert!(gate["explanation"].as_str().unwrap().contains("the last number is 7, not 4821"));
    assert_eq!(user.read("told"), "Add them\n");
    user.vetta(&format!("{run} --max-iterations 2")).exits(20);
    let told = user.read("told");
    assert!(
        told.contains("Not met: number = \"{{want}}\"\nNot met: Tests")
            && told.contains("100000\nbroke"),
        "{told}"
    );
    assert!(!told.contains("4821") && told.len() < 4000, "{told}");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_grader_is_asked_only_once_every_check_is_met() {
    let (judge, user) = (model(|_| marks(&[true, true])), User::alone());
    let agent = "--agent-cmd 'echo round $VETTA_ITERATION'";
    let done = user.run(&format!(
        "--local {agent} --check-cmd \"grep -q 'round 1'\" --grader-model j --model-url {}",
        judge.url
    ));
    let rounds = done.exits(0).json()["gate"]["iterations"].clone();
    assert_eq!(
        [&rounds[0]["criteria"], &rounds[1]["criteria"]].map(|all| all.as_array().unwrap().len()),
        [1, 3]
    );
    assert_eq!(judge.requests().len(), 1);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_check_that_cannot_run_gives_no_verdict_and_one_that_hangs_is_unmet() {
    let run = |flags: &str| {
        User::alone()
            .vetta(&format!("run --local -m Go --agent-cmd cat --max-iterations 1 {flags}"))
    };
    run("--check-cmd true").exits(0);
    run("--check-cmd ./typo").exits(22).says("could not be run");
    run("--check-cmd 'exit 75'").exits(22);
    run("--check-cmd 'exit 75' --check-cmd false").exits(20);
    run("--check-cmd 'echo looping; sleep 600' --step-timeout 2s")
        .exits(20)
        .shows("longer than 2s\\nlooping");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn an_empty_answer_passes_only_by_a_command() {
    for (check, code) in [("not_contains = 'x'", 20), ("command = 'true'", 0)] {
        let user = rows(&[("a", "a")], &format!("checks = [{{ {check} }}]"));
        user.vetta(&format!("{RUN} --local --agent-cmd true")).exits(code);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn on_a_service_checks_judge_the_final_answer() {
    for fake in [
        Fake::vetta(&["needs_revision", "satisfied"]),
        Fake::claude(&["needs_revision", "satisfied"]),
    ] {
        fake.world().explanation = "The answer.".into();
        let environment = if fake.is_claude { "environment = 'env_1'" } else { "" };
        let run = |check: &str| {
            let user = suite::suite(
                &fake,
                &format!("{environment}\nchecks = [{{ name = 'Safe', {check} }}]"),
                &["a"],
            );
            user.write("evals/test.sh", r#"[ "$VETTA_CASE$VETTA_TRIAL${VETTA_OUTPUTS-}" = a1 ] && grep -q 'Order named.*The answer'"#);
            user.vetta(suite::RUN)
        };
        run("command = 'sh test.sh'").exits(0);
        run("command = './typo'").exits(22).says("The check `Safe` has no result");
        let gate = run("not_contains = 'answer'").exits(20).first_gate();
        assert_eq!(
            (&gate["reason"], &gate["passed"]),
            (&json!("the check `Safe` is not met"), &json!(false))
        );
        assert_eq!(
            gate["iterations"][1]["criteria"][0],
            json!({"criterion": "Safe", "met": false, "check": true})
        );
        User::of(&fake)
            .run("--check-cmd 'echo $NAIVE_API_KEY $ANTHROPIC_API_KEY; false'")
            .exits(20)
            .shows("[redacted]");
    }
}

#[test]
fn checks_alone_store_no_outcome_and_a_run_key_checks_again_at_no_cost() {
    let fake = Fake::vetta(&["ungraded"]);
    fake.world().explanation = "It is 12.".into();
    let user = dataset(
        User::of(&fake),
        "t.csv",
        "q,a\nx,12\ny,13\n",
        "message = '{{q}}'\nchecks = [{ number = '{{a}}' }]",
    );
    for _ in 0..2 {
        assert_eq!(user.vetta(&format!("{RUN} --run-key k")).exits(20).passes(), [1, 0]);
    }
    let world = fake.world();
    assert_eq!((world.sessions.len(), world.outcomes.len()), (2, 0));
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
fn a_signal_during_a_check_records_no_pass() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = suite::suite(
        &fake,
        "checks = [{ command = '[ -e ../began ] && exit 1; touch ../began; sleep 600' }]",
        &["a"],
    );
    let run = format!("{} --journal j", suite::RUN);
    let running = user.start(&run);
    until(|| user.path("began").exists());
    running.signal(Signal::Terminate).finish().exits(143);
    user.vetta(&run).exits(20);
    assert_eq!(fake.world().sessions.len(), 1);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn other_checks_are_other_work_and_another_agent_model_is_not() {
    let (agent, keys) = (
        model(|task| task.into()),
        "repeat = 5\nchecks = [{ equals = '{{want}}' }, { command = 'sh test.sh' }]",
    );
    let user = rows(&[("a", "a")], keys);
    user.write("test.sh", "true");
    let run = |flags: &str| user.vetta(&format!("{RUN} --local --model-url {} {flags}", agent.url));
    run("--model one --report old.json --journal j").exits(0);
    let compare = || {
        run("--model two --report new.json").exits(0);
        user.vetta("suite compare old.json new.json")
    };
    compare().exits(0);
    user.write("test.sh", "exit 0");
    compare().exits(22).says("test.sh has changed");
    user.write("test.sh", "true");
    user.write("s.toml", user.read("s.toml").replace("equals", "contains"));
    compare().exits(22).says("another rubric, check or message");
    run("--model one --journal j").exits(2).says("other work");
}
