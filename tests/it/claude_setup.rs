//! What a team gives Claude beyond a task: headers, vaults, a repository, files and an environment.

use serde_json::json;

use crate::support::*;

const HEADERS: &str =
    "X-Team: ml\r\n\nX-Gate: a:hidden\nanthropic-beta: other\nContent-Type: text/plain";

#[test]
fn the_workspace_and_custom_headers_go_to_claude_alone() {
    let (fake, elsewhere) =
        (Fake::claude(&["satisfied"]), Server::new(|_| Reply::raw(200, "", "bytes")));
    fake.world().add_file("out.txt", b"bytes");
    let location = format!("location: {}/signed\r\n", elsewhere.url);
    fake.intercept("GET /v1/files/*/content", 1, move |_, _| Reply::raw(302, &location, ""));
    let with_headers = |user: User| {
        user.with("ANTHROPIC_CUSTOM_HEADERS", HEADERS).with("ANTHROPIC_WORKSPACE_ID", "wrkspc_1")
    };
    let done =
        with_headers(User::of(&fake)).run("--workspace wrkspc_2 --download out --verbose").exits(0);
    assert!(!(done.out + &done.err).contains("hidden"));
    for Request { headers, .. } in fake.requests() {
        assert_eq!(
            ["x-team", "x-gate", "anthropic-workspace-id", "anthropic-beta"]
                .map(|name| &headers[name]),
            ["ml", "a:hidden", "wrkspc_2", "managed-agents-2026-04-01,other"]
        );
    }
    assert_eq!(fake.seen("POST /v1/sessions")[0].headers["content-type"], "application/json");

    let vetta = Fake::vetta(&["satisfied"]);
    with_headers(User::of(&vetta)).run("").exits(0);
    for Request { headers, .. } in [elsewhere.requests(), vetta.requests()].concat() {
        assert!(!headers.contains_key("x-gate") && !headers.contains_key("anthropic-workspace-id"));
    }
}

#[test]
fn a_headers_value_is_never_printed() {
    let fake = Fake::claude(&[]);
    let user = |headers| User::of(&fake).with("ANTHROPIC_CUSTOM_HEADERS", headers);
    for (headers, cause) in [
        ("A: b\nhidden", "line 2 has no colon"),
        ("a hidden: b", "no valid name"),
        ("A: hid\u{1}den", "control"),
    ] {
        let done = user(headers).run("").exits(2).says("ANTHROPIC_CUSTOM_HEADERS").says(cause);
        assert!(!done.err.contains("hid"));
    }
    User::alone().vetta("session list --workspace w").exits(2).says("--workspace");
    assert!(fake.requests().is_empty());

    let echo = json!({"error": {"type": "permission_error", "message": "bad gate a:hidden"}});
    fake.intercept("POST /v1/sessions", 1, move |_, _| Reply::raw(403, "", echo.to_string()));
    user(HEADERS).run("").exits(1).says("bad gate [redacted]");
}

#[test]
fn a_header_that_is_no_credential_changes_nothing_but_errors() {
    let error = r#"event:{"type": "session.error", "error": {"message": "no quarterly-report"}}"#;
    let echo = r#"event:{"type": "agent.message", "content": "It is 0123456789abcdef"}"#;
    let fake = Fake::claude(&[error, echo, "satisfied"]);
    fake.world().add_file("quarterly-report.csv", b"bytes");
    let headers = "X-Project: quarterly-report\nX-Use: outcome_evaluation\nX-Key: 0123456789abcdef";
    let user = User::of(&fake).with("ANTHROPIC_CUSTOM_HEADERS", headers);
    user.run("--download out").exits(0).says("reported: no [redacted]");
    assert_eq!(user.read("out/quarterly-report.csv"), "bytes");
    user.vetta("session events ses_0").shows("no [redacted]").shows("It is [redacted]");
}

const TOKEN: &str = "ghp_dummy0123456789";
const REPO: &str = "https://github.com/acme/shop";

#[test]
fn a_repositorys_token_is_sent_and_never_printed() {
    let fake = Fake::claude(&["satisfied"]);
    let user = User::of(&fake).with("TOKEN", TOKEN);
    // The fake echoes the whole request in the session.
    let done = user
        .run(&format!("--repo {REPO} --repo-token-env TOKEN --title 'PR 7' --verbose"))
        .exits(0);
    assert!(!(done.out + &done.err).contains(TOKEN));
    assert_eq!(
        fake.seen("POST /v1/sessions")[0].json()["resources"][0]["authorization_token"],
        TOKEN
    );
    user.vetta("session list --human").shows("TITLE").shows("PR 7");
}

#[test]
fn bad_flags_for_claude_are_named_before_any_request() {
    let (claude, vetta) = (Fake::claude(&[]), Fake::vetta(&[]));
    for (flags, cause) in [
        (format!("--repo {REPO} --repo-token-env UNSET"), "--repo-token-env: UNSET is not set"),
        (format!("--repo {REPO} --repo-token-env {TOKEN}"), "--repo-token-env"),
        (format!("--repo https://me:{TOKEN}@github.com/acme/shop"), "--repo-token-env"),
        ("--repo git@github.com:acme/shop.git".into(), "https://github.com/OWNER/NAME"),
        ("--repo-token-env PATH".into(), "add --repo"),
        ("--vault 'a b'".into(), "--vault"),
    ] {
        assert!(!User::of(&claude).run(&flags).exits(2).says(cause).err.contains(TOKEN));
    }
    for (flag, value) in
        [("--title", "t"), ("--vault", "v"), ("--repo", REPO), ("--workspace", "w")]
    {
        for runtime in ["", "--local --agent-cmd true --grader-cmd true"] {
            User::of(&vetta).run(&format!("{flag} {value} {runtime}")).exits(2).says(flag);
        }
    }
    assert!(claude.requests().is_empty() && vetta.requests().is_empty());
}

