//! An A/B test's guarded tags, and what it counts.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::{ab::*, support::*};

/// Each team is a tag, with its number of cases and the patterns of its old and new trials.
fn teams(settings: &str, teams: &'static [(&str, usize, &str, &str)]) -> (Fake, User) {
    let (fake, mut turns) = (Fake::vetta(&[]), HashMap::new());
    fake.world().agent["current_version"] = json!(2);
    fake.world().by_agent = Some(Box::new(move |asked| {
        let &(team, _, old, new) = teams.iter().find(|team| asked["message"] == team.0).unwrap();
        let is_new = asked["agent_version"] == 2;
        let (pattern, turn) =
            (if is_new { new } else { old }, turns.entry((team, is_new)).or_insert(0));
        *turn += 1;
        vec![match pattern.as_bytes()[*turn % pattern.len()] {
            b'p' => "satisfied",
            b'f' => "failed",
            _ => "interrupted",
        }]
    }));
    let user = User::of(&fake);
    let case = |team, number| {
        format!("[[case]]\nname = '{team}-{number}'\nmessage = '{team}'\ntags = ['{team}']\n")
    };
    let cases = teams
        .iter()
        .flat_map(|(team, count, ..)| (0..*count).map(move |number| case(team, number)));
    user.write(
        "evals/s.toml",
        format!(
            "agent = 'agt_1'\nrubric = '- Amount right'\n{settings}\n{}",
            String::from_iter(cases)
        ),
    );
    (fake, user)
}

fn test(flags: &str) -> String {
    format!("{AB} {VERSIONS} --max-trials 2000 {flags}")
}

fn tag<'a>(list: &'a Value, name: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|tag| tag["name"] == name).unwrap()
}

#[test]
fn a_tag_that_collapsed_is_worse_whatever_the_others_gain() {
    let (_fake, user) = teams("", &[("billing", 2, "p", "f"), ("other", 18, "ppf", "p")]);
    let report = user
        .vetta(&test("--report r.json"))
        .exits(23)
        .says("the tag `billing` collapsed (its passes fell from 10 of 10 to 0 of 10)")
        .json();
    assert_eq!(
        (&report["collapsed"], &report["tags"][0]["collapsed"]),
        (&json!(["billing"]), &json!(true))
    );
    user.vetta("suite show r.json --human").exits(0).shows("✗ collapsed");
}

#[test]
fn a_green_waits_for_a_small_tag_and_a_run_key_draws_the_same() {
    let (fake, user) = teams(
        "min_tag_pass_rate = { rare = 0.5 }",
        &[("rare", 1, "p", "p"), ("tiny", 4, "p", "p"), ("other", 195, "p", "p")],
    );
    let first = user
        .vetta(&test("--run-key 7"))
        .exits(0)
        .says("2 tags guarded; too small to guard: `tiny`")
        .json();
    let paid = sessions(&fake);
    assert_eq!(
        tag(&first["guarded_tags"], "rare"),
        &json!({"name": "rare", "pairs": 7, "cleared": true})
    );
    assert_eq!(
        (&first["unguarded_tags"], &first["trials"]["new"]["passed"]),
        (&json!(["tiny"]), &json!(38))
    );
    assert!(paid <= 76 + 14 + 2 * 8, "{paid}");
    let second = user.vetta(&test("--run-key 7 --concurrency 40")).exits(0).json();
    assert_eq!(
        (&second["reason"], &second["tags"], sessions(&fake)),
        (&first["reason"], &first["tags"], paid)
    );
}

#[test]
fn a_limit_that_leaves_a_tag_open_is_no_green_and_a_journal_goes_on() {
    let (fake, user) = teams(
        "min_tag_pass_rate = { rare = 0.5 }",
        &[("rare", 1, "p", "p"), ("other", 99, "p", "p")],
    );
    let line = format!("{AB} {VERSIONS} --journal j --max-trials");
    for _ in 0..2 {
        let report = user
            .vetta(&format!("{line} 80"))
            .exits(22)
            .says("the tag `rare` may have collapsed")
            .json();
        assert_eq!((&report["limit"], sessions(&fake)), (&json!("trials"), 80));
    }
    user.vetta(&format!("{line} 200")).exits(0);
}

