//! Sends requests over the network, with reqwest.

use std::{error::Error as StdError, io, sync::OnceLock};

use async_trait::async_trait;
use futures_util::{StreamExt, TryStreamExt};
use reqwest::{Certificate, Client, Url, header, redirect};
use secrecy::{ExposeSecret, SecretString};

use super::{Body, Fault, FaultKind, NoProxy, Request, Response};
use crate::model::Error;

const MOST_REDIRECTS: usize = 5;

/// Sends one request once. A simulation puts its own in place of the real one.
#[async_trait]
pub trait HttpClient: Send + Sync {
    async fn send(&self, request: &Request) -> Result<Response, Fault>;
}

#[derive(Clone)]
pub struct Endpoint {
    /// Request paths are appended to it.
    pub base: Url,
    pub key: Option<SecretString>,
    /// They replace the usual ones of the same name. Like the key, they go only to `base`'s origin.
    pub headers: header::HeaderMap,
    pub extra_roots: Vec<Certificate>,
    pub no_proxy: NoProxy,
}

pub struct ReqwestClient {
    endpoint: Endpoint,
    direct: OnceLock<Result<Client, Error>>,
    proxied: OnceLock<Result<Client, Error>>,
}

impl ReqwestClient {
    pub fn new(endpoint: Endpoint) -> Self {
        Self { endpoint, direct: OnceLock::new(), proxied: OnceLock::new() }
    }

    fn client_for(&self, url: &Url) -> Result<Client, Error> {
        let is_direct = self.endpoint.no_proxy.covers(url);
        let client = if is_direct { &self.direct } else { &self.proxied };
        client.get_or_init(|| self.build_client(is_direct)).clone()
    }

    fn build_client(&self, is_direct: bool) -> Result<Client, Error> {
        // This fails only if a TLS provider is installed already, and that one will do.
        #[allow(
            deprecated,
            reason = "ring lacks post-quantum key exchange; Cargo.toml says why it is kept"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let roots = self.endpoint.extra_roots.clone();
        let mut builder = Client::builder()
            .user_agent(concat!("vetta/", env!("CARGO_PKG_VERSION")))
            // We follow redirects ourselves: reqwest sends the key again when another host
            // redirects to itself.
            .redirect(redirect::Policy::none());
        // The system's roots take milliseconds to load, and a bare container has none.
        builder = match self.endpoint.base.scheme() {
            "https" => builder.tls_certs_merge(roots),
            _ => builder.tls_certs_only(roots),
        };
        if is_direct {
            builder = builder.no_proxy();
        }
        builder.build().map_err(|error| {
            Error::usage(
                format!("cannot set up HTTPS: {}", root_cause(&error)),
                "install the system's CA certificates, or give a valid --ca-cert",
            )
        })
    }

    fn url(&self, request: &Request) -> Url {
        let mut url = self.endpoint.base.clone();
        url.set_path(&format!("{}{}", url.path().trim_end_matches('/'), request.path));
        if !request.query.is_empty() {
            url.query_pairs_mut().extend_pairs(&request.query);
        }
        url
    }

    async fn send_to(&self, url: &Url, request: &Request) -> Result<reqwest::Response, Fault> {
        let client = self.client_for(url).map_err(Fault::fatal)?;
        let mut builder = client.request(request.method.clone(), url.clone());
        builder = builder.header(header::ACCEPT, request.accept);
        for (name, value) in request.dialect.headers {
            builder = builder.header(*name, *value);
        }
        if let Some(key) = self.endpoint.key.as_ref().filter(|_| self.is_the_api(url)) {
            builder = builder.bearer_auth(key.expose_secret());
        }
        if self.is_the_api(url) {
            builder = builder.headers(self.custom_headers(request));
        }

        if let Some(key) = request.idempotency_key() {
            builder = builder.header("idempotency-key", key);
        }
        builder = match &request.body {
            Body::Empty if request.method == reqwest::Method::GET => builder,
            Body::Empty => builder.header(header::CONTENT_LENGTH, 0),
            Body::Json(json) => {
                builder.header(header::CONTENT_TYPE, "application/json").body(json.clone())
            }
            Body::Upload(upload) => {
                let (body, length) = upload.body().await.map_err(|error| {
                    Fault::fatal(
                        Error::usage(error.to_string(), "check the path").at(upload.path.display()),
                    )
                })?;
                builder
                    .header(header::CONTENT_TYPE, upload.content_type())
                    .header(header::CONTENT_LENGTH, length)
                    .body(body)
            }
        };
        builder.send().await.map_err(|error| classify(&error, url))
    }

