//! What every command gets: the `Ui`, and a connection made only when it is asked for.

use std::{net::IpAddr, time::Duration};

use reqwest::{Url, header::HeaderMap};
use secrecy::SecretString;

use crate::{
    api::{
        Claude, Provider, Service, Vetta,
        transport::{Endpoint, NoProxy, ReqwestClient, RetryPolicy, Transport, random_key},
    },
    config::{self, ConfigFlags, Settings},
    local::{self, LocalSettings, Roles},
    model::{Error, Identity, Result},
    runtime::{Connection, Runtime},
    ui::{Ui, text::typed_flags},
};

/// Fewer than for a service: a local server that does not answer has usually not been started.
const DEFAULT_MODEL_RETRIES: u32 = 4;
/// A model's limits run by the minute.
const MODEL_RATE_LIMIT_WAIT: Duration = Duration::from_secs(2 * 60);

pub struct Context {
    pub ui: Ui,
    pub flags: ConfigFlags,
}

impl Context {
    pub fn provider(&self) -> Result<Provider> {
        config::provider(self.flags.provider)
    }

    pub async fn connect(&self) -> Result<Connection> {
        self.connect_to(Runtime::Service(self.provider()?)).await
    }

    pub async fn connect_to(&self, runtime: Runtime) -> Result<Connection> {
        let (service, server): (Box<dyn Service>, _) = match &runtime {
            Runtime::Service(Provider::Vetta) => (Box::new(self.vetta().await?), None),
            Runtime::Service(Provider::Claude) => {
                let settings = self.flags.resolve(Provider::Claude)?;
                (Box::new(Claude::new(self.service_transport(&settings)?)), None)
            }
            Runtime::Local(settings) => {
                // Require a random key, because other users of this machine can reach the port too.
                let (key, roles) = (random_key(), self.roles(settings)?);
                let server = local::serve(roles, 0, Some(key.clone())).await?;
                let (base, policy) = (config::base_url(&server.url, "")?, self.flags.policy());
                let transport =
                    self.transport(base, Some(key.into()), HeaderMap::new(), policy, false)?;
                (Box::new(Vetta::new(transport, true)), Some(server))
            }
        };
        Ok(Connection {
            flags: self.connection_flags(runtime.provider()),
            runtime,
            service,
            server,
        })
    }

    pub fn roles(&self, settings: &LocalSettings) -> Result<Roles> {
        Roles::new(settings, |endpoint| self.model_transport(settings, endpoint))
    }

    /// Refuses a command that only Vetta has, on another provider.
    pub fn require_vetta(&self, command: &str, instead: &str) -> Result<()> {
        match self.provider()? {
            Provider::Vetta => Ok(()),
            Provider::Claude => Err(Error::usage(format!("Claude has no `{command}`"), instead)),
        }
    }

    pub async fn vetta(&self) -> Result<Vetta> {
        let settings = &self.flags.resolve(Provider::Vetta)?;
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
            self.flags.policy(),
            true,
        )
    }

    fn model_transport(
        &self,
        settings: &LocalSettings,
        endpoint: local::Endpoint,
    ) -> Result<Transport> {
        let mut base = config::base_url_with_query(settings.url(endpoint), "/chat/completions")
            .map_err(|error| error.at(endpoint.flag()))?;
        if base.path() == "/" {
            base.set_path("/v1");
        }
        let host = base.host_str().unwrap_or_default().trim_matches(['[', ']']);
        let is_loopback =
            host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback());
        let key = config::variable(endpoint.key_variable())
            .map(|key| config::checked_key(&key.into()))
            .transpose()?;
        let policy = RetryPolicy {
            max_retries: self.flags.max_retries.unwrap_or(DEFAULT_MODEL_RETRIES),
            // A model sends nothing until its whole reply is ready.
            stall: self.flags.stall_timeout.unwrap_or(settings.step_timeout()),
            rate_limit_wait: self
                .flags
                .max_retries
                .map_or(MODEL_RATE_LIMIT_WAIT, |_| Duration::ZERO),
        };
        let transport =
            self.transport(base.clone(), key, HeaderMap::new(), policy, !is_loopback)?;
        transport.keep_query_secret(&base);
        Ok(transport)
    }

    fn transport(
        &self,
        base: Url,
        key: Option<SecretString>,
        headers: HeaderMap,
        policy: RetryPolicy,
        use_proxy: bool,
    ) -> Result<Transport> {
        let roots = self
            .flags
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
        let ConfigFlags { profile, base_url, ca_cert, .. } = &self.flags;
        let is_implied = provider == Provider::Vetta && config::provider(None) == Ok(provider);
        let flags = [
            ("--provider", (!is_implied).then(|| provider.info().name.to_owned())),
            ("--profile", profile.clone()),
            ("--api-base-url", base_url.clone()),
            ("--ca-cert", ca_cert.as_ref().map(|path| path.display().to_string())),
        ];
        typed_flags(flags)
    }
}
