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

/// No earlier than 1970, before which a time cannot be written.
pub fn ago(age: Duration) -> SystemTime {
    SystemTime::now().checked_sub(age).unwrap_or(SystemTime::UNIX_EPOCH).max(SystemTime::UNIX_EPOCH)
}

/// In UTC.
pub fn date(time: SystemTime) -> Option<jiff::civil::Date> {
    Some(jiff::tz::Offset::UTC.to_datetime(time.try_into().ok()?).date())
}

/// A time to wait.
pub fn duration(value: &str) -> Result<Duration, &'static str> {
    Some(age(value)?)
        .filter(|duration| *duration <= LONGEST_DURATION)
        .ok_or("a wait is at most 30 days")
}
