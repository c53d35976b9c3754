//! A command's reports, from its first moment to its last.

use std::time::{Duration, Instant};

use crate::{
    config::variable,
    report::{Destinations, Report, add_to_step_summary},
    ui::Status,
};

pub struct Reports<'a> {
    status: &'a Status,
    destinations: Destinations,
    began: Instant,
}

impl<'a> Reports<'a> {
    pub fn claim(status: &'a Status, destinations: Destinations) -> Self {
        for error in destinations.claim() {
            status
                .warn(&format!("{error}; the command goes on, but cannot pass without its report"));
        }
        Self { status, destinations, began: Instant::now() }
    }

    /// Writes the reports of `result`. If one fails, `overrule` may change the result, and the
    /// others then say so too.
    pub fn publish<T>(
        &self,
        result: &mut T,
        report: impl Fn(&T, Duration) -> Report,
        overrule: impl FnOnce(&mut T),
    ) {
        let summary = variable("GITHUB_ACTIONS")
            .and(variable("GITHUB_STEP_SUMMARY"))
            .filter(|path| self.destinations.markdown.as_deref() != Some(path.as_ref()));
        if summary.is_none() && !self.destinations.any() {
            return;
        }
        let took = self.began.elapsed();
        let mut latest = report(result, took);
        let failures = self.destinations.write(&latest);
        if !failures.is_empty() {
            failures.iter().for_each(|error| self.status.error(error));
            overrule(result);
            latest = report(result, took);
            self.destinations.write(&latest);
        }
        if let Some(path) = summary
            && let Err(error) = add_to_step_summary(&path, &latest)
        {
            self.status.warn(&error.message);
        }
    }
}
