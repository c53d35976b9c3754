//! The flags of the local runtime.

use std::{path::PathBuf, time::Duration};

use clap::Args;
use serde_json::Value;

use super::{text, values::path};
use crate::{
    api::{Provider, reject_flags},
    app::Context,
    gate::GateSettings,
    local::{LocalSettings, RoleSettings, ShellCommand, parse_parameter},
    model::{Error, Price, Result, duration},
};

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
    /// The grader: a model behind --grader-url [default: the agent's]
    #[arg(long, value_name = "NAME", value_parser = text)]
    grader_model: Option<String>,
    /// An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]
    #[arg(long, value_name = "URL", value_parser = text)]
    model_url: Option<String>,
    /// The grader model's own endpoint, whose key is VETTA_GRADER_API_KEY [default: --model-url]
    #[arg(long, value_name = "URL", value_parser = text, conflicts_with = "grader_cmd")]
    grader_url: Option<String>,
    /// Add to the agent model's requests, as in temperature=0; repeat it for more
    ///
    /// The value is JSON, or else a string.
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_parameter, conflicts_with = "agent_cmd")]
    model_param: Vec<(String, Value)>,
    /// The same for the grader model
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_parameter, conflicts_with = "grader_cmd")]
    grader_param: Vec<(String, Value)>,
    /// The agent model's dollars for a million tokens, as in 0.30/1.20
    #[arg(long, value_name = "IN/OUT", conflicts_with = "agent_cmd", allow_hyphen_values = true)]
    model_price: Option<Price>,
    /// The same for the grader model, if it is another
    #[arg(long, value_name = "IN/OUT", conflicts_with = "grader_cmd", allow_hyphen_values = true)]
    grader_price: Option<Price>,
    /// Give each session a fresh copy of this folder, in which its commands start
    #[arg(long, value_name = "DIR", value_parser = path)]
    workdir: Option<PathBuf>,
    /// The most time for one answer or one grade [default: 10m]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    step_timeout: Option<Duration>,
}

impl RoleFlags {
    /// `system` is the agent's prompt. Of two parameters with one key, the later wins.
    pub fn settings(&self, system: Option<String>) -> LocalSettings {
        let role = |command: &Option<String>,
                    model: &Option<String>,
                    parameters: &[(String, Value)],
                    price| RoleSettings {
            command: command.clone().map(ShellCommand::here),
            model: model.clone(),
            parameters: parameters.iter().cloned().collect(),
            price,
            system: None,
        };
        LocalSettings {
            agent: RoleSettings {
                system,
                ..role(&self.agent_cmd, &self.model, &self.model_param, self.model_price)
            },
            grader: role(
                &self.grader_cmd,
                &self.grader_model,
                &self.grader_param,
                self.grader_price,
            ),
            model_url: self.model_url.clone(),
            grader_url: self.grader_url.clone(),
            step_timeout: self.step_timeout,
            workdir: self.workdir.clone(),
            ..LocalSettings::default()
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Local runtime")]
pub struct LocalFlags {
    /// Run the agent and the grader on this machine, with no account or key
    #[arg(long)]
    local: bool,
    #[command(flatten)]
    roles: RoleFlags,
}

impl LocalFlags {
    pub fn workdir(&self) -> &Option<PathBuf> {
        &self.roles.workdir
    }

    pub fn commands(&self) -> impl Iterator<Item = &String> {
        self.roles.agent_cmd.iter().chain(&self.roles.grader_cmd)
    }

    /// `None` without `--local`. With it, the prompt is taken from `system`: the local runtime holds
    /// its agent's prompt itself, where a service gets it with each session.
    pub fn settings(
        &self,
        context: &Context,
        gate: &GateSettings,
        system: &mut Option<String>,
    ) -> Result<Option<LocalSettings>> {
        if !self.local && self.roles == RoleFlags::default() {
            return Ok(None);
        } else if !self.local {
            let hint = "add --local, or leave them out";
            return Err(Error::usage("the flags of the local runtime need --local", hint));
        }
        let flags = &context.flags;
        let refused = [
            (
                context.flags.provider == Some(Provider::Claude),
                "--provider",
                "leave out one of the two",
            ),
            (
                flags.name_an_account(),
                "key, base URL, profile, --org or --workspace",
                "leave those flags out; a model's address is --model-url",
            ),
            (
                gate.leave_running,
                "--leave-running",
                "its sessions end with the command; `vetta dev` keeps them",
            ),
            (
                gate.run_key.is_some(),
                "--run-key",
                "its sessions end with the command; a local suite resumes from --journal",
            ),
        ];
        reject_flags("--local", &refused)?;
        Ok(Some(self.roles.settings(system.take())))
    }
}
