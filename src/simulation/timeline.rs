//! A scenario as one provider shows it: its events, and its session object over time.

use serde_json::{Value, json};
use tokio::time::Instant;

use super::scenario::Step;

pub struct Timeline {
    /// The time of the step that is being added.
    pub at: Instant,
    /// The session's object after the steps so far.
    pub session: Value,
    pub log: Vec<(Instant, Value)>,
    /// The session's object from each moment on.
    pub states: Vec<(Instant, Value)>,
}

impl Timeline {
    pub fn build(
        session: Value,
        steps: &[(Instant, Step)],
        mut add: impl FnMut(&mut Self, Step),
    ) -> Self {
        let at = Instant::now();
        let mut timeline =
            Self { at, states: vec![(at, session.clone())], session, log: Vec::new() };
        for (at, step) in steps {
            timeline.at = *at;
            add(&mut timeline, *step);
            timeline.states.push((*at, timeline.session.clone()));
        }
        timeline
    }

    pub fn active(&mut self) -> &mut Value {
        self.session["outcome_evaluations"].as_array_mut().unwrap().last_mut().unwrap()
    }

    pub fn attach(&mut self, task: usize) {
        let entry = json!({"outcome_id": format!("ocm_{task}"), "result": "pending"});
        self.session["outcome_evaluations"].as_array_mut().unwrap().push(entry);
    }
}
