//! Follows docs/tutorial.md from its first command to its last.

use std::fs;

use crate::support::*;

#[test]
#[cfg_attr(windows, ignore = "needs python3")]
fn each_step_ends_as_the_tutorial_says() {
    let page =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/tutorial.md")).unwrap();
    let (user, judge) = (User::alone(), model(|prompt| marks(&[prompt.contains("Apologises"); 2])));
    // Replaces each line of the suite for which `new` gives another.
    let edit = |new: &dyn Fn(&str) -> Option<String>| {
        let suite = user.read("evals/suite.toml");
        let lines = suite.lines().map(|line| new(line).unwrap_or(line.into()) + "\n");
        user.write("evals/suite.toml", String::from_iter(lines));
    };
    let (mut passes, mut shown) = (Vec::new(), String::new());
    for part in page.split("```") {
        let (language, block) = part.split_once('\n').unwrap();
        match language {
            "csv" => user.write("evals/tickets.csv", user.read("evals/tickets.csv") + block),
            "python" => user.write("evals/agent.py", block),
            "toml" => edit(&|line| {
                let key = line.trim_start_matches("# ").split_once(" = ")?.0;
                let new = block.lines().find(|new| new.starts_with(&format!("{key} = ")))?;
                Some(new.replace("http://127.0.0.1:11434", &judge.url))
            }),
            "text" => assert!(block.lines().all(|line| shown.contains(line)), "{shown}"),
            "sh" | "yaml" => {
                for line in block.lines().filter_map(|line| Some(line.split_once("vetta ")?.1)) {
                    let (command, code) = line.split_once("# exit ").unwrap_or((line, "0"));
                    let done = user.vetta(command).exits(code.parse().unwrap());
                    if command.contains("--failed") {
                        shown = user.vetta(&format!("{command} --human")).out;
                    } else if command.starts_with("suite run") && !command.contains("--human") {
                        passes.push(done.passes());
                    }
                }
            }
            _ => {}
        }
    }
    assert_eq!(passes, [vec![1, 1], vec![1, 1, 0], vec![1, 1, 1], vec![1, 1, 1]]);
    assert!(user.read("run.html").contains("Says what happens next"));
}
