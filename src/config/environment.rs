//! Environment variables.

use std::str::FromStr;

use secrecy::SecretString;

use crate::{
    api::{Provider, transport::NoProxy},
    local::Endpoint,
    model::{Error, Names, Result},
};

pub const VETTA_KEYS: [&str; 2] = ["NAIVE_API_KEY", "VETTA_API_KEY"];
pub const CLAUDE_KEY: &str = "ANTHROPIC_API_KEY";

/// An empty variable counts as unset.
pub fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().trim().to_owned();
    (!value.is_empty()).then_some(value)
}

/// Every key in the environment, whichever is in use: an agent or a server may echo any of them.
pub fn keys_in_environment() -> Vec<SecretString> {
    VETTA_KEYS
        .into_iter()
        .chain([CLAUDE_KEY])
        .chain(Endpoint::ALL.map(Endpoint::key_variable))
        .filter_map(variable)
        .map(Into::into)
        .collect()
}

/// For a session on a service, where neither a flag nor a suite names its agent or environment.
pub fn default_names(provider: Provider) -> Result<Names> {
    let environment = match provider {
        Provider::Claude => parsed("VETTA_ENVIRONMENT")?,
        Provider::Vetta => None,
    };
    Ok(Names { agent: parsed("VETTA_AGENT")?, environment })
}

fn parsed<T: FromStr<Err = String>>(name: &str) -> Result<Option<T>> {
    let value = variable(name).map(|text| text.parse()).transpose();
    value.map_err(|why| Error::usage(format!("{name} cannot be used"), why))
}

pub fn no_proxy() -> NoProxy {
    NoProxy(["NO_PROXY", "no_proxy"].into_iter().find_map(variable).unwrap_or_default())
}
