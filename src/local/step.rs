//! One answer or one grade: where it belongs, what is graded, and why it can fail.

use std::{io, ops::Range, path::Path, sync::Arc, time::Duration};

use serde::Serialize;
use serde_json::{Value, value::RawValue};

use super::{
    Setup,
    files::{self, Folders, ShownFile},
    meter::Meter,
};

pub struct Step<'a> {
    pub session: &'a str,
    /// The round, from 0.
    pub iteration: u8,
    /// `None` for a check of a service's answer.
    pub agent_version: Option<u64>,
    pub trial: &'a TrialInfo,
    pub timeout: Duration,
    pub setup: &'a Setup,
    pub meter: &'a Meter,
    /// `None` where no command runs, and on a service.
    pub folders: Option<&'a Arc<Folders>>,
    /// Called when a model's endpoint makes the step wait, which is not the model's doing.
    pub on_delay: &'a dyn Fn(),
}

/// An answer with its task, and the outcome to grade it against.
#[derive(Serialize)]
pub struct Submission<'a> {
    pub description: &'a str,
    pub rubric: &'a str,
    pub task: &'a str,
    pub answer: &'a str,
    /// A model gets these. A command reads the folders itself.
    #[serde(skip)]
    pub files: &'a [ShownFile],
}

/// What a suite tells the local runtime about a session, through its metadata.
#[derive(Default)]
pub struct TrialInfo {
    pub case: Option<String>,
    /// From 1.
    pub number: Option<String>,
    /// The dataset's row that the case is made from.
    pub row: Option<Box<RawValue>>,
    /// Where the row was filled into the rubric.
    pub cells: Vec<Range<usize>>,
}

impl TrialInfo {
    pub const CASE: &str = "vetta_case";
    pub const NUMBER: &str = "vetta_trial";

    pub const ROW: &str = "vetta_row";
    pub const CELLS: &str = "vetta_cells";

    pub fn of(metadata: &Value) -> Self {
        let text = |key| metadata[key].as_str().map(String::from);
        Self {
            case: text(Self::CASE),
            number: text(Self::NUMBER),
            row: text(Self::ROW).and_then(|row| RawValue::from_string(row).ok()),
            cells: text(Self::CELLS)
                .and_then(|cells| serde_json::from_str(&cells).ok())
                .unwrap_or_default(),
        }
    }
}

/// Each message completes a sentence that begins with "the agent" or "the grader".
#[derive(Debug, derive_more::Display)]
pub enum StepError {
    /// The agent or grader itself is at fault: it crashed, hung or wrote nonsense.
    Failed(String),
    /// It could not be reached or started, which says nothing about its quality.
    Unavailable(String),
    /// The session's budget allows no more calls.
    OverBudget(String),
}

impl Step<'_> {
    pub fn workdir(&self) -> Option<&Path> {
        self.folders?.workdir.as_deref()
    }

    /// Does some work with the session's folders, if it has any.
    pub async fn with_folders<T: Default + Send + 'static>(
        &self,
        work: fn(&Folders) -> io::Result<T>,
    ) -> Result<T, StepError> {
        let Some(folders) = self.folders.cloned() else { return Ok(T::default()) };
        let done = files::aside(move || work(&folders)).await;
        done.map_err(|error| {
            StepError::Unavailable(format!("cannot use the session's files: {error}"))
        })
    }
}
