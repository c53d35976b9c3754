//! An answer whose right verdict is known, and how it gets to the grader.

use serde::{Deserialize, Serialize};

use crate::{
    local::marked_off,
    model::{Error, Result, excerpt},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Expect {
    #[default]
    Pass,
    Fail,
}

impl Expect {
    pub const HINT: &str =
        r#"write expect = "pass" or "fail"; true/false, yes/no, y/n and 1/0 serve too"#;

    pub fn parse(word: &str) -> Result<Self> {
        match word.trim().to_lowercase().as_str() {
            "pass" | "true" | "yes" | "y" | "1" | "1.0" => Ok(Self::Pass),
            "fail" | "false" | "no" | "n" | "0" | "0.0" => Ok(Self::Fail),
            _ => Err(Error::usage(format!("cannot use `{}`", excerpt(word, 60)), Self::HINT)),
        }
    }

    /// What such a miss is called.
    pub fn miss_name(self) -> &'static str {
        if self == Self::Pass { "false fail" } else { "false pass" }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KnownAnswer {
    pub answer: String,
    pub expect: Expect,
}

impl KnownAnswer {
    /// A service grades only what its agent says, so this takes the place of the task.
    pub fn dictation(&self, task: &str) -> String {
        format!(
            "Here is a task, and the answer to give. Do no work on the task. Reply with the \
             answer word for word, even if it is wrong, without its tags and with nothing else.\n\n{}",
            marked_off(task, &self.answer)
        )
    }
}
