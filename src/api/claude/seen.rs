//! Which events have been delivered, in bounded memory. Ids do not sort, so they must be kept.

use std::{
    collections::{HashSet, VecDeque},
    hash::{BuildHasher, Hash, RandomState},
    time::SystemTime,
};

/// How many keys to keep. Event times can go back by milliseconds, but never past this many events.
const REMEMBERED: usize = 8192;

#[derive(Default)]
pub struct SeenEvents {
    hasher: RandomState,
    keys: HashSet<u64>,
    /// The keys that have a time, in the order of delivery.
    timed: VecDeque<(SystemTime, u64)>,
    /// Every event up to this time has been delivered, and its key may be gone.
    forgotten_until: Option<SystemTime>,
}

impl SeenEvents {
    pub fn contains(&self, key: impl Hash) -> bool {
        self.keys.contains(&self.hasher.hash_one(key))
    }

    /// Whether the event is new.
    pub fn insert(&mut self, key: impl Hash, time: Option<SystemTime>) -> bool {
        let key = self.hasher.hash_one(key);
        if (time.is_some() && time <= self.forgotten_until) || !self.keys.insert(key) {
            return false;
        }
        let Some(time) = time else { return true };
        self.timed.push_back((time, key));
        // Keep a key whose time equals that of recent events. Otherwise new events with that same
        // time would be taken for repeats.
        while self.timed.len() >= REMEMBERED
            && self.timed[0].0 < self.timed[self.timed.len() - REMEMBERED / 2].0.min(time)
        {
            if let Some((time, key)) = self.timed.pop_front() {
                self.keys.remove(&key);
                self.forgotten_until = self.forgotten_until.max(Some(time));
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_long_log_read_twice_is_delivered_once() {
        // Times that rise, that step back a little, and that never change.
        for millis in [|n| n, |n| n + 74 * (n % 2), |_| 5] as [fn(u64) -> u64; 3] {
            let mut seen = SeenEvents::default();
            let at = |n| Some(SystemTime::UNIX_EPOCH + Duration::from_millis(millis(n)));
            assert!((0..30_000).all(|n| seen.insert(n, at(n))));
            assert!((0..30_000).all(|n| !seen.insert(n, at(n))));
            assert!(seen.keys.len() <= REMEMBERED || millis(0) == 5);
        }
    }
}
