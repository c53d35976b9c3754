//! A reply's status and headers, with its body still to be read.

use bytes::Bytes;
use futures_util::stream::BoxStream;
use reqwest::header::HeaderMap;

use super::Fault;

pub struct Response {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: BoxStream<'static, Result<Bytes, Fault>>,
}

impl Response {
    pub fn is_html(&self) -> bool {
        self.header("content-type").is_some_and(|kind| kind.starts_with("text/html"))
    }

    pub(super) fn is_replay(&self) -> bool {
        self.header("idempotency-replayed").is_some_and(|value| value.eq_ignore_ascii_case("true"))
    }

    pub(super) fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok().map(str::trim)
    }
}
