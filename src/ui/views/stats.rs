//! The figures of real sessions, on one screen.

use super::{
    exit_tone,
    rates::{exit_mark, name_cell, rate_cell, rounds_cell, share},
    suite,
};
use crate::{
    model::{SessionVerdict, counted, excerpt, percent},
    results::sessions::{Gate, Group, StatsReport, StatsSettings, VersionFinding},
    ui::{
        Layout,
        doc::{Block, Cell, Doc, Tone},
        text::capitalized,
    },
};

const MOST_GROUPS: usize = 31;
const FEWEST_GROUPS: usize = 3;
const MOST_CRITERIA: usize = 5;
const MOST_CAUSES: usize = 3;
const WIDE: Layout = Layout { width: 400, color: false };

/// What each gate found.
pub fn lead(report: &StatsReport) -> Doc {
    let line = |Gate { exit, reason, is_skipped, .. }| {
        let (mark, tone) =
            if is_skipped { ("–", Tone::Plain) } else { (exit_mark(exit), exit_tone(exit)) };
        Block::Text(Cell::prose(format!("{mark} {}.", capitalized(&reason))).toned(tone))
    };
    report.gates().into_iter().map(line).collect()
}

/// What follows the `lead`: as many rows as fit a screen.
pub fn summary(report: &StatsReport, layout: Layout) -> Doc {
    let pages = (FEWEST_GROUPS..=MOST_GROUPS)
        .rev()
        .map(|rows| page(report, layout, [rows, MOST_CRITERIA, MOST_CAUSES]));
    layout.first_that_fits(pages)
}

pub fn everything(report: &StatsReport, layout: Layout) -> Doc {
    page(report, layout, [usize::MAX; 3])
}

/// Every row, unless a summary has them all.
pub fn rest(report: &StatsReport) -> Doc {
    let is_long = report.groups.len() > MOST_GROUPS / 2
        || report.unmet_criteria().len() > MOST_CRITERIA
        || report.causes.len() > MOST_CAUSES;
    if is_long { tables(report, WIDE, [usize::MAX; 3]) } else { Doc::new() }
}

/// The flags that chose the sessions.
pub fn filters(report: &StatsReport) -> String {
    flags(&report.settings, None, report.settings.verdict)
}

fn flags(
    settings: &StatsSettings,
    version: Option<u64>,
    verdict: Option<SessionVerdict>,
) -> String {
    let flags = [
        settings.agent.as_ref().map(|id| format!("--agent {id}")),
        Some(settings.filters.clone()),
        version.map(|number| format!("--agent-version {number}")),
        verdict.map(|verdict| format!("--verdict {verdict}")),
    ];
    Vec::from_iter(flags.into_iter().flatten()).join(" ")
}

/// The sessions that no rate takes into account.
pub fn not_counted(report: &StatsReport) -> Option<String> {
    let (totals, trials) = (&report.totals, report.left_out.trials);
    let parts = [
        (totals.open, format!("{} open", totals.open)),
        (totals.ungraded, format!("{} with no outcome", totals.ungraded)),
        (trials, format!("{} of suites", counted(trials, "trial"))),
    ];
    parts
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(_, words)| words)
        .reduce(|all, one| format!("{all}, {one}"))
}

/// Why there is no cost, unless no session has one, as with commands.
pub fn unknown_costs(report: &StatsReport) -> Option<String> {
    let (unknown, all) = (report.totals.unknown_costs, report.totals.summary.counts.total());
    (1..all)
        .contains(&unknown)
        .then(|| format!("unknown, as {unknown} of the {all} sessions did not give theirs"))
}

/// What to run next, each with what it is for.
pub fn commands(report: &StatsReport) -> Vec<(&'static str, String)> {
    let (counts, settings) = (report.totals.summary.counts, &report.settings);
    let list = |verdict| {
        let flags = flags(settings, fall(report).map(|(_, new)| new), Some(verdict));
        let trials = if report.left_out.trials > 0 { " --exclude-trials" } else { "" };
        format!("vetta session list {flags}{trials} --all{}", settings.connection_flags)
    };
    let lists = [
        ("failures", counts.failed, SessionVerdict::Failed),
        ("no verdict", counts.no_verdict, SessionVerdict::NoVerdict),
    ];
    let lists = lists
        .into_iter()
        .filter(|(_, count, _)| *count > 0)
        .map(|(label, _, verdict)| (label, list(verdict)));
    lists.chain(proof(report).map(|command| ("to prove it", command))).collect()
}

/// The versions of a fall that was found, the old one first.
pub fn fall(report: &StatsReport) -> Option<(u64, u64)> {
    let test = report.versions.as_ref().filter(|test| test.finding == VersionFinding::Worse)?;
    test.old_version.zip(test.new_version)
}

