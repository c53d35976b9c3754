//! The flags of every command.

use std::{path::PathBuf, time::Duration};

use clap::{
    Args, ColorChoice,
    builder::{PossibleValuesParser, TypedValueParser},
};

use super::{duration, path, text};
use crate::{
    api::{Provider, transport::RetryPolicy},
    config::ConfigFlags,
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
    pub provider: Option<Provider>,
    /// The API key; the environment keeps it out of the process list
    #[arg(long, global = true, value_name = "KEY", value_parser = text)]
    pub api_key: Option<String>,
    /// The API's address
    #[arg(long, global = true, value_name = "URL", value_parser = text)]
    pub api_base_url: Option<String>,
    /// A profile that `vetta login` saved
    #[arg(long, global = true, value_name = "NAME", value_parser = text)]
    pub profile: Option<String>,
    /// Refuse a key of any other organization
    #[arg(long, global = true, value_name = "ID", value_parser = text)]
    pub org: Option<String>,
    /// The workspace to act in, for a key that has several (Claude)
    #[arg(long, global = true, value_name = "ID", value_parser = text)]
    pub workspace: Option<String>,
    /// The most retries in a row [default: 8]
    #[arg(long, global = true, value_name = "N")]
    pub max_retries: Option<u32>,
    /// Reopen a stream, or retry a request, that is silent this long [default: 60s]
    #[arg(long, global = true, value_name = "DURATION", value_parser = duration)]
    pub stall_timeout: Option<Duration>,
    /// Trust the authorities in this PEM file too
    #[arg(long, global = true, value_name = "PATH", value_parser = path)]
    pub ca_cert: Option<PathBuf>,
}

fn providers() -> impl TypedValueParser<Value = Provider> {
    PossibleValuesParser::new(Provider::ALL.map(|provider| provider.info().name))
        .try_map(|name| name.parse())
}

impl Globals {
    pub fn ui(&self) -> Ui {
        let color = self
            .color
            .filter(|choice| *choice != ColorChoice::Auto)
            .map(|choice| choice == ColorChoice::Always);
        let verbosity = match (self.quiet, self.verbose) {
            (_, true) => Verbosity::Verbose,
            (true, _) => Verbosity::Quiet,
            _ => Verbosity::Normal,
        };
        Ui::new((self.human || self.json).then_some(!self.json), color, verbosity)
    }

    pub fn config_flags(&self) -> ConfigFlags {
        ConfigFlags {
            api_key: self.api_key.clone().map(Into::into),
            base_url: self.api_base_url.clone(),
            profile: self.profile.clone(),
            organization: self.org.clone(),
            workspace: self.workspace.clone(),
        }
    }

    pub fn policy(&self) -> RetryPolicy {
        let usual = RetryPolicy::default();
        RetryPolicy {
            max_retries: self.max_retries.unwrap_or(usual.max_retries),
            stall: self.stall_timeout.unwrap_or(usual.stall),
        }
    }
}
