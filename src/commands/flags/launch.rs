//! The flags that describe a new session.

use std::path::{Path, PathBuf};

use clap::Args;
use secrecy::SecretString;
use serde_json::Value;

use super::{OutcomeFlags, one_reader_of_stdin, path, prose, text, text_or_file};
use crate::{
    app::gate::Task,
    config, disk,
    model::{
        AgentRef, EnvironmentRef, Error, Launch, Money, Mount, Names, Repository, Result, Rubric,
        VaultId, pair,
    },
};

#[derive(Args)]
pub struct MessageFlags {
    /// What to tell the agent
    #[arg(long, short, value_name = "TEXT", value_parser = prose, allow_hyphen_values = true)]
    message: Option<String>,
    /// The same, in a file; `-` reads stdin
    #[arg(long, value_name = "PATH", value_parser = path, conflicts_with = "message")]
    pub message_file: Option<PathBuf>,
}

impl MessageFlags {
    pub fn read(&self) -> Result<Option<String>> {
        text_or_file(self.message.as_deref(), self.message_file.as_deref(), "--message-file")
    }
}

#[derive(Args)]
pub struct RepoTokenFlag {
    /// The environment variable that holds a private repository's token
    #[arg(long, help_heading = "Claude", value_name = "NAME", value_parser = text)]
    repo_token_env: Option<String>,
}

impl RepoTokenFlag {
    pub fn read(&self) -> Result<Option<SecretString>> {
        let Some(name) = &self.repo_token_env else { return Ok(None) };
        // Anything else may be the token itself, given by mistake.
        let is_name = name.chars().all(|c| matches!(c, 'A'..='Z' | '0'..='9' | '_'))
            && !name.starts_with(char::is_numeric);
        let unset = || {
            Error::usage(
                format!(
                    "--repo-token-env: {} is not set, or is empty",
                    if is_name { name } else { "that variable" }
                ),
                "export it, and give its name without a `$`",
            )
        };
        config::variable(name).map(|token| Some(token.into())).ok_or_else(unset)
    }
}

#[derive(Args)]
pub struct LaunchFlags {
    /// The agent's name or id [default: VETTA_AGENT]
    #[arg(long, value_name = "AGENT")]
    agent: Option<AgentRef>,
    #[command(flatten)]
    message: MessageFlags,
    /// The most that the session may spend, in dollars
    #[arg(long, value_name = "USD", allow_negative_numbers = true)]
    budget_usd: Option<Money>,
    /// A version of the agent [default: the current one]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    agent_version: Option<u64>,
    /// A label for the session; repeat it for more
    #[arg(long, value_name = "KEY=VALUE", value_parser = pair)]
    metadata: Vec<(String, String)>,
    /// How soon the model must answer
    #[arg(long, help_heading = "Vetta", value_parser = ["immediate", "priority", "loose"])]
    window: Option<String>,
    /// A JSON Schema for the structured output
    #[arg(long, help_heading = "Vetta", value_name = "PATH", value_parser = path)]
    output_schema: Option<PathBuf>,
    /// Stop with an error if the agent gives no output that fits --output-schema, or its own schema
    #[arg(long, help_heading = "Vetta")]
    require_output: bool,
    /// The identity or persona to act as
    #[arg(long, help_heading = "Vetta", value_name = "ID", value_parser = text)]
    identity: Option<String>,
    /// The environment's name or id [default: VETTA_ENVIRONMENT]
    #[arg(long, help_heading = "Claude", value_name = "ENV")]
    environment: Option<EnvironmentRef>,
    /// A system prompt in place of the agent's, on Claude or for a local --model
    #[arg(long, value_name = "PATH", value_parser = path)]
    system_file: Option<PathBuf>,
    /// Upload a file as an input, to /mnt/session/uploads/NAME; repeat it for more
    #[arg(long, help_heading = "Claude", value_name = "PATH[=NAME]", value_parser = mount)]
    mount: Vec<Mount>,
    /// A title for the session
    #[arg(long, help_heading = "Claude", value_name = "TEXT", value_parser = prose, allow_hyphen_values = true)]
    title: Option<String>,
    /// A vault of credentials for the agent's MCP servers; repeat it for more
    #[arg(long, help_heading = "Claude", value_name = "ID")]
    vault: Vec<VaultId>,
    /// Clone a repository to /workspace/NAME, at a branch or a whole commit
    #[arg(long, help_heading = "Claude", value_name = "URL[#BRANCH|COMMIT]")]
    repo: Option<String>,
    #[command(flatten)]
    token: RepoTokenFlag,
    #[command(flatten)]
    pub outcome: OutcomeFlags,
}

