//! Ids, checked once so that each is safe in a URL's path and in a printed command.

use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

macro_rules! ids {
    ($($name:ident: $noun:literal),*) => {$(
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Serialize, Deserialize)]
        #[serde(try_from = "String")]
        pub struct $name(String);

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                if is_plain(&text) {
                    return Ok(Self(text));
                }
                Err(format!("{} id has only letters, digits, `_` and `-`", $noun))
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                text.to_owned().try_into()
            }
        }

    )*};
}

ids!(
    AgentId: "an agent",
    EnvironmentId: "an environment",
    FileId: "a file",
    OutcomeId: "an outcome",
    SessionId: "a session",
    VaultId: "a vault"
);

fn is_plain(text: &str) -> bool {
    text.len() <= 200
        && text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_' || b == b'-')
}

/// A name for some content that is the same on every machine. Journals and the services keep
/// these, so what a caller passes in must not change between releases.
pub fn digest(content: &serde_json::Value) -> String {
    hex::encode(Sha256::digest(content.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_cannot_change_a_path_or_a_command() {
        for bad in ["", "..", "a/b", "a?b", "a#b", "a%2f", "a b", "-rf", "a\n", "a;b", "é"] {
            assert!(bad.parse::<SessionId>().is_err(), "{bad:?}");
        }
        assert_eq!("sesn_01Ab".parse::<SessionId>().unwrap().to_string(), "sesn_01Ab");
    }
}
