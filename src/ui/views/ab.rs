//! An A/B test: what it will probably cost, its evidence as it grows, and its result.

use super::{compare, rates::cost_fields};
use crate::{
    model::{counted, percent},
    results::{
        Pair,
        ab::{AbReport, Decision, NEEDED},
    },
    run::ab::SizeEstimate,
    ui::{
        Layout,
        doc::{Block, Cell, Doc, Tone},
    },
};

pub const OVERALL_ONLY: &str = "This speaks of the overall pass rate. A tag or a case may still have fallen; those that fell most come first below.";

pub fn estimate(estimate: &SizeEstimate) -> String {
    let sessions = |count: Option<usize>| {
        count.map_or("more sessions than any test may run".into(), |count| {
            let cost = estimate.cost_of(count).map(|cost| format!(" (at most {cost})"));
            format!("about {}{}", counted(count, "session"), cost.unwrap_or_default())
        })
    };
    let (rate, forecast) = (percent(estimate.pass_rate), &estimate.sessions);
    let unlucky = forecast.unlucky.filter(|unlucky| Some(*unlucky) > forecast.median);
    let unlucky = unlucky.map(|count| format!(", and one time in ten over {count}"));
    format!(
        "an equal agent that passes {rate} of trials would take {}{}",
        sessions(forecast.median),
        unlucky.unwrap_or_default()
    )
}

/// A warning if a green is all but out of reach.
pub fn too_few(&SizeEstimate { least, most, .. }: &SizeEstimate) -> Option<String> {
    least.filter(|least| most < *least).map(|least| {
        format!("only {} can run, and two agents that always pass need {least} to show that the new one is not worse", counted(most, "session"))
    })
}

/// How far this much evidence is on the way from none to a decision. It grows by factors.
fn share(wealth: f64) -> f64 {
    (wealth.max(1.0).ln() / NEEDED.ln()).min(1.0)
}

/// It is full only at a decision.
fn bar(wealth: f64, width: usize) -> String {
    let filled = (share(wealth) * width as f64) as usize;
    "█".repeat(filled) + &"░".repeat(width - filled)
}

/// Never rounded up to a decision.
pub fn amount(wealth: f64) -> String {
    match wealth {
        ..0.1 => "under 0.1".into(),
        _ => format!("{:.1}", (wealth * 10.0).floor() / 10.0),
    }
}

/// The start of a line of progress.
pub fn standing(wealth: [f64; 2], with_bars: bool) -> String {
    let [worse, not_worse] =
        wealth.map(|wealth| if with_bars { bar(wealth, 8) } else { amount(wealth) });
    match with_bars {
        true => format!("worse {worse} not worse {not_worse}"),
        false => {
            format!("evidence for worse {worse}, for not worse {not_worse} ({NEEDED} decides);")
        }
    }
}

/// What became of the sessions.
pub fn sessions_note(report: &AbReport) -> String {
    let stopped =
        report.reports.old.stopped_at_decision() + report.reports.new.stopped_at_decision();
    let stopped = (stopped > 0).then(|| format!(", {stopped} stopped at the decision"));
    let Pair { old, new } = report.summary.replaced;
    let replaced = (old.max(new) > 0)
        .then(|| format!(", {old} old and {new} new replaced for lack of a verdict"));
    format!(
        "{} counted{}{}",
        counted(report.last_point().pairs, "pair"),
        stopped.unwrap_or_default(),
        replaced.unwrap_or_default()
    )
}

/// The evidence, the cost and the overall figures.
pub fn figures(report: &AbReport) -> Doc {
    let (summary, last) = (&report.summary, report.last_point());
    let evidence = |wealth: f64, tone| {
        let cell =
            Cell::whole(format!("{}  {} ({NEEDED} decides)", bar(wealth, 20), amount(wealth)));
        cell.toned(if wealth >= NEEDED && summary.decision != Decision::Undecided {
            tone
        } else {
            Tone::Plain
        })
    };
    let tokens =
        [&report.reports.old, &report.reports.new].iter().map(|side| side.totals.tokens).sum();
    let mut doc = vec![
        Block::fields(
            [
                ("worse", evidence(last.worse, Tone::Bad)),
                ("not worse", evidence(last.not_worse, Tone::Good)),
                (
                    "sessions",
                    Cell::prose(format!("{} ({})", summary.sessions, sessions_note(report))),
                ),
            ]
            .into_iter()
            .chain(cost_fields(summary.cost, tokens)),
        ),
        compare::figures(&report.differences),
    ];
    doc.extend((summary.decision == Decision::NotWorse).then(|| Block::text(OVERALL_ONLY)));
    doc
}

pub fn summary(report: &AbReport, layout: Layout) -> Doc {
    compare::fitted(figures(report), &report.differences, layout)
}