#[test]
fn a_mounted_file_is_uploaded_once_and_expires() {
    let fake = Fake::claude(&["satisfied"]);
    let user = User::of(&fake);
    user.write("in.csv", "a,b\n");
    user.run("--mount in.csv --mount ./in.csv=copy.csv").exits(0);
    user.vetta("file upload in.csv").exits(0);
    let expires = |upload: Request| {
        String::from_utf8(upload.body).unwrap().contains("\"expires_in_seconds\"\r\n\r\n604800\r\n")
    };
    assert_eq!(Vec::from_iter(fake.seen("POST /v1/files").into_iter().map(expires)), [true, false]);
}

const SUITE: &str = r#"
agent = "agt_1"
environment = "env_1"
rubric = "- Right"
repeat = 2
mounts = ["data/in.csv"]
vaults = ["vlt_1"]
repo = "https://github.com/acme/shop#main"
cases_file = "more.jsonl"
[[case]]
name = "a"
message = "Go"
"#;

fn with_suite(fake: &Fake) -> User {
    let user = User::of(fake).with("TOKEN", TOKEN);
    user.write("evals/s.toml", SUITE);
    user.write(
        "evals/more.jsonl",
        r#"{"name": "b", "message": "Go", "mounts": "data/in.csv=b.csv", "vaults": []}"#,
    );
    user.write("evals/data/in.csv", "a,b\n");
    user
}

#[test]
fn a_suite_has_mounts_vaults_and_a_repository() {
    let fake = Fake::claude(&["satisfied"]);
    let user = with_suite(&fake);
    user.vetta("suite run evals/s.toml --junit evals/data/in.csv").exits(2).says("would replace");
    let done = user
        .vetta("suite run evals/s.toml --repo-token-env TOKEN --concurrency 1 --journal j")
        .exits(0);
    assert!(!(done.out + &done.err + &user.read("j")).contains(TOKEN));
    assert_eq!(fake.seen("POST /v1/files").len(), 1);

    let bodies: Vec<_> = fake.seen("POST /v1/sessions").iter().map(Request::json).collect();
    let repo = json!({"type": "github_repository", "url": REPO, "authorization_token": TOKEN, "checkout": {"type": "branch", "name": "main"}});
    for (body, path, vaults) in
        [(&bodies[2], "/in.csv", json!(["vlt_1"])), (&bodies[3], "/b.csv", json!(null))]
    {
        assert_eq!(
            body["resources"],
            json!([{"type": "file", "file_id": "fil_0", "mount_path": path}, repo])
        );
        assert_eq!(body["vault_ids"], vaults);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_journal_notices_another_mount_vault_or_repository() {
    let fake = Fake::claude(&["satisfied"]);
    let (user, run) = (with_suite(&fake), "suite run evals/s.toml --journal j");
    user.vetta(run).exits(0);
    user.shell("cd evals; vetta suite run s.toml --journal ../j --repo-token-env TOKEN")
        .says("4 finished and reused");
    for (old, new) in
        [("vlt_1", "vlt_2"), ("#main", "#next"), ("in.csv\"", "in.csv=x\""), ("mounts =", "#")]
    {
        user.write("evals/s.toml", SUITE.replace(old, new));
        user.vetta(run).exits(2).says("other work");
    }
    user.write("evals/s.toml", SUITE);
    user.write("evals/data/in.csv", "c,d\n");
    user.vetta(run).exits(2).says("the mount /b.csv of case `b` has changed");
    assert_eq!(fake.world().sessions.len(), 4);
}

#[test]
fn a_new_environment_says_what_it_can_reach() {
    let fake = Fake::claude(&[]);
    let create = |flags| User::of(&fake).vetta(&format!("environment create --name ci {flags}"));
    for (flags, cause) in [
        ("--package brew:jq", "apt, cargo, gem, go, npm, pip"),
        ("--package pandas", "MANAGER:NAME"),
        ("--allow-host https://example.com", "--allow-host"),
        ("--allow-host example.com --networking unrestricted", "--allow-host"),
    ] {
        create(flags).exits(2).says(cause);
    }
    assert!(fake.requests().is_empty());

    create("").exits(0).says("env_1 can reach nothing: no web").says("--package");
    create("--networking unrestricted").says("can reach the whole web");
    create("--package pip:pandas --allow-host example.com --human")
        .shows("can reach  only example.com, package registries\npackages   pip:pandas\n");
}

#[test]
fn a_newcomer_with_only_claudes_key_is_told_to_name_the_provider() {
    let user = User::alone().with("ANTHROPIC_API_KEY", KEY);
    user.vetta("agent list").exits(2).says("add --provider claude");
    user.vetta("environment create --name ci").exits(2).says("Vetta has no environments");
}
