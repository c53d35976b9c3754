//! A suite's `[local]`, and a judge at an endpoint of its own.

use serde_json::json;

use crate::{
    suite::{RUN, suite},
    support::*,
};

const GRADE: &str = r#"{"result": "satisfied"}"#;

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn its_commands_start_beside_the_suite_and_flags_win() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = suite(&fake, "[local]\nagent_cmd = 'cat answer'\ngrader_cmd = 'cat grade'", &["a"]);
    for (name, text) in [("evals/answer", "beside"), ("answer", "here"), ("evals/grade", GRADE)] {
        user.write(name, text);
    }
    let answer =
        |flags: &str| user.vetta(&format!("{RUN} {flags}")).exits(0).first_gate()["answer"].clone();
    assert_eq!(answer("--local --journal j"), "beside");
    assert_eq!(answer("--local --agent-cmd 'cat answer'"), "here");
    assert!(fake.requests().is_empty());
    assert_ne!(answer(""), "beside");
    user.vetta(&format!("{RUN} --local --junit evals/grade")).exits(2).says("would replace");
    user.write("evals/answer", "edited");
    user.vetta(&format!("{RUN} --local --journal j")).exits(2).says("evals/answer has changed");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_price_stays_with_its_model() {
    let agent = model(|_| "Done".into());
    let table = format!(
        "[local]\nmodel = 'm'\nmodel_url = '{}'\nmodel_price = '2/200'\nsystem_file = 'prompt'\nmodel_param = {{ seed = 1, top_p = 0.5 }}\ngrader_cmd = 'cat grade'",
        agent.url
    );
    let user = suite(&Fake::vetta(&[]), &table, &["a"]);
    user.write("evals/grade", GRADE);
    user.write("evals/prompt", "Be brief.");
    let cost = |flags: &str| {
        user.vetta(&format!("{RUN} --local {flags}")).exits(0).first_gate()["cost_micro_usd"]
            .clone()
    };
    assert_eq!(cost("--model-param seed=2"), 10_000);
    let body = agent.requests()[0].json();
    assert_eq!(
        json!([body["seed"], body["top_p"], body["messages"][0]["content"]]),
        json!([2, 0.5, "Be brief."])
    );
    assert!(cost("--model other").is_null() && cost("--agent-cmd cat").is_null());
}

#[test]
fn a_bad_table_is_refused_with_its_line() {
    for (keys, why) in [
        ("agent-cmd = 'cat'", "s.toml:4: `agent-cmd`: unknown key"),
        ("agent_cmd = 'cat'\nmodel = 'm'", "`agent_cmd` is given too"),
        ("model = 'm'\nmodel_price = 0.3", "IN/OUT"),
        ("model = 'm'\nmodel_param = ['stream=true']", "whole replies"),
        ("model = 'm'\nstep_timeout = 30", "its unit"),
        ("model = 'm'\nrepeat = 3", "above [local]"),
    ] {
        suite(&Fake::vetta(&[]), &format!("[local]\n{keys}"), &["a"])
            .vetta(&format!("{RUN} --local --dry-run"))
            .exits(2)
            .says(why);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn neither_endpoint_gets_the_others_key() {
    let (agent, judge) = (model(|_| "Done".into()), model(|_| marks(&[true, true])));
    let flags = format!("--local --model a --model-url {} --grader-url {}", agent.url, judge.url);
    let user = User::alone().with("VETTA_MODEL_API_KEY", KEY);
    user.run(&flags).exits(0);
    let user = user.with("VETTA_GRADER_API_KEY", "the-judges-dummy-key");
    user.run(&format!("{flags} --check-cmd 'env; [ $VETTA_ITERATION = 1 ]'")).exits(0);
    user.run(&format!("--local --agent-cmd env --grader-model j --grader-url {}", judge.url))
        .exits(0);
    let keys = |server: &Server| {
        Vec::from_iter(
            server
                .requests()
                .iter()
                .map(|request| request.headers.get("authorization").cloned().unwrap_or_default()),
        )
    };
    assert_eq!(keys(&judge), ["", "Bearer the-judges-dummy-key", "Bearer the-judges-dummy-key"]);
    assert!(keys(&agent).iter().all(|key| key.ends_with(KEY)));
    let all = [agent.prompts(), judge.prompts()].concat().concat();
    assert!(all.contains("[redacted]") && !all.contains(KEY) && !all.contains("dummy-key"));
}
