//! What the layers above need to know about a provider, so that they need not ask which it is.

use crate::model::{Criteria, Event, Launch, OutcomeChoice, OutcomeDraft, Result};

pub struct ProviderInfo {
    pub name: &'static str,
    pub base_url: &'static str,
    pub api_version: &'static str,
    /// The `session` command that stops a session from spending.
    pub stop_command: &'static str,
    /// Its name for background jobs, if they outlive that command and only the agent can end them.
    pub lasting_jobs: Option<&'static str>,
    /// Without them, a run key finds sessions only by listing them.
    pub has_idempotency_keys: bool,
    /// Whether events carry their `seq`, so that a user can name one.
    pub numbers_events: bool,
    /// Whether a listed session comes with its evaluations.
    pub lists_evaluations: bool,
    /// Whether sessions can share an outcome, which then has a name.
    pub stores_outcomes: bool,
    /// Whether the result is usually in files, which the agent can rewrite after the last grade.
    pub delivers_files: bool,
    /// Whether a failing grade lists only what is unmet, so that its other marks are our guess.
    pub implies_met: bool,
    pub upload_limit: usize,
    /// An event in words, where its `EventKind` does not say enough.
    pub summary: fn(&Event) -> Option<String>,
    /// The criteria that a grade's explanation lists, where the provider gives them no other way.
    pub criteria_in: fn(&str) -> Criteria,
    /// The outcome that an `OutcomeSet` event holds, where outcomes are not stored.
    pub outcome_in: fn(&Event) -> Option<OutcomeDraft>,
    pub(super) check_launch: fn(&Launch) -> Result<()>,
    /// Refuses a launch whose session a run key could not find again.
    pub check_run_key: fn(&Launch) -> Result<()>,
    pub(super) check_outcome: fn(&OutcomeChoice) -> Result<()>,
}
