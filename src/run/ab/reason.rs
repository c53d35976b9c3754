//! An A/B test's result in one line.

use super::{Sequence, Tally};
use crate::{
    model::{counted, listed, percent},
    results::{
        Moved,
        ab::{AbReport, Answer, Limit, Margin},
    },
};

pub fn reason(report: &AbReport, sequence: &Sequence, margin: Margin) -> String {
    let (tally, summary) = (&sequence.tally, &report.summary);
    let (seen, drawn) = (overall_rates(report), report.pairs(tally.pairs));
    let held = format!("the overall pass rate did not fall by {margin} or more{seen}");
    let cause = match (tally.answer(), summary.limit) {
        (Some(Answer::Worse), _) if summary.collapsed.is_empty() => {
            return format!("worse: the overall pass rate fell{seen}");
        }
        (Some(Answer::Worse), _) => return format!("worse: {}", collapse(report)),
        (Some(Answer::NotWorse), _) if summary.guarded_tags.is_empty() => {
            return format!("not worse: {held}");
        }
        (Some(Answer::NotWorse), _) => {
            return format!("not worse: {held}, and no guarded tag collapsed");
        }
        (Some(Answer::NothingToFallFrom), _) => {
            let why = match report.differences.trials.old.passed {
                0 => format!(
                    "the old agent never passed in {drawn}, so there was nothing to fall from; check it"
                ),
                _ => format!(
                    "both agents pass too little to fall by {margin}{seen}; give a smaller --margin, or check them"
                ),
            };
            return format!("undecided: {why}, the rubric and the grader");
        }
        (None, Some(Limit::Trials)) => "the limit on trials was reached",
        (None, Some(Limit::Cost)) => "no more budgets fit under --max-cost-usd",
        (None, Some(Limit::Tag)) if summary.baseline_bounds.is_some() => {
            "the baseline has too few trials of a tag, or too many verdicts are missing, so it stopped"
        }
        (None, Some(Limit::Tag)) => "too many of a tag's trials lacked a verdict, so it stopped",
        (None, Some(Limit::NoVerdicts)) => {
            "too many pairs in a row lacked a verdict, so it stopped"
        }
        (None, None) => "the trials stopped",
    };
    let open = Vec::from_iter(tally.open_tags().map(|(tag, _)| &tag.name));
    let blame = if !open.is_empty() {
        format!("; {held}, but {} may have collapsed", tags(&open))
    } else if is_held_by_missing_verdicts(sequence) {
        format!(
            "; the trials with no verdict ({}) keep it undecided, as each counts against both answers",
            tally.overall.missing
        )
    } else {
        String::new()
    };
    let more = match (summary.more_sessions, summary.limit) {
        (Some(more), _) => format!("; about {more} more sessions would decide"),
        (None, Some(Limit::Trials | Limit::Cost)) if tally.pairs > 0 => {
            "; more sessions like these would not decide".into()
        }
        _ => String::new(),
    };
    format!("undecided: {cause} after {drawn}{blame}{more}")
}

/// In brackets, after a space.
fn overall_rates(report: &AbReport) -> String {
    let Some(rate) = &report.differences.pass_rate else { return String::new() };
    let (old, new, pairs) =
        (percent(rate.old), percent(rate.new), report.pairs(report.last_point().pairs));
    match report.summary.baseline_bounds {
        Some(_) => format!(
            " (from {old} in {} to {new} in {pairs})",
            counted(report.differences.trials.old.total(), "stored trial")
        ),
        None => format!(" (from {old} to {new}, in {pairs})"),
    }
}

fn tags(all: &[&String]) -> String {
    format!("the {} {}", if all.len() == 1 { "tag" } else { "tags" }, listed(all))
}

fn collapse(report: &AbReport) -> String {
    let collapsed = Vec::from_iter(&report.summary.collapsed);
    let figures = match (collapsed.len(), report.differences.tags.first()) {
        (1, Some(Moved { counts, collapsed: true, .. })) => {
            let [old, new] = [counts.old, counts.new]
                .map(|side| format!("{} of {}", side.passed, side.decided()));
            format!(" (its passes fell from {old} to {new})")
        }
        _ => String::new(),
    };
    format!("{} collapsed{figures}", tags(&collapsed))
}

/// Whether there are very many, or the other pairs would have decided.
fn is_held_by_missing_verdicts(
    Sequence { tally: Tally { overall, .. }, counted, .. }: &Sequence,
) -> bool {
    let mut without = overall.afresh();
    let mut whole = counted.iter().filter(|(_, results)| results.missing() == 0);
    overall.lacks_many_verdicts()
        || whole.any(|(_, results)| {
            without.add(*results);
            without.answer().is_some()
        })
}
