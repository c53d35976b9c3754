//! The choice between the local runtime and a service.

use std::rc::Rc;

use clap::Args;
use reqwest::header::HeaderMap;

use super::{Answers, GateFlags, RoleFlags};
use crate::{
    api::{Provider, Vetta, reject_flags, transport::random_key},
    commands::{Context, context::Connection},
    config, local,
    model::{AgentId, Error, Launch, OutcomeChoice, OutcomeDraft, Result, Rubric},
};

#[derive(Args)]
#[command(next_help_heading = "Local runtime")]
pub struct LocalFlags {
    /// Run the agent and the grader on this machine, with no account or key
    #[arg(long)]
    pub local: bool,
    #[command(flatten)]
    pub roles: RoleFlags,
}

impl LocalFlags {
    pub fn agent(&self) -> Option<AgentId> {
        local::AGENT.parse().ok().filter(|_| self.local)
    }

    pub fn digest(&self) -> Option<String> {
        self.local.then(|| self.roles.digest())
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

    /// The local runtime holds its agent's prompt itself, where a service gets it with each session.
    pub fn take_prompt(&self, system: &mut Option<String>) -> Result<Answers> {
        self.roles.agent_with(system.take_if(|_| self.local))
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
        answers: Answers,
        graded: bool,
    ) -> Result<Connection> {
        if !self.local {
            return context.connect_to(provider).await;
        }
        // Require a random key, because other users of this machine can reach the port too.
        let key = random_key();
        let server =
            local::serve(self.roles.roles(context, answers, graded)?, 0, Some(key.clone())).await?;
        let transport = context.transport(
            config::base_url(&server.url, "")?,
            Some(key.into()),
            HeaderMap::new(),
            context.globals.policy(),
            false,
        )?;
        Ok(Connection {
            provider,
            service: Rc::new(Vetta::new(transport, true)),
            flags: None,
            local: Some(server),
        })
    }
}
