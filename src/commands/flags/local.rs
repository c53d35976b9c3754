//! The flags of the local runtime, and the choice between it and a service.

use std::{net::IpAddr, rc::Rc, time::Duration};

use clap::Args;
use reqwest::header::HeaderMap;
use serde_json::json;

use super::{GateFlags, duration, text};
use crate::{
    api::{
        Provider, Vetta, reject_flags,
        transport::{RetryPolicy, random_key},
    },
    commands::{Context, context::Connection},
    config, dev,
    judge::{Backend, Chat, Roles},
    model::{AgentId, Error, Launch, OutcomeChoice, OutcomeDraft, Result, Rubric, digest},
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
}

#[derive(Args)]
#[command(next_help_heading = "Local runtime")]
pub struct LocalFlags {
    /// Run the agent and the grader on this machine, with no account or key
    #[arg(long)]
    pub local: bool,
    #[command(flatten)]
    roles: RoleFlags,
}

impl LocalFlags {
    pub fn agent(&self) -> Option<AgentId> {
        dev::AGENT.parse().ok().filter(|_| self.local)
    }

    /// Journals hold this digest, so a new setting may enter it only when it is given.
    pub fn digest(&self) -> Option<String> {
        let RoleFlags { agent_cmd, grader_cmd, model, grader_model, model_url, step_timeout } =
            &self.roles;
        let url = model_url.as_deref().unwrap_or(DEFAULT_MODEL_URL).trim_end_matches('/');
        let timeout = step_timeout.unwrap_or(DEFAULT_STEP_TIMEOUT);
        self.local
            .then(|| digest(&json!([agent_cmd, grader_cmd, model, grader_model, url, timeout])))
    }

    /// The provider whose checks apply. `in_file` is the one that a suite file names.
    pub fn provider(&self, context: &Context, in_file: Option<Provider>) -> Result<Provider> {
        match self.local {
            true => Ok(Provider::Vetta),
            false if self.roles == RoleFlags::default() => {
                config::provider(context.globals.provider.or(in_file))
            }
            false => Err(Error::usage(
                "the flags of the local runtime need --local",
                "add --local, or leave them out",
            )),
        }
    }

    /// Refuses what the local runtime would have to ignore.
    pub fn check(
        &self,
        context: &Context,
        launch: &Launch,
        gate: &GateFlags,
        leave_running: bool,
    ) -> Result<()> {
        let globals = &context.globals;
        let names_a_service = [
            &globals.api_key,
            &globals.api_base_url,
            &globals.profile,
            &globals.org,
            &globals.workspace,
        ]
        .iter()
        .any(|flag| flag.is_some());
        let has_rubric_id = matches!(
            launch.outcome,
            Some(OutcomeChoice::Inline(OutcomeDraft { rubric: Rubric::File(_), .. }))
        );
        let flags = [
            (globals.provider == Some(Provider::Claude), "--provider", "leave out one of the two"),
            (
                names_a_service,
                "key, base URL, profile, --org or --workspace",
                "leave those flags out; a model's address is --model-url",
            ),
            (
                gate.download.is_some(),
                "files to --download",
                "have the agent command write them where you want them",
            ),
            (
                leave_running,
                "--leave-running",
                "its sessions end with the command; `vetta dev` keeps them",
            ),
            (
                matches!(launch.outcome, Some(OutcomeChoice::Stored(_))),
                "stored outcomes",
                "give the rubric as text or as a file",
            ),
            (has_rubric_id, "uploaded files", "give the path of a local rubric"),
            (
                launch.system.is_some(),
                "--system-file",
                "put the instructions in the message or the agent command",
            ),
            (
                launch.output_schema.is_some() || launch.require_output,
                "--output-schema or --require-output",
                "check the format in the rubric",
            ),
            (
                launch.window.is_some() || launch.identity.is_some(),
                "--window or --identity",
                "leave it out",
            ),
            (
                launch.environment.is_some() || !launch.mounts.is_empty(),
                "--environment, --mount or `mounts`",
                "an agent command sees this machine's files",
            ),
            (
                launch.repo.is_some() || !launch.vaults.is_empty(),
                "--repo, --vault, `repo` or `vaults`",
                "an agent command sees this machine's files and variables",
            ),
            (launch.title.is_some(), "--title", "leave it out"),
        ];
        if self.local { reject_flags("--local", &flags) } else { Ok(()) }
    }

    pub async fn connect(
        &self,
        context: &Context,
        provider: Provider,
        graded: bool,
    ) -> Result<Connection> {
        if !self.local {
            return context.connect_to(provider).await;
        }
        // Require a random key, because other users of this machine can reach the port too.
        let key = random_key();
        let url = dev::serve(self.roles.roles(context, graded)?, 0, Some(key.clone())).await?;
        let transport = context.transport(
            config::base_url(&url, "")?,
            Some(key.into()),
            HeaderMap::new(),
            context.globals.policy(),
            false,
        )?;
        Ok(Connection { provider, service: Rc::new(Vetta::new(transport, true)), flags: None })
    }
}
