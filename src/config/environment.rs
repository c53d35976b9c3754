//! Environment variables.

use secrecy::SecretString;

use crate::{api::transport::NoProxy, local::Endpoint};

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

pub fn no_proxy() -> NoProxy {
    NoProxy(["NO_PROXY", "no_proxy"].into_iter().find_map(variable).unwrap_or_default())
}
