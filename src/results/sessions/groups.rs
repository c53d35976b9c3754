//! Sessions in groups, each with the figures that a suite has for its trials.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    str::FromStr,
};

use jiff::{Span, civil::Date};
use serde::Serialize;
use serde_with::SerializeDisplay;

use super::{ListedSession, Outcomes, SessionResult};
use crate::{
    model::{Money, OutcomeId, SessionVerdict},
    results::{Counts, Summary},
};

const NO_NAME: &str = "(none)";

#[derive(Debug, Clone, PartialEq, derive_more::Display, SerializeDisplay)]
pub enum Grouping {
    #[display("version")]
    Version,
    #[display("day")]
    Day,
    #[display("week")]
    Week,
    #[display("outcome")]
    Outcome,
    #[display("metadata:{_0}")]
    Metadata(String),
}

impl FromStr for Grouping {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let key = text.strip_prefix("metadata:").filter(|key| !key.trim().is_empty());
        let plain = [Self::Version, Self::Day, Self::Week, Self::Outcome]
            .into_iter()
            .find(|one| one.to_string() == text);
        plain
            .or(key.map(|key| Self::Metadata(key.into())))
            .ok_or("the choices are version, day, week, outcome and metadata:KEY")
    }
}

#[derive(Debug, Serialize)]
pub struct Figures {
    /// Of the sessions that passed, failed or have no verdict.
    #[serde(flatten)]
    pub summary: Summary,
    pub open: usize,
    pub ungraded: usize,
    pub first_round_pass_rate: Option<f64>,
    /// How many sessions make the cost unknown.
    pub unknown_costs: usize,
}

impl Figures {
    pub(super) fn of<'a>(results: impl IntoIterator<Item = &'a SessionResult>) -> Self {
        let (mut counts, mut cost) = (Counts::default(), Some(Money::ZERO));
        let [mut open, mut ungraded, mut rounds, mut at_once, mut unknown_costs] = [0_usize; 5];
        for result in results {
            *match result.verdict {
                SessionVerdict::Passed => &mut counts.passed,
                SessionVerdict::Failed => &mut counts.failed,
                SessionVerdict::NoVerdict => &mut counts.no_verdict,
                SessionVerdict::Open => &mut open,
                SessionVerdict::Ungraded => &mut ungraded,
            } += 1;
            if result.verdict.is_counted() {
                cost = [cost, result.cost].into_iter().sum();
                unknown_costs += usize::from(result.cost.is_none());
            }
            if result.verdict == SessionVerdict::Passed {
                rounds = rounds.saturating_add(result.rounds);
                at_once += usize::from(result.rounds == 1);
            }
        }
        let first_round_pass_rate =
            counts.pass_rate().map(|_| at_once as f64 / counts.decided() as f64);
        Self {
            summary: Summary::new(counts, rounds, cost),
            open,
            ungraded,
            first_round_pass_rate,
            unknown_costs,
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Group {
    pub name: String,
    #[serde(flatten)]
    pub figures: Figures,
    /// For a day or a week.
    #[serde(skip)]
    pub date: Option<Date>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key<'a> {
    /// With its agent, where the sessions are of several.
    Version(Option<&'a str>, u64),
    Date(Date),
    Outcome(&'a OutcomeId),
    Tag(&'a str),
}

impl Grouping {
    /// Whether its groups come oldest first. Otherwise those with the most failures do.
    pub fn is_timeline(&self) -> bool {
        matches!(self, Self::Version | Self::Day | Self::Week)
    }

    /// What a group is called in a title.
    pub fn noun(&self) -> String {
        if let Self::Metadata(key) = self { key.clone() } else { self.to_string() }
    }

    pub(super) fn groups(&self, sessions: &[ListedSession], outcomes: &Outcomes) -> Vec<Group> {
        let has_one_agent = sessions.iter().all(|session| session.agent == sessions[0].agent);
        let mut members: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for session in sessions {
            let Some(result) = &session.result else { continue };
            let key = match self {
                Self::Version => session
                    .version
                    .map(|number| Key::Version((!has_one_agent).then_some(&session.agent), number)),
                Self::Day => session.day.map(Key::Date),
                Self::Week => session.day.map(monday).map(Key::Date),
                Self::Outcome => result.outcome.as_ref().map(Key::Outcome),
                Self::Metadata(_) => {
                    session.tag.as_deref().filter(|tag| !tag.trim().is_empty()).map(Key::Tag)
                }
            };
            members.entry(key).or_default().push(result);
        }
        let mut namesakes: HashMap<_, usize> = HashMap::new();
        outcomes.values().for_each(|outcome| *namesakes.entry(&outcome.name).or_default() += 1);
        let name = |key: &Key| match *key {
            Key::Version(None, number) => number.to_string(),
            Key::Version(Some(agent), number) => format!("{agent}@{number}"),
            Key::Date(date) => date.to_string(),
            Key::Outcome(id) => {
                match outcomes.get(id).map(|outcome| &outcome.name).filter(|name| !name.is_empty())
                {
                    // A changed rubric often keeps its name.
                    Some(name) if namesakes[name] > 1 => format!("{name} ({id})"),
                    Some(name) => name.clone(),
                    None => id.to_string(),
                }
            }
            Key::Tag(value) => value.into(),
        };
        let mut groups = Vec::from_iter(members.into_iter().map(|(key, results)| Group {
            name: key.as_ref().map_or(NO_NAME.into(), name),
            figures: Figures::of(results),
            date: if let Some(Key::Date(date)) = key { Some(date) } else { None },
        }));
        if !self.is_timeline() {
            groups.sort_by_key(|Group { figures, .. }| {
                Reverse((figures.summary.counts.failed, figures.summary.counts.total()))
            });
        }
        groups
    }
}

fn monday(day: Date) -> Date {
    day.saturating_sub(Span::new().days(day.weekday().to_monday_zero_offset()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_begins_on_monday_across_a_new_year() {
        for (day, start) in [
            ("2026-12-28", "2026-12-28"),
            ("2027-01-03", "2026-12-28"),
            ("2027-01-04", "2027-01-04"),
        ] {
            assert_eq!(monday(day.parse().unwrap()).to_string(), start);
        }
    }
}
