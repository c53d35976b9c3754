//! The HTML page as text. `tests/browser` tries it in a browser.

use crate::{
    calibrate,
    datasets::{RUN, TICKETS, dataset},
    support::*,
};

const HOSTILE: &str = "</script><img src=x onerror=alert(1)>\u{202E}";

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn text_stays_text_on_every_page() {
    let fake = Fake::vetta(&["failed"]);
    fake.world().explanation = HOSTILE.into();
    let user = dataset(
        User::of(&fake),
        "t.csv",
        format!("id,text,team\n{HOSTILE},{HOSTILE},a\"{HOSTILE}"),
        TICKETS,
    );
    user.vetta(&format!("{RUN} --report r.json --html run.html")).exits(20);
    user.vetta("suite show r.json --html shown.html").exits(0);
    user.vetta("suite compare r.json r.json --html compared.html").exits(22);
    assert_eq!(user.read("run.html"), user.read("shown.html"));
    let user = calibrate::with_answers(user, "rubric = '- A'", &[(HOSTILE, "1")]);
    user.vetta(&format!("{} --html calibrated.html", calibrate::LOCAL)).exits(20);
    for page in ["run.html", "compared.html", "calibrated.html"].map(|name| user.read(name)) {
        assert!(
            page.contains("&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt;")
                && page.contains("<svg")
        );
        assert!(!page.contains("<img") && !page.contains('\u{202E}') && !page.contains("a\"&lt;"));
    }
}

#[test]
fn text_stays_text_on_the_page_of_real_sessions() {
    let fake = Fake::claude(&[]);
    fake.world().explanation = format!("- {HOSTILE} (not met): no");
    fake.served(1, "pf", serde_json::json!({"metadata": {"<img>": HOSTILE}}));
    let user = User::of(&fake);
    user.vetta(&format!(
        "session stats --by 'metadata:<img>' --metadata '<img>={HOSTILE}' --html r.html"
    ))
    .exits(0);
    let page = user.read("r.html");
    assert!(page.contains("&lt;img src=x") && !page.contains("<img") && !page.contains('\u{202E}'));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn the_page_agrees_with_the_exit_code() {
    let fake = Fake::vetta(&["satisfied"]);
    let user = dataset(User::of(&fake), "t.csv", "id,text,team\n1,a,b", TICKETS);
    for (flags, code, title) in [
        ("", 0, "Passed"),
        ("--case typo", 2, "No result"),
        ("", 0, "Passed"),
        ("--junit /dev/full", 1, "No result"),
    ] {
        user.vetta(&format!("{RUN} --html r.html {flags}")).exits(code);
        assert!(user.read("r.html").contains(&format!("<title>{title}:")), "{flags}");
    }
}
