//! Chooses each setting: a flag, then the environment, then the profile.

use std::{path::PathBuf, time::Duration};

use secrecy::SecretString;

use super::{
    Profiles, Settings,
    environment::{CLAUDE_KEY, VETTA_KEYS},
    headers, variable,
};
use crate::{
    api::{Provider, reject_flags, transport::RetryPolicy},
    model::{Error, Result},
};

/// What the command line says.
pub struct ConfigFlags {
    pub api_key: Option<SecretString>,
    pub base_url: Option<String>,
    pub profile: Option<String>,
    pub organization: Option<String>,
    pub workspace: Option<String>,
    pub provider: Option<Provider>,
    pub ca_cert: Option<PathBuf>,
    pub max_retries: Option<u32>,
    pub stall_timeout: Option<Duration>,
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
    pub fn policy(&self) -> RetryPolicy {
        let usual = RetryPolicy::default();
        RetryPolicy {
            max_retries: self.max_retries.unwrap_or(usual.max_retries),
            stall: self.stall_timeout.unwrap_or(usual.stall),
            ..usual
        }
    }

    pub fn name_an_account(&self) -> bool {
        let others = [&self.base_url, &self.profile, &self.organization, &self.workspace];
        self.api_key.is_some() || others.iter().any(|flag| flag.is_some())
    }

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

    pub fn check_for_vetta(&self) -> Result<()> {
        reject_flags(
            "Vetta",
            &[(self.workspace.is_some(), "--workspace", "leave it out, or add --provider claude")],
        )
    }

    fn for_vetta(&self) -> Result<Settings> {
        self.check_for_vetta()?;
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
            let other_way = match variable(CLAUDE_KEY) {
                Some(_) => "for Claude, add --provider claude",
                None => "`vetta run --local` needs no key",
            };
            Error::usage(
                format!("no API key for Vetta{others}"),
                format!("set NAIVE_API_KEY or run `vetta login`; {other_way}"),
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
        let url = self.base_url.clone().or_else(|| variable("ANTHROPIC_BASE_URL"));
        let headers = headers::for_claude(self.workspace.as_deref())?;
        Ok(Settings { headers, ..Settings::new(Provider::Claude, url, key)? })
    }
}
