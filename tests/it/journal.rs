use crate::{
    suite::{scripted, suite},
    support::*,
};

const RUN: &str = "suite run evals/s.toml --journal j.jsonl --concurrency 2";

fn streams(fake: &Fake) -> usize {
    fake.requests().iter().filter(|request| request.route.ends_with("/stream")).count()
}

fn paid(fake: &Fake) -> usize {
    fake.world().sessions.iter().filter(|session| !session.log.is_empty()).count()
}

#[test]
fn after_a_kill_no_trial_is_paid_for_twice_and_no_failure_rolled_again() {
    for (fake, settings) in [
        (Fake::vetta(&[]), "repeat = 6"),
        (Fake::claude(&[]), "repeat = 6\nenvironment = \"env_1\""),
    ] {
        let fake = scripted(fake);
        let user = suite(&fake, settings, &["pfhhpp"]);
        let running = user.start(RUN);
        until(|| streams(&fake) == 4);
        user.vetta(RUN).exits(2).says("another process");
        running.signal(Signal::Kill).finish();
        for session in 0..4 {
            fake.resume(session);
        }
        let totals =
            &user.vetta(RUN).exits(20).says("2 finished and reused, 2 rejoined").json()["totals"];
        assert_eq!((totals["passed"].as_u64(), paid(&fake)), (Some(5), 6));
    }
}

#[test]
fn a_journal_torn_at_any_place_goes_on() {
    let fake = scripted(Fake::vetta(&[]));
    let user = suite(&fake, "", &["f"]);
    user.vetta(RUN).exits(20);
    let whole = user.read("j.jsonl");
    let line_ends: Vec<_> = whole.match_indices('\n').map(|(at, _)| at).collect();
    // Once the trial's key is down, nothing that follows is needed to find its session.
    for cut in line_ends[1..]
        .iter()
        .flat_map(|end| [*end, end + 1, end + 20])
        .filter(|cut| *cut <= whole.len())
    {
        user.write("j.jsonl", &whole[..cut]);
        user.vetta(RUN).exits(20);
        user.vetta(RUN).exits(20).says("1 finished");
        assert_eq!(paid(&fake), 1, "cut at {cut}");
    }
    for cut in [3, 40, line_ends[0] + 9] {
        user.write("j.jsonl", &whole[..cut]);
        user.vetta(RUN).exits(20);
    }
}

#[test]
fn a_journal_with_other_line_ends_is_not_taken_for_a_torn_one() {
    let fake = scripted(Fake::vetta(&[]));
    let user = suite(&fake, "", &["f"]);
    user.vetta(RUN).exits(20);
    let whole = user.read("j.jsonl");
    for line_end in ["\r\n", "\r", "\n\n"] {
        user.write("j.jsonl", whole.replace('\n', line_end));
        user.vetta(RUN).exits(20).says("1 finished");
    }
    user.write("j.jsonl", whole.replace('\n', ""));
    user.vetta(RUN).exits(2).says("left as it is");
    assert_eq!(paid(&fake), 1);
}

#[test]
fn a_signal_stops_every_session_and_only_those_trials_run_again() {
    let fake = scripted(Fake::vetta(&[]));
    let user = suite(&fake, "repeat = 3", &["fhhpp"]);
    let running = user.start(RUN);
    until(|| streams(&fake) == 3);
    assert_eq!(
        running.signal(Signal::Interrupt).finish().exits(130).json()["totals"]["no_verdict"],
        2
    );
    assert_eq!(fake.seen("POST /v1/sessions/*/cancel").len(), 2);
    let totals = &user.vetta(RUN).exits(20).json()["totals"];
    assert_eq!(
        ([&totals["passed"], &totals["failed"]].map(|count| count.as_u64().unwrap()), paid(&fake)),
        ([2, 1], 5)
    );
}

/// Leaves a journal with two sessions at work.
fn killed_with_two_running(fake: &Fake) -> User {
    let user = suite(fake, "repeat = 2", &["hhpp", "p"]);
    let running = user.start(&format!("{RUN} --case hhpp"));
    until(|| streams(fake) == 2);
    running.signal(Signal::Kill).finish();
    user
}

#[test]
fn a_signal_stops_a_session_that_could_not_be_rejoined_yet() {
    let fake = scripted(Fake::vetta(&[]));
    let user = killed_with_two_running(&fake);
    // The first read only checks that the journal is of this service.
    fake.intercept("GET /v1/sessions/*", 1, |_, usual| usual());
    fake.intercept("GET /v1/sessions/*", 2, |_, _| Reply::raw(503, "retry-after: 600\r\n", ""));
    let running = user.start(RUN);
    until(|| fake.seen("GET /v1/sessions/*").len() == 3);
    running.signal(Signal::Interrupt).finish().exits(130);
    assert_eq!(fake.seen("POST /v1/sessions/*/cancel").len(), 2);
}

