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
    model::{AgentRef, OutcomeRef, SessionVerdict, age, ago, pair},
    ui::text::typed_flags,
};

#[derive(Args, Default, PartialEq)]
pub struct SessionFilters {
    /// Only those of the agent with this name or id
    #[arg(long, help_heading = "Filters", value_name = "AGENT")]
    pub agent: Option<AgentRef>,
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
    /// Only those with this result, by their active outcome
    ///
    /// `failed` includes an agent that stopped short, `open` is at work or waits for a person, and `ungraded` has no outcome.
    #[arg(long, help_heading = "Filters", value_parser = PossibleValuesParser::new(SessionVerdict::VARIANTS).try_map(|word| word.parse::<SessionVerdict>()))]
    pub verdict: Option<SessionVerdict>,
}

impl SessionFilters {
    /// As they would be typed, but for the agent and the verdict.
    pub fn flags(&self) -> String {
        let single = [
            ("--agent-version", self.agent_version.map(|number| number.to_string())),
            ("--since", self.since.map(in_one_unit)),
            ("--outcome", self.outcome.as_ref().map(OutcomeRef::to_string)),
        ];
        let tags =
            self.metadata.iter().map(|(key, value)| ("--metadata", Some(format!("{key}={value}"))));
        typed_flags(single.into_iter().chain(tags)).trim_start().into()
    }

    /// Of the sessions that no other session started.
    pub fn choice(self, with_trials: bool) -> SessionChoice {
        let Self { agent, agent_version, since, metadata, outcome, verdict } = self;
        let filter = SessionFilter {
            agent_version,
            since: since.map(ago),
            metadata,
            // Archiving a failed session must not hide it.
            with_archived: true,
            ..SessionFilter::default()
        };
        SessionChoice { filter, agent, outcome, verdict, with_trials, with_children: false }
    }
}

fn in_one_unit(age: Duration) -> String {
    let (seconds, units) = (age.as_secs().max(1), [("d", 86_400), ("h", 3_600), ("m", 60)]);
    let (unit, size) =
        units.into_iter().find(|(_, size)| seconds.is_multiple_of(*size)).unwrap_or(("s", 1));
    format!("{}{unit}", seconds / size)
}

#[derive(Args)]
pub struct TrialsFlag {
    /// Keep the trials of suites, which are otherwise left out
    #[arg(long, help_heading = "Filters")]
    pub include_trials: bool,
}
