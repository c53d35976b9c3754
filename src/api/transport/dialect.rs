//! What differs between services at the level of HTTP.

use crate::model::RefusalCode;

pub struct Dialect {
    pub headers: &'static [(&'static str, &'static str)],
    /// The meaning of one of the service's error codes.
    pub code: fn(&str) -> RefusalCode,
    /// The fix for a status and error code.
    pub hint: fn(u16, &str) -> Option<&'static str>,
}
