//! The flags that choose among many sessions.

use std::time::Duration;

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use strum::VariantNames;

use crate::{
    api::SessionFilter,
    app::sessions::SessionChoice,
    model::{AgentId, OutcomeRef, SessionVerdict, age, ago, pair},
};

#[derive(Args, Default, PartialEq)]
pub struct SessionFilters {
    /// Only this agent's
    #[arg(long, help_heading = "Filters", value_name = "ID")]
    agent: Option<AgentId>,
    /// Only those of this version of the agent
    #[arg(long, help_heading = "Filters", value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    agent_version: Option<u64>,
    /// Only those created within this time, as in 90m, 12h or 7d
    #[arg(long, help_heading = "Filters", value_name = "DURATION", value_parser = age)]
    since: Option<Duration>,
    /// Only those with this tag; repeat it to require more
    #[arg(long, help_heading = "Filters", value_name = "KEY=VALUE", value_parser = pair)]
    metadata: Vec<(String, String)>,
    /// Only those whose active outcome has this id or name (Vetta)
    #[arg(long, help_heading = "Filters", value_name = "OUTCOME")]
    outcome: Option<OutcomeRef>,
    /// Only those that stand so
    #[arg(long, help_heading = "Filters", value_parser = PossibleValuesParser::new(SessionVerdict::VARIANTS).try_map(|word| word.parse::<SessionVerdict>()))]
    verdict: Option<SessionVerdict>,
}

impl SessionFilters {
    /// Of the sessions that no other session started.
    pub fn choice(self, with_trials: bool) -> SessionChoice {
        let Self { agent, agent_version, since, metadata, outcome, verdict } = self;
        // Archiving a failed session must not hide it.
        let with_archived = verdict.is_some();
        let filter = SessionFilter {
            agent,
            agent_version,
            since: since.map(ago),
            metadata,
            with_archived,
            ..SessionFilter::default()
        };
        SessionChoice { filter, outcome, verdict, with_trials, with_children: false }
    }
}

#[derive(Args)]
pub struct TrialsFlag {
    /// Keep the trials of suites, which are otherwise left out
    #[arg(long, help_heading = "Filters")]
    pub include_trials: bool,
}
