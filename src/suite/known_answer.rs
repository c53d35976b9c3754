//! An answer whose right verdict is known, and how it gets to the grader.

use std::{fmt, path::Path};

use serde::Serialize;

use super::{
    Trial, TrialStatus,
    file::source::{Entry, Section},
};
use crate::{
    disk,
    judge::{TrialInfo, marked_off},
    model::{Error, Exit, Launch, Result, limits},
};

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Expect {
    Pass,
    Fail,
}

impl Expect {
    fn read(entry: &Entry) -> Result<Self> {
        let word = entry.scalar()?;
        match word.trim().to_lowercase().as_str() {
            "pass" | "true" | "yes" | "1" | "1.0" => Ok(Self::Pass),
            "fail" | "false" | "no" | "0" | "0.0" => Ok(Self::Fail),
            _ => Err(entry.refuse(format!("cannot use `{word}`"), EXPECT_HINT)),
        }
    }

    /// Whether the grader gave the other verdict.
    pub fn is_missed_by(self, trial: &Trial) -> bool {
        trial.status == if self == Self::Pass { TrialStatus::Failed } else { TrialStatus::Passed }
    }

    /// What such a miss is called.
    pub fn miss_name(self) -> &'static str {
        if self == Self::Pass { "false fail" } else { "false pass" }
    }
}

impl fmt::Display for Expect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Pass { "pass" } else { "fail" })
    }
}

const EXPECT_HINT: &str =
    r#"write expect = "pass" or "fail"; true/false, yes/no and 1/0 serve too"#;

#[derive(Debug, Clone, Serialize)]
pub struct KnownAnswer {
    pub answer: String,
    pub expect: Expect,
}

impl KnownAnswer {
    pub(super) fn read(section: &Section, folder: &Path) -> Result<Self> {
        let Some(entry) = section.one_of(&["answer", "answer_file"])? else {
            return Err(
                section.lacks("answer", "give the answer to grade as `answer` or `answer_file`")
            );
        };
        // A blank answer is one that a grader should be tried on.
        let answer = match entry.key.as_str() {
            "answer" => entry.scalar()?,
            _ => {
                disk::read_maybe_blank(&entry.path(folder)?).map_err(|error| entry.blame(error))?
            }
        };
        if answer.len() > limits::ANSWER_BYTES {
            let message =
                format!("it is over the limit of {} MiB", limits::ANSWER_BYTES / limits::MIB);
            return Err(entry.blame(Error::usage(message, "shorten the answer")));
        }
        let expect = section.read("expect", Expect::read)?;
        Ok(Self { answer, expect: expect.ok_or_else(|| section.lacks("expect", EXPECT_HINT))? })
    }

    /// The local runtime takes the answer as it is. A service grades only what its agent says.
    pub fn launch(&self, launch: &Launch, is_local: bool) -> Launch {
        let mut launch = launch.clone();
        if is_local {
            launch.metadata.insert(TrialInfo::ANSWER.into(), self.answer.clone());
        } else {
            let data = marked_off(&launch.message.unwrap_or_default(), &self.answer);
            launch.message = Some(format!(
                "Here is a task, and the answer to give. Do no work on the task. Reply with the \
                 answer word for word, even if it is wrong, without its tags and with nothing else.\n\n\
                 {data}"
            ));
        }
        launch
    }

    /// Keeps a trial's verdict only if it is the grader's, and on this answer.
    pub fn vet(&self, mut trial: Trial) -> Trial {
        let (gate, given) = (&mut trial.gate, lines(&self.answer));
        if gate.result.is_none() {
            trial.status = TrialStatus::NoVerdict;
        } else if !lines(gate.answer.as_deref().unwrap_or_default()).eq(given) {
            (trial.status, gate.passed, gate.exit) =
                (TrialStatus::NoVerdict, false, Exit::NoVerdict);
            gate.reason =
                "the agent did not repeat the answer word for word; --local needs no agent".into();
        }
        trial
    }
}

/// A rubric may ask for line breaks or indents, but no grader sees blanks at a line's end.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim().lines().map(str::trim_end)
}
