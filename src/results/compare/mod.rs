//! Whether a new run of a suite is worse than an old one, beyond what chance explains.

mod differences;
#[cfg(test)]
mod measurements;
mod pairing;
mod regression;
mod result;

use indexmap::IndexSet;

use super::{
    header::FORMAT,
    stats,
    suite_report::SuiteReport,
    work::{Comparability, Purpose, Work},
};
use crate::model::Exit;
pub use differences::{Change, Differences, Moved, MovedCriterion, Pair};
pub use pairing::Pairing;
pub use regression::Finding;
use regression::{Doubt, Tests};
pub use result::Comparison;

pub fn compare(old: SuiteReport, new: SuiteReport) -> Comparison {
    let Comparability { refusal, warnings } =
        Work::of_report(&old).compare(&Work::of_report(&new), Purpose::Compare);
    let broken = new.must_meet.iter().filter(|one| one.unmet > 0);
    let warnings =
        Vec::from_iter(warnings.into_iter().chain(broken.map(|one| {
            format!("only pass rates are compared; in the new run {}", one.in_words())
        })));
    let no_pass = || "no trial of the old one passed, so nothing could be worse".into();
    let obstacle = refusal.or((old.counts().passed == 0).then(no_pass));
    let pairing = Pairing::of(&old, &new).filter(|_| obstacle.is_none()).unwrap_or_default();
    let tests = Tests::of(&pairing.strata, &pairing.tags);
    let finding = tests.finding(&pairing.strata, &pairing.tags);
    let is_worse = finding == Ok(Finding::Worse);
    let differences =
        Differences::of(&old, &new, &pairing, |part| is_worse && tests.collapsed[part]);
    let collapsed = differences.tags.iter().chain(&differences.moved).filter(|part| part.collapsed);

    let strata = pairing.strata;
    let mut comparison = Comparison {
        format: FORMAT,
        regression: is_worse,
        exit: match finding {
            Ok(Finding::Worse) => Exit::Regression,
            Ok(_) => Exit::Success,
            Err(_) => Exit::NoVerdict,
        },
        reason: String::new(),
        name: new.suite.clone(),
        started_at: Pair { old: old.header.started_at.clone(), new: new.header.started_at.clone() },
        finding: finding.as_ref().ok().copied(),
        p_value: obstacle.is_none().then_some(tests.p_value),
        is_worse_overall: is_worse && tests.is_worse_overall(),
        collapsed: Vec::from_iter(IndexSet::<_>::from_iter(
            collapsed.map(|part| part.name.clone()),
        )),
        detectable_drop: stats::detectable_drop(&strata),
        differences,
        warnings: if obstacle.is_none() { warnings } else { Vec::new() },
        reports: Pair { old, new },
    };
    comparison.reason = match (obstacle, finding) {
        (Some(why), _) => format!("the reports cannot be compared: {why}"),
        (_, Err(Doubt::TooFewTrials)) => {
            "too few trials with a verdict for any result to be significant; raise `repeat`".into()
        }
        (_, Err(Doubt::MissingVerdicts(count))) => {
            format!("the trials with no verdict ({count}) could turn the answer")
        }
        (_, Ok(finding)) => comparison.sentence(finding, &strata, tests.p_value),
    };
    comparison
}
