//! The first lines of a suite's progress: what will run, and what bounds it.

use std::collections::BTreeSet;

use crate::{
    model::{Money, counted},
    run::ab::{ARMS, Baseline},
    run::{Arm, Design, RunSettings},
    suite::{Case, Suite},
    ui::{Status, views},
};

pub fn announce(
    status: &Status,
    arms: &[Arm],
    design: &Design,
    settings: &RunSettings,
    concurrency: usize,
) {
    let suite = &arms[0].suite;
    let timeout = settings.gate.timeout.map_or("no timeout".into(), |timeout| {
        format!("timeout {} each", humantime::format_duration(timeout))
    });
    let limits = |most: Option<Money>| {
        let cost = match (settings.cap, most) {
            (Some(cap), _) => format!("cap {cap}"),
            (None, Some(most)) => format!("at most {most}"),
            (None, None) => "no budget".into(),
        };
        format!("{concurrency} at a time ({cost}, {timeout})")
    };
    if let Design::Ab(test) = design {
        let estimate = test.estimate(suite);
        let name = |suite: &Suite, local: &str| {
            if suite.runtime.is_local() { local.into() } else { agents(suite) }
        };
        let old = match &test.baseline {
            Baseline::Stored(stored) => {
                format!("a baseline {}", views::ab::stored_at(&stored.header))
            }
            Baseline::Agent(_) => name(&arms[ARMS.old].suite, "the baseline"),
        };
        let most =
            test.most_sessions.map(|_| format!("up to {}, ", counted(estimate.most, "session")));
        status.note(&format!(
            "{} against {old}: {}{}",
            name(suite, "the new agent"),
            most.unwrap_or_default(),
            limits(estimate.most_cost())
        ));
        views::ab::guards(test.guards.tags.len(), &test.guards.too_small)
            .inspect(|guards| status.note(guards));
        status.note(&views::ab::estimate(&estimate));
        return views::ab::too_few(&estimate).iter().for_each(|warning| status.warn(warning));
    }
    let subject = match suite.selected().filter(|case| case.known.is_some()).count() {
        0 if matches!(design, Design::Regrade(_)) => "stored answers".into(),
        0 => agents(suite),
        known if suite.runtime.is_local() => counted(known, "known answer"),
        known => format!("{}, repeated by {}", counted(known, "known answer"), agents(suite)),
    };
    status.note(&format!(
        "{} of {subject}, {}",
        counted(suite.trials(), "trial"),
        limits(suite.most_cost())
    ));
}

fn agents(suite: &Suite) -> String {
    let name = |case: &Case| {
        let version =
            case.launch.agent_version.map_or("current".into(), |version| version.to_string());
        let prompt = if case.launch.system.is_some() && suite.is_ab_side() {
            " with a given prompt"
        } else {
            ""
        };
        format!("{} version {version}{prompt}", case.launch.agent)
    };
    Vec::from_iter(BTreeSet::from_iter(suite.selected().map(name))).join(", ")
}
