//! The script of action.yml, against a release on loopback.
#![cfg(unix)]

use std::fs;

use sha2::{Digest, Sha256};

use crate::support::*;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// An archive with whatever name is asked for, as each system asks for its own.
fn archive(name: &str) -> Vec<u8> {
    let user = User::alone();
    user.write(&format!("{name}/vetta"), format!("#!/bin/sh\necho {name}\n"));
    let pack = format!("chmod +x {name}/vetta; tar -czf archive {name}");
    user.shell(&pack).exits(0);
    fs::read(user.path("archive")).unwrap()
}

fn release(is_damaged: bool) -> Server {
    let made = std::sync::OnceLock::new();
    Server::optional(move |request| {
        let folder = concat!("GET /o/vetta/releases/download/v", env!("CARGO_PKG_VERSION"), "/");
        let Some(file) = request.route.strip_prefix(folder) else { return Reply::raw(404, "", "") };
        let (name, ending) = file.split_once(".tar.gz").unwrap();
        let bytes = made.get_or_init(|| archive(name));
        match ending {
            ".sha256" => {
                Reply::raw(200, "", format!("{}  x\n", hex::encode(Sha256::digest(bytes))))
            }
            _ => Reply::raw(200, "", [bytes, &b"\0"[..usize::from(is_damaged)]].concat()),
        }
    })
}

fn install(server: &Server, version: &str, sha256: &str) -> (User, Done) {
    let (user, action) = (User::alone(), fs::read_to_string(format!("{ROOT}/action.yml")).unwrap());
    let [temporary, path] = ["temp", "path"].map(|name| user.path(name).display().to_string());
    let user = user
        .with("GITHUB_ACTION_PATH", ROOT)
        .with("GITHUB_SERVER_URL", &server.url)
        .with("REPOSITORY", "o/vetta")
        .with("RUNNER_TEMP", &temporary)
        .with("GITHUB_PATH", &path)
        .with("VERSION", version)
        .with("SHA256", sha256);
    let done = user.shell(action.split_once("run: |").unwrap().1);
    (user, done)
}

#[test]
fn the_action_puts_its_own_version_on_the_path() {
    let (user, done) = install(&release(false), "", "");
    done.exits(0);
    user.shell(r#"PATH=$(cat path) vetta"#)
        .exits(0)
        .shows(concat!("-v", env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_action_installs_nothing_that_it_cannot_verify() {
    for (is_damaged, version, sha256, why) in [
        (true, "", "", "nothing was installed"),
        (false, "", "0123", "nothing was installed"),
        (false, "v99.0.0", "", "has been released"),
        (false, "1/../..", "", "give a version"),
    ] {
        let (user, done) = install(&release(is_damaged), version, sha256);
        done.exits(1).says(why);
        assert!(!user.path("temp").exists() && !user.path("path").exists());
    }
}
