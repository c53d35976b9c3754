//! Cases from the rows of CSV, TSV, JSON and JSONL files.

use serde_json::{Value, json};

use crate::{support::*, tags::names};

pub const RUN: &str = "suite run s.toml";
pub const TICKETS: &str = "name = 't-{{id}}'\nmessage = 'Route: {{text}}'\nrubric = '- Goes to {{team?}}'\ntags = ['{{team}}']";

pub fn dataset(user: User, file: &str, content: impl AsRef<[u8]>, keys: &str) -> User {
    user.write(file, content);
    user.write("s.toml", format!("agent = 'agt_1'\n[[dataset]]\nfile = '{file}'\n{keys}"));
    user
}

fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|one| one[key].clone()).collect()
}

#[test]
fn a_dataset_reads_alike_however_it_was_saved() {
    let rows = json!([
        {"id": "007", "text": "Twice, \"again\"\nand {{team}}", "team": "billing"},
        {"ID": 8, " Text": "Café; why?", "team": ""},
    ]);
    let utf16 = |text: &str| {
        Vec::from_iter(format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };
    let quoted = "\"Twice, \"\"again\"\"\r\nand {{team}}\"";
    for (file, content) in [
        ("t.csv", format!("id,text,team\n007,{quoted},billing,,\n8,Café; why?").into_bytes()),
        ("t.CSV", format!("\u{FEFF}sep=;\r\"May, 2026\";;\r\r;\" ID \";TEAM;Text\r1;007;billing;{quoted}\r;;\r2;8;;\"Café; why?\"\r").into()),
        ("t.tsv", utf16(&format!("id\ttext\tteam\r\n007\t{quoted}\tbilling\r\n8\tCafé; why?\t\r\n"))),
        ("t.json", utf16(&format!("{rows:#}"))),
        ("t.jsonl", format!("{}\r\n\r\n{{\"id\": null, \"text\": null}}\n\u{FEFF}{}", rows[0], rows[1]).into()),
    ] {
        let fake = Fake::vetta(&["satisfied"]);
        let cases = &dataset(User::of(&fake), file, content, TICKETS).vetta(RUN).exits(0).json()["cases"];
        assert_eq!((names(cases), column(cases, "tags")), (vec!["t-007", "t-8"], json!([["billing"], []])), "{file}");
        let messages = json!(["Route: Twice, \"again\"\nand {{team}}", "Route: Café; why?"]);
        assert_eq!(column(cases, "message"), messages, "{file}");
        let mut rubrics = Vec::from_iter(fake.seen("POST /v1/outcomes").iter().map(|one| one.json()["rubric"].to_string()));
        rubrics.sort();
        assert_eq!(rubrics, [r#""- Goes to ""#, r#""- Goes to billing""#]);
    }
}

#[test]
fn a_bad_dataset_is_refused_with_its_file_line_and_column() {
    let fake = Fake::vetta(&["satisfied"]);
    let refused = |file: &str, content: &[u8], keys: &str, cause: &str| {
        dataset(User::of(&fake), file, content, keys).vetta(RUN).exits(2).says(cause);
    };
    for (content, cause) in [
        (
            &b"May\nid;body;team\n1;a;b"[..],
            "t.csv:2: there is no column `text`; the columns are `id`, `body`, `team`",
        ),
        (b"id,text,team,Text\n1,a,b,c", "t.csv:1: the column `text` stands twice"),
        (b"id,text,team\n1,\"a\nb\",c\n2,a,b,c", "t.csv:4: this row has 4 cells"),
        (
            b"id,text,team\r\n1,a,b\r\n2,\"a,b\r\n3,\"a\",b",
            "t.csv:3: column 2 has an unclosed quote",
        ),
        (
            b"id,text,team\n1,a,b\n1,a,b",
            "t.csv:3: `name`: `t-1` is also the name of the case at t.csv:2",
        ),
        (b"id,text,team\n1,caf\xe9,b", "t.csv:2 is binary, or text in an encoding"),
        (b"id,text,team\n,,\n", "no rows"),
        (b"", "no rows"),
    ] {
        refused("t.csv", content, TICKETS, cause);
    }
    let plain = "message = '{{text}}'\nrubric = '- Right'";
    refused(
        "t.csv",
        b"id,text\n1, ",
        plain,
        "t.csv:2: `message`, from the column `text`: it is blank",
    );
    refused(
        "t.json",
        b"[{\"text\": \"a\"},\n{\"body\": 1}]",
        plain,
        "t.json:2: there is no key `text`",
    );
    refused(
        "t.jsonl",
        br#"{"text": "a", "text": "b"}"#,
        plain,
        "t.jsonl:1: the key `text` stands twice",
    );
    refused("t.jsonl", b"{\"text\": \"caf\xe9\"}", plain, "t.jsonl:1 is binary");
    refused(
        "t.jsonl",
        format!("{{\"text\": {}{}}}", "[".repeat(9999), "]".repeat(9999)).as_bytes(),
        plain,
        "limit of 128",
    );
    refused("t.xls", b"PK", plain, "is not a .csv");
    refused("t.xlsx", b"PK", plain, "as a workbook");
    refused(
        "t.csv",
        b"text\na",
        "message_file = '{{text}}'",
        "s.toml:4: `message_file`: a column cannot stand here",
    );
    let user = dataset(User::of(&fake), "t.csv", "text\na", plain);
    user.vetta(&format!("{RUN} --junit t.csv")).exits(2).says("would replace");
    assert!(fake.requests().is_empty());
}

#[test]
fn only_a_datasets_texts_are_filled_in_and_a_cell_stays_text() {
    let fake = Fake::claude(&["satisfied"]);
    let user = User::of(&fake);
    user.write("s.toml", "agent = 'agt_1'\nenvironment = 'env_1'\nrubric_file = 'r.md'\ndescription = '{{q.n}}'\n\
        [[dataset]]\nfile = 'd.json'\nmessage_file = 'm.md'\n[[case]]\nname = '{{q}}'\nmessage = '{{q}}'\nrubric = '- {{q}}'\ndescription = 'Plain'");
    user.write("r.md", "{{ rubric }}");
    user.write("m.md", r#"{{q}} {{q.list.0}} {{"a": 1}}"#);
    user.write(
        "d.json",
        "[{\"rubric\": \"r.md\", \"q\": {\n \"n\": 1.50, \"list\": [ true, \"\\u00e9\" ]}}]",
    );
    let cases = &user.vetta(&format!("{RUN} --concurrency 1")).exits(0).json()["cases"];
    assert_eq!(names(cases), ["{{q}}", "d-1"]);
    assert_eq!(
        column(cases, "message"),
        json!(["{{q}}", r#"{"n":1.50,"list":[true,"é"]} true {{"a": 1}}"#])
    );
    let sent = Vec::from_iter(
        fake.seen("POST /v1/sessions/*/events").iter().map(|one| one.json()["events"][0].clone()),
    );
    assert_eq!([&sent[0]["rubric"]["content"], &sent[1]["rubric"]["content"]], ["- {{q}}", "r.md"]);
    assert_eq!(sent[1]["description"].as_str().unwrap().matches("1.50").count(), 2);
}

#[test]
fn the_limit_on_trials_is_for_the_cases_chosen() {
    let rows = String::from_iter((0..101).map(|id| format!("{id},a,team{}\n", id % 2)));
    let user = dataset(
        User::alone(),
        "t.csv",
        format!("id,text,team\n{rows}"),
        &format!("{TICKETS}\nrepeat = 1000"),
    );
    let plan = |flags: &str| user.vetta(&format!("{RUN} --dry-run {flags}"));
    plan("").exits(2).says("t.csv:102: the chosen cases pass the limit of 100000");
    assert_eq!(plan("--tag team1").exits(0).json()["trials"], 50_000);
    assert_eq!(plan("--case 't-?'").exits(0).json()["trials"], 10_000);
}

#[test]
fn a_journal_holds_for_any_choice_of_the_same_rows() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = dataset(User::of(&fake), "t.csv", "id,text,team,note\n1,a,x,-\n2,b,y,-", TICKETS);
    let run = |flags: &str| user.vetta(&format!("{RUN} --journal j {flags}"));
    run("--tag x").exits(0);
    user.write("t.csv", "id;text;team;note\r\n2;b;y;-\r\n1;a;x;-");
    run("").exits(0).says("1 finished and reused");
    user.write("t.csv", "id,text,team,note\n1,a,x,-\n2,b,y,other");
    run("--tag x").exits(2).says("a dataset's row");
    assert_eq!(fake.world().sessions.len(), 2);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_calibration_takes_its_answers_from_columns() {
    let keys = "message = 'Refund'\nrubric = '- Right'\nanswer = '{{answer}}'\nexpect = '{{ok}}'";
    let user = dataset(User::alone(), "t.csv", "answer,ok\nGOOD,TRUE\nGOOD,no\n,0", keys);
    user.write("grader.sh", crate::calibrate::GRADER);
    let found = &user.vetta(crate::calibrate::LOCAL).exits(20).json()["calibration"];
    assert_eq!([&found["agreed"], &found["false_pass"]], [2, 1]);
    user.write("t.csv", "answer,ok\nGOOD,maybe");
    user.vetta(crate::calibrate::LOCAL)
        .exits(2)
        .says("t.csv:2: `expect`, from the column `ok`: cannot use `maybe`");
    user.write("t.csv", "other\nx");
    user.vetta(&format!("{RUN} --dry-run")).exits(0);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_grader_command_gets_the_row_and_a_service_does_not() {
    let (fake, keys) = (Fake::vetta(&["satisfied"]), "message = '{{q}}'\nrubric = '- Right'");
    for (file, content, row) in [
        (
            "t.json",
            "[{\"q\": \"6*7\",\n \"secret\": [42.0, null]}]",
            r#"{"q":"6*7","secret":[42.0,null]}"#,
        ),
        ("t.csv", ", Q ,secret\n0,6*7,042", r#"{"Q":"6*7","secret":"042"}"#),
    ] {
        let user = dataset(User::of(&fake), file, content, keys);
        user.write("grader.sh", crate::calibrate::GRADER);
        user.vetta(&format!("{RUN} --local --agent-cmd 'echo GOOD' --grader-cmd 'sh grader.sh'"))
            .exits(0);
        assert!(user.read("seen-t-1").ends_with(&format!("\"case\":\"t-1\",\"row\":{row}}}\n")));
        user.vetta(RUN).exits(0);
    }
    assert!(
        fake.requests().iter().all(|one| !String::from_utf8_lossy(&one.body).contains("secret"))
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn criteria_are_counted_under_the_rubrics_item_as_it_is_written() {
    let keys = TICKETS.replace(
        "'- Goes to {{team?}}'",
        r#""Check that it:\n- Goes to **{{team}}** at once\n- Is short"
max_iterations = 2"#,
    );
    let user = dataset(User::alone(), "t.csv", "id,text,team\n1,a,billing\n2,a,stores", &keys);
    user.write("grader.sh", r#"[ $VETTA_CASE = t-1 ] && team=billing || team=stores
[ $VETTA_ITERATION = 0 ] && short=false || short=true
echo '{"result": "needs_revision", "criteria": [{"criterion": "Tone", "met": true},
  {"criterion": "is short enough", "met": '$short'}, {"criterion": "Goes to '$team'", "met": false}]}'"#);
    let report = user
        .vetta(&format!("{RUN} --local --agent-cmd 'echo x' --grader-cmd 'sh grader.sh'"))
        .exits(20)
        .json();
    let row = |name, first, last| json!({"criterion": name, "graded": 2, "unmet_first": first, "unmet_last": last});
    assert_eq!(
        report["criteria"],
        json!([row("Goes to {{team}} at once", 2, 2), row("Is short", 2, 0), row("Tone", 0, 0)])
    );
}

#[test]
fn a_dry_run_counts_the_outcomes_and_shows_a_case_filled_in() {
    let rows = String::from_iter((0..30).map(|id| format!("{id},Help {id},team{}\n", id % 3)));
    let user = dataset(User::alone(), "t.csv", format!("id,text,team\n{rows}"), TICKETS);
    let plan = |flags: &str| user.vetta(&format!("{RUN} --dry-run {flags}")).exits(0);
    assert_eq!(
        [&plan("").json()["outcomes"], &plan("--local").json()["outcomes"]],
        [&json!(3), &Value::Null]
    );
    plan("--human")
        .shows("Route: Help 0")
        .shows("- Goes to team0")
        .shows("3 outcomes")
        .shows("and 10 more");
    plan("--human --verbose").shows("t-29");
}

#[test]
fn a_result_is_never_taken_for_that_of_another_row() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = dataset(User::of(&fake), "t.csv", "id,text,team\n1,easy,a\n1,hard,b", TICKETS);
    user.vetta(&format!("{RUN} --tag a")).exits(2).says("t.csv:3: `name`");
    let user = dataset(user, "t.csv", "text\na\nb", "message = '{{text}}'\nrubric = '- Right'");
    user.vetta(&format!("{RUN} --report r.json")).exits(0);
    user.write("t.csv", "text\na\nnew\nb");
    let again = user.vetta(&format!("{RUN} --failed-in r.json")).exits(0).json();
    assert_eq!(column(&again["cases"], "message"), json!(["new", "b"]));
}

fn plan(file: &str, content: impl AsRef<[u8]>, keys: &str) -> Done {
    dataset(User::alone(), file, content, keys).vetta(&format!("{RUN} --dry-run"))
}

#[test]
fn a_file_that_could_be_misread_is_refused() {
    let asks = "message = '{{question}}'\nrubric = '- Right'";
    for (file, content, keys, why) in [
        ("t.csv", "id,kind\n1,question\n2,bug", asks, "line 1 has: id, kind"),
        ("t.csv", ",prompt,kind\n0,bad,question\n1,a,b", asks, "rows of data stand above"),
        ("t.csv", "prompt\nWhy?\nquestion\nHow?", asks, "rows of data stand above"),
        ("t.csv", "id,text,team,\n1,Hi, you,a", TICKETS, "t.csv:2: this row has 4 cells"),
        ("t.csv", "id,text,team,note\n1, \"Hi, you\",a", TICKETS, "space before"),
        ("t.tsv", "id\ttext\tteam\n1\t\"Hi\ta\n2\t5\"\tb", TICKETS, "each of which could be a row"),
        ("t.json", r#"{"data": [{"question": "a"}]}"#, asks, "save that array alone"),
        (
            "t.jsonl",
            "{\"question\": \"a\"}\n{\"question\": NaN}",
            asks,
            "t.jsonl:2: `NaN` is not JSON",
        ),
        ("t.jsonl", r#"{"question": null}"#, asks, "`question`: it is blank"),
        ("t.jsonl", r#"{"question": -Infinity}"#, asks, "`Infinity` is not JSON"),
    ] {
        plan(file, content, keys).exits(2).says(why);
    }
    let joined = "May\nid,text,team\n1,a,b\n\u{FEFF}id,text,team\n2,a,b\n\u{1A}";
    assert_eq!(plan("t.csv", joined, TICKETS).exits(0).json()["trials"], 2);
}

#[test]
fn a_task_that_takes_nothing_from_its_row_is_warned_of_in_every_report() {
    plan("t.csv", "text\na", "message = '{text}'\nrubric = '- Right'").says("the same task");
    let fake = Fake::vetta(&["satisfied"]);
    let user = dataset(User::of(&fake), "t.csv", "id,text,team\n1,a,b\nTotal", TICKETS);
    let done = user.vetta(&format!("{RUN} --junit r.xml --markdown r.md --html r.html")).exits(0);
    for text in [done.out, done.err, user.read("r.xml"), user.read("r.md"), user.read("r.html")] {
        assert_eq!(text.matches("t.csv:3: every cell that the message uses").count(), 1, "{text}");
    }
}

#[test]
fn excels_other_saves_are_read() {
    let asks = "message = '{{Why?}}'\nrubric = '- Right'\n";
    let latin = b"why?\r\nCaf\xE9\r\n";
    plan("t.csv", latin, asks).exits(2).says("encoding = ");
    plan("t.csv", b"why?\n\x81 ", &format!("{asks}encoding = 'shift_jis'"))
        .exits(2)
        .says("t.csv:2");
    for (file, content, keys, task) in [
        ("t.csv", latin.as_slice(), "encoding = 'windows-1252'", "Café"),
        ("t.txt", b"id\twhy?\r\n1\ta, b\r\n", "", "a, b"),
        ("t.csv", b"sep=;\r\nMay\r\nwhy?\r\na, b\r\n", "", "a, b"),
    ] {
        let first = &plan(file, content, &format!("{asks}{keys}")).exits(0).json()["first_case"];
        assert_eq!(first["message"], task);
    }
}

#[test]
fn a_workbook_reads_as_excel_shows_it() {
    let (book, fake) = (include_bytes!("../data/tickets.xlsx"), Fake::vetta(&["satisfied"]));
    let keys = TICKETS.replace("Route: {{text}}", "{{text}}, {{due}}");
    let cases =
        &dataset(User::of(&fake), "t.xlsx", book, &keys).vetta(RUN).exits(0).json()["cases"];
    assert_eq!(names(cases), ["t-7", "t-8", "t-9"]);
    let tasks = ["Charged\ntwice, 2026-05-04", "0.3, 2026-05-04T09:30:00", "TRUE, 09:30:00"];
    assert_eq!(column(cases, "message"), json!(tasks));
    assert_eq!(column(cases, "tags"), json!([["billing"], ["billing"], ["stores"]]));
    plan("t.xlsx", book, &format!("{keys}\nsheet = 'june'"))
        .exits(2)
        .says("t.xlsx:2: a cell in use holds the error #N/A");
    plan("t.xlsx", book, &format!("{keys}\nsheet = 'Sums'"))
        .exits(2)
        .says("a formula and no value");
    plan("t.xlsx", book, &format!("{keys}\nsheet = 'July'")).exits(2).says("`May`, `June`");
}

#[test]
fn nothing_is_graded_against_a_blank_or_a_placeholder() {
    for (rubric, why) in [
        ("- Says {{none}}", "write {{none?}}"),
        ("- Says {{ want | join(\", \") }}", "takes no filter"),
        ("- Says {{want[0]}}", "takes no filter"),
        ("- Says {{want}", "cannot fill in"),
    ] {
        let keys = format!("message = '{{{{q}}}}'\nrubric = '{rubric}'");
        plan("t.jsonl", r#"{"q": "a", "none": null, "want": ["b"]}"#, &keys).exits(2).says(why);
    }
    let described = "message = '{{q}}'\nrubric = '- Right'\ndescription = 'It is {{want}}'";
    plan("t.csv", "q,want\na,", described).exits(2).says("write {{want?}}");
    plan("t.csv", "q,q.want\na,b", &described.replace("want", "q.want")).exits(0).says("one round");
    let shared = "message = '{{q}}'\nrubric = '- {{q}}'";
    plan("t.csv", "q\na", &format!("{shared}\n[[case]]\nname = 'a'\n{shared}"))
        .exits(2)
        .says("has no row to fill in {{q}}");
    let swollen = format!("message = '{}'\nrubric = '- Right'", "{{q}}".repeat(200));
    plan("t.csv", format!("q\n{}", "a".repeat(100_000)), &swollen).exits(2).says("limit of 16 MiB");
}

#[test]
fn no_row_escapes_its_tag() {
    let teams =
        json!(["Billing ", "urgent, billing", ["BILLING", null], "['urgent', 'billing']", null]);
    let rows = teams.as_array().unwrap().iter().map(|team| json!({"q": "a", "team": team}));
    let keys = "message = '{{q}}'\nrubric = '- Right'\ntags = ['{{team}}']";
    let user = dataset(User::alone(), "t.json", Value::from_iter(rows).to_string(), keys);
    user.write("s.toml", format!("min_tag_pass_rate = {{ billing = 1 }}\n{}", user.read("s.toml")));
    let cases = &user.vetta(&format!("{RUN} --dry-run --tag biLLing")).exits(0).json()["cases"];
    assert_eq!(
        column(cases, "tags"),
        json!([["billing"], ["urgent", "billing"], ["billing"], ["urgent", "billing"]])
    );
}

#[test]
fn a_case_gets_one_round_where_the_grader_sees_more_than_the_agent() {
    let rounds = |keys: &str, grader: &str| {
        let user = dataset(User::alone(), "t.json", r#"{"q": {"text": "6*7"}, "gold": 42}"#, keys);
        user.write("s.toml", format!("max_iterations = 2\n{}", user.read("s.toml")));
        let done = user.vetta(&format!("{RUN} --local --agent-cmd 'exit 1' {grader}")).exits(20);
        let rounds = done.json()["cases"][0]["max_iterations"].as_u64().unwrap();
        assert_eq!(done.err.contains("one round for 1 case"), rounds == 1);
        rounds
    };
    let (model, command) = ("--grader-model j --model-url http://127.0.0.1:1", "--grader-cmd true");
    for (keys, grader, expected) in [
        ("message = '{{q}}'\nrubric = '- Says {{gold}}'", model, 1),
        ("message = '{{q}}'\nrubric = '- Right'\ndescription = '{{gold}}'", model, 1),
        ("message = '{{q}}'\nrubric = '- Right'", command, 1),
        ("message = '{{q}}'\nrubric = '- Solves {{q.text}}'", model, 2),
        ("message = '{{q.text}} {{gold}}'\nrubric = '- Says {{gold}}'", command, 2),
        ("message = '{{q}}'\nrubric = '- Says {{gold}}'\nmax_iterations = 3", command, 3),
    ] {
        assert_eq!(rounds(keys, grader), expected, "{keys} {grader}");
    }
}
