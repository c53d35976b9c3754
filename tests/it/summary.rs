//! A suite's result on one screen, and the rest from its stored report.

use crate::{
    datasets::{RUN, TICKETS, dataset},
    support::*,
    tags::names,
};

/// Every third ticket fails, with a long reason. Each has a tag of its own beside its team.
pub fn tickets(fake: &Fake, count: usize) -> User {
    fake.world().script =
        Box::new(|task| vec![if task.contains("billing") { "failed" } else { "satisfied" }]);
    fake.world().explanation = format!("It goes to legal. {}", "金額 word\n".repeat(200));
    let rows =
        (0..count).map(|id| format!("{id},For {0},{0}\n", ["billing", "stores", "stores"][id % 3]));
    let keys = TICKETS.replace("tags = [", "tags = ['id {{id}}', ");
    dataset(User::of(fake), "t.csv", format!("id,text,team\n{}", String::from_iter(rows)), &keys)
}

#[test]
fn the_summary_fits_a_screen_of_any_width_and_leads_with_the_cause() {
    let fake = Fake::vetta(&[]);
    let mut user = tickets(&fake, 90);
    for width in ["20", "60", "200", "80"] {
        user = user.with("COLUMNS", width);
        let done = user
            .vetta(&format!("{RUN} --human --journal j --report r.json --markdown r.md"))
            .exits(20);
        assert!(done.out.starts_with("✗ Failed") && done.out.lines().count() <= 60, "{}", done.out);
    }
    let done = user.vetta(&format!("{RUN} --human --journal j --report r.json"));
    done.shows("billing  0/30")
        .shows("It goes to legal")
        .shows("60 cases that always passed")
        .shows("vetta suite show r.json --failed");
    user.vetta(&format!("{RUN} --human --journal j --verbose")).shows("t-89");
    let markdown = user.read("r.md");
    let (open, folded) = markdown.split_once("<details>").unwrap();
    assert!(open.lines().count() <= 60 && !open.contains("t-89") && folded.contains("t-89"));
}

#[test]
fn markdown_stays_within_the_limit_of_a_jobs_summary() {
    let fake = Fake::vetta(&[]);
    let user =
        tickets(&fake, 12).with("GITHUB_ACTIONS", "true").with("GITHUB_STEP_SUMMARY", "job.md");
    fake.world().explanation = "<".repeat(100_000);
    user.write("job.md", "x".repeat(500_000));
    user.vetta(&format!("{RUN} --markdown r.md")).exits(20);
    for page in ["r.md", "job.md"].map(|name| user.read(name)) {
        assert!(
            page.len() <= 1 << 20
                && page.contains("WORST CASES")
                && page.contains("</details>\n\nThe rest is too long")
        );
    }
}

#[test]
fn a_large_suites_log_has_its_first_failures_and_a_line_for_each_tenth() {
    let done = tickets(&Fake::vetta(&[]), 90).vetta(RUN).exits(20).says("#1: failed").says("45/90");
    assert!(done.err.lines().count() <= 20, "{}", done.err);
}

#[test]
fn show_gives_a_stored_report_again_and_its_cases_whole() {
    let fake = Fake::vetta(&[]);
    let user = tickets(&fake, 6);
    let screen =
        user.vetta(&format!("{RUN} --human --report r.json --markdown r.md")).exits(20).out;
    let (sent, show) =
        (fake.requests().len(), |flags: &str| user.vetta(&format!("suite show r.json {flags}")));
    assert_eq!(show("--human --markdown again.md --junit r.xml").exits(0).out, screen);
    assert!(
        user.read("again.md") == user.read("r.md")
            && user.read("r.xml").matches("<failure").count() == 2
    );
    assert_eq!(show("").out, user.read("r.json"));
    assert_eq!(names(&show("--failed").exits(0).json()["cases"]), ["t-0", "t-3"]);
    assert_eq!(names(&show("--tag stores --case 't-[0-2]'").json()["cases"]), ["t-1", "t-2"]);
    show("--case t-3 --human")
        .shows("Route: For billing")
        .shows("It goes to legal.")
        .shows("ses_")
        .shows("CRITERION");
    show("--failed --tag stores").exits(0).says("no chosen case");
    show("--case t-1 --junit r.xml").exits(0);
    assert!(user.read("r.xml").contains("<failure"), "a part of a red run must not look green");
    user.write("part.json", show("--tag stores").out);
    user.vetta("suite show part.json --human").shows("Some cases are left out");
    show("--tag typo").exits(2);
    show("--junit r.json").exits(2).says("would replace");
    show("--junit t.csv/r.xml").exits(1);
    assert_eq!(fake.requests().len(), sent);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn show_reads_every_report_that_is_written() {
    let user = crate::calibrate::with_answers(
        User::alone(),
        "rubric = '- A'",
        &[("GOOD", "1"), ("GOOD", "0")],
    );
    let calibrate = |flags: &str| user.vetta(&format!("{} {flags}", crate::calibrate::LOCAL));
    let screen = calibrate("--human --report r.json").exits(20).out;
    assert_eq!(user.vetta("suite show r.json --human").exits(0).out, screen);
    user.vetta("suite show r.json --failed --human").shows("Case c1").shows("it should fail");
    assert_eq!(names(&calibrate("--failed-in r.json").json()["cases"]), ["c1"]);
    calibrate("--case x --report r.json").exits(2);
    user.vetta("suite show r.json --human").exits(0).shows("No result: --case");
}

#[test]
fn failures_do_not_crowd_out_why_verdicts_are_missing() {
    let user =
        crate::suite::suite(&crate::suite::scripted(Fake::vetta(&[])), "repeat = 2", &["fn"]);
    user.vetta("suite run evals/s.toml --human")
        .shows("without a verdict: the grade ended `interrupted`");
}
