//! Tags with their rates, and choosing cases.

use serde_json::{Value, json};

use crate::{
    suite::{RUN, scripted, suite},
    support::*,
};

/// Each case is its pattern of trials, and its tags as TOML.
pub fn tagged(fake: &Fake, settings: &str, cases: &[(&str, &str)]) -> User {
    let cases = cases.iter().map(|(name, tags)| {
        format!("[[case]]\nname = '{name}'\nmessage = '{name}'\ntags = {tags}\n")
    });
    suite(fake, &format!("{settings}\n{}", String::from_iter(cases)), &[])
}

pub fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap()).collect()
}

const CASES: [(&str, &str); 3] =
    [("p", "['big', ' big', '']"), ("pp", "'big'"), ("pf", "['small']")];

#[test]
fn a_tag_has_a_rate_that_takes_the_place_of_its_cases() {
    let run = |rates: &str, flags: &str| {
        let fake = scripted(Fake::vetta(&[]));
        let user = tagged(&fake, &format!("repeat = 2\nmin_tag_pass_rate = {rates}"), &CASES);
        (user.vetta(&format!("{RUN} --junit r.xml {flags}")), user.read("r.xml"))
    };
    let report = run("{ small = 0.5 }", "").0.exits(0).json();
    assert_eq!(
        (names(&report["tags"]), &report["cases"][0]["tags"]),
        (vec!["big", "small"], &json!(["big"]))
    );
    assert_eq!(
        [&report["tags"][0]["passed"], &report["tags"][1]["pass_rate"]],
        [&json!(4), &json!(0.5)]
    );
    let (done, junit) = run("{ small = 0.6 }", "");
    done.exits(20).says("the tag `small` missed");
    assert!(junit.matches("<failure").count() == 1 && junit.contains("tag small"));
    run("{ big = 0.5 }", "").0.exits(20).says("1 of 3 cases");
    run("{ small = 0.6 }", "--tag big").0.exits(0);
    run("{ small = 0.6 }", "--stop-early --concurrency 1").0.exits(20);
    run("{ smal = 0.6 }", "").0.exits(2).says("s.toml:4").says("did you mean `small`?");
    run("{ small = 60 }", "").0.exits(2).says("`min_tag_pass_rate.small`");
    run("0.6", "").0.exits(2).says("not a table");
}

#[test]
fn cases_are_chosen_by_glob_and_by_tag() {
    let user = tagged(&Fake::vetta(&[]), "", &CASES);
    let plan = |flags: &str| user.vetta(&format!("{RUN} --dry-run {flags}"));
    assert_eq!(names(&plan("--case 'p?'").json()["cases"]), ["pp", "pf"]);
    assert_eq!(names(&plan("--case 'p?' --tag big").json()["cases"]), ["pp"]);
    plan("--case p --case 'x*'").exits(2).says("no case matches `x*`");
    plan("--tag other").exits(2).says("the tags are big, small");
}

#[test]
fn only_the_cases_that_did_not_pass_run_again() {
    let fake = scripted(Fake::vetta(&[]));
    let user = suite(&fake, "", &["p", "fp", "np"]);
    let run = |flags: &str| user.vetta(&format!("{RUN} {flags}"));
    let printed = run("--case '*p' --case p --report r.json").exits(20);
    assert_eq!(user.read("r.json"), printed.out);
    let again = run("--failed-in r.json --report again.json").exits(0).json();
    assert_eq!(names(&again["cases"]), ["fp", "np"]);
    assert_eq!(names(&run("--failed-in again.json --dry-run").json()["cases"]), ["p"]);

    let sent = fake.requests().len();
    run("--failed-in r.json --case p").exits(2).says("nothing to run again");
    run("--failed-in again.json --case fp --junit r.xml").exits(0).says("nothing to run again");
    assert!(fake.requests().len() == sent && user.read("r.xml").contains("<testcase"));
}

#[test]
fn the_json_report_agrees_with_the_exit_code_and_outlasts_a_mistake() {
    let user = suite(&scripted(Fake::vetta(&[])), "", &["p"]);
    user.vetta(&format!("{RUN} --human --report r.json")).exits(0);
    let green = user.read("r.json");
    for line in [
        "suite show --report r.json",
        "suite compare --junit r.json",
        &format!("{RUN} --failed-in r.json --report ./r.json"),
        &format!("{RUN} --report r.json --typo"),
    ] {
        user.vetta(line).exits(2);
        assert_eq!(user.read("r.json"), green, "{line}");
    }
    for flags in ["--tag x", "--case x"] {
        user.write("r.json", &green);
        user.vetta(&format!("{RUN} --report r.json {flags}")).exits(2);
        let report: Value = serde_json::from_str(&user.read("r.json")).unwrap();
        assert_eq!([&report["passed"], &report["exit_code"]], [&json!(false), &json!(2)]);
    }
    user.vetta("suite compare r.json r.json").exits(2).says("it has no cases (--case: no case");
}

/// Stores a run of 40 cases tagged `a` and 80 tagged `b`, each tag's trials ending as its pattern says.
fn two_tags(user: &User, name: &str, [a, b]: [&str; 2]) {
    let rows = String::from_iter(
        (0..120).map(|id| if id < 40 { format!("{id},a\n") } else { format!("{id},b\n") }),
    );
    let keys = "message = 'Go'\nrubric = '- Right'\nname = '{{tag}}{{id}}'\ntags = '{{tag}}'";
    let fake = Fake::vetta(&[]);
    let mut endings: Vec<_> =
        a.chars().cycle().take(40).chain(b.chars().cycle().take(80)).collect();
    fake.world().script =
        Box::new(move |_| vec![if endings.remove(0) == 'p' { "satisfied" } else { "failed" }]);
    let runner =
        crate::datasets::dataset(User::of(&fake), "t.csv", format!("id,tag\n{rows}"), keys);
    user.write(name, runner.vetta("suite run s.toml --concurrency 1").out);
}

#[test]
fn compare_finds_a_tag_that_collapsed_while_the_total_held() {
    let user = User::alone().with("GITHUB_ACTIONS", "true").with("GITHUB_STEP_SUMMARY", "job.md");
    for (name, patterns) in
        [("old", ["ppppf", "pf"]), ("lopsided", ["pfff", "ppppf"]), ("best", ["p", "p"])]
    {
        two_tags(&user, name, patterns);
    }
    let compare = |rest: &str| user.vetta(&format!("suite compare old {rest}"));
    let found = compare("lopsided --junit r.xml")
        .exits(23)
        .says("the tag `a` collapsed from 80% to 25%")
        .json();
    assert_eq!([&found["collapsed"], &found["finding"]], [&json!(["a"]), &json!("worse")]);
    assert!(
        user.read("r.xml").matches("<failure").count() == 1
            && user.read("job.md").contains("collapsed")
    );
    let screen = compare("lopsided --human").out;
    assert!(screen.starts_with("✗ Worse") && screen.lines().count() <= 60, "{screen}");
    compare("best").exits(0).says("better: the pass rate rose from 60% to 100%");
    compare("old --junit r.xml").exits(0).says("could have missed a drop of up to 16.8 points");
    compare("absent --junit r.xml").exits(2);
    assert!(user.read("r.xml").contains("<error"));
    compare("best --markdown best").exits(2).says("would replace");
}
