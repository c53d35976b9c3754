//! Where to connect and with which key: a flag, then the environment, then the profile.

mod profiles;

use std::path::Path;

use reqwest::{Certificate, Url};
use secrecy::{ExposeSecret, SecretString};

pub use profiles::Profiles;

use crate::{
    api::Provider,
    disk,
    model::{Error, Result},
};

const VETTA_KEYS: [&str; 2] = ["NAIVE_API_KEY", "VETTA_API_KEY"];
const VETTA_PREFIXES: [&str; 3] = ["sk_live_", "sk_test_", "vt_"];
const CLAUDE_KEY: &str = "ANTHROPIC_API_KEY";
pub const MODEL_KEY: &str = "VETTA_MODEL_API_KEY";

/// An empty variable counts as unset.
pub fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().trim().to_owned();
    (!value.is_empty()).then_some(value)
}

/// Every key in the environment, whichever is in use: an agent or a server may echo any of them.
pub fn keys_in_environment() -> Vec<SecretString> {
    VETTA_KEYS
        .into_iter()
        .chain([CLAUDE_KEY, MODEL_KEY])
        .filter_map(variable)
        .map(Into::into)
        .collect()
}

/// What the command line says.
#[derive(Default)]
pub struct ConfigFlags {
    pub api_key: Option<SecretString>,
    pub base_url: Option<String>,
    pub profile: Option<String>,
    pub organization: Option<String>,
}

pub struct Settings {
    pub base_url: Url,
    pub key: SecretString,
    /// The profile that the key came from, or that was asked for.
    pub profile: Option<String>,
    pub organization: Option<String>,
}

pub fn provider(chosen: Option<Provider>) -> Result<Provider> {
    match (chosen, variable("VETTA_PROVIDER")) {
        (Some(provider), _) => Ok(provider),
        (None, Some(name)) => {
            name.parse().map_err(|known| Error::usage(format!("VETTA_PROVIDER is `{name}`"), known))
        }
        (None, None) => Ok(Provider::Vetta),
    }
}

impl ConfigFlags {
    pub fn profile_name(&self) -> Option<String> {
        self.profile.clone().or_else(|| variable("VETTA_PROFILE"))
    }

    pub fn vetta_key(&self) -> Option<SecretString> {
        self.api_key.clone().or_else(|| VETTA_KEYS.into_iter().find_map(variable).map(Into::into))
    }

    pub fn vetta_url(&self) -> Option<String> {
        self.base_url.clone().or_else(|| variable("VETTA_API_BASE_URL"))
    }

    pub fn vetta_organization(&self) -> Option<String> {
        self.organization.clone().or_else(|| variable("VETTA_ORG"))
    }

    pub fn resolve(&self, provider: Provider) -> Result<Settings> {
        match provider {
            Provider::Vetta => self.for_vetta(),
            Provider::Claude => self.for_claude(),
        }
    }

    fn for_vetta(&self) -> Result<Settings> {
        let (key, url, name) = (self.vetta_key(), self.vetta_url(), self.profile_name());
        let is_needed = key.is_none() || url.is_none() || name.is_some();
        let profiles = if is_needed { Profiles::load()? } else { Profiles::default() };
        let profile = profiles.select(name.as_deref())?;
        let (used, stored_key, stored_url) = match profile {
            Some(profile) => (
                (key.is_none() || name.is_some()).then_some(profile.name),
                profile.key,
                profile.base_url,
            ),
            None => (None, None, None),
        };
        let key = key.or(stored_key).ok_or_else(|| {
            let others = match profiles.names().join("`, `") {
                names if names.is_empty() => names,
                names => format!(" in the profile in use; --profile chooses among `{names}`"),
            };
            Error::usage(
                format!("no API key for Vetta{others}"),
                "set NAIVE_API_KEY or run `vetta login`; `vetta run --local` needs no key",
            )
        })?;
        let settings = Settings::new(Provider::Vetta, url.or(stored_url), key)?;
        Ok(Settings { profile: used, organization: self.vetta_organization(), ..settings })
    }

    fn for_claude(&self) -> Result<Settings> {
        if self.profile.is_some() || self.organization.is_some() {
            return Err(Error::usage(
                "--profile and --org are Vetta's",
                "leave them out; Claude reads ANTHROPIC_API_KEY",
            ));
        }
        let key =
            self.api_key.clone().or_else(|| variable(CLAUDE_KEY).map(Into::into)).ok_or_else(
                || {
                    Error::usage(
                        "no API key for Claude",
                        "set ANTHROPIC_API_KEY; `vetta run --local` needs no key",
                    )
                },
            )?;
        Settings::new(
            Provider::Claude,
            self.base_url.clone().or_else(|| variable("ANTHROPIC_BASE_URL")),
            key,
        )
    }
}

