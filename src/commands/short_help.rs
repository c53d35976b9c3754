//! `-h`, which is one screen: the flags that most people need, an example and a pointer to `--help`.

use clap::{Arg, Command};

/// The flags that `-h` shows, for the commands that have too many. The others show all their own.
const COMMON: [(&str, &str); 10] = [
    ("", "json human quiet provider profile"),
    ("dev", "port agent-cmd grader-cmd model grader-model model-url system-file"),
    ("run", RUN),
    ("session run", RUN),
    (
        "session create",
        "agent message message-file rubric rubric-file outcome max-iterations budget-usd metadata \
         environment provider",
    ),
    ("session list", "agent since verdict metadata status exclude-trials limit all"),
    ("session stats", "agent since by min-pass-rate fail-if-worse metadata outcome report html"),
    (
        "suite run",
        "local agent case tag repeat failed-in dry-run max-cost-usd timeout journal run-key \
         report html junit",
    ),
    (
        "suite ab",
        "agent-version margin max-trials max-cost-usd baseline baseline-agent \
         baseline-agent-version dry-run run-key html",
    ),
    (
        "suite calibrate",
        "local grader-model grader-cmd agent repeat max-false-pass max-false-fail report html",
    ),
];
const RUN: &str = "agent message message-file rubric rubric-file outcome max-iterations \
                   budget-usd timeout junit local agent-cmd model provider";

pub fn shortened(mut tree: Command) -> Command {
    // This adds the flags that are built late, and the global ones.
    tree.build();
    shorten(tree, "")
}

fn shorten(command: Command, path: &str) -> Command {
    let common = COMMON.iter().find(|(name, _)| *name == path).map(|(_, flags)| *flags);
    let place = |flag: &Arg| match (flag.get_long(), common) {
        (Some(name), Some(common)) => common.split(' ').position(|one| one == name),
        (Some(name), None) if flag.is_global_set() || name == "help" => None,
        _ => Some(flag.get_display_order()),
    };
    let after = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let example = after.split("\n\n").find(|part| part.starts_with("Example"));
    let typed = format!("vetta {path}");
    let pointer = format!("`{} --help` has every flag, and more.", typed.trim_end());
    command
        .after_help(example.map_or(pointer.clone(), |example| format!("{example}\n\n{pointer}")))
        .mut_args(|flag| match place(&flag) {
            Some(place) => flag.display_order(place).help_heading(None),
            None => flag.hide(true),
        })
        .mut_subcommands(|below| {
            let path = format!("{path} {}", below.get_name());
            shorten(below, path.trim_start())
        })
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::commands::cli::Cli;

    fn check(command: &Command, problems: &mut Vec<String>) {
        for width in [80, 100] {
            let help = command.clone().term_width(width).render_help().to_string();
            if help.lines().count() > 40 || !help.contains("Example") || !help.contains("--help") {
                problems
                    .push(format!("{} lines at {width} columns:\n{help}", help.lines().count()));
            }
        }
        let below = command.get_subcommands().filter(|below| below.get_name() != "help");
        below.for_each(|below| check(below, problems));
    }

    #[test]
    fn every_command_fits_a_screen_with_an_example() {
        let mut problems = Vec::new();
        check(&shortened(Cli::command()), &mut problems);
        assert!(problems.is_empty(), "{}", problems.join("\n"));
    }

    #[test]
    fn the_common_flags_exist() {
        let tree = shortened(Cli::command());
        for (path, flags) in COMMON {
            let words = path.split_whitespace();
            let command = words.fold(&tree, |command, word| command.find_subcommand(word).unwrap());
            let shown = command.get_arguments().filter(|flag| !flag.is_hide_set());
            let count = shown.filter_map(Arg::get_long).count();
            assert_eq!(count, flags.split(' ').count(), "{path}");
        }
    }
}
