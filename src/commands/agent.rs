//! `vetta agent …`

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::flags::{ListFlags, path, prose, text, text_or_file};
use crate::{
    api::agent_id,
    app::Context,
    model::{AgentDraft, AgentRef, Money, Result, RunKey},
    ui::views::catalog,
};

#[derive(Subcommand)]
pub enum Command {
    /// List agents, and whether each can be graded
    #[command(after_help = "Example:\n  vetta agent list --all")]
    List(ListFlags),
    /// Show an agent, and if it cannot be graded, why
    #[command(after_help = "Example:\n  vetta agent show refunds")]
    #[command(alias = "get")]
    Show {
        /// The agent's name or id
        agent: AgentRef,
    },
    /// Make an agent
    #[command(mut_arg("name", |arg| arg.required(true)), mut_arg("model", |arg| arg.required(true)))]
    #[command(after_help = "\
Examples:
  vetta agent create --name refunds --model vetta/auto --system-file prompt.md --gradable \\
      --budget-usd 5 --max-task-usd 1 --budget-period day
  vetta agent create --provider claude --name refunds --model MODEL --system-file prompt.md")]
    Create(Fields),
    /// Make a new version of an agent, which new sessions then get (Vetta)
    #[command(mut_group("Fields", |group| group.required(true)))]
    #[command(override_usage = "vetta agent update <AGENT> <OPTIONS>")]
    #[command(
        after_help = "Example:\n  vetta agent update refunds --system-file prompt.md --json | jq .current_version"
    )]
    Update {
        /// The agent's name or id
        agent: AgentRef,
        #[command(flatten)]
        fields: Fields,
        /// Refuse unless the agent is at this version
        #[arg(long, value_name = "N")]
        expected_version: Option<u64>,
        /// Make one version for this key and these fields, however often the command is run
        #[arg(long, value_name = "KEY")]
        run_key: Option<RunKey>,
    },
}

#[derive(Args)]
pub struct Fields {
    /// The agent's name
    #[arg(long, value_parser = text)]
    name: Option<String>,
    /// The model's id
    #[arg(long, value_parser = text)]
    model: Option<String>,
    /// The system prompt
    #[arg(long, value_name = "TEXT", value_parser = prose, allow_hyphen_values = true)]
    system: Option<String>,
    /// The same, in a file; `-` reads stdin
    #[arg(long, value_name = "PATH", value_parser = path, conflicts_with = "system")]
    system_file: Option<PathBuf>,
    /// Turn off hand-offs, as grading requires (Vetta)
    #[arg(long)]
    gradable: bool,
    /// The most that all its sessions may spend in a period, in dollars (Vetta)
    #[arg(long, value_name = "USD", allow_negative_numbers = true)]
    budget_usd: Option<Money>,
    /// The most that one session may spend, in dollars (Vetta)
    #[arg(long, value_name = "USD", allow_negative_numbers = true)]
    max_task_usd: Option<Money>,
    /// The period of --budget-usd (Vetta)
    #[arg(long, value_name = "PERIOD", value_parser = ["day", "week", "month"])]
    budget_period: Option<String>,
}

impl Fields {
    fn draft(self) -> Result<AgentDraft> {
        let Self {
            name,
            model,
            system,
            system_file,
            gradable,
            budget_usd: budget,
            max_task_usd: max_task,
            budget_period,
        } = self;
        let system = text_or_file(system.as_deref(), system_file.as_deref(), "--system-file")?;
        Ok(AgentDraft { name, model, system, budget, max_task, budget_period, gradable })
    }
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<()> {
        let agent = match self {
            Self::List(page) => {
                return context.ui.show_page(
                    &context.connect().await?.service.agents(&page.options()).await?,
                    "agents",
                    catalog::agents,
                );
            }
            Self::Show { agent } => {
                let service = context.connect().await?.service;
                service.agent(&agent_id(&*service, &agent).await?).await?
            }
            Self::Create(fields) => {
                let draft = fields.draft()?;
                context.connect().await?.service.create_agent(&draft).await?
            }
            Self::Update { agent, fields, expected_version, run_key } => {
                context.require_vetta(
                    "agent update",
                    "give a session its own prompt with `vetta run --system-file`",
                )?;
                let draft = fields.draft()?;
                let vetta = context.vetta().await?;
                let agent = agent_id(&vetta, &agent).await?;
                let (agent, is_reused) =
                    vetta.update_agent(&agent, &draft, expected_version, run_key.as_ref()).await?;
                if is_reused {
                    context.ui.status.note("reused the version that an earlier command made with this run key; it may no longer be the current one");
                }
                agent
            }
        };
        context.ui.show(&agent.raw, || catalog::agent(&agent))?;
        if let Some(why) = agent.ungradable.filter(|_| !context.ui.human) {
            context.ui.status.note(&format!("{} cannot be graded: {why}", agent.id));
        }
        Ok(())
    }
}
