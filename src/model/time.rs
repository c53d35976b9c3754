//! Times, as the services write them.

use std::time::SystemTime;

pub fn time(rfc_3339: &str) -> Option<SystemTime> {
    rfc_3339.parse::<jiff::Timestamp>().ok()?.try_into().ok()
}
