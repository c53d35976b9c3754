//! The key under which each attempt at a trial starts.

use std::collections::{BTreeMap, HashMap};

use serde_json::json;

use super::TrialId;
use crate::{api::transport::random_key, gate::Attempt, model::RunKey};

pub struct Keys<'a> {
    /// For the whole of the suite's work.
    run_key: Option<&'a RunKey>,
    /// The number of each trial's latest attempt in this command.
    tried: HashMap<TrialId, usize>,
}

impl<'a> Keys<'a> {
    pub fn new(run_key: Option<&'a RunKey>) -> Self {
        Self { run_key, tried: HashMap::new() }
    }

    /// Whether its latest attempt has the first of a run key's keys.
    pub fn is_first(&self, id: TrialId) -> bool {
        self.tried.get(&id) == Some(&0)
    }

    /// With a run key, every command goes through the same keys in the same order.
    pub fn next_attempt(
        &mut self,
        id: TrialId,
        case: &str,
        tags: BTreeMap<String, String>,
    ) -> Attempt {
        let key = self.run_key.map_or_else(random_key, |key| {
            let number = *self.tried.entry(id).and_modify(|tried| *tried += 1).or_default();
            key.for_work(&json!([id.arm, case, id.number, tags])).attempt(number)
        });
        Attempt::new(key).tagged(tags)
    }
}
