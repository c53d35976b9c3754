use roxmltree::Document;

use crate::support::*;

const HOSTILE: &str = "red \x1b[31m \x1b]0;title\x07 \u{9b}2J \u{202e}evil \0 \u{ffff} ]]> <img src=x> [a](b) | c\r\n::error::forged ##[error]\nend";

/// The tag and the message of what the one test case holds in place of a pass.
fn problem(xml: &str) -> Option<(String, String)> {
    let document = Document::parse(xml).unwrap();
    let found = document
        .descendants()
        .find(|node| node.has_tag_name("failure") || node.has_tag_name("error"))?;
    Some((found.tag_name().name().into(), found.attribute("message")?.into()))
}

#[test]
fn junit_tells_a_failed_grade_from_no_verdict() {
    for (ending, code, tag) in [
        ("satisfied", 0, None),
        ("max_iterations_reached", 20, Some("failure")),
        ("stop:error", 7, Some("error")),
    ] {
        let user = User::of(&Fake::vetta(&[ending]));
        user.run("--junit out/r.xml").exits(code);
        let problem = problem(&user.read("out/r.xml"));
        assert_eq!(problem.as_ref().map(|(tag, _)| tag.as_str()), tag);
        assert_eq!(
            problem.is_some_and(|(_, message)| message.contains("The amount is right.")),
            code == 20
        );
    }
}

#[test]
fn server_text_stays_text_everywhere() {
    let fake = Fake::vetta(&["needs_revision", "failed"]);
    fake.world().explanation = HOSTILE.into();
    let user =
        User::of(&fake).with("GITHUB_ACTIONS", "true").with("GITHUB_STEP_SUMMARY", "summary.md");
    user.write("summary.md", "An earlier step.\n");
    let shown = user.run("--human --junit r.xml --markdown r.md").exits(21);
    let events = user.vetta("session events ses_0 --human --include-accepted").out;
    for text in [shown.out, shown.err, events, user.read("r.md")] {
        assert!(
            text.contains("forged")
                && !text.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}', '\0', '\r']),
            "{text}"
        );
        assert!(
            !text.lines().any(|line| line.trim_start().starts_with("::")) && !text.contains("##["),
            "{text}"
        );
    }
    assert!(problem(&user.read("r.xml")).unwrap().1.contains("forged"));
    assert!(!user.read("r.md").contains("<img") && !user.read("r.md").contains("[a]"));
    assert_eq!(user.read("summary.md"), format!("An earlier step.\n\n{}", user.read("r.md")));
    assert_eq!(user.run("").json()["gate"]["explanation"], HOSTILE);
}

#[test]
fn an_earlier_report_never_looks_current() {
    let user = User::of(&Fake::vetta(&["satisfied"]));
    for (flags, code) in [("--api-key wrong", 1), ("--system-file absent", 2)] {
        user.run("--junit r.xml --markdown r.md").exits(0);
        user.run(&format!("--junit r.xml --markdown=r.md {flags}")).exits(code);
        assert_eq!(problem(&user.read("r.xml")).unwrap().0, "error");
        assert!(user.read("r.md").contains("no result"));
    }
}

