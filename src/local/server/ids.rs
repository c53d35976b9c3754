//! Ids and timestamps in the forms that the API has.

use std::time::SystemTime;

pub const AGENT: &str = crate::model::LOCAL_AGENT;
/// The old side of an A/B test.
pub const BASELINE_AGENT: &str = "agt_local_baseline";

pub fn new_id(prefix: &str) -> String {
    const CROCKFORD: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let symbols: String =
        (0..26).map(|_| char::from(CROCKFORD[fastrand::usize(..CROCKFORD.len())])).collect();
    format!("{prefix}_{symbols}")
}

pub fn now() -> String {
    humantime::format_rfc3339_millis(SystemTime::now()).to_string()
}
