//! Keeps completions/ and man/ in step with the command line.

use std::{collections::BTreeMap, fs, path::Path};

use clap::{Command, CommandFactory};
use clap_complete::{Generator, Shell};

use super::{cli::Cli, completions};

fn add_pages(command: &Command, files: &mut BTreeMap<String, Vec<u8>>) {
    let page =
        clap_mangen::Man::new(command.clone()).source(concat!("vetta ", env!("CARGO_PKG_VERSION")));
    let mut roff = Vec::new();
    page.render(&mut roff).unwrap();
    // roff would run the lines of the examples together.
    let roff = String::from_utf8(roff)
        .unwrap()
        .replace(".SH EXTRA\n", ".SH NOTES\n.nf\n")
        .replace(".SH VERSION\n", ".fi\n.SH VERSION\n");
    files.insert(format!("man/{}", page.get_filename()), roff.into());
    command.get_subcommands().for_each(|subcommand| add_pages(subcommand, files));
}

#[test]
fn completions_and_man_pages_are_current() {
    let shells = [Shell::Bash, Shell::Zsh, Shell::Fish, Shell::PowerShell];
    let mut files: BTreeMap<_, _> = shells
        .map(|shell| {
            (
                format!("completions/{}", shell.file_name("vetta")),
                completions::script(Cli::command(), shell).into_bytes(),
            )
        })
        .into();
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    add_pages(&command, &mut files);

    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["completions", "man"].map(|folder| root.join(folder));
    if std::env::var_os("REGENERATE").is_some() {
        for folder in &folders {
            let _ = fs::remove_dir_all(folder);
            fs::create_dir(folder).unwrap();
        }
        files.iter().for_each(|(name, content)| fs::write(root.join(name), content).unwrap());
    }
    let stale: Vec<_> = files
        .iter()
        .filter(|(name, content)| fs::read(root.join(name)).ok().as_ref() != Some(content))
        .map(|(name, _)| name)
        .collect();
    let on_disk: usize = folders.iter().map(|folder| fs::read_dir(folder).unwrap().count()).sum();
    assert!(
        stale.is_empty() && on_disk == files.len(),
        "run `REGENERATE=1 cargo test --lib generated`; stale: {stale:?}"
    );
}

#[test]
fn the_command_line_is_consistent() {
    Cli::command().debug_assert();
}
