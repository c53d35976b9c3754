use clap::{Arg, Command, ValueHint, builder::Str};
use clap_complete::Shell;

use crate::{app::Context, model::Result};

/// Print a shell's completions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  vetta completions bash > ~/.local/share/bash-completion/completions/vetta
  vetta completions zsh > ~/.zfunc/_vetta
  vetta completions fish > ~/.config/fish/completions/vetta.fish
  vetta completions powershell >> $PROFILE")]
pub struct Args {
    /// The shell
    shell: Shell,
}

/// Generates into memory, since clap_complete panics when a write fails.
pub fn script(mut tree: Command, shell: Shell) -> String {
    // This adds the flags that are built late.
    tree.build();
    let mut tree = with_hints(tree);
    if shell == Shell::Fish {
        // The script for fish goes two commands deep, so `session outcome` takes the flags of `set`.
        tree = tree.mut_subcommand("session", |session| {
            session.mut_subcommand("outcome", with_flags_below)
        });
    }
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut tree, "vetta", &mut script);
    let (script, commands) = (String::from_utf8_lossy(&script).into(), taking_a_path(&tree));
    // These two offer files for any word that is no flag's value.
    match shell {
        Shell::Bash => commands.into_iter().fold(without_default(script), with_files_in_bash),
        Shell::Fish => {
            commands.into_iter().fold(script + "complete -c vetta -f\n", with_files_in_fish)
        }
        _ => script,
    }
}

/// Without a hint, a shell offers files for any value.
fn with_hints(command: Command) -> Command {
    let hinted = |arg: Arg| {
        let hint = match arg.get_value_names().unwrap_or_default().first().map(Str::as_str) {
            _ if !arg.get_action().takes_values() => return arg,
            Some("DIR") => ValueHint::DirPath,
            Some("PATH[=NAME]" | "COMMAND") => ValueHint::FilePath,
            _ if arg.get_value_hint() == ValueHint::AnyPath => ValueHint::FilePath,
            _ => ValueHint::Other,
        };
        arg.value_hint(hint)
    };
    command.mut_args(hinted).mut_subcommands(with_hints)
}

/// The words of each command that takes a path with no flag before it.
fn taking_a_path(command: &Command) -> Vec<Vec<&str>> {
    let mut found = Vec::new();
    for below in command.get_subcommands() {
        let is_path =
            |arg: &Arg| matches!(arg.get_value_hint(), ValueHint::FilePath | ValueHint::DirPath);
        let own = below.get_positionals().any(is_path).then(Vec::new);
        let all = own.into_iter().chain(taking_a_path(below));
        found.extend(all.map(|words| [vec![below.get_name()], words].concat()));
    }
    found
}

fn without_default(script: String) -> String {
    script.replace("-o nosort -o bashdefault -o default", "-o nosort")
}

fn with_files_in_bash(mut script: String, words: Vec<&str>) -> String {
    let label = format!("  vetta__subcmd__{})\n", words.join("__subcmd__"));
    let Some(start) = script.find(&label) else { return script };
    let first_word = format!(" || ${{COMP_CWORD}} -eq {}", words.len() + 1);
    let rest = script.split_off(start).replacen(&first_word, "", 1);
    let files = "*)\n                    compopt -o default 2>/dev/null; return 0\n";
    script + &rest.replacen("*)\n                    COMPREPLY=()\n", files, 1)
}

fn with_files_in_fish(script: String, words: Vec<&str>) -> String {
    let below = words[1..].iter().map(|word| format!("; and __fish_seen_subcommand_from {word}"));
    let condition =
        format!("__fish_vetta_using_subcommand {}{}", words[0], String::from_iter(below));
    format!("{script}complete -c vetta -n \"{condition}\" -F\n")
}

fn with_flags_below(command: Command) -> Command {
    let below = command.get_subcommands().flat_map(Command::get_arguments);
    let flags: Vec<_> = below
        .filter(|arg| !arg.is_positional() && !arg.is_global_set() && arg.get_id() != "help")
        .cloned()
        .collect();
    command.args(flags)
}

impl Args {
    pub fn run(self, context: &Context, root: Command) -> Result<()> {
        context.ui.print(script(root, self.shell))
    }
}
