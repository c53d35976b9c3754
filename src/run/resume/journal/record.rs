//! The lines of a journal: a header, and then one for each step of a trial.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    model::{Money, SessionId},
    results::{Fingerprint, FolderUpdate, Trial},
};

pub const FORMAT: u64 = 1;
pub const OPENING: &str = r#"{"vetta_journal":"#;

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub vetta_journal: u64,
    #[serde(flatten)]
    pub fingerprint: Option<Fingerprint>,
}

impl Header {
    /// `None` for the half of one that a kill can leave, which is safe to drop. Any other bad first
    /// line may hold paid results, so it is refused.
    pub fn read(line: &[u8], is_ended: bool) -> Result<Option<Fingerprint>, &'static str> {
        let begins_alike =
            line.starts_with(OPENING.as_bytes()) || OPENING.as_bytes().starts_with(line);
        match serde_json::from_slice(line) {
            Ok(Self { vetta_journal: FORMAT, fingerprint: fingerprint @ Some(_) }) => {
                Ok(fingerprint)
            }
            Ok(Self { vetta_journal, .. }) if vetta_journal > FORMAT => {
                Err("a newer vetta wrote it")
            }
            Err(error) if !is_ended && error.is_eof() && begins_alike => Ok(None),
            _ => Err("not a journal of vetta"),
        }
    }
}

/// A `TrialId` with the case by name, since cases may be reordered between runs.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TrialKey {
    /// Left out for arm 0, which is all that format 1 has.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub arm: usize,
    pub case: String,
    pub trial: usize,
}

fn is_zero(arm: &usize) -> bool {
    *arm == 0
}

#[derive(Serialize, Deserialize)]
pub struct Line {
    #[serde(flatten)]
    pub key: TrialKey,
    #[serde(flatten)]
    pub step: Step,
}

/// The line with which a local run begins, and the one with which it ends.
#[derive(Serialize, Deserialize)]
pub struct FolderLine {
    pub folder: FolderUpdate,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "snake_case")]
pub enum Step {
    /// Written before the first request, so that a later run repeats that request and no other.
    Started {
        key: String,
        /// Absent where an earlier release sent the request, without tags.
        #[serde(default)]
        tags: BTreeMap<String, String>,
    },
    /// On Claude, written before the outcome is sent.
    Opened {
        session_id: SessionId,
    },
    /// A signal or an A/B test's decision made us stop its session.
    Signalled,
    /// It has no result, and will run again under a new key.
    Discarded {
        spent_micro_usd: Money,
        /// An earlier release left this out.
        session_id: Option<SessionId>,
    },
    Finished {
        result: Box<Trial>,
    },
}