#[test]
fn a_stored_baseline_guards_its_tags_and_weighs_its_cases_alike() {
    let (_fake, user) = teams(
        "repeat = 20\nmin_pass_rate = 0",
        &[("billing", 1, "p", "f"), ("other", 9, "ppf", "p")],
    );
    user.write(
        "evals/s.toml",
        user.read("evals/s.toml").replacen("tags =", "repeat = 50\ntags =", 1),
    );
    user.vetta("suite run evals/s.toml --agent-version 1 --report main.json").exits(0);
    let report = user
        .vetta(&format!("{AB} --baseline main.json --margin 0.3 --max-trials 200"))
        .exits(23)
        .json();
    assert_eq!(
        (&report["collapsed"], &report["trials"]["old"]["passed"]),
        (&json!(["billing"]), &json!(140))
    );
}

#[test]
fn a_stored_baseline_that_could_never_clear_a_tag_is_refused_with_a_size_that_can() {
    let (fake, user) = teams(
        "min_pass_rate = 0\nmin_tag_pass_rate = { hard = 0 }",
        &[("hard", 1, "f", "f"), ("other", 29, "p", "p")],
    );
    let store = "suite run evals/s.toml --agent-version 1 --report main.json --repeat";
    let stored = format!("{AB} --baseline main.json --max-trials 200");
    let line = format!("{stored} --margin 0.4");
    user.vetta(&format!("{store} 3")).exits(0);
    user.vetta(&line).exits(2).says("too small for the tag `hard`").says("--repeat 7");
    user.vetta(&format!("{stored} --tag other --margin 0.01"))
        .exits(2)
        .says("with the same --case or --tag");
    assert_eq!(sessions(&fake), 90);
    user.vetta(&format!("{store} 7")).exits(0);
    user.vetta(&line).exits(0);
}

#[test]
fn a_part_has_the_same_figures_when_it_is_read_again_and_says_that_it_is_one() {
    let (_fake, user) = teams("", &[("billing", 2, "p", "f"), ("other", 18, "ppf", "p")]);
    user.vetta(&test("--report r.json")).exits(23);
    let part = user.vetta("suite show r.json --tag other --markdown first.md").exits(0).json();
    user.write("part.json", part.to_string());
    user.vetta("suite show part.json --markdown again.md").exits(0);
    for text in [user.read("first.md"), user.read("again.md")] {
        assert!(text.contains("Some cases are left out") && !text.contains("0/10"), "{text}");
    }
}

#[test]
fn every_figure_is_of_the_pairs_that_were_counted() {
    let (_fake, user) = teams("", &[("a", 30, "p", "f")]);
    let report = user.vetta(&test("--concurrency 40")).exits(23).json();
    let (pairs, rows) = (&report["guarded_tags"][0]["pairs"], &report["new"]["criteria"][0]);
    for count in [
        &report["trials"]["new"]["failed"],
        &report["tags"][0]["new"]["failed"],
        &rows["graded"],
        &rows["unmet_last"],
    ] {
        assert_eq!(count, pairs);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_criterion_is_counted_over_the_cases_that_have_it() {
    let user = User::alone();
    let case =
        |name| format!("[[case]]\nname = '{name}'\nmessage = 'Hi'\nrubric = '- Is {name}'\n");
    user.write(
        "s.toml",
        format!(
            "repeat = 4\n{}{}{}",
            case("kind"),
            case("short"),
            case("short").replace("name = 'short'", "name = 'b'")
        ),
    );
    // It lists only what is unmet.
    user.write("grade.sh", r#"grep -q '"answer":"kind"' && echo '{"result": "failed", "criteria": [{"criterion": "Is kind", "met": false}]}' || echo '{"result": "satisfied"}'"#);
    let run = "suite run s.toml --local --grader-cmd 'sh grade.sh' --agent-cmd";
    user.vetta(&format!("{run} 'echo fine' --report old.json")).exits(0);
    user.vetta(&format!("{run} 'echo $VETTA_CASE' --report new.json")).exits(20);
    let report = user.vetta("suite compare old.json new.json").exits(23).json();
    assert_eq!(
        report["criteria"],
        json!([{"criterion": "Is kind", "old": 0, "new": 4, "change": 1.0}])
    );
}
