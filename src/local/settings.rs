//! The agent and the grader as the user names them.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc, time::Duration};

use serde_json::{Value, json};

use super::{
    BASELINE_AGENT, Check, Setup, Workdir, endpoint::Endpoint, named_files, process::ShellCommand,
};
use crate::model::{AgentId, Error, Price, Result, digest, listed, pair};

/// Ollama's default address.
const DEFAULT_MODEL_URL: &str = "http://127.0.0.1:11434/v1";
pub const DEFAULT_STEP_TIMEOUT: Duration = Duration::from_secs(10 * 60);

pub type Parameters = BTreeMap<String, Value>;

#[derive(Clone, Default)]
pub struct LocalSettings {
    pub agent: RoleSettings,
    /// The old side of an A/B test. Before `over`, only how it differs from the agent.
    pub baseline: Option<RoleSettings>,
    pub grader: RoleSettings,
    /// Each trial brings its answer, and no agent runs.
    pub has_known_answers: bool,
    /// No rubric is graded, so the grader is neither needed nor paid.
    pub has_no_rubric: bool,
    /// These two are for `run` and `dev`. In a suite each case has its own.
    pub workdir: Option<PathBuf>,
    pub checks: Vec<Arc<Check>>,
    pub model_url: Option<String>,
    pub grader_url: Option<String>,
    pub step_timeout: Option<Duration>,
}

/// A command, or a model with what goes into its requests.
#[derive(Clone, Default)]
pub struct RoleSettings {
    pub command: Option<ShellCommand>,
    pub model: Option<String>,
    pub system: Option<String>,
    pub parameters: Parameters,
    pub price: Option<Price>,
}

/// Refuses an addition to a model's requests that would break them.
pub fn parameter(key: &str, value: Value) -> Result<(String, Value), &'static str> {
    match key.trim() {
        "model" => Err("name the model with --model or --grader-model"),
        "messages" => Err("vetta writes the messages; give an agent's prompt with --system-file"),
        "stream" if value != false => Err("vetta reads whole replies; leave `stream` out"),
        key => Ok((key.into(), value)),
    }
}

/// The same for `KEY=VALUE`, whose value is JSON or else a string.
pub fn parse_parameter(text: &str) -> Result<(String, Value), &'static str> {
    let (key, value) = pair(text)?;
    parameter(&key, serde_json::from_str(&value).unwrap_or(Value::String(value)))
}

impl RoleSettings {
    /// These, and those of `base` that they do not replace. A command replaces all.
    fn over(self, base: Self) -> Self {
        if self.command.is_some() {
            return self;
        }
        // A price does not pass to another model.
        let is_same_model =
            self.model.is_none() || base.model.is_none() || self.model == base.model;
        Self {
            price: self.price.or(base.price.filter(|_| is_same_model)),
            command: base.command.filter(|_| self.model.is_none()),
            model: self.model.or(base.model),
            system: self.system.or(base.system),
            parameters: base.parameters.into_iter().chain(self.parameters).collect(),
        }
    }

    pub fn line(&self) -> Option<&str> {
        self.command.as_ref().map(|command| command.line.as_str())
    }

    fn identity(&self) -> impl PartialEq {
        (&self.command, &self.model, self.system.as_deref().map(str::trim))
    }
}

impl LocalSettings {
    /// The flags' settings over those of a suite file. Refuses a flag that nothing would use.
    pub fn over(self, file: Self) -> Result<Self> {
        let agent = self.agent.clone().over(file.agent);
        let mut all = Self {
            baseline: self.baseline.clone().map(|changes| changes.over(agent.clone())),
            agent,
            grader: self.grader.clone().over(file.grader),
            has_known_answers: self.has_known_answers,
            has_no_rubric: false,
            checks: Vec::new(),
            workdir: self.workdir.clone(),
            model_url: self.model_url.clone().or(file.model_url),
            grader_url: self
                .grader_url
                .clone()
                .or(file.grader_url.filter(|_| self.grader.command.is_none())),
            step_timeout: self.step_timeout.or(file.step_timeout),
        };
        self.check_use(&all)?;
        all.share_prices()?;
        Ok(all)
    }

    /// It names a command by its files, since the line itself may hold a key.
    pub fn agent_in_words(&self, id: &AgentId) -> String {
        let role = self
            .baseline
            .as_ref()
            .filter(|_| id.to_string() == BASELINE_AGENT)
            .unwrap_or(&self.agent);
        let files =
            Vec::from_iter(named_files(&role.command).read.into_iter().map(|file| file.name));
        match (&role.command, &role.model) {
            (None, Some(model)) => format!("the local runtime with {model}"),
            _ if files.is_empty() => "a local command".into(),
            _ => format!("a local command that uses {}", listed(&files)),
        }
    }

