//! Tokens, prices, budgets and caps on the local runtime.

use serde_json::{Value, json};

use crate::{
    suite::{RUN, suite},
    support::*,
};

/// A call then costs one cent.
const PRICE: &str = "2/200";

/// As the agent it answers, and as the judge it passes the answer or sends it back.
fn both(passes: bool) -> Server {
    model(
        move |prompt| {
            if prompt.contains("Rubric, with") { marks(&[true, passes]) } else { "Done".into() }
        },
    )
}

fn local(model: &Server) -> String {
    format!("--local --model m --model-url {}", model.url)
}

#[test]
fn one_model_has_one_price_and_an_unknown_cost_is_null() {
    let model = both(true);
    let run = |flags: &str| User::alone().run(&format!("{} {flags}", local(&model)));
    for (flags, cost) in [
        (String::new(), Value::Null),
        (format!("--model-price {PRICE}"), json!(20_000)),
        (format!("--grader-price {PRICE}"), json!(20_000)),
        (format!("--model-price {PRICE} --grader-model j"), Value::Null),
        (format!("--model-price {PRICE} --grader-model j --grader-price 0/0"), json!(10_000)),
    ] {
        let gate = run(&flags).exits(0).json()["gate"].clone();
        assert_eq!(
            (&gate["cost_micro_usd"], &gate["tokens"]),
            (&cost, &json!({"input": 8000, "output": 20})),
            "{flags}"
        );
    }
    run("--human").exits(0).shows("unknown").shows("8000 in, 20 out");
    run("--budget-usd 1").exits(0).says("the budget cannot hold, as the model m has no price");
    run("--model-price 1/1 --grader-price 2/2").exits(2).says("two prices");
    run("--model-price 3").exits(2).says("IN/OUT");
}

#[test]
fn thoughts_that_only_the_total_counts_are_paid_for() {
    let usage = json!({"prompt_tokens": 100, "completion_tokens": 5, "total_tokens": 905});
    let model = Server::new(move |_| {
        Reply::json(json!({"choices": [{"message": {"content": "Hi"}}], "usage": usage}))
    });
    let done =
        User::alone().vetta(&format!("run -m Go {} --model-price 1/1", local(&model))).exits(0);
    assert_eq!(done.json()["gate"]["cost_micro_usd"], 905);
}

#[test]
fn a_budget_is_checked_before_each_call() {
    for (budget, calls) in [("0.01", 1), ("0.02", 2), ("0.025", 3)] {
        let model = both(false);
        let done = User::alone().run(&format!(
            "{} --model-price {PRICE} --budget-usd {budget} --keep-waiting",
            local(&model)
        ));
        assert_eq!(
            done.exits(5).says("has spent").json()["gate"]["cost_micro_usd"],
            calls * 10_000
        );
        assert_eq!(model.requests().len(), calls);
    }
}

#[test]
fn a_cap_holds_though_one_call_costs_many_budgets() {
    let (model, user) =
        (both(true), suite(&Fake::vetta(&[]), "repeat = 50\nbudget_usd = '0.001'", &["a"]));
    let done = user
        .vetta(&format!("{RUN} {} --model-price {PRICE} --max-cost-usd 0.035", local(&model)))
        .exits(20);
    let totals = &done.json()["totals"];
    assert_eq!(
        (&totals["failed"], &totals["cost_micro_usd"], model.requests().len()),
        (&json!(3), &json!(30_000), 3)
    );
    assert_eq!(done.json()["cases"][0]["trials"][0]["tokens"]["input"], 4000);
}

#[test]
fn a_cap_that_cannot_hold_is_refused_or_stops_the_suite() {
    let uncounted =
        Server::new(|_| Reply::json(json!({"choices": [{"message": {"content": "Hi"}}]})));
    let user = suite(&Fake::vetta(&[]), "repeat = 50\nbudget_usd = '0.01'", &["a"]);
    let run = |flags: &str| user.vetta(&format!("{RUN} --max-cost-usd 5 {flags}"));
    run("--local --agent-cmd cat --grader-cmd cat").exits(2).says("what a command spends");
    let priced = format!("{} --model-price {PRICE}", local(&uncounted));
    run(&format!("{priced} --grader-model j")).exits(2).says("--grader-price");
    let report = run(&priced).exits(22).says("no token counts").json();
    assert_eq!(
        (&report["totals"]["cost_micro_usd"], uncounted.requests().len()),
        (&Value::Null, 1)
    );
}

#[test]
fn each_side_of_an_ab_test_has_its_own_price() {
    let (model, user) = (both(true), suite(&Fake::vetta(&[]), "budget_usd = '0.03'", &["a"]));
    let ab = format!(
        "suite ab evals/s.toml {} --model-price {PRICE} --baseline-model old --max-cost-usd 0.08",
        local(&model)
    );
    user.vetta(&ab).exits(2).says("--baseline-price");
    let report = user.vetta(&format!("{ab} --baseline-price 0/0")).exits(22).json();
    let cost = |side: &str| report[side]["totals"]["cost_per_pass_micro_usd"].clone();
    assert_eq!(
        (cost("baseline"), cost("new"), &report["limit"]),
        (json!(10_000), json!(20_000), &json!("cost"))
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn with_commands_alone_no_report_names_a_cost() {
    let user = suite(&Fake::vetta(&[]), "budget_usd = '0.03'", &["a"]);
    user.write("grade", r#"{"result": "satisfied"}"#);
    let done = user.vetta(&format!("{RUN} --local --agent-cmd cat --grader-cmd 'cat grade' --human --html r.html --report r.json")).exits(0);
    let shown = user.vetta("suite show r.json --case a --human").exits(0).out;
    for text in [done.out, done.err, shown, user.read("r.html")] {
        assert!(
            !text.contains("$0.0") && !text.contains("COST") && !text.contains("PER PASS"),
            "{text}"
        );
    }
}

#[test]
fn a_call_whose_reply_is_lost_costs_an_unknown_amount_and_its_whole_budget() {
    let usage = json!({"prompt_tokens": 5000, "completion_tokens": 4000});
    for fault in 0..4 {
        let usage = usage.clone();
        let model = Server::new(move |_| match fault {
            0 => Reply::hang_up(),
            1 => Reply::raw(504, "", ""),
            2 => Reply::json(json!({"error": {"message": "broke"}, "usage": usage})),
            _ => Reply::stream(|_| {
                std::thread::sleep(std::time::Duration::from_secs(60));
                Ok(())
            }),
        });
        let user = suite(&Fake::vetta(&[]), "repeat = 9\nbudget_usd = '0.01'", &["a"]);
        let limits = "--max-retries 0 --step-timeout 2s --max-cost-usd 0.02";
        let totals = user
            .vetta(&format!("{RUN} {} --model-price {PRICE} {limits}", local(&model)))
            .exits(22)
            .json()["totals"]
            .clone();
        assert_eq!(
            (&totals["cost_micro_usd"], &totals["no_verdict"]),
            (&Value::Null, &json!(2)),
            "{fault}"
        );
    }
}
