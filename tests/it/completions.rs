use crate::support::*;

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs bash 4.4")]
fn bash_offers_files_only_for_paths() {
    let user = User::alone();
    user.write("notes.md", "");
    // bash lists files itself where a completion is empty and has the option `default`.
    let complete = r#"
        eval "$(vetta completions bash)"
        compopt() { [[ $* == *default* ]] && files=notes.md; }
        [[ $(complete -p vetta) == *default* ]] && files=notes.md
        COMP_WORDS=(vetta "$@" no) COMP_CWORD=$(($# + 1))
        _vetta vetta no "${@: -1}"
        echo "${COMPREPLY[*]:-$files}"
    "#;
    user.write("complete", complete);
    let offers_files =
        |words| user.shell(&format!("bash complete {words}")).out.contains("notes.md");
    for words in ["run --rubric-file", "suite run", "suite run --local", "suite compare a", "init"]
    {
        assert!(offers_files(words), "{words}");
    }
    for words in ["run --agent", "run --timeout", "suite run --tag", "session get", "agent show"] {
        assert!(!offers_files(words), "{words}");
    }
}
