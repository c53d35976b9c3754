use serde_json::json;

use crate::support::*;

const CREATE: &str = "outcome create --name refund --description 'A correct refund.'";

#[test]
fn the_vendors_commands_work_as_typed() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = User::of(&fake);
    user.write("refund.md", RUBRIC);
    let create = format!("{CREATE} --rubric-file ./refund.md --max-iterations 4");
    let made = user.vetta(&create).exits(0).json();
    assert_eq!(
        [&made["rubric"], &made["max_iterations"], &made["added_later"]],
        [&json!(RUBRIC), &json!(4), &json!(1)]
    );
    assert_eq!(user.vetta(&create).json(), made);
    assert_eq!(
        user.vetta("outcome list").json(),
        json!({"data": [made], "has_more": false, "next_cursor": null})
    );
    user.vetta("outcome show refund --human").exits(0).shows("- Amount right");

    user.vetta("session create --agent agt_1 --outcome refund --message Go --budget-usd 2.01 --metadata pr=7").exits(0);
    let sent = json!({
        "agent_id": "agt_1",
        "message": "Go",
        "outcome": "ocm_0",
        "budget_micro_usd": 2_010_000,
        "metadata": {"pr": "7"},
    });
    assert_eq!(fake.seen("POST /v1/sessions")[0].json(), sent);
    user.vetta("session outcome set --session ses_0 --outcome refund")
        .exits(0)
        .says("vetta session send --session ses_0");
    user.vetta("session get ses_0 --human")
        .exits(0)
        .shows("refund (active)  ocm_0")
        .shows("The amount is right.")
        .shows("$0.03 of $2.01");
}

#[test]
fn a_rubric_reads_the_same_however_it_was_saved() {
    let fake = Fake::vetta(&[]);
    let (user, rubric) = (User::of(&fake), "# Рубрика\n- 金額 café\n");
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{rubric}").encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    for bytes in [
        format!("\u{FEFF}{rubric}").into(),
        rubric.replace('\n', "\r\n").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(
            user.start(&format!("{CREATE} --rubric-file -")).feed(bytes).finish().exits(0).json()["rubric"],
            rubric
        );
    }
    assert_eq!(fake.world().outcomes.len(), 1);
    assert_eq!(
        user.vetta(&format!("{CREATE} --rubric-file fil_01abc")).json()["rubric_file"],
        "fil_01abc"
    );
}

#[test]
fn bad_input_is_refused_with_its_cause_before_any_request() {
    let fake = Fake::vetta(&[]);
    let user = User::of(&fake);
    user.write("blank.md", " \n");
    user.write("binary.md", b"\x89PNG\0\xff");
    user.write("long.md", "x".repeat(100_001));
    let rubrics = [
        ("", "a rubric"),
        ("--rubric a --rubric-file blank.md", "cannot be used with"),
        ("--rubric a --max-iterations 21", "21 is not in"),
        ("--rubric ''", "blank"),
        ("--rubric-file blank.md", "blank.md is blank"),
        ("--rubric-file binary.md", "binary"),
        ("--rubric-file long.md", "100000"),
        ("--rubric-file absent.md", "cannot read absent.md"),
    ];
    for (flags, cause) in rubrics {
        user.vetta(&format!("{CREATE} {flags}")).exits(2).says(cause);
    }
    let runs = [
        ("--budget-usd 0.0000001", "six decimals"),
        ("--budget-usd -1", "plain decimal"),
        ("--timeout 10", "its unit"),
        ("--metadata pr", "KEY=VALUE"),
        ("--system-file long.md", "agent update"),
        ("--environment env_1", "--provider claude"),
        ("--model m", "--local"),
    ];
    for (flags, cause) in runs {
        user.run(flags).exits(2).says(cause);
    }
    user.vetta("session get ../me").exits(2).says("only letters");
    user.vetta("run --agent agt_1 -m Go --junit r.xml").exits(2).says("no outcome");
    user.vetta("run --agent agt_1 --message-file - --rubric-file -").exits(2).says("stdin");
    user.vetta(&format!("login {KEY}")).exits(2).says("[redacted]");
    user.with("NAIVE_API_KEY", "")
        .vetta("outcome list")
        .exits(2)
        .says("NAIVE_API_KEY")
        .says("--local");
    assert!(fake.requests().is_empty());
}

