//! Models as agents and graders, behind an endpoint that misbehaves as real ones do.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use crate::{
    datasets::{RUN, dataset},
    support::*,
};

const PASSES: &str = match cfg!(windows) {
    true => r#"--grader-cmd 'echo {"result":"satisfied"}'"#,
    false => r#"--grader-cmd 'echo {\"result\":\"satisfied\"}'"#,
};

fn verdict(met: bool) -> String {
    let criteria =
        json!([{"criterion": "Order", "met": true}, {"criterion": "Amount", "met": met}]);
    json!({"criteria": criteria, "explanation": "say plum", "result": "satisfied"}).to_string()
}

fn ending(content: impl Into<Value>, finish_reason: &str) -> Value {
    json!({"choices": [{"message": {"content": content.into()}, "finish_reason": finish_reason}]})
}

fn says(content: impl Into<Value>) -> Reply {
    Reply::json(ending(content, "stop"))
}

fn has_schema(request: &Request) -> bool {
    request.json()["response_format"].is_object()
}

fn judge(url: &str, flags: &str) -> Done {
    User::alone().run(&format!(
        "--local --agent-cmd 'echo Refunded' --grader-model judge --max-iterations 1 \
         --max-retries 1 --model-url {url} {flags}"
    ))
}

#[test]
fn a_model_that_is_down_gives_no_verdict() {
    let user = User::alone();
    user.write("s.toml", "rubric = 'Order'\n[[case]]\nname = 'a'\nmessage = 'Go'");
    let busy = Server::new(|_| Reply::raw(429, "retry-after: 600\r\n", ""));
    let flags = format!("--local --model small --step-timeout 200ms --model-url {}", busy.url);
    user.vetta(&format!("suite run s.toml {flags}")).exits(22);
    // The wait is the endpoint's doing, so the timeout is not the agent's failure.
    user.vetta(&format!("suite run s.toml {} --timeout 1s", flags.replace("200ms", "1m")))
        .exits(22);
}

#[test]
fn a_model_can_be_the_agent_and_the_grader() {
    let model = Server::new(|request| {
        let (body, all) = (request.json(), String::from_utf8_lossy(&request.body));
        let verdict = json!({
            "result": "satisfied",
            "explanation": "say plum",
            "criteria": [{"id": 1, "met": all.contains("plum")}, {"criterion": "Amount", "met": true}],
        });
        let content = match (all.contains("Amount right"), all.contains("say plum")) {
            (true, _) if body["response_format"].is_object() => {
                return Reply::refusal(400, "no_schemas_here");
            }
            (true, _) => format!("```json\n{verdict}\n```"),
            (false, true) => "plum".into(),
            (false, false) => "apple".into(),
        };
        Reply::json(json!({"choices": [{"message": {"content": content}}]}))
    });
    let user = User::at("http://127.0.0.1:1").with("VETTA_MODEL_API_KEY", "model-key");
    let gate = &user
        .run(&format!("--local --model small --model-url {}/v1", model.url))
        .exits(0)
        .json()["gate"];
    assert_eq!([&gate["iterations"][0]["result"], &gate["answer"]], ["needs_revision", "plum"]);
    assert!(model.requests().iter().all(|request| request.is("POST /v1/chat/completions")
        && request.headers["authorization"] == "Bearer model-key"));
    user.run("--local --model small --model-url http://127.0.0.1:1 --max-retries 0")
        .exits(7)
        .says("--model-url");
}

#[test]
fn a_reply_that_was_cut_or_filtered_is_never_used() {
    let mut cut_prompt = ending(verdict(true), "stop");
    cut_prompt["usage"] = json!({"prompt_tokens": 1});
    for (reply, why) in [
        (ending(verdict(true), "length"), "cut off"),
        (ending(verdict(true), "content_filter"), "content filter"),
        (ending(verdict(true), "error"), "with an error"),
        (ending(verdict(true), "insufficient_system_resource"), "with an error"),
        (cut_prompt, "context size"),
    ] {
        let model = Server::new(move |_| Reply::json(reply.clone()));
        judge(&model.url, "").exits(22).says(why);
        assert_eq!(model.requests().len(), 1);
        let (user, agent) =
            (User::alone(), format!("--local --model m --model-url {} {PASSES}", model.url));
        user.run(&agent).exits(7).says(why);
        user.write("s.toml", "rubric = 'Order'\n[[case]]\nname = 'a'\nmessage = 'Go on'");
        // The first two are the model's own doing.
        let code = if ["cut off", "content filter"].contains(&why) { 20 } else { 22 };
        user.vetta(&format!("suite run s.toml {agent}")).exits(code);
    }
}