/// The A/B test that gives both versions of a fall the same work.
pub fn proof(report: &StatsReport) -> Option<String> {
    let ((old, new), agent) = fall(report).zip(report.settings.agent.as_ref())?;
    Some(format!(
        "vetta suite ab suite.toml --agent {agent} --baseline-agent-version {old} --agent-version {new} --max-trials 2000{}",
        report.settings.connection_flags
    ))
}

/// `most` is of the groups, the criteria and the causes.
fn page(report: &StatsReport, layout: Layout, most: [usize; 3]) -> Doc {
    let totals = &report.totals;
    let mut fields = vec![("chosen by", Cell::prose(filters(report)).toned(Tone::Faint))];
    if totals.summary.counts.total() == 0 {
        fields.push(("sessions", Cell::prose("none to count")));
    } else {
        let at_first =
            totals.first_round_pass_rate.filter(|rate| Some(*rate) != totals.summary.pass_rate);
        fields.extend(suite::figures(
            &totals.summary,
            "sessions",
            report.settings.min_pass_rate,
            at_first,
        ));
    }
    fields.extend(unknown_costs(report).map(|words| ("cost", Cell::prose(words))));
    fields.extend(not_counted(report).map(|words| ("not counted", Cell::prose(words))));

    let lengths = [
        (report.groups.len(), "group"),
        (report.unmet_criteria().len(), "unmet criterion"),
        (report.causes.len(), "cause"),
    ];
    let left_out = lengths.into_iter().zip(most).filter(|((all, _), most)| all > most);
    let left_out = Vec::from_iter(left_out.map(|((all, noun), most)| counted(all - most, noun)));
    let mut closing = Vec::from_iter((!left_out.is_empty()).then(|| {
        (
            "not shown",
            Cell::prose(format!("{}; --verbose has them", left_out.join(", "))).toned(Tone::Faint),
        )
    }));
    closing.extend(
        commands(report).into_iter().map(|(label, command)| (label, Cell::command(command))),
    );

    let mut doc = vec![Block::fields(fields)];
    doc.extend(tables(report, layout, most));
    doc.extend((!closing.is_empty()).then(|| Block::fields(closing)));
    doc
}

fn tables(report: &StatsReport, layout: Layout, [groups, criteria, causes]: [usize; 3]) -> Doc {
    // Of versions and dates, the newest matter most.
    let skipped = if report.settings.by.is_timeline() {
        report.groups.len().saturating_sub(groups)
    } else {
        0
    };
    let shown = Vec::from_iter(report.groups.iter().skip(skipped).take(groups));
    let unmet = Vec::from_iter(report.unmet_criteria().into_iter().take(criteria));
    let causes = Vec::from_iter(report.causes.iter().take(causes).map(|cause| {
        vec![
            Cell::prose(excerpt(&cause.reason, 100)),
            Cell::whole(cause.sessions),
            Cell::whole(cause.verdict),
        ]
    }));
    let tables = [
        (!shown.is_empty()).then(|| groups_table(&report.settings.by.noun(), &shown, layout)),
        suite::criteria(&unmet, |name| Cell::prose(excerpt(name, 100))),
        (!causes.is_empty())
            .then(|| Block::table(&["NO FINAL GRADE", "SESSIONS", "COUNTED AS"], causes)),
    ];
    tables.into_iter().flatten().collect()
}

fn groups_table(noun: &str, groups: &[&Group], layout: Layout) -> Block {
    let (title, if_any) = (excerpt(noun, 20).to_uppercase(), |count: usize| {
        Cell::maybe((count > 0).then_some(count))
    });
    let titles = [
        &title,
        "PASSED",
        "RATE (95%)",
        "NO VERDICT",
        "OPEN",
        "UNGRADED",
        "1ST ROUND",
        "ROUNDS",
        "PER PASS",
    ];
    let rows = groups.iter().map(|Group { name, figures, .. }| {
        let summary = &figures.summary;
        vec![
            name_cell(name),
            Cell::whole(share(summary.counts)),
            rate_cell(summary.pass_rate, summary.interval, None),
            if_any(summary.counts.no_verdict),
            if_any(figures.open),
            if_any(figures.ungraded),
            Cell::maybe(figures.first_round_pass_rate.map(percent)),
            rounds_cell(summary.rounds_per_pass),
            Cell::maybe(summary.cost_per_pass),
        ]
    });
    let optional = ["PER PASS", "NO VERDICT", "OPEN", "UNGRADED"];
    let table = optional.into_iter().fold(Block::table(&titles, rows), Block::without_empty_column);
    let narrowed =
        |table: Block, title| if layout.fits(&table) { table } else { table.without_column(title) };
    ["UNGRADED", "OPEN", "ROUNDS"].into_iter().fold(table, narrowed)
}