    fn check_use(&self, all: &Self) -> Result<()> {
        let (new, old) =
            (all.agent.model.is_some(), all.baseline.iter().any(|old| old.model.is_some()));
        let grader = all.grading_model().is_some();
        let changes = self.baseline.clone().unwrap_or_default();
        // Each row is: the flag, whether it is given, whether its model is named, and the fix.
        let flags = [
            (
                "--system-file",
                all.agent.system.is_some(),
                new,
                "give --model, or have the agent command read the file",
            ),
            (
                "--baseline-system-file",
                changes.system.is_some(),
                old,
                "give --model, or a --baseline-agent-cmd that reads the file",
            ),
            ("--model-param", !self.agent.parameters.is_empty(), new, "give --model"),
            ("--model-price", self.agent.price.is_some(), new, "give --model"),
            ("--baseline-price", changes.price.is_some(), old, "give --baseline-model"),
            ("--grader-price", self.grader.price.is_some(), grader, "add --grader-model"),
            (
                "--model-url",
                self.model_url.is_some(),
                new || old || grader,
                "add --model or --grader-model",
            ),
            ("--grader-url", self.grader_url.is_some(), grader, "add --grader-model"),
            (
                "--grader-param",
                !self.grader.parameters.is_empty(),
                grader,
                "add --model or --grader-model",
            ),
        ];
        match flags.into_iter().find(|(_, is_given, has_model, _)| *is_given && !has_model) {
            Some((flag, .., fix)) => {
                Err(Error::usage(format!("{flag} is for a model, and none is named"), fix))
            }
            None => Ok(()),
        }
    }

    /// For a command with checks and no rubric.
    pub fn unasked_grader(&self) -> Option<String> {
        (self.grader.command.is_some() || self.grader.model.is_some()).then(|| {
            "there is no rubric, so the checks alone decide, and the grader is not asked".into()
        })
    }

    pub fn grading(self, has_rubric: bool) -> Self {
        if has_rubric {
            self
        } else {
            Self { grader: RoleSettings::default(), has_no_rubric: true, ..self }
        }
    }

    pub fn url(&self, endpoint: Endpoint) -> &str {
        let url = if endpoint == Endpoint::Grader { &self.grader_url } else { &self.model_url };
        url.as_deref().unwrap_or(DEFAULT_MODEL_URL)
    }

    pub(super) fn grading_endpoint(&self) -> Endpoint {
        if self.grader_url.is_some() { Endpoint::Grader } else { Endpoint::Model }
    }

    pub fn step_timeout(&self) -> Duration {
        self.step_timeout.unwrap_or(DEFAULT_STEP_TIMEOUT)
    }

    /// The grader's, which is the agent's unless another grader is named.
    pub(super) fn grading_model(&self) -> Option<&String> {
        let Self { agent, grader, .. } = self;
        grader
            .model
            .as_ref()
            .or(agent.model.as_ref())
            .filter(|_| grader.command.is_none() && !self.has_no_rubric)
    }

    pub(super) fn setup(&self) -> Result<Setup> {
        let workdir = self
            .workdir
            .as_deref()
            .map(Workdir::read)
            .transpose()
            .map_err(|error| error.at("--workdir"))?;
        Ok(Setup { workdir, checks: self.checks.clone(), ..Setup::default() })
    }

    pub fn commands(&self) -> impl Iterator<Item = &ShellCommand> {
        let agents =
            [&self.agent].into_iter().chain(&self.baseline).filter(|_| !self.has_known_answers);
        agents.chain([&self.grader]).filter_map(|role| role.command.as_ref())
    }

    pub fn baseline_is_the_agent(&self) -> bool {
        self.baseline.as_ref().is_some_and(|old| old.identity() == self.agent.identity())
    }

    /// Journals hold this, so a new setting may enter it only when it is given.
    pub fn digest(&self) -> String {
        let Self { agent, grader, .. } = self;
        let (url, timeout) = (self.url(Endpoint::Model).trim_end_matches('/'), self.step_timeout());
        let mut settings =
            json!([agent.line(), grader.line(), agent.model, grader.model, url, timeout]);
        let mut add = |is_given: bool, more: Value| {
            if is_given {
                settings = json!([settings, more]);
            }
        };
        let parameters = [&agent.parameters, &grader.parameters];
        add(parameters.iter().any(|given| !given.is_empty()), json!(parameters));
        let folders =
            Vec::from_iter(self.commands().map(|command| command.folder.to_string_lossy()));
        add(folders.iter().any(|folder| !folder.is_empty()), json!(folders));
        add(self.grader_url.is_some(), json!(self.url(Endpoint::Grader).trim_end_matches('/')));
        add(self.metered().money, self.models().map(|(_, price, _)| json!(price)).collect());
        digest(&settings)
    }
}
