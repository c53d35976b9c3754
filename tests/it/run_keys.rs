//! Each command runs as another user, with an empty home, as a CI job that is run again does.

use crate::support::*;

#[test]
fn one_key_makes_one_version_of_each_prompt() {
    let fake = Fake::vetta(&["satisfied"]);
    let update =
        |flags: &str| User::of(&fake).vetta(&format!("agent update agt_1 {flags}")).exits(0);
    assert_eq!(update("--system Old --run-key 7").json()["current_version"], 2);
    assert_eq!(update("--system New --run-key 7").json()["current_version"], 3);
    assert_eq!(update("--system Old --run-key 7").says("reused").json()["current_version"], 2);
    assert_eq!(update("--system Old --run-key 8").json()["current_version"], 4);
    User::of(&fake).vetta("agent update agt_1 --system Old --run-key ' '").exits(2).says("blank");
}