#[test]
fn sessions_that_a_run_does_not_rejoin_are_announced() {
    let fake = scripted(Fake::vetta(&[]));
    let user = killed_with_two_running(&fake);
    for (flags, code) in [("--case p", 0), ("--agent-version 7", 2), ("--repeat 1", 2)] {
        user.vetta(&format!("{RUN} {flags}")).exits(code).says("ses_1 may still be running");
    }
}

#[test]
fn trials_run_again_though_a_second_signal_cut_their_stop_short() {
    let fake = scripted(Fake::vetta(&[]));
    let user = suite(&fake, "repeat = 2", &["hhpp"]);
    fake.intercept("POST /v1/sessions/*/cancel", 2, |_, usual| {
        usual();
        Reply::raw(503, "retry-after: 600\r\n", "")
    });
    let running = user.start(RUN);
    until(|| streams(&fake) == 2);
    let running = running.signal(Signal::Interrupt);
    let statuses =
        || fake.world().sessions.iter().map(|one| one.object["status"].clone()).collect::<Vec<_>>();
    until(|| statuses() == ["cancelled"; 2]);
    running.signal(Signal::Interrupt).finish().exits(130);
    fake.world().sessions[0].object["consumed_micro_usd"] = 5.into();
    // What the stopped trials spent counts, in this run and in the next.
    for _ in 0..2 {
        assert_eq!(user.vetta(RUN).exits(0).json()["totals"]["cost_micro_usd"], 80_005);
    }
}

#[test]
fn trials_that_never_got_a_session_obey_the_cap_when_they_go_on() {
    let fake = scripted(Fake::vetta(&[]));
    let user = suite(&fake, "repeat = 6\nbudget_usd = \"0.05\"", &["p"]);
    fake.intercept("POST /v1/sessions", 6, |_, _| Reply::refusal(500, "internal_error"));
    user.vetta(&format!("{RUN} --max-retries 0")).exits(22);
    user.vetta(&format!("{RUN} --max-cost-usd 0.10")).exits(22).says("did not rejoin: 4");
    assert_eq!(paid(&fake), 2);
}

#[test]
fn a_file_that_is_not_this_suites_journal_is_refused_and_left_whole() {
    let fake = scripted(Fake::vetta(&[]));
    let user = suite(&fake, "", &["p"]);
    user.vetta(RUN).exits(0);
    let journal = user.read("j.jsonl");
    let refused = |content: String, flags: &str, why: &str| {
        user.write("j.jsonl", &content);
        user.vetta(&format!("{RUN} {flags}")).exits(2).says(why);
        assert_eq!(user.read("j.jsonl"), content);
    };
    refused("my notes".into(), "", "not a journal");
    refused(journal.replace("\"vetta_journal\":1", "\"vetta_journal\":2"), "", "newer");
    refused(journal.replace("started", "st\0rted"), "", "line 2");
    for key in ["\"status\"", "\"at_rest\"", "\"exit_code\"", "\"criteria\""] {
        refused(journal.replace(key, "\"other\""), "", "line 4");
    }
    refused(journal.clone() + "{\"torn", "--agent-version 7", "other work");
    refused(journal.clone(), "--junit ./j.jsonl", "a path of its own");
    user.write("evals/rubric.md", "- Stricter");
    refused(journal, "", "other work");
    assert_eq!((paid(&fake), fake.world().outcomes.len()), (1, 1));
}

#[test]
fn a_journal_vouches_for_no_other_service() {
    let (staging, production) = (Fake::vetta(&["satisfied"]), Fake::vetta(&["failed"]));
    let user = suite(&staging, "repeat = 2", &["a"]);
    user.vetta(RUN).exits(0);
    let journal = user.read("j.jsonl") + "{\"torn";
    user.write("j.jsonl", &journal);
    user.vetta(&format!("{RUN} --api-base-url {}", production.url))
        .exits(2)
        .says("another service");
    assert!(production.requests().iter().all(|request| request.route.starts_with("GET")));

    staging.intercept("GET /v1/sessions/*", 1, |_, _| Reply::refusal(403, "forbidden"));
    user.vetta(RUN).exits(1);
    assert_eq!(user.read("j.jsonl"), journal);
    user.vetta(RUN).exits(0).says("2 finished");
}