    fn custom_headers(&self, request: &Request) -> header::HeaderMap {
        let mut custom = self.endpoint.headers.clone();
        for (name, ours) in request.dialect.list_headers {
            let theirs = custom.get(*name).map(header::HeaderValue::as_bytes);
            let both: Vec<_> = [ours.as_bytes()].into_iter().chain(theirs).collect();
            custom.extend(
                header::HeaderValue::from_bytes(&both.join(&b','))
                    .map(|list| (header::HeaderName::from_static(name), list)),
            );
        }
        custom
    }

    fn is_the_api(&self, url: &Url) -> bool {
        url.origin() == self.endpoint.base.origin()
    }

    /// Only a download may leave the API's origin, and never from HTTPS to HTTP. Otherwise another
    /// host could receive a rubric or supply a verdict.
    fn safe_redirect(&self, request: &Request, response: &reqwest::Response) -> Option<Url> {
        let location = response.headers().get(header::LOCATION)?.to_str().ok()?;
        let target = response.url().join(location).ok()?;
        let safe = match response.status().as_u16() {
            301..=303 | 307 | 308 if request.is_download => {
                ["https", response.url().scheme()].contains(&target.scheme())
            }
            307 | 308 => self.is_the_api(&target),
            _ => false,
        };
        safe.then_some(target)
    }
}

#[async_trait]
impl HttpClient for ReqwestClient {
    async fn send(&self, request: &Request) -> Result<Response, Fault> {
        let mut response = self.send_to(&self.url(request), request).await?;
        for _ in 0..MOST_REDIRECTS {
            let Some(target) = self.safe_redirect(request, &response) else { break };
            response = self.send_to(&target, request).await?;
        }
        let url = response.url().clone();
        Ok(Response {
            status: response.status().as_u16(),
            headers: std::mem::take(response.headers_mut()),
            body: response.bytes_stream().map_err(move |error| classify(&error, &url)).boxed(),
        })
    }
}

fn classify(error: &reqwest::Error, url: &Url) -> Fault {
    let (cause, origin) = (root_cause(error), url.origin().ascii_serialization());
    let is_tls = |cause: &(dyn StdError + 'static)| cause.is::<rustls::Error>();
    if error.is_connect() && causes(error).any(is_tls) {
        let hint = "check the base URL; if a private authority signed the certificate, give it with --ca-cert";
        Fault::fatal(Error::failed(format!("TLS to {origin} failed: {cause}")).hint(hint))
    } else if error.is_connect() {
        Fault::network(format!("cannot reach {origin}: {cause}"), FaultKind::NotProcessed)
    } else {
        Fault::network(format!("lost the connection to {origin}: {cause}"), FaultKind::ReplyLost)
    }
}

fn causes<'a>(
    error: &'a (dyn StdError + 'static),
) -> impl Iterator<Item = &'a (dyn StdError + 'static)> {
    // `io::Error::source` skips the error that it wraps.
    std::iter::successors(Some(error), |&error| match error.downcast_ref::<io::Error>() {
        Some(wrapper) => wrapper.get_ref().map(|inner| inner as _),
        None => error.source(),
    })
}

fn root_cause(error: &reqwest::Error) -> String {
    causes(error).last().map(ToString::to_string).unwrap_or_default()
}
