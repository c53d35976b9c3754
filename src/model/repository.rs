//! A Git repository that a session's sandbox begins with.

use std::{ops::Range, str::FromStr};

use serde::Serialize;

use super::Error;

const COMMIT_DIGITS: usize = 40;
const ABBREVIATED: Range<usize> = 7..COMMIT_DIGITS;

/// A journal's fingerprint holds it as JSON, so its fields can only be added to.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Repository {
    pub url: String,
    /// `None` for the default branch.
    pub checkout: Option<Checkout>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Checkout {
    Branch(String),
    Commit(String),
}

/// Reads `URL`, `URL#BRANCH` or `URL#COMMIT`. An error is a hint, and never quotes the text, which
/// may hold a token.
impl FromStr for Repository {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (url, name) = match text.trim().split_once('#') {
            Some((url, name)) => (url, Some(name)),
            None => (text.trim(), None),
        };
        let address =
            url.strip_prefix("https://").filter(|rest| !rest.contains(char::is_whitespace));
        match address.and_then(|address| address.split_once('/')) {
            Some((host, path)) if host.contains('@') || path.contains('?') => Err(
                "leave credentials and queries out of it; a token goes in the variable that --repo-token-env names",
            ),
            Some(("github.com", path)) if path.trim_end_matches('/').split('/').count() > 2 => Err(
                "that is a page of the repository; write it as https://github.com/OWNER/NAME#BRANCH",
            ),
            Some((host, path)) if !host.is_empty() && !path.is_empty() => {
                Ok(Self { url: url.into(), checkout: name.map(checkout).transpose()? })
            }
            _ => {
                Err("write it as https://github.com/OWNER/NAME, with #BRANCH or #COMMIT if needed")
            }
        }
    }
}

fn checkout(name: &str) -> Result<Checkout, &'static str> {
    let is_hex = name.bytes().all(|byte| byte.is_ascii_hexdigit());
    // A date or a ticket's number is a common name for a branch.
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    match name.strip_prefix("refs/heads/").unwrap_or(name) {
        "" => Err("nothing follows the `#`; if that comes from a variable, check that it is set"),
        _ if name.contains(char::is_whitespace) => Err("a branch has no space in its name"),
        _ if is_hex && name.len() == COMMIT_DIGITS => Ok(Checkout::Commit(name.to_lowercase())),
        _ if is_hex && !is_number && ABBREVIATED.contains(&name.len()) => {
            Err("give all 40 digits of the commit, or for a branch of that name #refs/heads/NAME")
        }
        branch => Ok(Checkout::Branch(branch.into())),
    }
}

impl Repository {
    /// For a token that has none.
    pub fn missing() -> Error {
        Error::usage(
            "--repo-token-env has no repository",
            "on Claude, add --repo, or `repo` in a suite",
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fragment_is_a_branch_unless_it_is_a_whole_commit() {
        let checkout = |end: &str| {
            format!("https://github.com/a/b{end}").parse().map(|repo: Repository| repo.checkout)
        };
        let commit = "0a".repeat(20);
        assert_eq!(checkout(""), Ok(None));
        assert_eq!(checkout(&format!("#{commit}")), Ok(Some(Checkout::Commit(commit))));
        for (end, branch) in
            [("#fix/#7", "fix/#7"), ("#20260102", "20260102"), ("#refs/heads/abc1234", "abc1234")]
        {
            assert_eq!(checkout(end), Ok(Some(Checkout::Branch(branch.into()))));
        }
        for end in ["#", "#abc1234", "#a b", "/tree/main"] {
            assert!(checkout(end).is_err(), "{end}");
        }
    }
}
