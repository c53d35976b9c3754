//! An earlier result stands only for the same work: in `--failed-in`, a comparison and a journal.

use serde_json::json;

use crate::{
    datasets::{RUN, dataset},
    support::*,
};

const LOCAL: &str =
    "--local --agent-cmd cat --grader-cmd 'sh grader.sh calls.log banned.txt allowed.txt'";

/// Its first row passes and its second fails. Its grader keeps a log.
fn project() -> User {
    let user = dataset(
        User::alone(),
        "t.csv",
        "q,want\nGOOD,a\nbad,b",
        "message = '{{q}}'\nrubric = '- Right'\nrepeat = 4",
    );
    user.write("banned.txt", "bad");
    user.write("grader.sh", format!("echo call >> $1\n{}", crate::calibrate::GRADER));
    user.vetta(&format!("{RUN} {LOCAL} --report old.json")).exits(20);
    user
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_changed_rubric_row_or_grader_is_run_again_and_not_compared() {
    for (edit, why) in [
        ("sed -i.old s/Right/Kind/ s.toml", "another rubric"),
        ("sed -i.old s/GOOD,a/GOOD,c/ t.csv", "another row"),
        ("echo >> grader.sh", "grader.sh has changed"),
        ("rm banned.txt", "banned.txt has changed"),
        ("touch allowed.txt", "allowed.txt has changed"),
    ] {
        let user = project();
        let again = || {
            user.vetta(&format!("{RUN} {LOCAL} --failed-in old.json --dry-run")).json()["trials"]
                .clone()
        };
        assert_eq!(again(), 4);
        user.shell(edit).exits(0);
        assert_eq!(again(), 8, "{edit}");
        user.vetta(&format!("{RUN} {LOCAL} --report new.json")).exits(20);
        user.vetta("suite compare old.json new.json").exits(22).says(why);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_graders_log_and_another_agent_are_no_change_of_grader() {
    let user = project();
    let model =
        Server::new(|_| Reply::json(json!({"choices": [{"message": {"content": "GOOD"}}]})));
    let flags = LOCAL.replace("--agent-cmd cat", &format!("--model m --model-url {}", model.url));
    user.vetta(&format!("{RUN} {flags} --report new.json")).exits(0);
    assert_eq!(
        user.vetta("suite compare old.json new.json").exits(0).json()["warnings"],
        json!([])
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_part_of_a_report_stands_for_nothing() {
    let user = project();
    let part = user.vetta("suite show old.json --case t-1").exits(0);
    assert_eq!(part.json()["partial"], true);
    user.write("part.json", part.out);
    user.vetta("suite compare part.json part.json").exits(22).says("left some cases out");
    user.vetta(&format!("{RUN} {LOCAL} --failed-in part.json")).exits(2).says("only the cases");
    user.vetta(&format!("suite ab s.toml {LOCAL} --baseline part.json --case t-1 --max-trials 9"))
        .exits(2)
        .says("left some cases out");
}

#[test]
fn failed_in_looks_up_what_an_outcomes_name_stands_for() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = User::of(&fake);
    user.write(
        "s.toml",
        "agent = 'agt_1'\noutcome = 'q@latest'\n[[case]]\nname = 'a'\nmessage = 'Go'",
    );
    for (rubric, flag, sessions) in
        [("A", "--report", 1), ("A", "--failed-in", 1), ("B", "--failed-in", 2)]
    {
        user.vetta(&format!("outcome create --name q --description d --rubric '- {rubric}'"))
            .exits(0);
        user.vetta(&format!("{RUN} {flag} old.json")).exits(0);
        assert_eq!(fake.world().sessions.len(), sessions);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_local_journal_notices_an_edit_anywhere_in_the_folder() {
    let user = project();
    user.write("agent.sh", ". lib/words.sh; date +%N >> new.log; echo $WORD");
    user.write("lib/words.sh", "WORD=GOOD");
    for unwatched in [".env", "build/out", "lib/__pycache__/a"] {
        user.write(unwatched, "");
    }
    user.write(".gitignore", "build/");
    let run = format!(
        "vetta {RUN} {} --journal j --report r.json",
        LOCAL.replace("cat", "'sh agent.sh'")
    );
    user.shell(&run).exits(0).says("calls.log, seen-t-2 have changed during the run");
    user.shell(&run).exits(2).says("calls.log, seen-t-2 have changed").says(".ignore");
    user.write(".ignore", "calls.log\nseen-*");
    let harmless =
        "for file in .env build/out lib/__pycache__/a old.json notes.md; do echo >> $file; done";
    user.shell(&format!("{harmless}; {run} --repeat 5 > out.txt"))
        .exits(0)
        .says("8 finished and reused");
    for (file, undo) in [("lib/words.sh", "printf WORD=GOOD"), ("notes.md", "echo")] {
        let edited = format!("echo >> {file}; {run} --repeat 5");
        user.shell(&edited).exits(2).says(&format!("{file} has changed"));
        user.shell(&format!("{undo} > {file}; {run} --repeat 5")).exits(0);
    }
}
