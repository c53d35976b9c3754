//! HTTP for every service: authentication, retries, server-sent events and a shared rate limit.

mod client;
mod dialect;
mod fault;
mod http;
mod json;
mod multipart;
mod no_proxy;
mod refusal;
mod request;
mod response;
mod secrets;
mod sse;

pub use client::{Notice, RetryPolicy, Transport, jittered_wait};
pub use dialect::{Dialect, InnerError};
pub use fault::{Fault, FaultKind};
pub use http::{Endpoint, HttpClient, ReqwestClient};
pub use json::{Unreadable, parse as parse_json};
pub use multipart::{OnProgress, Upload};
pub use no_proxy::NoProxy;
pub use refusal::is_transient;
pub use request::{Body, Idempotency, IdempotencyKey, Replay, Request, random_key};
pub use response::Response;
pub use sse::{Frame, Frames};
