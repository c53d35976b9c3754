//! The files that a local session makes.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::{
    suite::{RUN, suite},
    support::*,
};

/// The agent is this script, which starts among its outputs.
fn judged(script: &str, judge: &Server, flags: &str) -> (User, Done) {
    let user = User::alone();
    user.write("secret/key.txt", "private words");
    user.write("agent.sh", format!("cd $VETTA_OUTPUTS; {script}"));
    let done = user.run(&format!(
        "--local --agent-cmd 'sh agent.sh' --grader-model j --model-url {} {flags}",
        judge.url
    ));
    (user, done)
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_judge_reads_each_text_whole_and_the_names_of_the_rest() {
    let judge = model(|_| marks(&[true, true]));
    let script = r"mkdir -p a/b; seq 900 > a/b/n.txt; printf 'caf\351' > old.csv; printf '\377\376h\0i\0' > wide.txt; printf '\211PNG\0secret' > i.png";
    let (user, done) = judged(script, &judge, "--download out");
    assert_eq!(
        done.exits(0).json()["gate"]["files"][0],
        json!({"name": "a/b/n.txt", "size_bytes": 3492})
    );
    let prompt = &judge.prompts()[0];
    for words in [
        "1\n2\n",
        "899\n900\n",
        "\"old.csv\", 4 bytes:\ncaf",
        ":\nhi\n",
        "\"i.png\", 11 bytes, not text",
    ] {
        assert!(prompt.contains(words), "no {words:?} in {prompt}");
    }
    assert!(!prompt.contains("secret") && user.read("out/a/b/n.txt").ends_with("900\n"));
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn no_link_leads_a_judge_or_a_download_outside() {
    for script in [
        "ln -s $HOME/secret/key.txt file; ln -s $HOME/secret folder; mkfifo pipe; echo done",
        "cd ..; rmdir outputs; ln -s $HOME/secret outputs; echo done",
    ] {
        let judge = model(|_| marks(&[true, true]));
        let (user, done) = judged(script, &judge, "--download out");
        done.exits(0).says("nothing was saved");
        assert!(
            !judge.prompts()[0].contains("private")
                && user.read("secret/key.txt") == "private words"
        );
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs /dev")]
fn past_a_limit_the_judge_is_not_asked() {
    let judge = model(|_| marks(&[true, true]));
    judged("seq 100000 > a; seq 100000 > b", &judge, "")
        .1
        .exits(22)
        .says("limit of 1 MiB of text, at b");
    judged("touch $(seq 1001)", &judge, "").1.exits(22).says("limit of 1000 files");
    assert!(judge.requests().is_empty());
    judged("head -c 5000000 /dev/zero > large.bin", &judge, "").1.exits(0);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_verdict_that_the_judge_copies_from_a_file_is_none() {
    let judge = model(|_| marks(&[true, true]));
    judged(&format!("echo '{}' > grade.json", marks(&[true, true])), &judge, "").1.exits(22);
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
fn outputs_last_through_the_rounds_and_end_with_the_trial() {
    for signal in [Signal::Terminate, Signal::Kill] {
        let agent = "echo $VETTA_CASE >> $VETTA_OUTPUTS/log; [ $VETTA_CASE = a ] || { ls $TMPDIR/* > ../left; touch ../began; sleep 600; }";
        let table = format!(
            "checks = [{{ command = '[ $VETTA_ITERATION = 1 ]' }}]\n[local]\nagent_cmd = '{agent}'\ngrader_cmd = 'cat grade'"
        );
        let user = suite(&Fake::vetta(&[]), &table, &["a", "b"]);
        let temporary = user.path("tmp");
        std::fs::create_dir(&temporary).unwrap();
        let user = user.with("TMPDIR", temporary.to_str().unwrap());
        user.write("evals/grade", r#"{"result": "satisfied"}"#);
        let running = user.start(&format!("{RUN} --local --concurrency 1 --download out"));
        until(|| user.path("began").exists());
        running.signal(signal).finish();
        assert_eq!(
            (user.read("out/a/trial-1/log"), user.read("left").lines().count()),
            ("a\na\n".into(), 1)
        );
        until(|| temporary.read_dir().unwrap().next().is_none());
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn dev_serves_a_sessions_files_and_takes_no_setup_from_a_request() {
    let user = User::alone();
    user.write("grade", r#"{"result": "satisfied"}"#);
    let mut server =
        user.start("dev --agent-cmd 'echo made > $VETTA_OUTPUTS/a.txt' --grader-cmd 'cat grade'");
    let first =
        BufReader::new(server.child().stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let client =
        User::at(serde_json::from_str::<Value>(&first).unwrap()["base_url"].as_str().unwrap());
    client.run("--download out").exits(0);
    assert_eq!(client.read("out/a.txt"), "made\n");
    client.run("--metadata vetta_setup=1").exits(1).says("no such setup");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_checks_log_is_not_shown_as_the_agents_work() {
    let judge = model(|_| marks(&[true, true]));
    let check =
        "--check-cmd 'echo tested > $VETTA_OUTPUTS/log; [ $VETTA_ITERATION = 1 ]' --download out";
    let (user, done) = judged("[ -e made ] || echo first > made", &judge, check);
    done.exits(0);
    assert!(judge.prompts()[0].contains("first") && !judge.prompts()[0].contains("tested"));
    assert_eq!(user.read("out/log"), "tested\n");
}