/// A user with a local agent that reads `prompts/system.md`, and the command that runs it.
fn local_project(flags: &str) -> (User, String) {
    let user = suite(&Fake::vetta(&[]), "", &["a"]);
    user.write("agent.sh", "cat prompts/system.md");
    user.write("prompts/system.md", "Be kind.");
    user.write("verdict.json", r#"{"result": "satisfied"}"#);
    user.write("log", "");
    let roles =
        "--agent-cmd 'sh agent.sh|tee -a answers; echo ran >>log' --grader-cmd 'cat<verdict.json'";
    (user, format!("vetta {RUN} --local {roles} {flags}"))
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_journal_vouches_for_no_edited_file() {
    for (flags, edit, why) in [
        ("", "echo >> agent.sh", "agent.sh has changed"),
        ("--agent-version 2", "rm verdict.json", "verdict.json is gone"),
        ("--depends-on prompts/", "echo >> prompts/system.md", "prompts/system.md has changed"),
        ("--depends-on .", "touch prompts/more.md", "prompts/more.md is new"),
        ("--depends-on prompts", "mv prompts/system.md prompts/z.md", "system.md is no longer"),
    ] {
        let (user, run) = local_project(flags);
        let run = format!("{run} --junit prompts/r.xml > prompts/report.json");
        user.shell(&format!("{run}; {run}")).exits(0).says("1 finished and reused");
        let journal = user.read("j.jsonl");
        user.shell(&format!("{edit}; {run}")).exits(2).says(why);
        assert_eq!(user.read("j.jsonl"), journal);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_journal_vouches_for_no_other_local_command_whatever_version_is_named() {
    let (user, run) = local_project("--agent-version 2");
    user.shell(&run).exits(0);
    user.shell(&run.replace("echo ran", "echo other")).exits(2).says("--local");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_dependency_must_exist_and_is_never_replaced() {
    let (user, run) = local_project("--depends-on prompts");
    user.shell(&format!("{run} --depends-on absent")).exits(2).says("no such file or folder");
    user.shell(&format!("{run} --markdown prompts/system.md")).exits(2).says("a path of its own");
    assert_eq!(user.read("prompts/system.md") + &user.read("log"), "Be kind.");
}

#[test]
fn only_trials_with_no_verdict_are_retried_and_only_when_asked() {
    let fake = scripted(Fake::vetta(&[]));
    let user = suite(&fake, "repeat = 2\nmin_pass_rate = 0.5", &["fnp", "p"]);
    user.vetta(&format!("{RUN} --repeat 2")).exits(22).says("add --retry-no-verdict");
    user.vetta(RUN).exits(22);
    user.vetta(&format!("{RUN} --retry-no-verdict --case p")).exits(0).says("retrying 0 trials");
    user.vetta(&format!("{RUN} --retry-no-verdict")).exits(0).says("retrying 1 trial that");
    let totals = &user.vetta(RUN).exits(0).json()["totals"];
    assert_eq!(["passed", "failed", "cost_micro_usd"].map(|key| &totals[key]), [3, 1, 200_000]);
    assert_eq!(paid(&fake), 5);
    user.vetta("suite run evals/s.toml --retry-no-verdict").exits(2).says("--journal");
}

#[test]
fn a_retry_pays_again_only_for_a_session_that_can_give_no_verdict() {
    for (flags, sessions) in [("", 2), ("--leave-running", 1)] {
        for (fake, settings) in
            [(Fake::vetta(&[]), ""), (Fake::claude(&[]), "environment = 'env_1'")]
        {
            let fake = scripted(fake);
            let user = suite(&fake, settings, &["qp"]);
            user.vetta(&format!("{RUN} --timeout 2s {flags}")).exits(22);
            let before = streams(&fake);
            let running = user.start(&format!("{RUN} --retry-no-verdict"));
            until(|| streams(&fake) > before);
            if sessions == 1 {
                fake.resume(0);
            }
            running.finish().exits(0);
            user.vetta(RUN).exits(0);
            assert_eq!(paid(&fake), sessions);
        }
    }
}

#[test]
fn downloads_neither_count_as_a_dependency_nor_hide_one() {
    for folder in ["evals/out", "evals", "."] {
        let fake = Fake::vetta(&["satisfied"]);
        fake.world().add_file("a.csv", b"1");
        let user = suite(&fake, "", &["a"]);
        let run = format!("{RUN} --depends-on evals --download {folder}");
        user.vetta(&run).exits(0);
        user.vetta(&run).exits(0).says("1 finished");
        user.write("evals/prompt.md", "New");
        user.vetta(&run).exits(2).says("prompt.md is new");
    }
}

#[test]
fn a_retry_keeps_what_a_session_did_after_it_was_left() {
    for (later, code, sessions) in [("stop:max_iterations", 20, 1), ("stop:error", 0, 2)] {
        let fake = Fake::vetta(&["held", later]);
        let user = suite(&fake, "", &["a"]);
        user.vetta(&format!("{RUN} --timeout 2s --leave-running")).exits(22);
        fake.resume(0);
        fake.world().script = Box::new(|_| vec!["satisfied"]);
        user.vetta(&format!("{RUN} --retry-no-verdict")).exits(code);
        assert_eq!(paid(&fake), sessions);
    }

    let job = r#"event:{"type": "workflow_run.created", "workflow_run_id": "w1"}"#;
    let fake = Fake::claude(&[job, "ungraded"]);
    let user = suite(&fake, "environment = 'env_1'", &["a"]);
    user.vetta(&format!("{RUN} --timeout 2s")).exits(20).says("open workflow runs");
    user.vetta(&format!("{RUN} --timeout 2s --retry-no-verdict")).exits(20);
    assert_eq!(paid(&fake), 1);
}