fn mount(value: &str) -> Result<Mount, &'static str> {
    Mount::parse(&text(value)?, Path::new(""))
}

fn schema(path: &Path) -> Result<Value> {
    let hint = r#"give a JSON Schema such as {"type": "object", "properties": {"total": {"type": "number"}}}"#;
    match serde_json::from_str(&disk::read_text(path)?) {
        Ok(schema @ Value::Object(_)) => Ok(schema),
        Ok(_) => Err(Error::usage(format!("{} is not a JSON object", path.display()), hint)),
        Err(error) => {
            Err(Error::usage(format!("{} is not valid JSON: {error}", path.display()), hint))
        }
    }
}

impl LaunchFlags {
    fn text_files(&self) -> [&Option<PathBuf>; 4] {
        [
            &self.message.message_file,
            &self.outcome.inline.rubric_file,
            &self.system_file,
            &self.output_schema,
        ]
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        // A rubric that is only a path will be refused, and its file must outlast that.
        let meant = self.outcome.inline.rubric.as_deref().map(disk::path_meant_by);
        let files = self
            .text_files()
            .into_iter()
            .flatten()
            .chain(self.mount.iter().map(|mount| &mount.source));
        files.map(PathBuf::as_path).chain(meant.filter(|path| path.is_file()))
    }

    pub fn prompt(&self) -> Result<Option<String>> {
        one_reader_of_stdin(self.text_files())?;
        text_or_file(None, self.system_file.as_deref(), "--system-file")
    }

    /// `system` comes from `prompt`.
    pub fn task(
        &self,
        defaults: Names,
        system: Option<String>,
        default_rubric: Option<Rubric>,
    ) -> Result<Task> {
        let no_agent = || {
            Error::usage(
                "no agent is named",
                "give --agent or VETTA_AGENT a name from `vetta agent list`; `vetta run --local` needs none",
            )
        };
        let names =
            Names { agent: self.agent.clone(), environment: self.environment.clone() }.or(defaults);
        let agent = names.agent.as_ref().ok_or_else(no_agent)?.provisional_id();
        Mount::check_targets(&self.mount).map_err(|error| error.at("--mount"))?;
        // Not read by clap, whose error would quote a token in the URL.
        let unusable = |hint| Error::usage("--repo cannot be used", hint);
        let repo = self.repo.as_deref().map(str::parse).transpose().map_err(unusable)?;
        let repo_token = self.token.read()?;
        if repo_token.is_some() && repo.is_none() {
            return Err(Repository::missing());
        }
        let launch = Launch {
            agent,
            agent_version: self.agent_version,
            outcome: self.outcome.choice(default_rubric)?,
            message: self.message.read()?.map(Into::into),
            budget: self.budget_usd,
            metadata: self.metadata.iter().cloned().collect(),
            window: self.window.clone(),
            output_schema: self
                .output_schema
                .as_deref()
                .map(schema)
                .transpose()
                .map_err(|error| error.at("--output-schema"))?,
            require_output: self.require_output,
            identity: self.identity.clone(),
            environment: names.environment.as_ref().map(EnvironmentRef::provisional_id),
            system: system.map(Into::into),
            mounts: self.mount.clone(),
            title: self.title.clone(),
            vaults: self.vault.clone(),
            repo_token,
            repo,
        };
        Ok(Task { launch, names })
    }
}
