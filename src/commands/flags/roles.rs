//! The flags that name the local runtime's agent and grader.

use std::{collections::BTreeMap, fs::File, net::IpAddr, time::Duration};

use clap::Args;
use reqwest::header::HeaderMap;
use serde_json::{Value, json};

use super::{duration, pair, text};
use crate::{
    api::{
        sha256_of,
        transport::{RetryPolicy, Transport},
    },
    commands::Context,
    config,
    local::{Backend, Chat, LocalAgent, LocalGrader, NamedFile, Roles, named_files},
    model::{Error, Result, digest, limits},
    run::ab::same_work,
};

/// Ollama's default address.
const DEFAULT_MODEL_URL: &str = "http://127.0.0.1:11434/v1";
const DEFAULT_STEP_TIMEOUT: Duration = Duration::from_secs(10 * 60);
/// Fewer than for a service: a local server that does not answer has usually not been started.
const DEFAULT_MODEL_RETRIES: u32 = 4;

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Local runtime")]
pub struct RoleFlags {
    /// The agent: a shell command that reads the task and prints the answer
    #[arg(long, value_name = "COMMAND", value_parser = text, conflicts_with = "model")]
    agent_cmd: Option<String>,
    /// The grader: a shell command that reads JSON and prints a verdict as JSON
    #[arg(long, value_name = "COMMAND", value_parser = text, conflicts_with = "grader_model")]
    grader_cmd: Option<String>,
    /// The agent: a model behind --model-url
    #[arg(long, value_name = "NAME", value_parser = text)]
    model: Option<String>,
    /// The grader: a model behind --model-url [default: the agent's]
    #[arg(long, value_name = "NAME", value_parser = text)]
    grader_model: Option<String>,
    /// An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]
    #[arg(long, value_name = "URL", value_parser = text)]
    model_url: Option<String>,
    /// Add to the agent model's requests, as in temperature=0; repeat it for more
    ///
    /// The value is JSON, or else a string.
    #[arg(long, value_name = "KEY=VALUE", value_parser = parameter, requires = "model", conflicts_with = "agent_cmd")]
    model_param: Vec<(String, Value)>,
    /// The same for the grader model
    #[arg(long, value_name = "KEY=VALUE", value_parser = parameter, conflicts_with = "grader_cmd")]
    grader_param: Vec<(String, Value)>,
    /// The most time for one answer or one grade [default: 10m]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    step_timeout: Option<Duration>,
}

/// Where the local runtime's answers come from.
pub enum Answers {
    /// The agent that the flags name, with its prompt if it is a model.
    Agent(Option<String>),
    /// The same, beside the old side of an A/B test.
    Two(Option<String>, LocalBaseline),
    /// The cases of a calibration.
    Known,
}

/// What a local agent is, by its flags.
pub struct LocalBaseline {
    pub command: Option<String>,
    pub model: Option<String>,
    pub system: Option<String>,
}

fn parameter(flag: &str) -> Result<(String, Value), &'static str> {
    let (key, value) = pair(flag)?;
    let value = serde_json::from_str(&value).unwrap_or(Value::String(value));
    match key.trim() {
        "model" => Err("name the model with --model or --grader-model"),
        "messages" => Err("vetta writes the messages; give an agent's prompt with --system-file"),
        "stream" if value != false => Err("vetta reads whole replies; leave `stream` out"),
        key => Ok((key.into(), value)),
    }
}

/// Of two with one key, the later wins.
fn by_key(parameters: &[(String, Value)]) -> BTreeMap<String, Value> {
    parameters.iter().cloned().collect()
}

impl RoleFlags {
    /// The agent with this prompt, which only a model can have.
    pub fn agent_with(&self, system: Option<String>) -> Result<Answers> {
        if system.is_some() && self.model.is_none() {
            let hint = "give --model, or have the agent command read the file";
            return Err(Error::usage(
                "--system-file is the prompt of a model, and the agent is none",
                hint,
            ));
        }
        Ok(Answers::Agent(system))
    }

    /// The agent with the prompt `system`, and an old one that differs from it as `changes` says.
    pub fn agents_with(&self, system: Option<String>, changes: LocalBaseline) -> Result<Answers> {
        self.agent_with(system.clone())?;
        let new = LocalBaseline {
            command: self.agent_cmd.clone(),
            model: self.model.clone(),
            system: system.clone(),
        };
        let model =
            changes.model.clone().or(new.model.clone()).filter(|_| changes.command.is_none());
        let old = match model {
            Some(_) => {
                LocalBaseline { command: None, model, system: changes.system.or(system.clone()) }
            }
            None if changes.system.is_some() => {
                return Err(Error::usage(
                    "--baseline-system-file is the prompt of a model, and the old agent is none",
                    "give --model, or a --baseline-agent-cmd that reads the file",
                ));
            }
            None => changes,
        };
        let trimmed =
            |agent: &LocalBaseline| agent.system.as_deref().map(str::trim).map(String::from);
        if (&old.command, &old.model, trimmed(&old)) == (&new.command, &new.model, trimmed(&new)) {
            Err(same_work())
        } else {
            Ok(Answers::Two(system, old))
        }
    }

