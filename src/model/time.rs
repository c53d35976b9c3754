//! Times as the services write them, and durations as people do.

use std::time::{Duration, SystemTime};

pub fn time(rfc_3339: &str) -> Option<SystemTime> {
    rfc_3339.parse::<jiff::Timestamp>().ok()?.try_into().ok()
}

const LONGEST_DURATION: Duration = Duration::from_secs(30 * 24 * 60 * 60);

pub fn age(value: &str) -> Result<Duration, &'static str> {
    match humantime::parse_duration(value) {
        Ok(duration) if duration.is_zero() => Err("a duration is above zero"),
        Ok(duration) => Ok(duration),
        Err(_) => Err("write a number and its unit, as in 90s, 10m or 1h30m"),
    }
}

/// A time to wait.
pub fn duration(value: &str) -> Result<Duration, &'static str> {
    Some(age(value)?)
        .filter(|duration| *duration <= LONGEST_DURATION)
        .ok_or("a wait is at most 30 days")
}
