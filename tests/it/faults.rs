use std::time::Duration;

use serde_json::json;

use crate::support::*;

fn session(_: &Request) -> Reply {
    Reply::json(json!({"id": "ses_0"}))
}

#[test]
fn a_lost_reply_starts_one_session() {
    let fake = Fake::vetta(&["satisfied"]);
    fake.lose_reply("POST /v1/sessions");
    fake.intercept("POST /v1/sessions", 1, |_, _| Reply::refusal(409, "idempotency_conflict"));
    User::of(&fake).run("").exits(0);
    assert_eq!((fake.seen("POST /v1/sessions").len(), fake.world().sessions.len()), (3, 1));
}

#[test]
fn retry_after_is_obeyed_and_announced() {
    let fake = Fake::vetta(&["satisfied"]);
    fake.intercept("POST /v1/sessions", 1, |_, _| Reply::raw(429, "retry-after: 1\r\n", ""));
    fake.intercept("GET /v1/sessions/*/stream", 2, |_, _| {
        Reply::raw(502, "", "<html><title>Bad Gateway</title></html>")
    });
    User::of(&fake)
        .run("")
        .exits(0)
        .says("in 1.0s, as the service asks")
        .says("HTTP 502 from a proxy or the network's edge: Bad Gateway");
    let attempts = fake.seen("POST /v1/sessions");
    assert!(attempts[1].at - attempts[0].at >= Duration::from_secs(1));
}

#[test]
fn a_final_refusal_is_not_retried_and_names_its_fix() {
    for (status, code, fix) in [
        (402, "insufficient_credits", "add credits"),
        (400, "validation_failed", "handoffs: false"),
    ] {
        let fake = Fake::vetta(&[]);
        fake.intercept_all("POST /v1/sessions", move |_, _| Reply::refusal(status, code));
        let done =
            User::of(&fake).run("").exits(1).says(&format!("error: {code}: no (req_1)")).says(fix);
        assert!(
            fake.seen("POST /v1/sessions").len() == 1 && !done.err.contains("may have started")
        );
    }
}

#[test]
fn an_outage_is_no_grade_and_leaves_nothing_unannounced() {
    let fake = Fake::vetta(&["satisfied"]);
    fake.intercept_all("GET /v1/sessions/*", |_, _| Reply::refusal(503, "unavailable"));
    let user = User::of(&fake);
    let done = user
        .run("--max-retries 1 --quiet")
        .exits(1)
        .says("vetta session wait ses_0")
        .says("vetta session cancel --session ses_0");
    assert_eq!(done.json()["gate"]["result"], json!(null));

    fake.intercept_all("POST /v1/sessions", |_, _| Reply::hang_up());
    user.run("--max-retries 1").exits(1).says("may have started");
}

#[test]
fn frames_may_come_a_byte_at_a_time() {
    let fake = Fake::vetta(&["satisfied"]);
    fake.world().explanation = "Сумма верна ✓".into();
    let user = User::of(&fake);
    user.run("").exits(0);
    let frames: String = fake
        .log(0)
        .iter()
        .map(|event| format!("event: message\r\ndata: {event}\r\n\r\n"))
        .collect();
    fake.intercept("GET /v1/sessions/*/stream", 1, move |_, _| {
        let frames = format!("\u{FEFF}{frames}");
        Reply::stream(move |wire| frames.bytes().try_for_each(|byte| wire.write_all(&[byte])))
    });
    assert_eq!(user.vetta("session stream ses_0").exits(0).lines(), fake.log(0));
}

#[test]
fn https_needs_a_trusted_certificate() {
    let (server, certificate) = Server::with_tls(session);
    let user = User::at(&server.url).with("NO_PROXY", "127.0.0.1");
    user.write("ca.pem", certificate);
    user.write("other.pem", Server::with_tls(session).1);
    user.write("junk.pem", "no certificate");
    user.vetta("session get ses_0 --ca-cert ca.pem").exits(0);
    assert!(
        !user
            .vetta("session get ses_0 --ca-cert other.pem")
            .exits(1)
            .says("--ca-cert")
            .err
            .contains("retry")
    );
    user.vetta("session get ses_0 --ca-cert junk.pem").exits(2);
    if cfg!(target_os = "linux") {
        user.with("SSL_CERT_FILE", "ca.pem").vetta("session get ses_0").exits(0);
    }
}

