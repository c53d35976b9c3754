//! A suite's result on one screen, and the rest from its stored report.

use crate::{
    datasets::{RUN, TICKETS, dataset},
    support::*,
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
