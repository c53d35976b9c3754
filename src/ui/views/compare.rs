//! Two runs of a suite side by side.

use super::rates::{name_cell, share};
use crate::{
    model::{counted, excerpt, percent},
    results::{Change, Differences, Moved, MovedCriterion},
    ui::{
        Layout,
        doc::{Block, Cell, Doc, Tone},
    },
};

const MOST_ROWS: usize = 8;
const MOST_CRITERIA: usize = 5;

pub fn points(change: f64) -> String {
    format!("{:+.1}", change * 100.0)
}

pub fn change_with_interval(Change { change, interval, .. }: &Change) -> String {
    let interval = interval.map(|[low, high]| format!(" ({} to {})", points(low), points(high)));
    format!("{} points{}", points(*change), interval.unwrap_or_default())
}

fn rate_row(name: &str, rate: &Change) -> Vec<Cell> {
    vec![
        Cell::prose(name),
        Cell::whole(percent(rate.old)),
        Cell::whole(percent(rate.new)),
        Cell::prose(change_with_interval(rate)),
    ]
}

fn figure_row<T: ToString>(name: &str, figures: [Option<T>; 2]) -> Vec<Cell> {
    [Cell::prose(name)]
        .into_iter()
        .chain(figures.map(Cell::maybe))
        .chain([Cell::whole("")])
        .collect()
}

pub fn summary(differences: &Differences, layout: Layout) -> Doc {
    fitted(vec![figures(differences)], differences, layout)
}

/// `top`, and then as many rows as fit a screen.
pub fn fitted(top: Doc, differences: &Differences, layout: Layout) -> Doc {
    let page =
        |rows: usize| [top.clone(), moved(differences, rows, rows.min(MOST_CRITERIA))].concat();
    layout.first_that_fits((0..=MOST_ROWS).rev().map(page))
}

pub fn figures(differences: &Differences) -> Block {
    let Differences { trials, rounds_per_pass: rounds, cost_per_pass: cost, .. } = differences;
    let trials = [trials.old, trials.new];
    let mut rows = vec![
        figure_row("passed", trials.map(|counts| Some(share(counts)))),
        figure_row("no verdict", trials.map(|counts| Some(counts.no_verdict))),
    ];
    let not_run = trials.map(|counts| Some(counts.not_run));
    rows.extend((not_run != [Some(0); 2]).then(|| figure_row("not run", not_run)));
    rows.extend(differences.pass_rate.iter().map(|rate| rate_row("pass rate", rate)));
    rows.extend(
        differences.first_attempt_pass_rate.iter().map(|rate| rate_row("at first attempt", rate)),
    );
    rows.push(figure_row(
        "rounds for a pass",
        [rounds.old, rounds.new].map(|rounds| rounds.map(|rounds| format!("{rounds:.2}"))),
    ));
    rows.extend(cost.old.or(cost.new).map(|_| figure_row("cost for a pass", [cost.old, cost.new])));
    let is_bare = differences.pass_rate.as_ref().is_none_or(|rate| rate.interval.is_none());
    Block::table(&["FIGURE", "OLD", "NEW", if is_bare { "CHANGE" } else { "CHANGE (95%)" }], rows)
}

/// The tags, criteria and cases that moved most.
pub fn moved(differences: &Differences, most: usize, most_criteria: usize) -> Doc {
    let Differences { tags, criteria, moved, .. } = differences;
    let part = |part: &Moved| {
        let change = match part.collapsed {
            true => Cell::whole(format!("{} ✗ collapsed", points(part.change))).toned(Tone::Bad),
            false if part.counts.direction().is_none() => {
                Cell::whole(format!("{} ? verdicts missing", points(part.change)))
                    .toned(Tone::Doubtful)
            }
            false => Cell::whole(points(part.change)),
        };
        vec![
            name_cell(&part.name),
            Cell::whole(share(part.counts.old)),
            Cell::whole(share(part.counts.new)),
            change,
        ]
    };
    let criterion = |one: &MovedCriterion| {
        let [old, new] = [(one.unmet.old, one.of.old), (one.unmet.new, one.of.new)]
            .map(|(unmet, all)| Cell::whole(format!("{unmet}/{all}")));
        vec![Cell::prose(excerpt(&one.criterion, 100)), old, new, Cell::whole(points(one.change))]
    };
    let tables = [
        ("TAG", "tag", tags.len(), Vec::from_iter(tags.iter().take(most).map(part))),
        (
            "CRITERION UNMET",
            "criterion",
            criteria.len(),
            criteria.iter().take(most_criteria).map(criterion).collect(),
        ),
        ("CASE", "case", moved.len(), moved.iter().take(most).map(part).collect()),
    ];
    let (mut doc, mut left_out) = (Doc::new(), Vec::new());
    for (title, noun, count, rows) in tables {
        left_out.extend((count > rows.len()).then(|| counted(count - rows.len(), noun)));
        doc.extend(
            (!rows.is_empty()).then(|| Block::table(&[title, "OLD", "NEW", "POINTS"], rows)),
        );
    }
    if !left_out.is_empty() {
        let text = format!("{}; --verbose lists all", left_out.join(", "));
        doc.push(Block::fields([("not shown", Cell::prose(text).toned(Tone::Faint))]));
    }
    doc
}
