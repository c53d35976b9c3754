//! The flags that name the local runtime's agent and grader.

use std::{net::IpAddr, time::Duration};

use clap::Args;
use reqwest::header::HeaderMap;
use serde_json::json;

use super::{duration, text};
use crate::{
    api::transport::RetryPolicy,
    commands::Context,
    config,
    judge::{Backend, Chat, Roles},
    model::{Error, Result, digest},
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
    /// The most time for one answer or one grade [default: 10m]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    step_timeout: Option<Duration>,
}

impl RoleFlags {
    pub fn roles(&self, context: &Context, needs_grader: bool) -> Result<Roles> {
        if self.model_url.is_some() && self.model.is_none() && self.grader_model.is_none() {
            return Err(Error::usage(
                "--model-url names no model",
                "add --model or --grader-model",
            ));
        }
        let step_timeout = self.step_timeout.unwrap_or(DEFAULT_STEP_TIMEOUT);
        let backend = |command: &Option<String>, model: Option<&String>| match command {
            Some(command) => Ok(Some(Backend::Command(command.clone()))),
            None => model
                .map(|model| self.chat(context, model, step_timeout).map(Backend::Model))
                .transpose(),
        };
        let agent = backend(&self.agent_cmd, self.model.as_ref())?;
        let agent = agent.ok_or_else(|| {
            Error::usage("the local runtime needs an agent", "give --agent-cmd or --model")
        })?;
        let grader = backend(&self.grader_cmd, self.grader_model.as_ref().or(self.model.as_ref()))?;
        if needs_grader && grader.is_none() {
            return Err(Error::usage(
                "the local runtime needs a grader",
                "give --grader-cmd or --grader-model",
            ));
        }
        Ok(Roles { agent, grader, step_timeout })
    }

    fn chat(&self, context: &Context, model: &str, step_timeout: Duration) -> Result<Chat> {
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
        Ok(Chat { transport, model: model.into() })
    }

    /// Journals hold this digest, so a new setting may enter it only when it is given.
    pub fn digest(&self) -> String {
        let Self { agent_cmd, grader_cmd, model, grader_model, .. } = self;
        let url = self.model_url.as_deref().unwrap_or(DEFAULT_MODEL_URL).trim_end_matches('/');
        let timeout = self.step_timeout.unwrap_or(DEFAULT_STEP_TIMEOUT);
        digest(&json!([agent_cmd, grader_cmd, model, grader_model, url, timeout]))
    }
}
