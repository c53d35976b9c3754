//! A base URL and a key that are valid, and belong together.

use std::path::Path;

use reqwest::{Certificate, Url, header::HeaderMap};
use secrecy::{ExposeSecret, SecretString};

use crate::{
    api::Provider,
    disk,
    model::{Error, Result},
};

const VETTA_PREFIXES: [&str; 3] = ["sk_live_", "sk_test_", "vt_"];

pub struct Settings {
    pub base_url: Url,
    pub key: SecretString,
    /// The profile that the key came from, or that was asked for.
    pub profile: Option<String>,
    pub organization: Option<String>,
    pub headers: HeaderMap,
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
        Ok(Self { base_url, key, profile: None, organization: None, headers: HeaderMap::new() })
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
    let url = base_url_with_query(text, suffix)?;
    if url.query().is_some() { Err(bad_url("has a query")) } else { Ok(url) }
}

fn bad_url(why: &str) -> Error {
    Error::usage(
        format!("the base URL {why}"),
        "write it as https://HOST, with a port or a path if needed",
    )
}

/// The same for a model's endpoint, which may need a query such as `?api-version=`.
pub fn base_url_with_query(text: &str, suffix: &str) -> Result<Url> {
    let mut url =
        Url::parse(text.trim()).map_err(|error| bad_url(&format!("cannot be read: {error}")))?;
    if !matches!(url.scheme(), "http" | "https") {
        return Err(bad_url("does not begin with http:// or https://"));
    }
    if !url.username().is_empty() || url.password().is_some() || url.fragment().is_some() {
        return Err(bad_url("has a user name, a password or a fragment"));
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
