//! The commands in the docs do what the docs say.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
};

use serde_json::Value;

use crate::{suite::suite, support::*};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<String> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    docs.chain([root().join("README.md")]).map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// The code blocks in this language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(&format!("{language}\n")))
        .map(String::from)
        .collect()
}

fn commands() -> Vec<String> {
    let scripts: String = pages()
        .iter()
        .flat_map(|page| ["sh", "bash", "yaml"].map(|kind| blocks(page, kind)).concat())
        .collect();
    scripts
        .replace("\\\n", "")
        .replace("cargo run -q --", "vetta")
        .lines()
        .map(|line| line.split_once("=$(").map_or(line, |(_, inner)| inner))
        .map(|line| line.trim_start_matches([' ', '-']).trim_start_matches("exec "))
        .filter(|line| line.starts_with("vetta "))
        .map(String::from)
        .collect()
}

fn user_with_examples() -> User {
    let user = User::alone();
    symlink(root().join("examples"), user.path("examples")).unwrap();
    user
}

/// A user of the server that this command starts.
fn served_by(command: &str) -> (Running, User) {
    let user = user_with_examples().with("NAIVE_API_KEY", "local");
    let mut server = user.start(command);
    let first =
        BufReader::new(server.child().stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let started: Value = serde_json::from_str(&first).unwrap();
    (server, user.with("VETTA_API_BASE_URL", started["base_url"].as_str().unwrap()))
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_examples_pass() {
    let examples: Vec<_> = commands()
        .into_iter()
        .filter(|command| command.contains("examples/refund") && !command.contains(" dev "))
        .collect();
    assert!(examples.len() >= 2);
    for command in examples {
        user_with_examples().shell(&command).exits(0);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_examples_with_files_deliver_them() {
    let command =
        |name: &str| commands().into_iter().find(|command| command.contains(name)).unwrap();
    let user = user_with_examples();
    let gate = user.shell(&command("examples/shop/suite.toml")).exits(0).first_gate();
    assert_eq!(gate["iterations"].as_array().unwrap().len(), 2);
    assert!(user.read("out/totals/trial-3/changes.diff").contains("-ge 50"));

    let judge = model(|prompt| {
        marks(&[
            prompt.contains("# Sales"),
            prompt.contains("west sold the most, with a total of 200"),
        ])
    });
    user.shell(&format!("{} --model-url {}", command("examples/report"), judge.url)).exits(0);
    assert!(user.read("out/sales/trial-1/totals.csv").contains("north,165"));
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_maths_suite_in_the_docs_runs() {
    let (user, page) = (User::alone(), fs::read_to_string(root().join("docs/suites.md")).unwrap());
    user.write("maths.toml", &blocks(&page, "toml")[2]);
    user.write("maths.jsonl", r#"{"question": "6 * 7?", "answer": "It is #### 42"}"#);
    let agent = model(|_| "6 * 7 = 42.".into());
    let done = user.shell(&format!("{} --model-url {}", blocks(&page, "sh")[2].trim(), agent.url));
    assert_eq!(done.exits(0).json()["totals"]["cost_micro_usd"], 1212);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_readmes_transcript_is_what_its_command_prints() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let command = commands()
        .into_iter()
        .find(|command| command.contains("examples/refund/rubric.md"))
        .unwrap();
    let printed = user_with_examples()
        .with("COLUMNS", "80")
        .shell(&format!("{command} --human 2>&1"))
        .exits(0)
        .out;
    let has_id = |line: &&str| line.contains("ses_") || line.contains("ocm_");
    for line in blocks(&readme, "text")[0].lines().filter(|line| !has_id(line)) {
        assert!(printed.lines().any(|printed| printed == line), "{line:?} is not in:\n{printed}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_session_screens_in_the_docs_are_what_vetta_prints() {
    let (_server, user) = served_by(
        "dev --agent-cmd examples/refund/agent.sh --grader-cmd examples/refund/grader.sh",
    );
    let user = user.with("COLUMNS", "90");
    let (rubric, run) =
        ("--rubric-file examples/refund/rubric.md", "run --agent agt_local -m 'Refund order 4821'");
    user.vetta(&format!(
        "outcome create --name refund-quality --description d {rubric} --max-iterations 1"
    ))
    .exits(0);
    user.vetta(&format!("{run} {rubric} --metadata pr=6")).exits(0);
    let failed = user
        .vetta(&format!("{run} --outcome refund-quality --metadata pr=7 --budget-usd 1"))
        .exits(20)
        .json();
    let screen =
        |line: &str| format!("$ vetta {line}\n{}", user.vetta(&format!("{line} --human")).out);
    let printed = screen("session list")
        + &screen(&format!("session get {}", failed["id"].as_str().unwrap()));

    let is_age =
        |word: &str| word.strip_suffix('s').is_some_and(|count| count.parse::<u8>().is_ok());
    let is_stable =
        |word: &&str| !(word.starts_with("ses_") || word.starts_with("ocm_") || is_age(word));
    let words = |text: &str| Vec::from_iter(text.split_whitespace().filter(is_stable)).join(" ");
    let page = fs::read_to_string(root().join("docs/sessions.md")).unwrap();
    assert_eq!(words(&blocks(&page, "text")[0]), words(&printed));
}

#[test]
fn every_command_in_the_docs_has_flags_that_exist() {
    let user = User::alone();
    for command in commands() {
        let mut words = shlex::split(&command).unwrap();
        words.truncate(
            words
                .iter()
                .position(|word| word.starts_with(['|', '>', '<', '&']))
                .unwrap_or(words.len()),
        );
        let line = shlex::try_join(
            words[1..].iter().map(|word| if word.starts_with('$') { "1" } else { word }),
        )
        .unwrap();
        user.vetta(&format!("{} --help", line.replace('…', "1"))).exits(0);
    }
}

#[test]
fn the_suite_in_the_docs_is_valid() {
    let user = User::alone();
    user.write(
        "suite.toml",
        blocks(&fs::read_to_string(root().join("docs/suites.md")).unwrap(), "toml")[0]
            .replace('…', "1"),
    );
    user.write("refund.md", RUBRIC);
    user.write("more.jsonl", "");
    user.vetta("suite run suite.toml --dry-run").exits(0);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_dataset_in_the_docs_is_valid() {
    let (user, page) = (User::alone(), fs::read_to_string(root().join("docs/suites.md")).unwrap());
    user.write("suite.toml", &blocks(&page, "toml")[1]);
    user.write("tickets.csv", &blocks(&page, "csv")[0]);
    assert_eq!(user.shell(&blocks(&page, "sh")[1]).exits(0).json()["outcomes"], 2);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_tickets_example_gives_its_page_and_the_summary_in_the_docs() {
    let command =
        commands().into_iter().find(|command| command.contains("run examples/tickets")).unwrap();
    let user = user_with_examples();
    let printed = user.shell(&format!("{command} --human")).exits(20).out;
    let page = fs::read_to_string(root().join("docs/results.md")).unwrap();
    for line in blocks(&page, "text")[0].lines().filter(|line| !line.contains(", run at ")) {
        assert!(printed.lines().any(|printed| printed == line), "{line:?} is not in:\n{printed}");
    }
    assert!(user.read("tickets.html").contains("ticket-140"));
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_known_answers_in_the_docs_and_examples_are_valid() {
    let user = user_with_examples();
    user.write(
        "known.toml",
        &blocks(&fs::read_to_string(root().join("docs/rubrics.md")).unwrap(), "toml")[0],
    );
    for file in
        ["known.toml", "examples/calibration/answers.toml", "examples/calibration/tuning.toml"]
    {
        user.vetta(&format!("suite calibrate {file} --local --dry-run")).exits(0);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_shell_recipe_keeps_an_agents_text_out_of_the_log() {
    let recipe = blocks(&fs::read_to_string(root().join("docs/ci.md")).unwrap(), "sh").remove(0);
    for (ending, code, file) in [("satisfied", 0, "answer.txt"), ("failed", 21, "notes.txt")] {
        let fake = Fake::vetta(&[ending]);
        fake.world().explanation = "::error::forged".into();
        let user = User::of(&fake).with("AGENT", "agt_1");
        user.write("task.md", "Go");
        user.write("rubric.md", RUBRIC);
        // In place of jq, which the tests do not need.
        let done = user.shell(&format!("jq() {{ echo ::error::forged; }}\n{recipe}")).exits(code);
        assert!(!(done.out + &done.err).lines().any(|line| line.starts_with("::")));
        assert!(user.read(file).starts_with("::error::"));
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn each_ci_recipe_tests_a_prompt_and_pays_nothing_when_run_again() {
    let mut recipes = blocks(&fs::read_to_string(root().join("docs/ci.md")).unwrap(), "yaml");
    recipes.retain(|recipe| recipe.contains("suite ab"));
    assert_eq!(recipes.len(), 2);
    for recipe in recipes {
        let lines = recipe.lines().skip_while(|line| !line.contains("git show"));
        let script =
            Vec::from_iter(lines.take_while(|line| !line.ends_with(':') && !line.contains("- if")))
                .join("\n");
        // In place of git and jq, which the tests do not need.
        let tools =
            r#"git() { echo Old; }; jq() { sed -n 's/.*"current_version": \([0-9]*\).*/\1/p'; }"#;
        let fake = Fake::vetta(&["satisfied"]);
        fake.world().by_agent = Some(Box::new(|asked| {
            vec![if asked["agent_version"] == 2 { "satisfied" } else { "failed" }]
        }));
        let paid = [(); 2].map(|()| {
            let user = suite(&fake, "budget_usd = '0.50'", &["a"])
                .with("AGENT", "agt_1")
                .with("GITHUB_RUN_ID", "7")
                .with("CI_PIPELINE_ID", "7");
            user.write("evals/suite.toml", user.read("evals/s.toml"));
            user.write("prompt.md", "New");
            user.shell(&format!("{tools}\n{script}")).exits(23);
            assert!(user.read("ab.html").contains("Worse"));
            fake.world().sessions.len()
        });
        assert_eq!(paid[0], paid[1]);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_ab_example_finds_a_worse_agent() {
    let command = commands().into_iter().find(|command| command.contains("ab examples/tickets"));
    user_with_examples().shell(&command.unwrap()).exits(23);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_loop_from_a_fall_to_its_fix_goes_as_the_docs_say() {
    let page = fs::read_to_string(root().join("docs/production.md")).unwrap();
    let steps = blocks(&page, "sh");
    let serve = steps[1].split_once(" &").unwrap().0.replace("vetta dev --port 8787", "dev");
    let (_server, user) = served_by(&serve);
    let user = user.with("COLUMNS", "80");
    for line in steps[2..].iter().flat_map(|step| step.lines()) {
        let (command, code) = line.split_once("# exit ").unwrap_or((line, "0"));
        user.shell(command).exits(code.parse().unwrap());
        if command.contains("session stats") {
            assert_eq!(user.shell(&format!("{command} --human")).out, blocks(&page, "text")[0]);
        }
    }
    assert_eq!(user.read("failures.jsonl").lines().count(), 16);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_scheduled_recipe_fails_on_a_fall() {
    let recipe = commands()
        .into_iter()
        .find(|command| command.contains(r#"stats --agent "$AGENT""#))
        .unwrap();
    let fake = Fake::vetta(&[]);
    let user = User::of(&fake).with("AGENT", "agt_1");
    fake.served(1, &"p".repeat(20), Value::Null);
    fake.served(2, &"p".repeat(10), Value::Null);
    user.shell(&recipe).exits(0);
    fake.served(3, &"f".repeat(10), Value::Null);
    user.shell(&recipe).exits(23);
    assert!(user.read("stats.html").contains("Worse"));
}
