//! The agent and the grader as the user names them.

use std::{collections::BTreeMap, time::Duration};

use serde_json::{Value, json};

use crate::model::{Error, Result, digest};

/// Ollama's default address.
const DEFAULT_MODEL_URL: &str = "http://127.0.0.1:11434/v1";
const DEFAULT_STEP_TIMEOUT: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Default)]
pub struct LocalSettings {
    pub agent: AgentSettings,
    /// The old side of an A/B test.
    pub baseline: Option<AgentSettings>,
    /// In a calibration each case brings its answer, and no agent runs.
    pub has_known_answers: bool,
    pub grader_command: Option<String>,
    pub grader_model: Option<String>,
    pub model_url: Option<String>,
    pub model_parameters: BTreeMap<String, Value>,
    pub grader_parameters: BTreeMap<String, Value>,
    pub step_timeout: Option<Duration>,
}

/// A command, or a model with its prompt.
#[derive(Clone, Default)]
pub struct AgentSettings {
    pub command: Option<String>,
    pub model: Option<String>,
    pub system: Option<String>,
}

impl AgentSettings {
    /// The old agent of an A/B test, which differs from this one by `changes`.
    pub fn changed(&self, changes: Self) -> Result<Self> {
        match changes.model.clone().or(self.model.clone()).filter(|_| changes.command.is_none()) {
            model @ Some(_) => {
                Ok(Self { command: None, model, system: changes.system.or(self.system.clone()) })
            }
            None if changes.system.is_some() => Err(Error::usage(
                "--baseline-system-file is the prompt of a model, and the old agent is none",
                "give --model, or a --baseline-agent-cmd that reads the file",
            )),
            None => Ok(changes),
        }
    }

    fn identity(&self) -> [Option<&str>; 3] {
        [self.command.as_deref(), self.model.as_deref(), self.system.as_deref().map(str::trim)]
    }
}

impl LocalSettings {
    pub fn model_url(&self) -> &str {
        self.model_url.as_deref().unwrap_or(DEFAULT_MODEL_URL)
    }

    pub fn step_timeout(&self) -> Duration {
        self.step_timeout.unwrap_or(DEFAULT_STEP_TIMEOUT)
    }

    /// The grader's, which is the agent's unless another is named.
    pub(super) fn grading_model(&self) -> Option<&String> {
        self.grader_model.as_ref().or(self.agent.model.as_ref())
    }

    pub fn baseline_is_the_agent(&self) -> bool {
        self.baseline.as_ref().is_some_and(|old| old.identity() == self.agent.identity())
    }

    /// Journals hold this, so a new setting may enter it only when it is given.
    pub fn digest(&self) -> String {
        let Self { agent, grader_command, grader_model, .. } = self;
        let (url, timeout) = (self.model_url().trim_end_matches('/'), self.step_timeout());
        let settings =
            json!([agent.command, grader_command, agent.model, grader_model, url, timeout]);
        match [&self.model_parameters, &self.grader_parameters] {
            parameters if parameters.iter().all(|given| given.is_empty()) => digest(&settings),
            parameters => digest(&json!([settings, parameters])),
        }
    }
}