#[test]
fn a_schema_that_gets_in_the_way_is_dropped() {
    let obstacles: [fn() -> Reply; 5] = [
        || Reply::raw(500, "", r#"{"object": "error", "message": "no grammar"}"#),
        || Reply::raw(422, "", r#"{"detail": [{"msg": "extra field"}]}"#),
        || Reply::raw(400, "", "Bad Request"),
        || Reply::json(json!({"error": "response_format is unsupported"})),
        || says("{}"),
    ];
    for obstacle in obstacles {
        let model = Server::new(
            move |request| if has_schema(request) { obstacle() } else { says(verdict(true)) },
        );
        judge(&model.url, "").exits(0);
    }
}

#[test]
fn an_unreadable_verdict_is_asked_for_twice_and_then_shown() {
    let model = Server::new(|_| says(r#"{"result": "satisfied"}"#));
    judge(&model.url, "").exits(22).says("has `met` as true. It replied: {");
    assert_eq!(Vec::from_iter(model.requests().iter().map(has_schema)), [true, false]);
}

#[test]
fn an_error_inside_a_200_is_retried_and_shown() {
    let count = AtomicUsize::new(0);
    let model = Server::new(move |_| match count.fetch_add(1, Ordering::Relaxed) {
        1 => says(verdict(true)),
        _ => Reply::json(json!({"error": {"code": 429, "message": "upstream is busy"}})),
    });
    judge(&model.url, "").exits(0);
    assert!(model.requests().iter().all(has_schema));
    judge(&model.url, "--quiet").exits(22).says("upstream is busy");
}

#[test]
fn an_agents_thoughts_are_not_its_answer() {
    for content in [
        json!("Is it 30?</think>\n20 USD"),
        json!("<|channel>thought\n30?<channel|>20 USD"),
        json!([{"type": "thinking", "thinking": "30?"}, {"type": "text", "text": "20 USD"}]),
    ] {
        let model = Server::new(move |_| says(content.clone()));
        let done =
            User::alone().run(&format!("--local --model m --model-url {} {PASSES}", model.url));
        assert_eq!(done.exits(0).json()["gate"]["answer"], "20 USD");
    }
}

#[test]
fn the_judge_gets_one_message_with_the_answer_marked_off_and_the_rubric_last() {
    let model = Server::new(|_| says(verdict(true)));
    judge(&model.url, "").exits(0);
    let messages = &model.requests()[0].json()["messages"];
    assert_eq!((messages.as_array().unwrap().len(), &messages[0]["role"]), (1, &json!("user")));
    let text = messages[0]["content"].as_str().unwrap();
    let places = [">\nRefund 4821\n</task-", ">\nRefunded\n</answer-", "\"met\"", "\"result\""];
    assert!(places.map(|part| text.find(part).unwrap()).is_sorted(), "{text}");
    assert!(text.ends_with("- [1] Order named\n- [2] Amount right"), "{text}");
}

#[test]
fn the_urls_query_is_sent_and_a_key_in_it_is_never_printed() {
    let model =
        Server::new(|request| Reply::raw(400, "", format!("bad key {}", request.query["Key"])));
    let url = format!("{}/openai/chat/completions?api-version=2026-01-01&Key={KEY}", model.url);
    judge(&url, "--verbose").exits(22).says("bad key [redacted]");
    assert_eq!(model.seen("POST /openai/chat/completions")[0].query["api-version"], "2026-01-01");
}

/// Passes whatever it is asked to grade.
fn agent_and_judge() -> Server {
    Server::new(|request| says(if has_schema(request) { verdict(true) } else { "Done".into() }))
}

#[test]
fn each_role_has_its_own_parameters_and_a_journal_knows_them() {
    let (user, model) = (User::alone(), agent_and_judge());
    user.write("s.toml", "rubric = 'Order'\n[[case]]\nname = 'a'\nmessage = 'Go'");
    let run = |flags: &str| {
        user.vetta(&format!(
            "suite run s.toml --journal j --local --model m --model-url {} {flags}",
            model.url
        ))
    };
    run(r#"--model-param seed=1 --model-param 'stop=["a=b"]' --grader-param user=ci"#).exits(0);
    let sent = model
        .requests()
        .into_iter()
        .map(|request| ["seed", "stop", "user"].map(|key| request.json()[key].clone()));
    assert_eq!(json!(Vec::from_iter(sent)), json!([[1, ["a=b"], null], [null, null, "ci"]]));
    run(r#"--grader-param user=ci --model-param 'stop=["a=b"]' --model-param seed=1"#).exits(0);
    run("--model-param seed=2").exits(2).says("setting");
    for (flag, why) in [
        ("--grader-param temperature", "KEY=VALUE"),
        ("--grader-param messages=[]", "writes the messages"),
        ("--model-param model=big", "--model or"),
        ("--model-param stream=true", "whole replies"),
        ("--grader-cmd true --grader-param seed=1", "cannot be used with"),
    ] {
        run(flag).exits(2).says(why);
    }
    assert_eq!(model.requests().len(), 2);
}

#[test]
fn a_prompt_reaches_only_the_agent_and_a_journal_knows_it() {
    let (user, model) = (User::alone(), agent_and_judge());
    user.write("s.toml", "rubric = 'Order'\n[[case]]\nname = 'a'\nmessage = 'Go'");
    user.write("p.md", "Be brief.");
    let line = format!(
        "suite run s.toml --journal j --system-file p.md --local --model m --model-url {}",
        model.url
    );
    user.vetta(&line).exits(0);
    let requests = model.requests();
    assert_eq!(
        requests[0].json()["messages"][0],
        json!({"role": "system", "content": "Be brief."})
    );
    assert!(!requests[1].json().to_string().contains("Be brief."));
    user.write("p.md", "Be kind.");
    user.vetta(&line).exits(2).says("prompt");
    user.run(&format!("--local --agent-cmd cat --system-file p.md {PASSES}"))
        .exits(2)
        .says("give --model");
}

#[test]
fn a_model_with_no_system_role_gets_its_prompt_in_the_first_message() {
    let model = Server::new(|request| match &request.json()["messages"][0] {
        first if first["role"] == "system" => Reply::raw(400, "", "System role not supported"),
        first => says(first["content"].clone()),
    });
    let user = User::alone();
    user.write("p.md", "Be brief.\n");
    let done = user
        .run(&format!("--local --model m --system-file p.md --model-url {} {PASSES}", model.url));
    assert_eq!(done.exits(0).json()["gate"]["answer"], "Be brief.\n\nRefund 4821");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn an_empty_answer_fails_unless_a_command_grades_it() {
    for content in [json!("<think>Hm.</think>\n"), json!("<think>Hm."), json!(""), Value::Null] {
        let model = Server::new(move |_| says(content.clone()));
        let flags = format!("--local --model m --model-url {}", model.url);
        User::alone().run(&flags).exits(20).says("The answer is empty");
        assert!(!model.requests().iter().any(has_schema));
        User::alone().run(&format!("{flags} {PASSES}")).exits(0);
    }
}

fn marking(ids: &'static [u8]) -> Server {
    let marks = Vec::from_iter(ids.iter().map(|id| json!({"id": id, "met": true})));
    Server::new(move |_| says(json!({"criteria": marks, "result": "satisfied"}).to_string()))
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_pass_needs_a_mark_for_each_part_of_any_rubric() {
    let user = User::alone();
    for rubric in [
        "All of:\n- Kind\n  - always\n- Short",
        "| Is |\n|--|\n| Kind |\n| Short |",
        "# Kind\nVery.\n# Short\nVery.",
    ] {
        user.write("r.md", rubric);
        let run = |model: Server| {
            user.vetta(&format!("run --message Go --rubric-file r.md --local --agent-cmd cat --grader-model j --model-url {}", model.url))
        };
        run(marking(&[1, 1])).exits(22).says("not part 2");
        let marks = &run(marking(&[2, 1])).exits(0).json()["gate"]["iterations"][0]["criteria"];
        assert_eq!([&marks[0]["criterion"], &marks[1]["criterion"]], ["Short", "Kind"]);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_judge_has_the_parts_that_the_dry_run_shows() {
    let row =
        json!({"q": "Go", "want": "a\n\n- b\n- c", "more": [{"is": "Kind"}, {"is": "Short"}]});
    let keys = "message = '{{q}}'\nrubric = \"- Says {{want}}\\n- {{more.*.is}}\"";
    let user = dataset(User::alone(), "t.jsonl", row.to_string(), keys);
    let run = |model: Server, flag: &str| {
        user.vetta(&format!(
            "{RUN} --local --agent-cmd cat --grader-model j --model-url {} {flag}",
            model.url
        ))
    };
    let plan = user.vetta(&format!("{RUN} --dry-run")).json();
    assert_eq!(plan["first_case"]["parts"], json!(["Says a - b - c", "Kind", "Short"]));
    run(marking(&[1, 2]), "").exits(22);
    assert_eq!(
        run(marking(&[1, 2, 3]), "").exits(0).json()["criteria"][0]["criterion"],
        "Says {{want}}"
    );
}

#[test]
fn a_rate_limit_uses_up_no_retry_but_a_spent_quota_ends_the_wait() {
    let limited = |code: &'static str| {
        let count = AtomicUsize::new(0);
        Server::new(move |_| match count.fetch_add(1, Ordering::Relaxed) {
            ..5 => Reply::refusal(429, code),
            _ => says("Done"),
        })
    };
    let run = |model: Server, flag: &str| {
        User::alone().run(&format!("--local --model m --model-url {} {PASSES} {flag}", model.url))
    };
    run(limited("rate_limit_exceeded"), "").exits(0).says("requests resume in");
    run(limited("rate_limit_exceeded"), "--max-retries 1").exits(7);
    run(limited("insufficient_quota"), "").exits(7);
}
