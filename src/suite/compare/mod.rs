//! Whether a new run of a suite is worse than an old one, beyond what chance explains.

mod result;

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;

use super::{
    CaseReport, Counts, SuiteReport,
    regression::{Doubt, Finding, Tests},
    report::FORMAT,
    stats,
};
use crate::model::Exit;
use result::Pair;
pub use result::{Change, Comparison, Moved, MovedCriterion};

impl SuiteReport {
    fn by_name(&self) -> BTreeMap<&str, &CaseReport> {
        self.cases.iter().map(|case| (case.name.as_str(), case)).collect()
    }

    fn models(&self) -> Vec<&str> {
        self.cases
            .iter()
            .filter_map(|case| case.model.as_deref())
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    fn rounds_per_pass(&self) -> Option<f64> {
        let rounds: Vec<_> = self.cases.iter().flat_map(CaseReport::rounds_of_passes).collect();
        (!rounds.is_empty()).then(|| rounds.iter().sum::<usize>() as f64 / rounds.len() as f64)
    }
}

impl CaseReport {
    /// What the counts would be if no revision were allowed.
    fn first_attempts(&self) -> Counts {
        let passed = self
            .rounds_of_passes()
            .filter(|rounds| *rounds == 1)
            .count()
            .min(self.summary.counts.passed);
        Counts { passed, failed: self.summary.counts.decided() - passed, ..self.summary.counts }
    }
}

pub fn compare(old: SuiteReport, new: SuiteReport) -> Comparison {
    let (pairs, obstacle) = match paired(&old, &new) {
        Ok(pairs) => (pairs, None),
        Err(why) => (Vec::new(), Some(why)),
    };
    let strata: Vec<_> =
        pairs.iter().map(|(old, new)| (old.summary.counts, new.summary.counts)).collect();
    let first_attempts: Vec<_> =
        pairs.iter().map(|(old, new)| (old.first_attempts(), new.first_attempts())).collect();
    let (tag_names, tags): (Vec<_>, Vec<_>) = cases_by_tag(&pairs).into_iter().unzip();
    let tests = Tests::of(&strata, &tags);
    let finding = tests.finding(&strata, &tags);
    let is_worse = finding == Ok(Finding::Worse);
    let has_collapsed = |part: usize| is_worse && tests.collapsed[part];
    let moved_tags = tag_names.iter().zip(&tags).enumerate().filter_map(|(part, (name, cases))| {
        Moved::of(
            name,
            &Vec::from_iter(cases.iter().map(|case| strata[*case])),
            has_collapsed(part),
        )
    });
    let moved_cases = pairs.iter().enumerate().filter_map(|(case, (old, _))| {
        Moved::of(&old.name, &[strata[case]], has_collapsed(tags.len() + case))
    });
    let moved_tags = Moved::most_first(moved_tags, |tag| tag.counts.new.decided());
    let moved = Moved::most_first(moved_cases.filter(|case| case.change != 0.0), |_| 1);
    let collapsed = moved_tags.iter().chain(&moved).filter(|part| part.collapsed);
    let mut comparison = Comparison {
        format: FORMAT,
        regression: is_worse,
        exit: match finding {
            Ok(Finding::Worse) => Exit::Regression,
            Ok(_) => Exit::Success,
            Err(_) => Exit::NoVerdict,
        },
        reason: String::new(),
        finding: finding.as_ref().ok().copied(),
        p_value: obstacle.is_none().then_some(tests.p_value),
        is_worse_overall: is_worse && tests.is_worse_overall(),
        collapsed: Vec::from_iter(IndexSet::<_>::from_iter(
            collapsed.map(|part| part.name.clone()),
        )),
        detectable_drop: stats::detectable_drop(&strata),
        trials: Pair { old: old.counts(), new: new.counts() },
        pass_rate: Change::of(&strata),
        first_attempt_pass_rate: Change::of(&first_attempts),
        rounds_per_pass: Pair { old: old.rounds_per_pass(), new: new.rounds_per_pass() },
        cost_per_pass: Pair { old: old.totals.cost_per_pass, new: new.totals.cost_per_pass },
        tags: moved_tags,
        criteria: if obstacle.is_none() { MovedCriterion::all(&old, &new) } else { Vec::new() },
        moved,
        warnings: warnings(&old, &new, &pairs),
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

/// A tag that either side gives a case counts, so that retagging hides nothing.
fn cases_by_tag<'a>(
    pairs: &[(&'a CaseReport, &'a CaseReport)],
) -> BTreeMap<&'a String, Vec<usize>> {
    let mut tags: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, (old, new)) in pairs.iter().enumerate() {
        for tag in BTreeSet::from_iter(old.tags.iter().chain(&new.tags)) {
            tags.entry(tag).or_default().push(index);
        }
    }
    tags
}

fn warnings(
    old: &SuiteReport,
    new: &SuiteReport,
    pairs: &[(&CaseReport, &CaseReport)],
) -> Vec<String> {
    let (before, after) = (old.models(), new.models());
    let other_model = (before != after && !before.is_empty() && !after.is_empty()).then(|| {
        let models = format!("{} and {}", before.join(", "), after.join(", "));
        format!(
            "the models differ ({models}); the grader runs on the agent's model, so it changed too"
        )
    });
    let other_limit = pairs.iter().find_map(|(old, new)| {
        let (before, after) = old.max_iterations.zip(new.max_iterations).filter(|(a, b)| a != b)?;
        Some(format!(
            "`max_iterations` differs, as in the case `{}` ({before} and {after})",
            old.name
        ))
    });
    let other_row = pairs.iter().find_map(|(old, new)| {
        old.row_fingerprint.as_ref().zip(new.row_fingerprint.as_ref()).filter(|(a, b)| a != b)?;
        Some(format!("the dataset's rows differ, as in the case `{}`; a grader command may have expected other answers", old.name))
    });
    other_model.into_iter().chain(other_limit).chain(other_row).collect()
}

fn paired<'a>(
    old: &'a SuiteReport,
    new: &'a SuiteReport,
) -> Result<Vec<(&'a CaseReport, &'a CaseReport)>, String> {
    if old.stop_early || new.stop_early {
        return Err("one ran with --stop-early, which biases its rates".into());
    }
    if old.counts().passed == 0 {
        return Err("no trial of the old one passed, so nothing could be worse".into());
    }
    let (before, after) = (old.by_name(), new.by_name());
    if let Some(name) = before
        .keys()
        .chain(after.keys())
        .find(|name| !(before.contains_key(*name) && after.contains_key(*name)))
    {
        return Err(format!("only one has the case `{name}`"));
    }
    let pairs: Vec<_> = before.into_values().zip(after.into_values()).collect();
    match pairs.iter().find(|(old, new)| {
        old.fingerprint.is_some() && new.fingerprint.is_some() && old.fingerprint != new.fingerprint
    }) {
        Some((case, _)) => Err(format!("the case `{}` has another rubric or message", case.name)),
        None => Ok(pairs),
    }
}
