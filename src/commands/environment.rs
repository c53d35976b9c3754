//! `vetta environment …`

use clap::{Args, Subcommand, ValueEnum};

use super::flags::{ListFlags, text};
use crate::{
    api::{Provider, Vetta},
    app::Context,
    model::{Error, Networking, Package, Result, Sandbox},
    ui::views::catalog,
};

#[derive(Subcommand)]
pub enum Command {
    /// Make a cloud environment, which by default has no network
    #[command(after_help = "\
Examples:
  vetta environment create --provider claude --name ci
  vetta environment create --provider claude --name data --package pip:pandas \\
    --allow-host api.example.com")]
    Create {
        /// The environment's name
        #[arg(long, value_parser = text)]
        name: String,
        #[command(flatten)]
        sandbox: SandboxFlags,
    },
    /// List environments, and what each can reach
    #[command(after_help = "Example:\n  vetta environment list --provider claude")]
    List(ListFlags),
}

#[derive(Args)]
pub struct SandboxFlags {
    /// Whether the sandbox reaches only what is allowed here, or the whole web
    #[arg(long, value_name = "KIND", value_enum, default_value_t = Kind::Limited)]
    networking: Kind,
    /// Let it reach this host; repeat it for more
    #[arg(long, value_name = "HOST", value_parser = host)]
    allow_host: Vec<String>,
    /// Let it reach the public package registries, as --package does
    #[arg(long)]
    allow_package_managers: bool,
    /// Let it reach the agent's MCP servers
    #[arg(long)]
    allow_mcp_servers: bool,
    /// Install this with apt, cargo, gem, go, npm or pip; repeat it for more
    #[arg(long, value_name = "MANAGER:NAME")]
    package: Vec<Package>,
}

#[derive(Clone, ValueEnum)]
enum Kind {
    Limited,
    Unrestricted,
}

fn host(value: &str) -> Result<String, &'static str> {
    if value.contains(|c: char| c.is_whitespace() || "/@,".contains(c)) {
        return Err("give one host's name, such as api.example.com, with no scheme or path");
    }
    text(value)
}

impl SandboxFlags {
    fn sandbox(self) -> Result<Sandbox> {
        let Self {
            networking,
            allow_host: hosts,
            allow_package_managers,
            allow_mcp_servers: mcp_servers,
            package: packages,
        } = self;
        let networking = match networking {
            Kind::Limited => {
                // The service refuses packages that the sandbox could not fetch.
                let package_managers = allow_package_managers || !packages.is_empty();
                Networking::Limited { hosts, package_managers, mcp_servers }
            }
            Kind::Unrestricted if hosts.is_empty() => Networking::Unrestricted,
            Kind::Unrestricted => {
                return Err(Error::usage(
                    "--allow-host would limit nothing beside --networking unrestricted",
                    "leave out one of the two",
                ));
            }
        };
        Ok(Sandbox { networking, packages })
    }
}

impl Command {
    pub async fn run(self, context: &Context) -> Result<()> {
        let ui = &context.ui;
        if context.provider()? == Provider::Vetta {
            return Err(Vetta::no_environments());
        }
        match self {
            Self::Create { name, sandbox } => {
                let asked = sandbox.sandbox()?;
                let mut environment =
                    context.connect().await?.service.create_environment(&name, &asked).await?;
                let sandbox = environment.sandbox.get_or_insert(asked).clone();
                ui.show(&environment.raw, || catalog::environment(&environment))?;
                if !ui.human {
                    ui.status.note(&format!(
                        "{} can reach {}",
                        environment.id,
                        catalog::reach(&sandbox)
                    ));
                }
                if matches!(&sandbox.networking, Networking::Limited { hosts, package_managers: false, mcp_servers: false } if hosts.is_empty())
                {
                    ui.status.note("for more, make one with --package, --allow-host or --networking unrestricted");
                }
                Ok(())
            }
            Self::List(page) => {
                let environments =
                    context.connect().await?.service.environments(&page.options()).await?;
                ui.show_page(&environments, "environments", catalog::environments)
            }
        }
    }
}
