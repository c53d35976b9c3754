//! What differs between services at the level of HTTP.

pub struct Dialect {
    pub headers: &'static [(&'static str, &'static str)],
    /// Error codes that no waiting will clear, whatever their status.
    pub final_codes: &'static [&'static str],
    /// The fix for a status and error code.
    pub hint: fn(u16, &str) -> Option<&'static str>,
}
