//! The facts at the top of a page: which suite, which agent and which day.

use indexmap::IndexSet;
use maud::{Markup, html};

use super::parts::prose;
use crate::{
    model::excerpt,
    results::{Header, Pair, Report, SuiteReport},
};

pub fn facts(report: &Report) -> Markup {
    let dated = |run: &SuiteReport| {
        let day = run.header.start_in_words().map(|time| format!(", run at {time}"));
        Some(agent(run)? + &day.unwrap_or_default())
    };
    let sides = |Pair { old, new }: &Pair<SuiteReport>| {
        vec![("Suite", Some(new.suite.clone())), ("Old", dated(old)), ("New", dated(new))]
    };
    let day = ("Run at", report.header().and_then(Header::start_in_words));
    let facts = match report {
        Report::Suite(run) => vec![("Suite", Some(run.suite.clone())), ("Agent", agent(run)), day],
        Report::Comparison(both) => sides(&both.reports),
        Report::Ab(test) => sides(&test.reports),
        Report::Calibration(test) => {
            let grader = test.model.clone().filter(|_| test.local_grader.is_none());
            vec![
                ("Suite", Some(test.suite.clone())),
                ("Agent", Some("none, as it grades known answers".into())),
                ("Grader", grader),
                day,
            ]
        }
        _ => vec![day],
    };
    html! {
        dl.facts {
            @for (label, fact) in facts {
                @if let Some(fact) = fact.filter(|fact| !fact.is_empty()) { dt { (label) } dd { (prose(&excerpt(&fact, 400))) } }
            }
        }
    }
}

fn agent(run: &SuiteReport) -> Option<String> {
    // An older report has only ids.
    let ids = run.cases.iter().filter_map(|case| {
        let version = case.agent_version.map(|version| format!(", version {version}"));
        Some(format!("{}{}", case.agent_id.as_ref()?, version.unwrap_or_default()))
    });
    let agent = run.agent.clone().or_else(|| joined(ids))?;
    let models = run
        .cases
        .iter()
        .filter(|_| run.local_grader.is_none())
        .filter_map(|case| case.model.clone());
    Some(agent + &joined(models).map(|models| format!(", on {models}")).unwrap_or_default())
}

fn joined(all: impl Iterator<Item = String>) -> Option<String> {
    let distinct = Vec::from_iter(IndexSet::<_>::from_iter(all));
    (!distinct.is_empty()).then(|| distinct.join("; "))
}
