//! What each system does in its own way, tested with commands that every shell reads alike.

use std::{io::Read, net::TcpListener};

use crate::support::*;

#[test]
fn a_commands_children_end_with_vetta_however_it_ends() {
    for signal in [Signal::Interrupt, Signal::Kill] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let user = User::at(&url);
        // The child holds its connection for as long as it lives.
        let agent = "vetta agent list --stall-timeout 1h && echo done";
        let running = user.start(&format!("run --local -m Hi --agent-cmd '{agent}'"));
        let mut connection = listener.accept().unwrap().0;
        running.signal(signal).finish();
        connection.set_nonblocking(true).unwrap();
        until(|| match connection.read(&mut [0; 1024]) {
            Ok(count) => count == 0,
            Err(error) => error.kind() != std::io::ErrorKind::WouldBlock,
        });
    }
}

#[test]
fn a_command_that_is_not_found_gives_no_verdict() {
    let user = User::alone();
    user.vetta("init").exits(0);
    user.vetta("suite run evals/suite.toml --local --agent-cmd no-such-program").exits(22);
}

#[test]
fn a_command_works_in_a_copy_and_delivers_files() {
    let user = User::alone();
    user.write("project/a.txt", "old\n");
    let outputs = if cfg!(windows) { "%VETTA_OUTPUTS%" } else { "$VETTA_OUTPUTS" };
    let agent = format!("echo new> a.txt && echo made> \"{outputs}/b.txt\" && echo done");
    user.vetta(&format!(
        "run --local -m Hi --workdir project --download out --agent-cmd '{agent}'"
    ))
    .exits(0);
    assert_eq!((user.read("project/a.txt").trim(), user.read("out/b.txt").trim()), ("old", "made"));
    assert!(user.read("out/changes.diff").contains("+new"));
}

#[test]
fn any_name_from_a_server_makes_a_file() {
    let fake = Fake::vetta(&["satisfied"]);
    let names = ["CON", "nul.txt", "a:b.txt", "what?*.md", "end.", "end", "Same.txt", "same.txt"];
    for name in names {
        fake.world().add_file(name, name.as_bytes());
    }
    let user = User::of(&fake);
    user.run("--download out").exits(0);
    let files = std::fs::read_dir(user.path("out")).unwrap();
    let mut saved =
        Vec::from_iter(files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()));
    saved.sort_by_key(|content| names.iter().position(|name| name == content));
    assert_eq!(saved, names);
}

#[test]
fn an_input_is_known_by_a_hard_link_and_in_any_case_that_the_disk_ignores() {
    let user = User::alone();
    user.write("rubric.md", RUBRIC);
    std::fs::hard_link(user.path("rubric.md"), user.path("link.md")).unwrap();
    for output in ["link.md", "RUBRIC.MD"].into_iter().filter(|name| user.path(name).exists()) {
        user.vetta(&format!("run --agent agt_1 -m Hi --rubric-file rubric.md --markdown {output}"))
            .exits(2);
        assert_eq!(user.read(output), RUBRIC);
    }
}

#[test]
fn a_check_never_passes_by_its_first_line_alone() {
    let done =
        User::alone().vetta("run --local -m Hi --agent-cmd 'echo hi' --check-cmd 'echo a\nexit 1'");
    done.exits(if cfg!(windows) { 2 } else { 20 });
}