#[test]
fn a_report_that_cannot_be_written_is_found_before_any_request() {
    let fake = Fake::vetta(&[]);
    let user = crate::suite::suite(&fake, "", &["a"]);
    for command in [&format!("run {}", user.task), crate::suite::RUN] {
        for path in ["evals", "evals/rubric.md/r.md"] {
            let done = user.vetta(&format!("{command} --markdown {path} --junit r.xml")).exits(1);
            assert_eq!(done.err.matches("cannot write evals").count(), 1, "{}", done.err);
            assert!(problem(&user.read("r.xml")).unwrap().1.contains("cannot write"));
        }
    }
    assert!(fake.requests().is_empty());
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
fn a_signal_while_stdout_is_blocked_leaves_no_green_report() {
    let fake = Fake::vetta(&["satisfied"]);
    fake.world().explanation = "More than a pipe holds. ".repeat(10_000);
    let user = User::of(&fake);
    let mut running = user.start_run("--junit r.xml --quiet");
    let unread = running.child().stdout.take();
    until(|| user.path("r.xml").exists() && problem(&user.read("r.xml")).is_none());
    running.signal(Signal::Interrupt).signal(Signal::Terminate).finish();
    assert!(unread.is_some() && problem(&user.read("r.xml")).is_some());
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_report_that_fails_at_the_end_spoils_only_a_pass() {
    for (ending, code) in [("satisfied", 1), ("failed", 21)] {
        let fake = Fake::vetta(&["hang", ending]);
        let user = User::of(&fake);
        let running = user.start_run("--markdown out/r.md --junit r.xml");
        until(|| !fake.world().sessions.is_empty());
        user.shell("rm -r out; touch out").exits(0);
        fake.resume(0);
        let done = running.finish().exits(code).says("cannot write out/r.md");
        assert_eq!(done.json()["gate"]["exit_code"], code);
        assert!(problem(&user.read("r.xml")).is_some());
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_report_to_our_own_stdout_adds_to_the_log_behind_it() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = User::of(&fake);
    let run = format!("vetta run {} --markdown link", user.task);
    user.shell(&format!("ln -s log link; {{ echo before; {run}; echo after; }} > log")).exits(0);
    let log = user.read("log");
    assert!(log.starts_with("before\n<!--") && log.ends_with("}\nafter\n"), "{log}");
    assert!(log.contains("vetta: passed") && user.path("link").is_symlink());
}

#[test]
#[cfg(target_os = "linux")]
fn a_stdout_that_cannot_be_written_spoils_a_pass_in_every_report() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = crate::suite::suite(&fake, "repeat = 5", &["a"])
        .with("GITHUB_ACTIONS", "true")
        .with("GITHUB_STEP_SUMMARY", "summary.md");
    for command in [&format!("run {}", user.task), crate::suite::RUN] {
        user.write("summary.md", "");
        user.shell(&format!("vetta {command} --junit r.xml > /dev/full")).exits(1);
        assert!(problem(&user.read("r.xml")).unwrap().1.contains("result could not be written"));
        assert!(user.read("summary.md").contains("no result"));
    }
    user.shell(&format!("vetta {} > r.json", crate::suite::RUN)).exits(0);
    user.shell("vetta suite compare r.json r.json > /dev/full").exits(1).says("(exit 1: ");
}

/// The class and name, and the time, of each test case.
fn tests(xml: &str) -> Vec<(String, f64)> {
    let document = Document::parse(xml).unwrap();
    let cases = document.descendants().filter(|node| node.has_tag_name("testcase"));
    let parts =
        cases.map(|case| ["classname", "name", "time"].map(|key| case.attribute(key).unwrap()));
    parts.map(|[class, name, time]| (format!("{class}/{name}"), time.parse().unwrap())).collect()
}

#[test]
fn a_gates_test_is_named_for_its_outcome() {
    let user = User::of(&Fake::vetta(&["satisfied"]));
    user.write("refund.md", RUBRIC);
    user.vetta("outcome create --name quality --description d --rubric '- A'").exits(0);
    let name = |line: &str| {
        user.vetta(&format!("{line} --junit r.xml"));
        tests(&user.read("r.xml")).remove(0).0
    };
    let run = |flags: &str| name(&format!("run --agent agt_1 -m Go {flags}"));
    assert_eq!(run("--outcome quality@latest"), "vetta.r/quality");
    assert_eq!(run("--rubric-file refund.md --api-key wrong"), "vetta.r/refund.md");
    assert_eq!(run("--rubric '- A' --description Right"), "vetta.r/Right (- A)");
    assert_eq!(name("session wait ses_0"), "vetta.r/ocm_0");
    user.run("--junit pr/r.xml").exits(0);
    assert!(tests(&user.read("pr/r.xml"))[0].0.starts_with("vetta.pr/r/"));
    let long = |end| run(&format!("--rubric '{} {end}'", "- Alike. ".repeat(20)));
    assert_ne!(long("A"), long("B"));
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_suite_has_a_timed_test_for_each_case_and_for_the_total_rate() {
    let user = crate::suite::suite(&Fake::vetta(&[]), "min_total_pass_rate = 1", &["a", "b"]);
    let roles = r#"--agent-cmd 'sleep 0.05' --grader-cmd "echo '{\"result\": \"satisfied\"}'""#;
    user.vetta(&format!("{} --local {roles} --junit r.xml", crate::suite::RUN)).exits(0);
    let (names, times): (Vec<_>, Vec<_>) = tests(&user.read("r.xml")).into_iter().unzip();
    assert_eq!(names, ["s.r/a", "s.r/b", "s.r/all cases"]);
    assert!(times[0] >= 0.05 && times[1] >= 0.05);
}
