//! What differs between services at the level of HTTP.

use serde_json::Value;

use crate::model::{RefusalCode, Result};

pub struct Dialect {
    pub headers: &'static [(&'static str, &'static str)],
    /// A user's header of the same name adds to one of these, and replaces one of `headers`.
    pub list_headers: &'static [(&'static str, &'static str)],
    /// The meaning of one of the service's error codes.
    pub code: fn(&str) -> RefusalCode,
    /// The fix for a status and error code.
    pub hint: fn(u16, &str) -> Option<&'static str>,
    /// Finds the message in an error of any shape, where servers agree on none. Without this, an
    /// error of another shape is taken for a proxy's.
    pub any_error: Option<fn(&Value) -> Option<String>>,
    /// Finds an error that came with a 2xx status.
    pub inner_error: fn(&Value) -> Option<InnerError>,
    /// The query parameter that asks for a later page of a list.
    pub cursor: &'static str,
    pub next_cursor: fn(&Value) -> Result<Option<String>>,
}

#[derive(Debug, PartialEq)]
pub struct InnerError {
    pub message: String,
    /// The HTTP status that it names.
    pub status: Option<u16>,
    pub is_transient: bool,
    /// It came after some of the work was done.
    pub follows_work: bool,
}