#[test]
fn the_proxy_variables_are_obeyed() {
    let proxy = Server::new(session);
    User::at("http://127.0.0.1:1")
        .with("HTTP_PROXY", &proxy.url)
        .vetta("session get ses_0")
        .exits(0);
    User::at("https://127.0.0.1:1")
        .with("HTTPS_PROXY", &proxy.url)
        .vetta("session get ses_0 --max-retries 0")
        .exits(1);
    let routes: Vec<_> = proxy.requests().into_iter().map(|request| request.route).collect();
    assert_eq!(routes, ["GET http://127.0.0.1:1/v1/sessions/ses_0", "CONNECT 127.0.0.1:1"]);
}

#[test]
fn a_key_never_follows_a_redirect_to_another_host() {
    let other = Server::new(|request| {
        if request.is("GET /first") {
            Reply::raw(302, "location: /second\r\n", "")
        } else {
            Reply::raw(200, "", "bytes")
        }
    });
    let fake = Fake::vetta(&[]);
    fake.world().add_file("a.txt", b"bytes");
    let location = format!("location: {}/first\r\n", other.url);
    let redirect = move |request: &Request, usual: &dyn Fn() -> Reply| match request
        .is("GET /v1/files/*")
        && request.query.is_empty()
    {
        true => usual(),
        false => Reply::raw(307, &location, ""),
    };
    fake.intercept_all("GET /v1/*/*", redirect);
    let user = User::of(&fake);
    user.vetta("session get ses_0").exits(1).says("redirect");
    assert_eq!(user.vetta("file download fil_0").exits(0).out, "bytes");
    assert!(
        other.requests().len() == 2
            && other
                .requests()
                .iter()
                .all(|request| !request.headers.contains_key("authorization"))
    );
}

#[test]
fn a_key_that_the_server_echoes_is_struck() {
    let fake = Fake::vetta(&["failed"]);
    fake.world().explanation = format!("I found {KEY}");
    let user = User::of(&fake);
    user.run("--verbose --junit r.xml").exits(21).shows("I found [redacted]");
    assert!(!user.read("r.xml").contains(KEY));
}

#[test]
#[should_panic(expected = "the fault on `GET /v1/outcomes` fired 1 times of 2")]
fn a_fault_that_never_fires_fails_its_test() {
    let fake = Fake::vetta(&[]);
    fake.intercept("GET /v1/outcomes", 2, |_, _| Reply::refusal(403, "forbidden"));
    User::of(&fake).vetta("outcome list").exits(1);
}

#[test]
fn no_proxy_may_be_a_star_or_name_a_port() {
    let (server, proxy) = (Server::new(session), Server::new(session));
    let own = server.url.trim_start_matches("http://");
    for (name, list, proxied) in
        [("NO_PROXY", "*", 0), ("no_proxy", own, 0), ("NO_PROXY", "127.0.0.1:1", 1)]
    {
        let user = User::at(&server.url).with("HTTP_PROXY", &proxy.url).with(name, list);
        user.vetta("session get ses_0").exits(0);
        assert_eq!(proxy.requests().len(), proxied, "{list}");
    }
}

#[test]
fn a_stream_that_is_down_is_replaced_by_the_list() {
    for status in [503, 404] {
        let script = ["needs_revision", "hang", "satisfied"];
        for (fake, stream, list) in [
            (Fake::vetta(&script), "GET /v1/sessions/*/stream", "GET /v1/sessions/*/events"),
            (
                Fake::claude(&script),
                "GET /v1/sessions/*/events/stream",
                "GET /v1/sessions/*/events",
            ),
        ] {
            fake.intercept_all(stream, move |_, _| Reply::raw(status, "", "No streams here"));
            let user = User::of(&fake);
            let running = user.start_run("--max-retries 1");
            until(|| fake.seen(list).len() > 3);
            fake.resume(0);
            let done = running.finish().exits(0).says("events are listed instead");
            assert_eq!(done.json()["gate"]["iterations"].as_array().unwrap().len(), 2);
            assert_eq!(user.vetta("session stream ses_0").exits(0).lines(), fake.log(0));
        }
    }
}
