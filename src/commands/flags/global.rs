//! The flags of every command.

use std::{path::PathBuf, time::Duration};

use clap::{
    Args, ColorChoice,
    builder::{PossibleValuesParser, TypedValueParser},
};

use super::{path, text};
use crate::{
    api::Provider,
    app::Context,
    config::ConfigFlags,
    model::duration,
    ui::{Ui, Verbosity},
};

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub struct Globals {
    /// Print JSON, as in a pipe
    #[arg(long, global = true, overrides_with = "human")]
    json: bool,
    /// Print tables, as on a terminal
    #[arg(long, global = true)]
    human: bool,
    /// Leave out progress
    #[arg(long, short, global = true, overrides_with = "verbose")]
    quiet: bool,
    /// Show each request, and timing events
    #[arg(long, short, global = true)]
    verbose: bool,
    /// When to use colour [default: auto]
    #[arg(long, global = true, value_name = "WHEN")]
    color: Option<ColorChoice>,
    /// The service to speak to [default: vetta]
    #[arg(long, global = true, value_name = "NAME", value_parser = providers())]
    provider: Option<Provider>,
    /// The API key; the environment keeps it out of the process list
    #[arg(long, global = true, value_name = "KEY", value_parser = text)]
    api_key: Option<String>,
    /// The API's address
    #[arg(long, global = true, value_name = "URL", value_parser = text)]
    api_base_url: Option<String>,
    /// A profile that `vetta login` saved
    #[arg(long, global = true, value_name = "NAME", value_parser = text)]
    profile: Option<String>,
    /// Refuse a key of any other organization
    #[arg(long, global = true, value_name = "ID", value_parser = text)]
    org: Option<String>,
    /// The workspace to act in, for a key that has several (Claude)
    #[arg(long, global = true, value_name = "ID", value_parser = text)]
    workspace: Option<String>,
    /// The most retries in a row [default: 8]
    #[arg(long, global = true, value_name = "N")]
    max_retries: Option<u32>,
    /// Reopen a stream, or retry a request, that is silent this long [default: 60s]
    #[arg(long, global = true, value_name = "DURATION", value_parser = duration)]
    stall_timeout: Option<Duration>,
    /// Trust the authorities in this PEM file too
    #[arg(long, global = true, value_name = "PATH", value_parser = path)]
    ca_cert: Option<PathBuf>,
}

fn providers() -> impl TypedValueParser<Value = Provider> {
    PossibleValuesParser::new(Provider::ALL.map(|provider| provider.info().name))
        .try_map(|name| name.parse())
}

impl Globals {
    pub fn context(self) -> Context {
        let color = self
            .color
            .filter(|choice| *choice != ColorChoice::Auto)
            .map(|choice| choice == ColorChoice::Always);
        let verbosity = match (self.quiet, self.verbose) {
            (_, true) => Verbosity::Verbose,
            (true, _) => Verbosity::Quiet,
            _ => Verbosity::Normal,
        };
        let flags = ConfigFlags {
            api_key: self.api_key.map(Into::into),
            base_url: self.api_base_url,
            profile: self.profile,
            organization: self.org,
            workspace: self.workspace,
            provider: self.provider,
            ca_cert: self.ca_cert,
            max_retries: self.max_retries,
            stall_timeout: self.stall_timeout,
        };
        Context {
            ui: Ui::new((self.human || self.json).then_some(!self.json), color, verbosity),
            flags,
        }
    }
}
