//! Agents and environments by name, their variables, and the session `last`.

use serde_json::json;

use crate::support::*;

const TASK: &str = "-m Refund --rubric Right";
const CASE: &str = "rubric = 'Right'\n[[case]]\nname = 'a'\nmessage = 'Refund'\n";

#[test]
fn every_command_takes_an_agents_name() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = User::of(&fake);
    user.vetta(&format!("run --agent agt_1 {TASK}")).exits(0);
    assert!(fake.seen("GET /v1/agents").is_empty());
    user.vetta(&format!("run --agent refunds {TASK}")).exits(0);
    user.vetta(&format!("session create --agent refunds@latest {TASK}")).exits(0);
    assert!(fake.seen("POST /v1/sessions").iter().all(|sent| sent.json()["agent_id"] == "agt_1"));
    for command in ["list", "inbox", "stats", "export"] {
        user.vetta(&format!("session {command} --agent refunds")).exits(0);
    }
    assert!(fake.seen("GET /v1/sessions").iter().all(|sent| sent.query["agent_id"] == "agt_1"));
    user.vetta("agent show refunds").exits(0).shows("agt_1");
    user.vetta("agent update refunds --system New").exits(0).shows("New");
}

#[test]
fn a_name_that_is_unknown_or_shared_starts_nothing() {
    let fake = Fake::claude(&["satisfied"]);
    let user = User::of(&fake);
    user.write("s.toml", format!("agent = 'refnuds'\nenvironment = 'ci'\n{CASE}"));
    user.vetta("suite run s.toml --junit r.xml").exits(2).says("did you mean `refunds`?");
    assert!(user.read("r.xml").contains("refnuds"));
    user.vetta(&format!("run --agent refunds --environment CI {TASK}")).exits(2).says("`ci`?");

    let agent = |id, day| json!({"id": id, "name": "twin", "created_at": days_ago(day)});
    let twins = json!({"data": [agent("agt_2", 9), agent("agt_1", 1)], "next_page": null});
    fake.intercept_all("GET /v1/agents", move |_, _| Reply::json(twins.clone()));
    user.vetta(&format!("run --agent twin --environment ci {TASK}")).exits(2).says("agt_2");
    assert!(fake.seen("POST /v1/sessions").is_empty());
    user.vetta("agent show twin@latest").exits(0).shows("agt_1");
}

#[test]
fn a_name_and_its_id_are_the_same_work() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = User::of(&fake);
    user.write("s.toml", format!("agent = 'refunds'\nagent_version = 7\n{CASE}"));
    for agent in ["", "--agent agt_1", "--agent refunds@latest"] {
        user.vetta(&format!("suite run s.toml --journal j {agent}")).exits(0);
    }
    let sent = fake.seen("POST /v1/sessions");
    assert_eq!((sent.len(), &sent[0].json()["agent_version"]), (1, &json!(7)));
    let ab = "suite ab s.toml --max-trials 99 --baseline-agent-version 7 --baseline-agent";
    user.vetta(&format!("{ab} agt_1")).exits(2).says("same work");
    user.vetta(&format!("{ab} refunds@latest")).exits(2).says("same work");
    User::alone()
        .vetta(&format!("suite run '{}' --dry-run", user.path("s.toml").display()))
        .exits(0);
}

#[test]
fn the_variables_yield_to_a_flag_a_suite_and_local() {
    for fake in [Fake::vetta(&["satisfied"]), Fake::claude(&["satisfied"])] {
        let user = User::of(&fake).with("VETTA_AGENT", "refunds").with("VETTA_ENVIRONMENT", "ci");
        user.write("s.toml", CASE);
        user.vetta(&format!("run {TASK}")).exits(0);
        user.vetta("suite run s.toml").exits(0);
        let environment = if fake.is_claude { json!("env_1") } else { json!(null) };
        let sent = fake.seen("POST /v1/sessions");
        assert!(sent.iter().all(|sent| sent.json()["environment_id"] == environment));

        let user = user.with("VETTA_AGENT", "nobody");
        user.write("s.toml", format!("agent = 'agt_1'\n{CASE}"));
        user.vetta(&format!("run {TASK}")).exits(2).says("`nobody`");
        for command in
            ["suite run s.toml", "session list", "init", "suite run evals/suite.toml --local"]
        {
            user.vetta(command).exits(0);
        }
        user.run("").exits(0);
    }
}

