use std::fs;

use serde_json::json;

use crate::support::*;

fn saved(user: &User, folder: &str) -> Vec<(String, String)> {
    let entry = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    let mut files: Vec<_> = fs::read_dir(user.path(folder)).unwrap().flatten().map(entry).collect();
    files.sort();
    files
}

#[test]
#[cfg_attr(windows, ignore = "needs quotes in a file's name")]
fn an_upload_is_made_once_and_comes_back_whole() {
    let fake = Fake::vetta(&[]);
    let (user, bytes) =
        (User::of(&fake), (0..300_000u32).map(|n| (n % 251) as u8).collect::<Vec<_>>());
    user.write("data \"1\".bin", &bytes);
    fake.lose_reply("POST /v1/files");
    assert_eq!(
        user.vetta("file upload --file 'data \"1\".bin'").exits(0).json()["name"],
        "data %221%22.bin"
    );
    let attempts = fake.seen("POST /v1/files");
    assert!(attempts[0].body == attempts[1].body && fake.world().files.len() == 1);
    user.vetta("file list --human").exits(0).shows("fil_0");
    user.vetta("file download fil_0 --output back.bin").exits(0);
    assert_eq!(fs::read(user.path("back.bin")).unwrap(), bytes);
    user.vetta("file upload absent.bin").exits(2);
}

#[test]
#[cfg_attr(windows, ignore = "needs symbolic links")]
fn downloads_stay_in_their_folder_and_replace_nothing() {
    let fake = Fake::vetta(&["satisfied"]);
    for (name, content) in [
        ("r.csv", "same"),
        ("sub/r.csv", "same"),
        ("../up.txt", "up"),
        ("..", "dots"),
        ("link", "new"),
    ] {
        fake.world().add_file(name, content.as_bytes());
    }
    let user = User::of(&fake);
    user.write("precious", "old");
    fs::create_dir(user.path("out")).unwrap();
    symlink("../precious", user.path("out/link")).unwrap();
    let expected = [
        ("fil_3", "dots"),
        ("link", "old"),
        ("link-2", "new"),
        ("r-2.csv", "same"),
        ("r.csv", "same"),
        ("up.txt", "up"),
    ];
    for _ in 0..2 {
        user.run("--download out").exits(0);
        assert_eq!(
            saved(&user, "out"),
            expected.map(|(name, content)| (name.into(), content.into()))
        );
    }
}

#[test]
fn a_damaged_download_is_not_saved_and_not_a_pass() {
    let fake = Fake::vetta(&["satisfied"]);
    fake.world().add_file("good.txt", b"good");
    fake.world().add_file("bad.txt", b"sent");
    fake.world().files[1].1 = b"came".into();
    let user = User::of(&fake);
    let gate =
        &user.run("--download out").exits(1).says("SHA-256").says("--download out").json()["gate"];
    assert_eq!([&gate["passed"], &gate["result"]], [&json!(false), &json!("satisfied")]);
    assert_eq!(saved(&user, "out"), [("good.txt".into(), "good".into())]);
    assert_eq!(user.vetta("file download fil_1").exits(1).out, "");
}
