//! An A/B test: what it will probably cost, its evidence as it grows, and its result.

use super::{compare, rates::cost_fields};
use crate::{
    model::{counted, listed, percent},
    results::{
        CountsFor, Header, Pair, Trial,
        ab::{AbReport, Bounds, Decision, NEEDED, Standing},
    },
    run::ab::SizeEstimate,
    ui::{
        Layout,
        doc::{Block, Cell, Doc, Tone},
    },
};

pub const NOT_COVERED: &str = "A guarded tag may still have fallen by under 50 points, and a case or another tag by more; those that fell most come first below.";
const PARTIAL: &str = "Some cases are left out. The evidence, sessions, cost and criteria are of the whole test, and the other figures of this part.";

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

/// Which tags are guarded. `None` where there is no tag.
pub fn guards(guarded: usize, too_small: &[String]) -> Option<String> {
    let others =
        (!too_small.is_empty()).then(|| format!("; too small to guard: {}", listed(too_small)));
    (guarded + too_small.len() > 0)
        .then(|| format!("{} guarded{}", counted(guarded, "tag"), others.unwrap_or_default()))
}

/// When a stored baseline ran, since it cannot show a change in the service.
pub fn stored_at(baseline: &Header) -> String {
    format!("stored on {}", baseline.start_in_words().unwrap_or("an unknown date".into()))
}

/// `None` where the old agent ran too.
pub fn stored_baseline(report: &AbReport) -> Option<String> {
    let (Bounds { low, high }, old) = (report.summary.baseline_bounds?, &report.reports.old);
    Some(format!(
        "{}; allowing for luck, its pass rate is {} to {}",
        stored_at(&old.header),
        percent(low),
        percent(high)
    ))
}

/// A warning if a green is all but out of reach.
pub fn too_few(&SizeEstimate { least, most, .. }: &SizeEstimate) -> Option<String> {
    least.filter(|least| most < *least).map(|least| {
        format!("only {} can run, and even a new agent that always passes needs {least} to show that it is not worse", counted(most, "session"))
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
pub fn standing(Standing { overall, open_tags, .. }: &Standing, with_bars: bool) -> String {
    let [worse, not_worse] =
        overall.wealth().map(|wealth| if with_bars { bar(wealth, 8) } else { amount(wealth) });
    match with_bars {
        _ if *open_tags > 0 => {
            format!("not worse overall, with {} to clear;", counted(*open_tags, "tag"))
        }
        true => format!("worse {worse} not worse {not_worse}"),
        false => {
            format!("evidence for worse {worse}, for not worse {not_worse} ({NEEDED} decides);")
        }
    }
}

/// What became of the sessions.
pub fn sessions_note(report: &AbReport) -> String {
    let Pair { old, new } = &report.reports;
    let of_both = |is_one: fn(&Trial) -> bool| old.count_trials(is_one) + new.count_trials(is_one);
    let for_tags = new.count_trials(|trial| trial.counts_for() == CountsFor::Tags);
    let unused = of_both(|trial| {
        !trial.is_counted() && !trial.stopped_at_decision && trial.session_id.is_some()
    });
    let stopped = of_both(|trial| trial.stopped_at_decision);
    let Pair { old, new } = report.summary.replaced;
    let parts = [
        (true, format!("{} counted", report.pairs(report.last_point().pairs))),
        (for_tags > 0, format!("{} for tags alone", report.pairs(for_tags))),
        (unused > 0, format!("{} not counted", counted(unused, "session"))),
        (stopped > 0, format!("{stopped} stopped at the decision")),
        (old.max(new) > 0, format!("{old} old and {new} new replaced for lack of a verdict")),
    ];
    Vec::from_iter(parts.into_iter().filter_map(|(applies, part)| applies.then_some(part)))
        .join(", ")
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
    let notes = [
        ("tags", guards(summary.guarded_tags.len(), &summary.unguarded_tags)),
        ("baseline", stored_baseline(report)),
        ("note", report.is_partial().then(|| PARTIAL.into())),
    ];
    let tokens = [&report.reports.old, &report.reports.new]
        .iter()
        .skip(usize::from(summary.baseline_bounds.is_some()))
        .map(|side| side.totals.tokens)
        .sum();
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
            .chain(cost_fields(summary.cost, tokens))
            .chain(notes.into_iter().filter_map(|(label, note)| Some((label, Cell::prose(note?))))),
        ),
        compare::figures(&report.differences),
    ];
    doc.extend((summary.decision == Decision::NotWorse).then(|| Block::text(NOT_COVERED)));
    doc
}

pub fn summary(report: &AbReport, layout: Layout) -> Doc {
    compare::fitted(figures(report), &report.differences, layout)
}
