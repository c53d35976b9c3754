//! A run key, from which the same command derives the same keys on any machine.

use std::str::FromStr;

use serde_json::{Value, json};

use super::{BLANK, digest};

/// A session's metadata holds the key under which we made it, by this name.
pub const KEY_TAG: &str = "vetta_key";
const WORK_DIGITS: usize = 16;

/// Holds only a digest, so the key as typed cannot be sent or printed.
///
/// A later release must derive the same keys, or a job that is run again would pay twice.
#[derive(Debug, Clone, PartialEq)]
pub struct RunKey(String);

impl FromStr for RunKey {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            "" => Err(BLANK),
            text => Ok(Self(digest(&json!(["run key", text])))),
        }
    }
}

impl RunKey {
    /// Every attempt's key begins so, and no random key does.
    pub const PREFIX: &str = "run-";

    /// The key for one piece of work. Other work gets another.
    pub fn for_work(&self, work: &Value) -> Self {
        Self(digest(&json!([self.0, work])))
    }

    /// The key for one trial of this work. It begins as the work's does.
    pub fn for_part(&self, part: &Value) -> Self {
        Self(format!("{}{}", &self.0[..WORK_DIGITS], &self.for_work(part).0[WORK_DIGITS..]))
    }

    /// Whether `key` is that of an attempt at this work, or at a part of it.
    pub fn covers(&self, key: &str) -> bool {
        key.strip_prefix(Self::PREFIX).is_some_and(|rest| rest.starts_with(&self.0[..WORK_DIGITS]))
    }

    pub fn seed(&self) -> u32 {
        u32::from_str_radix(&self.0[..8], 16).unwrap_or_default()
    }

    /// The idempotency key of an attempt at the work, counted from 0.
    pub fn attempt(&self, number: usize) -> String {
        format!("{}{}-{number}", Self::PREFIX, &self.0[..40])
    }
}

/// An attempt's key, as the key of its work and its number.
pub fn split_attempt(key: &str) -> Option<(&str, usize)> {
    let (work, number) = key.rsplit_once('-')?;
    Some((work, number.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_are_the_same_in_every_release() {
        let key: RunKey = "ci-41".parse().unwrap();
        assert_eq!(
            key.for_work(&json!(["a", 1])).attempt(2),
            "run-2570891e9d1b74a7b8dceb8ab93de9796005a1fb-2"
        );
        let trial = key.for_part(&json!(1)).attempt(0);
        assert_eq!(trial, "run-d6b82841d0c440da58d74cf980070b14e05c8d4e-0");
        assert!(key.covers(&trial) && !key.for_work(&json!(1)).covers(&trial));
    }
}
