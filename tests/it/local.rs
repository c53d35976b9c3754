use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::Command,
};

use serde_json::{Value, json};

use crate::support::*;

const GRADER: &str = r#"if grep -q plum; then r=satisfied; else r=needs_revision; fi; echo "{\"result\": \"$r\", \"explanation\": \"say plum\"}""#;

fn local(agent: &str, grader: &str, flags: &str) -> String {
    format!(
        "--local --agent-cmd {} --grader-cmd {} {flags}",
        shlex::try_quote(agent).unwrap(),
        shlex::try_quote(grader).unwrap()
    )
}

/// A zombie that nobody has reaped counts as gone.
fn is_alive(pid: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap().stdout;
    state.trim_ascii().first().is_some_and(|state| *state != b'Z')
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_notes_reach_the_agent_and_the_grader_sees_no_transcript() {
    let user = User::alone();
    let agent = "tee task-$VETTA_ITERATION | grep -q 'say plum' && echo plum || echo apple";
    let gate = &user
        .run(&local(agent, &format!("tee case.json | ({GRADER})"), "--description Fruit"))
        .exits(0)
        .json()["gate"];
    assert_eq!(
        (&gate["answer"], gate["iterations"].as_array().unwrap().len()),
        (&json!("plum"), 2)
    );
    assert_eq!(
        user.read("task-1"),
        "Refund 4821\n\n## Your last answer\n\napple\n\n## The grader's notes\n\nsay plum\n"
    );
    let case: Value = serde_json::from_str(&user.read("case.json")).unwrap();
    assert_eq!(
        case,
        json!({"description": "Fruit", "rubric": RUBRIC, "task": "Refund 4821", "answer": "plum", "iteration": 1})
    );
    assert_eq!(
        user.run(&local("echo apple", GRADER, "--max-iterations 4")).exits(20).json()["gate"]["iterations"]
            [3]["result"],
        "max_iterations_reached"
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_child_that_misbehaves_is_never_a_pass() {
    let user = User::alone();
    user.run(&local("echo oops >&2; exit 3", GRADER, "")).exits(7).says("oops");
    user.run(&local("yes plum", GRADER, "")).exits(7).says("2 MiB");
    user.run(&local("sleep 600", GRADER, "--step-timeout 200ms")).exits(7).says("--step-timeout");
    for grader in [
        "echo satisfied",
        &format!("{GRADER}; exit 1"),
        "kill -9 $$",
        "yes",
        r#"echo '{"result": "passed"}'"#,
    ] {
        user.run(&local("echo plum", grader, "")).exits(22).says("The grader ");
    }
    user.write("big.md", "x".repeat(1 << 20));
    user.vetta(&format!(
        "run --message-file big.md --rubric r {}",
        local("yes | head -c 3000000 >&2; echo plum", GRADER, "")
    ))
    .exits(0);
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix signals")]
fn no_child_outlives_the_run() {
    let user = User::alone();
    user.run(&local("sleep 600 & echo $! > pid; echo plum", GRADER, "")).exits(0);
    until(|| !is_alive(&user.read("pid")));
    for signal in [Signal::Terminate, Signal::Kill] {
        user.write("pid", "");
        let running =
            user.start_run(&local("trap '' TERM; sleep 600 & echo $! > pid; wait", GRADER, ""));
        until(|| user.read("pid").ends_with('\n'));
        assert!(is_alive(&user.read("pid")));
        running.signal(signal).finish();
        until(|| !is_alive(&user.read("pid")));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn nor_does_one_that_leaves_the_process_group() {
    let user = User::alone();
    let agent = "timeout 600 sh -c 'echo $$ > pid; exec sleep 600' & \
        until [ -s pid ]; do sleep 0.01; done; echo plum";
    user.run(&local(agent, GRADER, "")).exits(0);
    until(|| !is_alive(&user.read("pid")));
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn dev_serves_the_same_commands_and_refuses_a_browser() {
    let owner = User::alone();
    let agent = "read task; [ \"$task\" != Wait ] || sleep 600; echo plum";
    let mut dev = owner.start(&local(agent, GRADER, "").replace("--local", "dev"));
    let line =
        BufReader::new(dev.child().stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let url =
        serde_json::from_str::<Value>(&line).unwrap()["base_url"].as_str().unwrap().to_owned();
    let user = User::at(&url);
    for _ in 0..2 {
        user.vetta("outcome create --name fruit --description Fruit --rubric Plum").exits(0);
    }
    let id = user.vetta("session create --agent any --outcome fruit -m Wait").exits(0).json()["id"]
        .as_str()
        .unwrap()
        .to_owned();
    user.vetta(&format!("session send {id} -m Go")).exits(1).says("session_running");
    user.vetta(&format!("session send {id} -m Go --interrupt --wait")).exits(0);
    user.vetta(&format!("session events {id} --human --include-accepted"))
        .exits(0)
        .shows("round 1: satisfied");
    user.vetta(&format!("session cancel {id}")).exits(0);
    user.vetta("session list --status cancelled").exits(0).shows(&id);
    user.vetta("file list").exits(1).says("only by session");

    let address = url.trim_start_matches("http://");
    let status = |headers: &str| {
        let (mut socket, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
        write!(socket, "GET /v1/outcomes HTTP/1.1\r\n{headers}\r\nconnection: close\r\n\r\n")
            .unwrap();
        socket.read_to_string(&mut reply).unwrap();
        reply[9..12].to_owned()
    };
    assert_eq!(status(&format!("host: {address}")), "200");
    for headers in [
        "host: evil.example".into(),
        "host: localhost.evil.example".into(),
        format!("host: {address}\r\norigin: http://localhost:1"),
        format!("host: {address}\r\norigin: null"),
    ] {
        assert_eq!(status(&headers), "403", "{headers}");
    }
    dev.signal(Signal::Interrupt).finish().exits(130);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn an_agent_command_that_never_ran_has_not_failed() {
    let user = User::alone();
    user.write("s.toml", "rubric = '- Plum'\n[[case]]\nname = 'a'\nmessage = 'Go'");
    for (agent, code, why) in [
        ("./absent", 22, "could not be run"),
        ("./s.toml", 22, "could not be run"),
        ("cat absent.sh", 20, "absent.sh"),
        ("cat -u absent.sh", 20, "absent.sh"),
        ("sh -c false", 20, "ended with"),
        ("exit 75", 22, "not its own"),
        ("exit 1", 20, "ended with"),
    ] {
        user.vetta(&format!("suite run s.toml {}", local(agent, GRADER, ""))).exits(code).says(why);
        user.run(&local(agent, GRADER, "")).exits(7);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn an_interrupted_grade_gives_its_cause_as_the_reason() {
    let gate = &User::alone().run(&local("echo a", "echo no key >&2; exit 3", "")).exits(22).json()
        ["gate"];
    let reason = gate["reason"].as_str().unwrap();
    assert!(reason.starts_with("the grade ended `interrupted`: ") && reason.ends_with("3: no key"));
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_commands_pass_stands_beside_an_unmet_criterion_with_a_warning() {
    let user = User::alone();
    user.write("s.toml", "rubric = '- Plum'\nrepeat = 3\n[[case]]\nname = 'a'\nmessage = 'Go'");
    for (met, warnings) in [(json!(false), 1), (json!("partly"), 1), (json!("yes"), 0)] {
        let verdict =
            json!({"result": "satisfied", "criteria": [{"criterion": "Kind", "met": met}]});
        let flags = local("echo a", &format!("echo '{verdict}'"), "--quiet");
        for done in [user.run(&flags), user.vetta(&format!("suite run s.toml {flags}"))] {
            assert_eq!(done.exits(0).err.matches("stands: `Kind`").count(), warnings);
        }
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn commands_know_their_case_and_trial_in_a_suite_only() {
    let user = User::alone().with("VETTA_CASE", "inherited");
    user.write("s.toml", "rubric = '- Plum'\nrepeat = 2\n[[case]]\nname = 'a $b'\nmessage = 'Go'");
    let grader = format!("tee \"./$VETTA_CASE-$VETTA_TRIAL.json\" | ({GRADER})");
    let flags = local("echo \"plum $VETTA_CASE $VETTA_TRIAL\"", &grader, "");
    user.vetta(&format!("suite run s.toml {flags}")).exits(0);
    user.run(&flags).exits(0);
    for (file, case, answer) in [
        ("a $b-1.json", json!("a $b"), "plum a $b 1"),
        ("a $b-2.json", json!("a $b"), "plum a $b 2"),
        ("-.json", Value::Null, "plum  "),
    ] {
        let seen: Value = serde_json::from_str(&user.read(file)).unwrap();
        assert_eq!((&seen["case"], &seen["answer"]), (&case, &json!(answer)));
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn each_round_has_its_own_answer_and_an_empty_revision_has_none() {
    let user = User::alone();
    user.write(
        "grade.sh",
        r#"[ $VETTA_ITERATION = 2 ] && r=satisfied; echo '{"result": "'${r:-needs_revision}'"}'"#,
    );
    let agent = "[ $VETTA_ITERATION = 2 ] || echo Try $VETTA_ITERATION";
    let gate = &user
        .run(&format!("--local --agent-cmd '{agent}' --grader-cmd 'sh grade.sh'"))
        .exits(0)
        .json()["gate"];
    let answers = gate["iterations"]
        .as_array()
        .unwrap()
        .iter()
        .chain([gate])
        .map(|one| one["answer"].as_str());
    assert_eq!(Vec::from_iter(answers), [Some("Try 0"), Some("Try 1"), None, None]);
}
