//! The errors that the service reported during the latest turn.

use crate::model::excerpt;

/// A reason is one line, so it has room for a few.
const MOST_FAULTS: usize = 3;
const CHARACTERS: usize = 300;

#[derive(Default)]
pub struct Faults {
    /// The latest that differ, oldest first.
    lasting: Vec<String>,
    retried: Option<String>,
}

impl Faults {
    pub fn add(&mut self, fault: &str) {
        let fault = excerpt(fault, CHARACTERS);
        self.lasting.retain(|known| *known != fault);
        self.lasting.push(fault);
        self.lasting.drain(..self.lasting.len().saturating_sub(MOST_FAULTS));
    }

    pub fn add_retried(&mut self, fault: &str) {
        self.retried = Some(excerpt(fault, CHARACTERS));
    }

    /// One that was retried may have done no harm, so it is given only if there is no other.
    pub fn list(&self) -> &[String] {
        if self.lasting.is_empty() { self.retried.as_slice() } else { &self.lasting }
    }
}
