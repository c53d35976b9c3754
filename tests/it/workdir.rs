//! A folder of which each local session gets a copy.

use std::fs;

use crate::{
    suite::{RUN, suite},
    support::*,
};

fn shop() -> User {
    let user = User::alone();
    for (name, text) in [
        ("a.txt", "one\ntwo\n"),
        ("src/gone.txt", "old\n"),
        ("src/same.txt", "same\n"),
        (".gitignore", "*.log\n"),
        ("run.sh", "true\n"),
    ] {
        user.write(&format!("shop/{name}"), text);
    }
    user.write("secret/same.txt", "private words");
    user
}

fn work(user: &User, script: &str, flags: &str) -> Done {
    user.write("agent.sh", script);
    user.vetta(&format!("run --local -m Go --workdir shop --agent-cmd 'sh -e $VETTA_START_DIR/agent.sh' --download out {flags}"))
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_diff_has_what_the_agent_changed_and_git_would_not_ignore() {
    let user = shop();
    user.write(".git/HEAD", "");
    user.write(".gitignore", "target/\n");
    let script = r"[ $VETTA_ITERATION = 0 ] || exit 0
        printf 'one\nTWO' > a.txt; rm src/gone.txt; touch src/same.txt x.log; chmod +x run.sh; printf '\0' > b.bin
        mkdir target cache __pycache__; touch target/t cache/c __pycache__/p; echo '*' > cache/.gitignore
        echo forged > $VETTA_OUTPUTS/changes.diff";
    work(&user, script, "--check-cmd 'date > junit.xml; [ $VETTA_ITERATION = 1 ]'").exits(0);
    insta::assert_snapshot!(user.read("out/changes.diff"), @r"
    diff --git a/a.txt b/a.txt
    --- a/a.txt
    +++ b/a.txt
    @@ -1,2 +1,2 @@
     one
    -two
    +TWO
    \ No newline at end of file
    diff --git a/b.bin b/b.bin
    new file mode 100644
    Binary files /dev/null and b/b.bin differ
    diff --git a/run.sh b/run.sh
    old mode 100644
    new mode 100755
    diff --git a/src/gone.txt b/src/gone.txt
    deleted file mode 100644
    --- a/src/gone.txt
    +++ /dev/null
    @@ -1 +0,0 @@
    -old
    ");
    assert_eq!(
        (user.read("out/agent-changes.diff"), user.read("shop/a.txt")),
        ("forged\n".into(), "one\ntwo\n".into())
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn the_judge_sees_the_changes_or_that_there_are_none() {
    let (user, judge) = (shop(), model(|_| marks(&[true])));
    let flags = format!("--rubric '- Fixed' --grader-model j --model-url {}", judge.url);
    work(&user, "echo Fixed it", &flags).exits(0);
    work(
        &user,
        "echo '*' > .gitignore; echo hidden >> a.txt; rm -r src; ln -s $HOME/secret src",
        &flags,
    )
    .exits(0);
    work(&user, "true", &flags).exits(20).says("The answer is empty");
    let prompts = judge.prompts();
    assert!(
        prompts[0].contains("changed nothing")
            && prompts[1].contains("+hidden")
            && !prompts[1].contains("private words")
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs symbolic links")]
fn no_link_leads_back_into_the_original() {
    let user = shop();
    symlink(user.path("shop/a.txt"), user.path("shop/absolute")).unwrap();
    symlink("../../shop/a.txt", user.path("shop/src/around")).unwrap();
    symlink("../a.txt", user.path("shop/src/inside")).unwrap();
    symlink("../secret", user.path("shop/outside")).unwrap();
    symlink("absent", user.path("shop/dangling")).unwrap();
    user.write("shop/.git", "gitdir: /elsewhere");
    let script = "for link in absolute src/around src/inside; do echo more >> $link; done; [ ! -e .git ]; cat outside/same.txt";
    work(&user, script, "--check-cmd '[ $(grep -c more a.txt) = 3 ]'")
        .exits(0)
        .shows("private words");
    assert_eq!(user.read("shop/a.txt"), "one\ntwo\n");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_workdir_that_cannot_be_used_is_refused() {
    let fake = Fake::vetta(&[]);
    let local = "--local --agent-cmd 'touch $HOME/ran' --grader-cmd true";
    for (workdir, flags, why) in [
        ("absent", local, "s.toml:3: `workdir`: cannot read"),
        ("rubric.md", local, "is not a folder"),
        ("large", local, "over the limit"),
        ("large", "", "add --local"),
        ("shop", &format!("{local} --report evals/shop/a.txt"), "would replace"),
    ] {
        let user = suite(&fake, &format!("workdir = '{workdir}'"), &["a"]);
        user.write("evals/shop/a.txt", "a");
        user.write("evals/large/sparse", "");
        fs::File::create(user.path("evals/large/sparse")).unwrap().set_len(1 << 31).unwrap();
        user.vetta(&format!("{RUN} {flags}")).exits(2).says(why);
        assert!(!user.path("ran").exists() && fake.requests().is_empty());
    }
    shop()
        .vetta("run --local -m Go --workdir shop --agent-cmd ./agent.sh")
        .exits(7)
        .says("$VETTA_START_DIR/NAME");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_journal_covers_the_workdir_and_a_comparison_its_tests() {
    let user = shop();
    user.write("evals/s.toml", "workdir = '../shop'\nrepeat = 5\nchecks = [{ command = 'sh run.sh' }]\n[local]\nagent_cmd = 'cat'\n[[case]]\nname = 'a'\nmessage = 'Go'");
    let run = |flags: &str| user.vetta(&format!("{RUN} --local {flags}"));
    run("--journal j --report old.json").exits(0);
    run("--journal j").exits(0).says("5 finished and reused");
    user.write("shop/new.txt", "");
    run("--journal j").exits(2).says("new.txt is new in the workdir");
    user.write("shop/run.sh", "exit 0");
    run("--report new.json").exits(0);
    user.vetta("suite compare old.json new.json").exits(22).says("shop/run.sh has changed");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_python_environment_and_a_worktree_point_into_the_copy() {
    let user = shop();
    let root = user.path("shop").canonicalize().unwrap().display().to_string();
    user.write("shop/.venv/pyvenv.cfg", "");
    user.write("shop/.venv/lib/site-packages/shop.pth", format!("{root}/src\n{root}-other\n"));
    user.write("shop/.venv/bin/pytest", format!("#!{root}/.venv/bin/python\n"));
    user.write("shop/tree/.git", format!("gitdir: {root}/../repository"));
    user.write("shop/module/.git", "gitdir: ../.git/modules/module");
    let script = r#"[ ! -e tree/.git ]; [ -e module/.git ]; cat .venv/lib/*/*.pth .venv/bin/pytest | sed "s|$PWD|COPY|""#;
    let answer = work(&user, script, "--check-cmd true").exits(0).json()["gate"]["answer"].clone();
    assert_eq!(answer, format!("COPY/src\n{root}-other\n#!COPY/.venv/bin/python"));
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_tracked_file_is_never_ignored_and_an_edited_original_gives_no_verdict() {
    let user = shop();
    user.write("shop/.git/HEAD", "");
    user.write("shop/kept.log", "old\n");
    // In place of git, which the tests do not need.
    user.write("bin/git", "#!/bin/sh\nprintf 'kept.log\\0'");
    user.shell("chmod +x bin/git").exits(0);
    let path = format!("{}:/usr/bin:/bin", user.path("bin").display());
    let user = user.with("PATH", &path);
    let script =
        "echo new | tee kept.log other.log added; mkdir .git/info; echo added > .git/info/exclude";
    work(&user, script, "--check-cmd true").exits(0);
    let diff = user.read("out/changes.diff");
    assert!(
        diff.contains("b/kept.log") && diff.contains("b/added") && !diff.contains("other.log"),
        "{diff}"
    );
    work(&user, "echo same | tee a.txt $HOME/shop/a.txt", "--check-cmd true")
        .exits(7)
        .says("edited since it was copied");
}