impl Settings {
    pub fn new(provider: Provider, url: Option<String>, key: SecretString) -> Result<Self> {
        let base_url = base_url(url.as_deref().unwrap_or(provider.info().base_url), "/v1")?;
        let key = checked_key(&key)?;
        let is_host_of = |provider: Provider| {
            Url::parse(provider.info().base_url).is_ok_and(|url| url.host() == base_url.host())
        };
        let owner = owner_of_key(key.expose_secret());
        let host = Provider::ALL.into_iter().find(|provider| is_host_of(*provider));
        if host.is_some_and(|host| host != provider || owner.is_some_and(|owner| owner != host)) {
            let message = format!(
                "the key, the provider `{}` and {base_url} do not belong together",
                provider.info().name
            );
            return Err(Error::usage(
                message,
                "one provider's key never goes to the other; check --provider, the key and the base URL",
            ));
        }
        Ok(Self { base_url, key, profile: None, organization: None })
    }

    pub fn is_test_mode(&self) -> bool {
        self.key.expose_secret().starts_with("sk_test_")
    }

    /// The part of the key that tells its kind, and nothing of the secret.
    pub fn key_prefix(&self) -> Option<&'static str> {
        VETTA_PREFIXES.into_iter().find(|prefix| self.key.expose_secret().starts_with(prefix))
    }
}

/// The provider whose keys begin like this.
pub fn owner_of_key(key: &str) -> Option<Provider> {
    let is_vettas = VETTA_PREFIXES.iter().any(|prefix| key.starts_with(prefix));
    is_vettas.then_some(Provider::Vetta).or(key.starts_with("sk-ant-").then_some(Provider::Claude))
}

pub fn checked_key(key: &SecretString) -> Result<SecretString> {
    let key = key.expose_secret().trim();
    if key.is_empty() || !key.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(Error::usage(
            "the API key is blank, or has a space or a character that no key has",
            "copy it again, on one line",
        ));
    }
    Ok(key.into())
}

/// Reads a base URL, less a trailing `suffix` that every request adds. Errors leave the URL out, as it may hold a secret.
pub fn base_url(text: &str, suffix: &str) -> Result<Url> {
    let refuse = |why: &str| {
        Error::usage(
            format!("the base URL {why}"),
            "write it as https://HOST, with a port or a path if needed",
        )
    };
    let mut url =
        Url::parse(text.trim()).map_err(|error| refuse(&format!("cannot be read: {error}")))?;
    if !matches!(url.scheme(), "http" | "https") {
        return Err(refuse("does not begin with http:// or https://"));
    }
    if !url.username().is_empty()
        || url.password().is_some()
        || url.query().is_some()
        || url.fragment().is_some()
    {
        return Err(refuse("has a user name, a password, a query or a fragment"));
    }
    let path = url.path().trim_end_matches('/').to_owned();
    url.set_path(path.strip_suffix(suffix).unwrap_or(&path));
    Ok(url)
}

pub fn certificates(path: &Path) -> Result<Vec<Certificate>> {
    let bundle =
        Certificate::from_pem_bundle(disk::read_text(path)?.as_bytes()).unwrap_or_default();
    if bundle.is_empty() {
        let hint = "give a PEM file, with lines such as -----BEGIN CERTIFICATE-----";
        return Err(Error::usage(format!("{} holds no certificate", path.display()), hint));
    }
    Ok(bundle)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_not_sent_to_the_other_providers_host() {
        let accepts = |provider, url: Option<&str>, key: &str| {
            Settings::new(provider, url.map(String::from), key.into()).is_ok()
        };
        assert!(
            accepts(Provider::Vetta, None, "sk_live_x")
                && accepts(Provider::Claude, None, "sk-ant-x")
        );
        assert!(
            !accepts(Provider::Vetta, None, "sk-ant-x")
                && !accepts(Provider::Claude, None, "sk_live_x")
        );
        assert!(!accepts(Provider::Vetta, Some(Provider::Claude.info().base_url), "any"));
    }

    #[test]
    fn a_base_url_may_end_in_a_slash_or_the_version() {
        for text in
            ["http://127.0.0.1:9/api", "http://127.0.0.1:9/api/", "http://127.0.0.1:9/api/v1/"]
        {
            assert_eq!(base_url(text, "/v1").unwrap().as_str(), "http://127.0.0.1:9/api");
        }
    }
}
