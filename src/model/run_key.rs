//! A run key, from which the same command derives the same keys on any machine.

use std::str::FromStr;

use serde_json::{Value, json};

use super::digest;

/// Holds only a digest, so the key as typed cannot be sent or printed.
///
/// A later release must derive the same keys, or a job that is run again would pay twice.
#[derive(Debug, Clone, PartialEq)]
pub struct RunKey(String);

impl FromStr for RunKey {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            "" => Err("it is blank; if it comes from a variable, check that it is set"),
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

    pub fn seed(&self) -> u32 {
        u32::from_str_radix(&self.0[..8], 16).unwrap_or_default()
    }

    /// The idempotency key of an attempt at the work, counted from 0.
    pub fn attempt(&self, number: usize) -> String {
        format!("{}{}-{number}", Self::PREFIX, &self.0[..40])
    }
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
    }
}
