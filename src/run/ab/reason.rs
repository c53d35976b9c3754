//! An A/B test's result in one line.

use super::Sequence;
use crate::{
    model::percent,
    results::ab::{AbReport, Answer, Evidence, Limit, Margin},
};

pub fn reason(report: &AbReport, sequence: &Sequence, margin: Margin) -> String {
    let limit = report.summary.limit;
    let Evidence { pairs, missing, .. } = sequence.evidence;
    let pairs = format!("{pairs} {}", if pairs == 1 { "pair" } else { "pairs" });
    let rates = report
        .differences
        .pass_rate
        .as_ref()
        .map(|rate| format!("from {} to {}, ", percent(rate.old), percent(rate.new)));
    let seen = format!("{}in {pairs}", rates.unwrap_or_default());
    let cause = match (sequence.evidence.answer(), limit) {
        (Some(Answer::Worse), _) => {
            return format!("worse: the overall pass rate fell ({seen})");
        }
        (Some(Answer::NotWorse), _) => {
            return format!(
                "not worse: the overall pass rate did not fall by {margin} or more ({seen})"
            );
        }
        (Some(Answer::NothingPassed), _) => {
            return format!(
                "undecided: neither agent passed in {pairs}, which proves nothing; check the rubric and the grader"
            );
        }
        (None, Some(Limit::Trials)) => "the limit on trials was reached",
        (None, Some(Limit::Cost)) => "no more budgets fit under --max-cost-usd",
        (None, Some(Limit::Baseline)) => "the baseline is too small, and its trials ran out",
        (None, Some(Limit::NoVerdicts)) => {
            "too many pairs in a row lacked a verdict, so it stopped"
        }
        (None, None) => "the trials stopped",
    };
    let blame = is_held_by_missing_verdicts(sequence, margin).then(|| {
            format!("; the trials with no verdict ({missing}) keep it undecided, as each counts against both answers")
        });
    let more = match report.summary.more_sessions {
        Some(more) => format!("; about {more} more sessions would decide"),
        None if sequence.evidence.pairs > 0
            && limit.is_some_and(|limit| limit != Limit::NoVerdicts) =>
        {
            "; more sessions like these would not decide".into()
        }
        None => String::new(),
    };
    format!("undecided: {cause} after {pairs}{}{more}", blame.unwrap_or_default())
}

/// Whether there are very many, or the other pairs would have decided.
fn is_held_by_missing_verdicts(sequence: &Sequence, margin: Margin) -> bool {
    let mut without = Evidence::new(margin);
    let mut whole = sequence.counted().filter(|pair| pair.has_verdicts());
    sequence.evidence.lacks_many_verdicts()
        || whole.any(|pair| {
            without.add(pair);
            without.answer().is_some()
        })
}
