use serde_json::{Value, json};

use crate::support::*;

const PROFILES: &str = ".config/vetta/config.json";

#[test]
fn login_shares_the_vendors_file_and_keeps_what_it_does_not_know() {
    let fake = Fake::vetta(&[]);
    let user = User::alone().with("VETTA_API_BASE_URL", "");
    let theirs = json!({
        "default_profile": "a",
        "theme": 1,
        "profiles": {"a": {"api_key": "old", "base_url": fake.url, "org": [1]}},
    });
    user.write(PROFILES, theirs.to_string());
    let stored = || serde_json::from_str::<Value>(&user.read(PROFILES)).unwrap();

    user.start("login --profile a").feed("sk_test_wrong\n").finish().exits(1);
    assert_eq!(stored(), theirs);
    user.start("auth login --profile a").feed(format!("{KEY}\r\n")).finish().exits(0);
    assert_eq!(
        (&stored()["theme"], &stored()["profiles"]["a"]),
        (&json!(1), &json!({"api_key": KEY, "base_url": fake.url, "org": [1]}))
    );
    #[cfg(unix)]
    assert_eq!(mode(&user.path(PROFILES)) & 0o777, 0o600);

    let me = user.vetta("whoami --verbose").exits(0).json();
    assert_eq!(
        [&me["profile"], &me["key_prefix"], &me["organization"]["id"]],
        ["a", "sk_test_", "org_1"]
    );
    user.vetta("outcome list --org org_2").exits(2).says("org_1");
    user.vetta("outcome list --profile typo").exits(2).says("`a`");
    assert_eq!(user.vetta("logout").json(), json!({"profile": "a", "logged_out": true}));
    assert_eq!(stored(), json!({"theme": 1, "profiles": {}}));
}

#[test]
fn a_flag_beats_the_environment_which_beats_the_profile() {
    let fake = Fake::vetta(&[]);
    let user = User::alone().with("VETTA_API_BASE_URL", &format!("{}/v1/", fake.url));
    user.write(
        PROFILES,
        json!({"profiles": {"default": {"api_key": "profile", "base_url": "http://127.0.0.1:1"}}})
            .to_string(),
    );
    user.vetta("outcome list").exits(1);
    let user = user.with("VETTA_API_KEY", "second");
    user.vetta("outcome list").exits(1);
    let user = user.with("NAIVE_API_KEY", "first");
    user.vetta("outcome list").exits(1);
    user.vetta("outcome list --api-key flag").exits(1);
    let keys: Vec<_> = fake
        .requests()
        .iter()
        .map(|request| request.headers["authorization"].replace("Bearer ", ""))
        .collect();
    assert_eq!(keys, ["profile", "second", "first", "flag"]);
}

#[test]
fn a_damaged_profile_file_is_named_and_left_alone() {
    let user = User::of(&Fake::vetta(&[]));
    user.write(PROFILES, format!("{{\"profiles\": \"{KEY}"));
    user.vetta("login").exits(2).says("config.json");
    assert!(user.read(PROFILES).ends_with(KEY));
}

#[test]
fn a_newcomer_makes_an_agent_that_can_be_graded() {
    let fake = Fake::vetta(&[]);
    let user = User::of(&fake);
    user.write("prompt.md", "Be kind.\r\n");
    let create = "agent create --name refunds --model m2 --system-file prompt.md --gradable";
    user.vetta(create).exits(2).says("--budget-period");
    user.vetta(&format!("{create} --budget-usd 5 --max-task-usd 1 --budget-period day --human"))
        .exits(0)
        .shows("yes");
    let budget =
        |cap| json!({"cap_micro_usd": cap, "max_task_micro_usd": 1_000_000, "period": "day"});
    let sent = json!({
        "name": "refunds",
        "model": "m2",
        "system": "Be kind.\n",
        "handoffs": false,
        "budget": budget(5_000_000),
    });
    assert_eq!(fake.seen("POST /v1/agents")[0].json(), sent);

    user.vetta("agent update agt_1").exits(2);
    user.vetta("agent update agt_1 --budget-usd 9 --expected-version 2").exits(0);
    assert_eq!(
        fake.seen("PATCH /v1/agents/*")[0].json(),
        json!({"budget": budget(9_000_000), "expected_version": 2})
    );
    fake.world().agent["budget"]["cap_micro_usd"] = json!("9000000");
    user.vetta("agent update agt_1 --budget-period week").exits(0);
    assert_eq!(fake.seen("PATCH /v1/agents/*")[1].json()["budget"]["cap_micro_usd"], "9000000");
    fake.world().agent["handoffs"] = json!(true);
    user.vetta("agent list --human").exits(0).shows("no: it can hand off");
    user.vetta("agent show agt_1").exits(0).says("cannot be graded");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_profile_behind_a_link_to_a_missing_file_is_private_too() {
    let fake = Fake::vetta(&[]);
    let user = User::of(&fake);
    let link = "mkdir -p .config/vetta; ln -s ../../keys.json .config/vetta/config.json";
    user.shell(&format!("umask 022; {link}; vetta login >/dev/null; ls -l keys.json"))
        .exits(0)
        .shows("-rw-------");
}

#[test]
fn login_renews_the_profile_in_use_at_its_own_address() {
    let fake = Fake::vetta(&[]);
    let user = User::alone().with("VETTA_API_BASE_URL", "");
    let file = |key| json!({"default_profile": "prod", "profiles": {"prod": {"api_key": key, "base_url": fake.url}}});
    user.write(".config/vetta/config.json", file("expired").to_string());
    user.start("login").feed(KEY).finish().exits(0).says("`prod`");
    assert_eq!(user.read(".config/vetta/config.json"), format!("{:#}\n", file(KEY)));
}
