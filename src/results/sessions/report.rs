//! The result of `session stats`.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    rc::Rc,
    time::SystemTime,
};

use indexmap::IndexMap;
use jiff::civil::Date;
use serde::Serialize;

use super::{Figures, Group, Grouping, ListedSession, SessionResult, VersionFinding, VersionTest};
use crate::{
    model::{AgentId, Exit, OutcomeId, SessionVerdict, exact_percent, percent, percent_beside},
    results::{CriterionReport, Header, criteria::CriteriaTally, rule},
    suite::Items,
};

pub struct KnownOutcome {
    pub name: String,
    pub items: Items,
}

/// Those that could be read.
pub type Outcomes = HashMap<OutcomeId, KnownOutcome>;

#[derive(Debug, Clone, Serialize)]
pub struct StatsSettings {
    pub by: Grouping,
    #[serde(rename = "agent_id")]
    pub agent: Option<AgentId>,
    pub verdict: Option<SessionVerdict>,
    /// The other flags that chose the sessions.
    pub filters: String,
    pub min_pass_rate: Option<f64>,
    #[serde(skip)]
    pub fail_if_worse: bool,
    /// Those with which another command reaches the same service.
    #[serde(skip)]
    pub connection_flags: String,
}

#[derive(Debug, Serialize)]
pub struct LeftOut {
    pub trials: usize,
}

/// One way in which sessions ended with no final grade.
#[derive(Debug, Serialize)]
pub struct Cause {
    pub reason: Rc<str>,
    pub verdict: SessionVerdict,
    pub sessions: usize,
}

pub struct Gate {
    pub name: &'static str,
    pub exit: Exit,
    pub reason: String,
    /// Its exit code is 0 only because there was nothing new to test.
    pub is_skipped: bool,
}

#[derive(Debug, Serialize)]
pub struct StatsReport {
    #[serde(flatten)]
    pub header: Header,
    #[serde(flatten)]
    pub settings: StatsSettings,
    pub left_out: LeftOut,
    /// With `--fail-if-worse`.
    pub versions: Option<VersionTest>,
    pub totals: Figures,
    pub groups: Vec<Group>,
    pub days: Vec<Group>,
    /// The days on which a newer version of the one agent had its first session.
    #[serde(skip)]
    pub new_versions: BTreeMap<Date, u64>,
    /// The worst first.
    pub criteria: Vec<CriterionReport>,
    /// The commonest first.
    pub causes: Vec<Cause>,
}

impl StatsReport {
    /// `sessions` are newest first.
    pub fn new(
        sessions: &[ListedSession],
        outcomes: &Outcomes,
        settings: StatsSettings,
        versions: Option<VersionTest>,
        trials: usize,
    ) -> Self {
        let results = || sessions.iter().filter_map(|session| session.result.as_ref());
        let counted = || results().filter(|result| result.verdict.is_counted());
        let mut report = Self {
            header: Header {
                name: settings.agent.as_ref().map(ToString::to_string),
                started_at: Some(humantime::format_rfc3339_seconds(SystemTime::now()).to_string()),
                ..Header::default()
            },
            left_out: LeftOut { trials },
            versions,
            totals: Figures::of(results()),
            groups: settings.by.groups(sessions, outcomes),
            days: Grouping::Day.groups(sessions, outcomes),
            new_versions: new_versions(sessions),
            criteria: criteria(counted(), outcomes),
            causes: causes(counted()),
            settings,
        };
        let (exit, reason) = report.decide();
        report.header.settle(exit, reason);
        report
    }

    /// Those that were asked for.
    pub fn gates(&self) -> Vec<Gate> {
        let counts = self.totals.summary.counts;
        let rate = self.settings.min_pass_rate.map(|least| {
            let (exit, needed) =
                (rule::exit([counts.exit_against(least)], counts), exact_percent(least));
            let reason =
                match (exit, counts.pass_rate().map(|rate| percent_beside(rate, Some(least)))) {
                    (Exit::Success, Some(rate)) => {
                        format!("the pass rate of {rate} reaches {needed}")
                    }
                    (Exit::RubricNotMet, Some(rate)) => {
                        format!("the pass rate of {rate} is below {needed}")
                    }
                    (_, Some(_)) => {
                        format!("too few verdicts to tell whether the pass rate reaches {needed}")
                    }
                    (_, None) => "no session has a verdict".into(),
                };
            Gate { name: "pass rate", exit, reason, is_skipped: false }
        });
        let versions = self.versions.iter().map(|test| Gate {
            name: "newest version",
            exit: test.exit(),
            reason: test.reason(),
            is_skipped: test.finding == VersionFinding::Unchanged,
        });
        versions.chain(rate).collect()
    }

    /// Where no gate has tested anything, an exit code of 0 says nothing of the agent.
    pub fn only_counts(&self) -> bool {
        self.header.exit == Exit::Success && self.gates().iter().all(|gate| gate.is_skipped)
    }

    fn decide(&self) -> (Exit, String) {
        let (counts, mut gates) = (self.totals.summary.counts, self.gates());
        // A red that is sure comes before a doubt.
        gates.sort_by_key(|gate| (gate.exit == Exit::Success, gate.exit == Exit::NoVerdict));
        let why = match counts.pass_rate() {
            _ if !gates.is_empty() => {
                Vec::from_iter(gates.iter().map(|gate| gate.reason.as_str())).join("; ")
            }
            Some(rate) => format!("{} passed", percent(rate)),
            None => "no session has a verdict".into(),
        };
        (gates.first().map_or(Exit::Success, |gate| gate.exit), format!("{why}: {counts}"))
    }

    /// For a provider whose list has only the last grade of a session.
    pub fn forget_first_grades(&mut self) {
        self.criteria.iter_mut().for_each(|one| one.unmet_first = None);
    }

    pub fn unmet_criteria(&self) -> Vec<&CriterionReport> {
        self.criteria.iter().filter(|one| one.was_unmet()).collect()
    }
}

fn new_versions(sessions: &[ListedSession]) -> BTreeMap<Date, u64> {
    let (mut days, mut newest) = (BTreeMap::new(), None);
    if sessions.iter().all(|session| session.agent == sessions[0].agent) {
        for (day, version) in
            sessions.iter().rev().filter_map(|session| session.day.zip(session.version))
        {
            days.extend(newest.is_some_and(|newest| version > newest).then_some((day, version)));
            newest = newest.max(Some(version));
        }
    }
    days
}

fn criteria<'a>(
    results: impl Iterator<Item = &'a SessionResult>,
    outcomes: &Outcomes,
) -> Vec<CriterionReport> {
    let (mut tally, unknown) = (CriteriaTally::default(), Items::default());
    for result in results {
        let outcome = result.outcome.as_ref().and_then(|id| outcomes.get(id));
        tally.add_session(outcome.map_or(&unknown, |outcome| &outcome.items), &result.marks);
    }
    tally.worst_first()
}

fn causes<'a>(results: impl Iterator<Item = &'a SessionResult>) -> Vec<Cause> {
    let mut counts: IndexMap<_, usize> = IndexMap::new();
    for cause in results.filter_map(|result| Some((result.cause.clone()?, result.verdict))) {
        *counts.entry(cause).or_default() += 1;
    }
    counts.sort_by_key(|_, count| Reverse(*count));
    counts
        .into_iter()
        .map(|((reason, verdict), sessions)| Cause { reason, verdict, sessions })
        .collect()
}
