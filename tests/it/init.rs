use crate::support::*;

#[test]
fn the_suite_runs_by_the_command_that_init_prints() {
    for folder in ["", "'my evals/é'", "-- -x"] {
        let user = User::alone();
        let next = user.vetta(&format!("init {folder}")).exits(0).json()["next"].clone();
        let done = user.vetta(next.as_str().unwrap().strip_prefix("vetta ").unwrap());
        assert_eq!(done.exits(0).passes(), [1, 1]);
    }
}

#[test]
fn the_suite_also_runs_on_a_service() {
    let fake = Fake::vetta(&["ungraded"]);
    fake.world().explanation = "We cannot help.".into();
    let user = User::of(&fake);
    user.vetta("init").exits(0);
    assert_eq!(user.vetta("suite run evals/suite.toml --agent refunds").exits(20).passes(), [0, 0]);
}

#[test]
fn nothing_is_written_if_anything_is_in_the_way() {
    for taken in ["evals/tickets.csv", "evals"] {
        let user = User::alone();
        user.write(taken, "mine");
        user.vetta("init").exits(2).says("exists already");
        assert_eq!(user.read(taken), "mine");
        assert!(!user.path("evals/suite.toml").exists());
    }
}
