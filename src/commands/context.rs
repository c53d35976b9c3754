//! What every command gets: the `Ui`, and a connection made only when it is asked for.

use std::rc::Rc;

use clap::ArgMatches;
use reqwest::{Url, header::HeaderMap};
use secrecy::SecretString;

use super::{flags::Globals, paths::Paths};
use crate::{
    api::{
        Claude, Provider, Service, Vetta,
        transport::{Endpoint, NoProxy, ReqwestClient, RetryPolicy, Transport},
    },
    config::{self, Settings},
    local,
    model::{Error, Identity, Result},
    ui::Ui,
};

pub struct Context {
    pub ui: Ui,
    pub globals: Globals,
    /// The arguments of the innermost command.
    matches: ArgMatches,
}

#[derive(Clone)]
pub struct Connection {
    pub provider: Provider,
    pub service: Rc<dyn Service>,
    /// The flags with which another command reaches the same service. `None` with `--local`, whose
    /// sessions end with this process.
    pub flags: Option<String>,
    /// With `--local`.
    pub local: Option<local::Server>,
}

impl Connection {
    /// Whether its sessions outlive this process.
    pub fn can_rejoin(&self) -> bool {
        self.flags.is_some()
    }

    /// A command for the user to paste.
    pub fn command(&self, words: &str) -> String {
        format!("vetta {words}{}", self.flags.as_deref().unwrap_or_default())
    }
}

/// One word of a shell command.
pub fn quoted(word: &str) -> String {
    shlex::try_quote(&word.replace('\0', "")).unwrap_or_default().into()
}

impl Context {
    pub fn new(globals: Globals, matches: ArgMatches) -> Self {
        Self { ui: globals.ui(), globals, matches }
    }

    pub fn paths(&self) -> Paths {
        Paths::of(&self.matches)
    }

    pub fn provider(&self) -> Result<Provider> {
        config::provider(self.globals.provider)
    }

    pub async fn connect(&self) -> Result<Connection> {
        self.connect_to(self.provider()?).await
    }

    pub async fn connect_to(&self, provider: Provider) -> Result<Connection> {
        let settings = self.globals.config_flags().resolve(provider)?;
        let service: Rc<dyn Service> = match provider {
            Provider::Vetta => Rc::new(self.checked_vetta(&settings).await?),
            Provider::Claude => Rc::new(Claude::new(self.service_transport(&settings)?)),
        };
        Ok(Connection {
            provider,
            service,
            flags: Some(self.connection_flags(provider)),
            local: None,
        })
    }

    /// Refuses a command that only Vetta has, on another provider.
    pub fn require_vetta(&self, command: &str, instead: &str) -> Result<()> {
        match self.provider()? {
            Provider::Vetta => Ok(()),
            Provider::Claude => Err(Error::usage(format!("Claude has no `{command}`"), instead)),
        }
    }

    pub async fn vetta(&self) -> Result<Vetta> {
        self.checked_vetta(&self.globals.config_flags().resolve(Provider::Vetta)?).await
    }

    async fn checked_vetta(&self, settings: &Settings) -> Result<Vetta> {
        if settings.organization.is_some() {
            self.identify(settings).await?;
        }
        Ok(Vetta::new(self.service_transport(settings)?, settings.is_test_mode()))
    }

    /// Reads whose key it is. How to send `--org` is not documented, so it is checked against this
    /// and never sent.
    pub async fn identify(&self, settings: &Settings) -> Result<Identity> {
        let identity =
            Vetta::new(self.service_transport(settings)?, settings.is_test_mode()).me().await?;
        match (&settings.organization, &identity.organization_id) {
            (Some(wanted), actual)
                if actual.as_ref() != Some(wanted)
                    && identity.organization_name.as_ref() != Some(wanted) =>
            {
                Err(Error::usage(
                    format!(
                        "the key belongs to the organization {}, not to {wanted}",
                        actual.as_deref().unwrap_or("(none)")
                    ),
                    "use that organization's key, or leave out --org and VETTA_ORG",
                ))
            }
            _ => Ok(identity),
        }
    }

    fn service_transport(&self, settings: &Settings) -> Result<Transport> {
        self.transport(
            settings.base_url.clone(),
            Some(settings.key.clone()),
            settings.headers.clone(),
            self.globals.policy(),
            true,
        )
    }

    pub fn transport(
        &self,
        base: Url,
        key: Option<SecretString>,
        headers: HeaderMap,
        policy: RetryPolicy,
        use_proxy: bool,
    ) -> Result<Transport> {
        let roots = self
            .globals
            .ca_cert
            .as_deref()
            .map(config::certificates)
            .transpose()
            .map_err(|error| error.at("--ca-cert"))?;
        let secrets = key.iter().cloned().chain(config::keys_in_environment()).collect();
        let wire = ReqwestClient::new(Endpoint {
            base,
            key,
            headers: headers.clone(),
            extra_roots: roots.unwrap_or_default(),
            no_proxy: if use_proxy { config::no_proxy() } else { NoProxy::everything() },
        });
        let status = self.ui.status.clone();
        let transport = Transport::new(
            Box::new(wire),
            policy,
            secrets,
            Box::new(move |notice| status.notice(notice)),
        );
        transport.keep_headers_secret(&headers);
        Ok(transport)
    }

    fn connection_flags(&self, provider: Provider) -> String {
        let Globals { profile, api_base_url, ca_cert, .. } = &self.globals;
        let is_implied = provider == Provider::Vetta && config::provider(None) == Ok(provider);
        let flags = [
            ("--provider", (!is_implied).then(|| provider.info().name.to_owned())),
            ("--profile", profile.clone()),
            ("--api-base-url", api_base_url.clone()),
            ("--ca-cert", ca_cert.as_ref().map(|path| path.display().to_string())),
        ];
        flags
            .into_iter()
            .filter_map(|(flag, value)| Some(format!(" {flag} {}", quoted(&value?))))
            .collect()
    }
}