    pub fn roles(&self, context: &Context, answers: Answers, needs_grader: bool) -> Result<Roles> {
        let grader_model = self.grader_model.as_ref().or(self.model.as_ref());
        let for_a_model = [
            ("--model-url", self.model_url.is_some()),
            ("--grader-param", !self.grader_param.is_empty()),
        ];
        let has_model = grader_model.is_some()
            || matches!(&answers, Answers::Two(_, old) if old.model.is_some());
        if let Some((flag, _)) = for_a_model.iter().find(|(_, given)| *given && !has_model) {
            return Err(Error::usage(
                format!("{flag} is for a model, and none is named"),
                "add --model or --grader-model",
            ));
        }
        let step_timeout = self.step_timeout.unwrap_or(DEFAULT_STEP_TIMEOUT);
        let backend = |command: &Option<String>, model: Option<&String>, parameters| {
            Ok::<_, Error>(match (command, model) {
                (Some(command), _) => Some(Backend::Command(command.clone())),
                (None, Some(model)) => Some(Backend::Model(Chat {
                    transport: self.transport(context, step_timeout)?,
                    model: model.clone(),
                    parameters: by_key(parameters),
                })),
                (None, None) => None,
            })
        };
        let agent = |command, model, system| {
            let absent =
                || Error::usage("the local runtime needs an agent", "give --agent-cmd or --model");
            let backend = backend(command, model, &self.model_param)?.ok_or_else(absent)?;
            Ok::<_, Error>(LocalAgent { backend: Some(backend), system })
        };
        let named =
            |system: &Option<String>| agent(&self.agent_cmd, self.model.as_ref(), system.clone());
        let (agent, baseline) = match &answers {
            Answers::Agent(system) => (named(system)?, None),
            Answers::Two(system, old) => {
                (named(system)?, Some(agent(&old.command, old.model.as_ref(), old.system.clone())?))
            }
            Answers::Known => {
                if !self.model_param.is_empty() {
                    context.ui.status.warn("no agent runs here, so --model-param is not used; the grader takes --grader-param");
                }
                (LocalAgent { backend: None, system: None }, None)
            }
        };
        let grader = backend(&self.grader_cmd, grader_model, &self.grader_param)?;
        if needs_grader && grader.is_none() {
            return Err(Error::usage(
                "the local runtime needs a grader",
                "give --grader-cmd or --grader-model",
            ));
        }
        Ok(Roles { agent, baseline, grader, step_timeout })
    }

    fn transport(&self, context: &Context, step_timeout: Duration) -> Result<Transport> {
        let url = self.model_url.as_deref().unwrap_or(DEFAULT_MODEL_URL);
        let mut base = config::base_url_with_query(url, "/chat/completions")
            .map_err(|error| error.at("--model-url"))?;
        if base.path() == "/" {
            base.set_path("/v1");
        }
        let host = base.host_str().unwrap_or_default().trim_matches(['[', ']']);
        let is_loopback =
            host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback());
        let key = config::variable(config::MODEL_KEY)
            .map(|key| config::checked_key(&key.into()))
            .transpose()?;
        let policy = RetryPolicy {
            max_retries: context.globals.max_retries.unwrap_or(DEFAULT_MODEL_RETRIES),
            // A model sends nothing until its whole reply is ready.
            stall: context.globals.stall_timeout.unwrap_or(step_timeout),
        };
        let transport =
            context.transport(base.clone(), key, HeaderMap::new(), policy, !is_loopback)?;
        transport.keep_query_secret(&base);
        Ok(transport)
    }

    /// Reports hold this, so a new setting may enter it only when it is given.
    pub fn grader(&self) -> LocalGrader {
        let model = self
            .grader_model
            .as_ref()
            .or(self.model.as_ref())
            .filter(|_| self.grader_cmd.is_none());
        let files = named_files(self.grader_cmd.as_deref().as_slice()).read;
        let is_small = |file: &&NamedFile| {
            file.path.metadata().is_ok_and(|found| found.len() <= limits::MIB as u64)
        };
        let hashes = files
            .iter()
            .filter(is_small)
            .map(|file| File::open(&file.path).and_then(sha256_of).ok());
        LocalGrader {
            settings: digest(&json!([self.grader_cmd, model, by_key(&self.grader_param)])),
            files: digest(&json!(Vec::from_iter(hashes))),
        }
    }

    /// Journals hold this digest, so a new setting may enter it only when it is given.
    pub fn digest(&self) -> String {
        let Self { agent_cmd, grader_cmd, model, grader_model, .. } = self;
        let url = self.model_url.as_deref().unwrap_or(DEFAULT_MODEL_URL).trim_end_matches('/');
        let timeout = self.step_timeout.unwrap_or(DEFAULT_STEP_TIMEOUT);
        let settings = json!([agent_cmd, grader_cmd, model, grader_model, url, timeout]);
        match [&self.model_param, &self.grader_param].map(|parameters| by_key(parameters)) {
            parameters if parameters.iter().all(BTreeMap::is_empty) => digest(&settings),
            parameters => digest(&json!([settings, parameters])),
        }
    }
}
