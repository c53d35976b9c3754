//! A request, with what may be done about it when its reply is lost.

use std::{
    fmt,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use bytes::Bytes;
use reqwest::Method;
use serde::Serialize;
use serde_json::json;

use super::{Dialect, Upload};

#[derive(Clone)]
pub struct Request {
    pub dialect: &'static Dialect,
    pub method: Method,
    pub path: String,
    pub query: Vec<(&'static str, String)>,
    pub accept: &'static str,
    pub body: Body,
    pub idempotency: Idempotency,
    pub key: Option<IdempotencyKey>,
    /// Goes out even while the shared rate limit holds other requests back.
    pub urgent: bool,
    /// A 2xx is a success even if its body is not JSON.
    pub reply_optional: bool,
    /// May be redirected to another host, without the key.
    pub is_download: bool,
}

#[derive(Clone)]
pub enum Body {
    Empty,
    Json(Bytes),
    Upload(Upload),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Idempotency {
    /// Doing it twice does no harm.
    Natural,
    /// The service recognises a repeat by its idempotency key.
    Keyed,
    None,
}

impl Request {
    pub fn new(dialect: &'static Dialect, method: Method, path: String) -> Self {
        let idempotency =
            if method == Method::GET { Idempotency::Natural } else { Idempotency::None };
        Self {
            dialect,
            method,
            path,
            query: Vec::new(),
            accept: "application/json",
            body: Body::Empty,
            idempotency,
            key: None,
            urgent: false,
            reply_optional: false,
            is_download: false,
        }
    }

    pub fn query(mut self, name: &'static str, value: Option<impl ToString>) -> Self {
        self.query.extend(value.map(|value| (name, value.to_string())));
        self
    }

    pub fn json(self, body: impl Serialize) -> Self {
        Self { body: Body::Json(json!(body).to_string().into()), ..self }
    }

    pub fn keyed(self, key: &IdempotencyKey) -> Self {
        Self { idempotency: Idempotency::Keyed, key: Some(key.clone()), ..self }
    }

    pub fn idempotent(self) -> Self {
        Self { idempotency: Idempotency::Natural, ..self }
    }

    pub fn accept(self, accept: &'static str) -> Self {
        Self { accept, ..self }
    }

    pub fn idempotency_key(&self) -> Option<&str> {
        self.key
            .as_ref()
            .filter(|_| self.idempotency == Idempotency::Keyed)
            .map(IdempotencyKey::as_str)
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.method, self.path)?;
        for (index, (name, value)) in self.query.iter().enumerate() {
            write!(f, "{}{name}={value}", if index == 0 { '?' } else { '&' })?;
        }
        Ok(())
    }
}

/// Names one change across all its retries, and records whether any of them may have been carried
/// out.
#[derive(Debug, Clone)]
pub struct IdempotencyKey {
    text: String,
    in_doubt: Arc<AtomicBool>,
    withdrawn: Arc<AtomicBool>,
    replay: Arc<OnceLock<Replay>>,
}

/// The service has answered with its reply to an earlier request under the same key.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Replay {
    /// No request of this process can have been that one.
    OfAnotherProcess,
    /// It may have been ours, whose reply was lost.
    AfterLostReply,
}

impl IdempotencyKey {
    pub fn new(text: String) -> Self {
        Self { text, in_doubt: Arc::default(), withdrawn: Arc::default(), replay: Arc::default() }
    }

    pub fn random() -> Self {
        Self::new(random_key())
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether any attempt so far may have been carried out.
    pub fn is_in_doubt(&self) -> bool {
        self.in_doubt.load(Ordering::Relaxed)
    }

    /// Lets an attempt that is under way end, and allows no other.
    pub fn withdraw(&self) {
        self.withdrawn.store(true, Ordering::Relaxed);
    }

    pub(super) fn is_withdrawn(&self) -> bool {
        self.withdrawn.load(Ordering::Relaxed)
    }

    pub fn replay(&self) -> Option<Replay> {
        self.replay.get().copied()
    }

    /// `was_in_doubt` is about the attempts before the one that got this reply.
    pub(super) fn note_replay(&self, was_in_doubt: bool) {
        self.replay.get_or_init(|| {
            if was_in_doubt { Replay::AfterLostReply } else { Replay::OfAnotherProcess }
        });
    }

    /// Returns the value before.
    pub(super) fn set_in_doubt(&self, in_doubt: bool) -> bool {
        self.in_doubt.swap(in_doubt, Ordering::Relaxed)
    }
}

pub fn random_key() -> String {
    uuid::Uuid::new_v4().to_string()
}
