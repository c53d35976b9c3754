//! An output never replaces an input or another output.

use crate::{
    suite::{RUN, suite},
    support::*,
};

const PROFILE: &str = ".config/vetta/config.json";

/// Every file under the user's home, with its checksum.
fn files(user: &User) -> String {
    user.shell("find . -type f -exec cksum {} + | sort; find . | sort").exits(0).out
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn no_spelling_or_link_of_an_input_is_replaced() {
    let fake = Fake::vetta(&[]);
    let user = suite(&fake, "cases_file = 'more.jsonl'", &["a"]);
    user.write("evals/more.jsonl", r#"{"name": "b", "message_file": "task.md"}"#);
    for name in ["evals/task.md", "agent.sh", "ca.pem", "in.csv", PROFILE] {
        user.write(name, "{}");
    }
    user.shell("ln -s evals/rubric.md soft; ln evals/rubric.md hard; ln -s evals folder").exits(0);
    let before = files(&user);
    let refused = |line: String| {
        user.shell(&format!("vetta {line}")).exits(2).says("which this command reads");
        assert_eq!(files(&user), before, "{line}");
    };
    let spellings = ["soft", "hard", "folder/rubric.md", "absent/../evals/rubric.md", "$PWD/soft"];
    let others = ["evals/s.toml", "evals/more.jsonl", "evals/task.md", PROFILE];
    for path in spellings.iter().chain(&others) {
        for flag in ["--junit", "--markdown", "--journal", "--download"] {
            refused(format!("{RUN} --case a {flag} {path}"));
        }
    }
    let run = format!("run {}", user.task);
    for line in [
        format!("{run} --provider claude --mount in.csv=orders.csv --junit in.csv"),
        format!("{run} --ca-cert ca.pem --junit new.xml --markdown ca.pem"),
        format!("{run} --local --agent-cmd 'sh agent.sh|cat' --junit agent.sh"),
        "run --agent agt_1 -m Go --rubric-file - --markdown hard < soft".into(),
        "run --agent agt_1 -m Go --rubric hard --markdown hard".into(),
        "run --agent agt_1 -m Go --rubric @hard --markdown hard".into(),
        "session send ses_0 --wait --message-file soft --junit hard".into(),
        format!("file download fil_0 --output {PROFILE}"),
    ] {
        refused(line);
    }
    assert!(fake.requests().is_empty());
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn two_outputs_do_not_share_a_file() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = suite(&fake, "", &["a"]);
    user.shell("ln -s new dangling").exits(0);
    for flags in
        ["--markdown ./new", "--markdown dangling", "--journal a/../new", "--download new/"]
    {
        user.vetta(&format!("{RUN} --junit new {flags}")).exits(2).says("a path of its own");
        assert!(!user.path("new").exists());
    }
    user.run("--junit -").exits(2).says("give the report a file");
    user.vetta(&format!("{RUN} --junit dangling")).exits(0);
    assert!(user.read("new").contains("<testcase") && user.path("dangling").is_symlink());
}

#[test]
fn an_early_error_replaces_only_a_report_of_ours() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = suite(&fake, "", &["a"]);
    let good = user.read("evals/s.toml");
    for file in [good.as_str(), "repeat = = 5"] {
        user.write("evals/s.toml", &good);
        user.vetta(&format!("{RUN} --junit r.xml")).exits(0);
        user.write("evals/s.toml", file);
        user.vetta(&format!("{RUN} --junit r.xml --markdown evals/rubric.md")).exits(2);
        assert!(user.read("r.xml").contains("<error") && user.read("evals/rubric.md") == RUBRIC);
    }
    user.write("notes.md", "A report begins with <!-- vetta report -->");
    user.vetta(&format!("{RUN} --junit new.xml --markdown notes.md")).exits(2);
    assert!(
        user.read("new.xml").contains("<error") && user.read("notes.md").starts_with("A report")
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_dry_run_writes_nothing() {
    let fake = Fake::vetta(&["satisfied"]);
    let user =
        suite(&fake, "", &["a"]).with("GITHUB_ACTIONS", "1").with("GITHUB_STEP_SUMMARY", "s.md");
    user.vetta(&format!("{RUN} --junit r.xml")).exits(0);
    let before = files(&user);
    for (flags, code) in [
        ("--journal j --markdown r.md", 0),
        ("--case b", 2),
        ("--bad", 2),
        ("--markdown evals/rubric.md", 2),
    ] {
        user.vetta(&format!("{RUN} --dry-run --junit r.xml {flags}")).exits(code);
        assert_eq!(files(&user), before, "{flags}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_command_may_mention_its_own_report_and_journal() {
    let user = suite(&Fake::vetta(&[]), "", &["a"]);
    user.write("verdict", r#"{"result": "satisfied"}"#);
    let roles = "--agent-cmd 'echo See r.md and the journal' --grader-cmd 'cat verdict'";
    let run = format!("{RUN} --local {roles} --markdown r.md --journal journal");
    user.vetta(&run).exits(0);
    user.vetta(&run).exits(0).says("1 finished and reused");
}

/// Each command lists its own inputs, so this finds a new flag that its command has not listed.
#[test]
fn every_flag_that_takes_a_path_is_kept_apart_from_the_reports() {
    let user = User::alone();
    // An error replaces a report of ours, unless it is known to be an input.
    user.vetta("suite show absent.json --junit taken").exits(2);
    let report = user.read("taken");
    for command in [
        "run",
        "session wait ses_1",
        "session send ses_1 --wait",
        "session stats",
        "suite run s.toml",
        "suite ab s.toml",
        "suite calibrate s.toml",
        "suite show r.json",
        "suite compare r.json r.json",
    ] {
        let help = user.vetta(&format!("{command} --help")).exits(0).out;
        let words = Vec::from_iter(help.split_whitespace());
        let takes_a_file =
            |value: &str| ["<PATH", "<DIR>", "<REPORT>"].iter().any(|name| value.starts_with(name));
        let flags =
            words.windows(2).filter(|pair| pair[0].starts_with("--") && takes_a_file(pair[1]));
        let flags = Vec::from_iter(flags.map(|pair| pair[0]));
        assert!(flags.contains(&"--markdown"), "{help}");
        let outputs = ["--junit", "--markdown", "--html", "--report", "--journal", "--download"];
        for flag in flags.into_iter().filter(|flag| !outputs.contains(flag)) {
            let needed = match flag {
                "--depends-on" => "--journal j",
                "--answers-from" => "--local",
                _ => "",
            };
            let refused =
                user.vetta(&format!("{command} {needed} {flag} taken --junit taken")).exits(2);
            assert!(!refused.err.contains("--help'"), "clap refused it: {}", refused.err);
            assert_eq!(user.read("taken"), report, "{command} {flag}");
        }
    }
}

#[test]
fn a_report_that_holds_trials_is_kept_before_it_is_replaced() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = crate::suite::suite(&fake, "name = 'refunds'", &["a"]);
    let run = |flags: &str| user.vetta(&format!("suite run evals/s.toml --report r.json {flags}"));
    let report = run("").exits(0).json();
    assert!(report["name"] == "refunds" && report["started_at"].as_str().unwrap().ends_with('Z'));
    let paid = user.read("r.json");
    for _ in 0..2 {
        run("--local --agent-cmd ./typo --grader-cmd true").exits(22);
    }
    for _ in 0..2 {
        run("--case typo").exits(2);
    }
    assert!(user.read("r.json.bak") == paid && user.read("r.json").contains("\"passed\": false"));
    run("").exits(0);
    assert_eq!(user.read("r.json.bak"), paid);
    let second = user.read("r.json");
    run("--failed-in r.json.bak").exits(2).says("which this command reads");
    assert_eq!([user.read("r.json.bak"), user.read("r.json")], [paid, second.clone()]);
    run("").exits(0);
    assert_eq!(user.read("r.json.bak"), second);
}