#[test]
fn last_is_this_users_latest_session_at_this_address() {
    let (fake, other) = (Fake::vetta(&["satisfied"]), Fake::vetta(&["failed"]));
    let user = User::of(&fake);
    user.vetta("session wait last --junit r.xml").exits(2).says("`last`");
    assert!(user.read("r.xml").contains("`last`"));
    user.run("").exits(0);
    user.vetta(&format!("session create {}", user.task)).exits(0);

    User::of(&fake).run("").exits(0);
    user.write("s.toml", CASE);
    user.vetta("suite run s.toml --agent agt_1").exits(0);
    user.vetta("session wait ses_0").exits(0);
    user.vetta("run --local -m Hi --agent-cmd 'echo hi'").exits(0);
    user.vetta(&format!("session get last --api-base-url {}", other.url)).exits(2);
    user.run(&format!("--api-base-url {}", other.url)).exits(21);

    for command in ["get", "wait", "usage", "export"] {
        user.vetta(&format!("session {command} last")).exits(0).shows("ses_1");
    }
    fake.intercept("POST /v1/sessions", 1, |_, _| Reply::refusal(402, "insufficient_credits"));
    user.run("").exits(1);
    user.vetta("session wait last").exits(2);
}

#[test]
fn last_is_known_before_the_run_ends() {
    let fake = Fake::vetta(&["hang"]);
    let user = User::of(&fake);
    let running = user.start_run("");
    until(|| !fake.seen("GET /v1/sessions/*/stream").is_empty());
    running.signal(Signal::Kill).finish();
    assert_eq!(user.vetta("session cancel last").exits(0).json()["status"], "cancelled");
}

#[test]
fn a_pinned_version_holds_for_the_agent_that_a_flag_chooses() {
    let fake = Fake::vetta(&["satisfied"]);
    let twins = json!({"data": [{"id": "agt_2", "name": "twin"}, {"id": "agt_1", "name": "twin"}]});
    fake.intercept_all("GET /v1/agents", move |_, _| Reply::json(twins.clone()));
    let user = User::of(&fake);
    for (agent, version) in [("agent = 'twin'", 7), ("", 7), ("agent = 'twin@latest'", 1)] {
        user.write("s.toml", format!("{agent}\nagent_version = 7\n{CASE}"));
        user.vetta("suite run s.toml --agent agt_1").exits(0);
        assert_eq!(fake.seen("POST /v1/sessions").pop().unwrap().json()["agent_version"], version);
    }
}

#[test]
fn a_kill_while_a_name_is_looked_up_leaves_no_earlier_pass() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = User::of(&fake);
    user.write("s.toml", format!("agent = 'refunds'\n{CASE}"));
    let command = "suite run s.toml --report r.json";
    user.vetta(command).exits(0);
    let passed = user.read("r.json");
    fake.intercept_all("GET /v1/agents", |_, _| Reply::refusal(503, "unavailable"));
    let running = user.start(command);
    until(|| fake.seen("GET /v1/agents").len() > 1);
    running.signal(Signal::Kill).finish();
    assert!(user.read("r.json") != passed && user.read("r.json.bak") == passed);
}

#[test]
fn a_key_in_place_of_a_name_is_not_printed() {
    let user = User::alone().with("NAIVE_API_KEY", KEY).with("VETTA_AGENT", KEY);
    user.vetta(&format!("run {TASK}")).exits(2).says("API key");
}