#[test]
fn a_name_is_looked_for_on_every_page_and_never_guessed() {
    let fake = Fake::vetta(&[]);
    let names = ["oldest", "twin"].into_iter().chain(["filler"; 230]).chain(["twin"]);
    fake.world().outcomes = names
        .enumerate()
        .map(|(number, name)| json!({"id": format!("ocm_{number}"), "name": name}))
        .collect();
    let user = User::of(&fake);
    assert_eq!(user.vetta("outcome show oldest").json()["id"], "ocm_0");
    assert_eq!(user.vetta("outcome show twin@latest").json()["id"], "ocm_232");
    user.vetta("outcome show twin").exits(2).says("ocm_1 ").says("ocm_232");
    user.vetta("outcome show oldst").exits(2).says("`oldest`");
    assert_eq!(user.vetta("outcome list --all").json()["data"].as_array().unwrap().len(), 233);
    assert_eq!(user.vetta("outcome list --limit 150").json()["next_cursor"], "ocm_83");
}

#[test]
fn an_inline_outcome_is_stored_once_for_its_content() {
    let fake = Fake::vetta(&["satisfied"]);
    for flags in ["", "", "--max-iterations 5"] {
        User::of(&fake).run(flags).exits(0);
    }
    let world = fake.world();
    assert_eq!((world.outcomes.len(), world.sessions.len()), (2, 3));
    assert_ne!(world.outcomes[0]["name"], world.outcomes[1]["name"]);
}

#[test]
fn a_rubric_that_is_only_a_path_is_refused() {
    let fake = Fake::vetta(&[]);
    let user = User::of(&fake);
    user.write("evals/my rubric", RUBRIC);
    let suite = |rubric: &str| {
        let case = "[[case]]\nname = 'a'\nmessage = 'Go'";
        user.write("evals/s.toml", format!("agent = 'agt_1'\nrubric = '{rubric}'\n{case}"));
        user.vetta("suite run evals/s.toml --dry-run")
    };
    for path in [
        "evals/my rubric",
        "absent.MD",
        "./absent",
        "@evals/my rubric",
        "fil_01abc",
        " a/b.txt ",
        "file://x",
        "file://a b.md",
        "-",
    ] {
        user.vetta(&format!("{CREATE} --rubric '{path}'")).exits(2).says("--rubric-file");
        suite(path).exits(2).says("s.toml:2").says("`rubric_file`");
    }
    suite("my rubric").exits(2);
    assert!(fake.requests().is_empty());
    for text in ["It updates README.md", "- README.md", "evals", "file:// links are absent"] {
        user.vetta(&format!("{CREATE} --rubric '{text}'")).exits(0);
        suite(text).exits(0);
    }
}

#[test]
fn latest_is_the_rubric_that_was_stored_last() {
    for list_has_rubrics in [true, false] {
        let fake = Fake::vetta(&[]);
        let user = User::of(&fake);
        for (rubric, stored) in
            [("A", 1), ("B", 2), ("A", 3), ("A", 3), ("B", 4), ("A", 5), ("A", 5)]
        {
            let made = user.vetta(&format!("{CREATE} --rubric '- {rubric}'")).exits(0).json();
            assert_eq!(user.vetta("outcome show refund@latest").json()["id"], made["id"]);
            let outcomes = &mut fake.world().outcomes;
            assert_eq!((outcomes.len(), &made["rubric"]), (stored, &json!(format!("- {rubric}"))));
            if !list_has_rubrics {
                outcomes[stored - 1]["rubric"].take();
            }
        }
    }
}

#[test]
fn an_equal_outcome_from_another_client_is_not_stored_again() {
    let fake = Fake::vetta(&[]);
    let user = User::of(&fake);
    user.vetta(&format!("{CREATE} --rubric '- A'")).exits(0);
    fake.world().replies.clear();
    assert_eq!(user.vetta(&format!("{CREATE} --rubric '- A'")).json()["id"], "ocm_0");

    fake.intercept("GET /v1/outcomes", 1, |_, _| Reply::refusal(403, "forbidden"));
    user.vetta(&format!("{CREATE} --rubric '- B'")).exits(0).says("cannot list outcomes");
}
