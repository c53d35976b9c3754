//! `--answers-from`

use serde_json::json;

use crate::{checks::rows, datasets::RUN, support::*};

const AGAIN: &str = "suite run s.toml --local --answers-from run.json";

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn only_final_answers_are_graded_again() {
    let user = rows(
        &[("good", "x"), ("bad", "x"), ("crash", "x"), ("down", "x"), ("unrun", "x")],
        "rubric = '- Good'\nbudget_usd = 1",
    );
    user.write("agent.sh", "read task; echo $task >> calls; case $task in crash) exit 1;; down) exit 75;; esac; echo $task");
    user.vetta(&format!("{RUN} --local --agent-cmd 'sh agent.sh' --grader-cmd false --concurrency 1 --stop-early --report run.json")).exits(20);
    let calls = user.read("calls");
    let judge = model(|prompt| marks(&[!prompt.contains("bad")]));
    let again = format!(
        "{AGAIN} --agent-cmd 'sh agent.sh' --grader-model j --grader-price 2/200 --model-url {} --max-cost-usd 3 --journal j",
        judge.url
    );
    for _ in 0..2 {
        let report =
            user.vetta(&again).exits(20).says("stay as they were: 0 passed, 1 failed").json();
        let totals = &report["totals"];
        assert_eq!(
            json!([
                totals["passed"],
                totals["failed"],
                totals["not_run"],
                totals["cost_micro_usd"]
            ]),
            json!([1, 2, 2, 20_000])
        );
        assert_eq!(
            (&report["stop_early"], &report["answers_from"]),
            (&json!(true), &json!("run.json"))
        );
    }
    assert_eq!((user.read("calls"), judge.requests().len()), (calls, 2));
    user.write(
        "run.json",
        user.read("run.json").replace("\"answer\": \"bad\"", "\"answer\": \"good\""),
    );
    user.vetta(&again).exits(2).says("other work");
}

#[test]
fn two_reports_regraded_by_one_suite_can_be_compared() {
    let user = rows(&[("a", "yes")], "repeat = 8\nchecks = [{ json = true }]");
    for (side, answer) in [("old", "yes"), ("new", "no")] {
        user.vetta(&format!("{RUN} --local --agent-cmd 'echo {answer}' --report {side}.json"))
            .exits(20);
    }
    user.write(
        "s.toml",
        user.read("s.toml").replace("json = true", "equals = '{{want}}'").replace("repeat = 8", ""),
    );
    for (side, code) in [("old", 0), ("new", 20)] {
        user.vetta(&format!("{RUN} --local --answers-from {side}.json --report {side}-2.json"))
            .exits(code);
    }
    user.vetta("suite compare old-2.json new-2.json").exits(23).says("from 100% to 0%");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn answers_to_other_work_are_refused() {
    let keys = "checks = [{ contains = 'a' }]";
    let user = rows(&[("a", "x"), ("ab", "x")], keys);
    let agent = "'cat; [ $VETTA_CASE = t-1 ] || touch $VETTA_OUTPUTS/made'";
    user.vetta(&format!("{RUN} --local --agent-cmd {agent} --report run.json")).exits(0);
    user.vetta(AGAIN).exits(2).says("`t-2` made files");
    user.vetta(&format!("{AGAIN} --case t-1")).exits(0);
    user.vetta(&format!("{AGAIN} --case t-1 --report run.json")).exits(2).says("would replace");
    let other = rows(&[("b", "x"), ("ab", "x"), ("a", "x")], keys);
    other.write("run.json", user.read("run.json"));
    other.vetta(AGAIN).exits(2).says("`t-1` had another task");
    other.vetta(&format!("{AGAIN} --case t-3")).exits(2).says("`t-3` is not in that report");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_pass_is_earned_again_by_the_answer_that_was_handed_in() {
    let user = rows(&[("a", "x")], "checks = [{ command = 'true' }]");
    user.vetta(&format!("{RUN} --local --agent-cmd true --report run.json")).exits(0);
    user.write("s.toml", user.read("s.toml").replace("command = 'true'", "not_contains = '4111'"));
    user.vetta(AGAIN).exits(20);

    // On Claude an agent goes on talking after a grade that was cut short.
    let rounds = json!([{"result": "interrupted", "answer": "Card 4111"}]);
    let trial = json!({"status": "no_verdict", "gate": {"exit_code": 22, "answer": "All done.", "iterations": rounds}});
    let case = json!({"name": "t-1", "message": "a", "passed": 0, "failed": 0, "no_verdict": 1, "trials": [trial]});
    user.write("run.json", json!({"format": 1, "cases": [case]}).to_string());
    user.vetta(AGAIN).exits(20);
}

#[test]
fn a_services_trial_whose_files_were_downloaded_is_refused() {
    let fake = Fake::vetta(&["satisfied"]);
    fake.world().files.push((json!({"id": "fil_0", "name": "r.md"}), b"The report".into()));
    let user = crate::suite::suite(&fake, "", &["a"]);
    user.vetta("suite run evals/s.toml --download out --report run.json")
        .exits(0)
        .says("saved 1 file in out");
    user.vetta("suite run evals/s.toml --local --grader-cmd false --answers-from run.json")
        .exits(2)
        .says("made files");
}
