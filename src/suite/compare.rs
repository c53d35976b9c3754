//! Whether a new run of a suite is worse than an old one, beyond what chance explains.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{
    CaseReport, Counts, SuiteReport,
    report::FORMAT,
    stats::{self, Stratum},
};
use crate::model::{Exit, Money};

/// 5%, and room for rounding where p is exactly that.
const LEVEL: f64 = 0.05 + 1e-12;

impl SuiteReport {
    fn by_name(&self) -> BTreeMap<&str, &CaseReport> {
        self.cases.iter().map(|case| (case.name.as_str(), case)).collect()
    }

    fn counts(&self) -> Counts {
        self.cases.iter().map(|case| case.summary.counts).sum()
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
    fn rounds_of_passes(&self) -> impl Iterator<Item = usize> {
        let passes = self.trials.iter().filter(|trial| trial.gate.passed);
        passes.map(|trial| trial.gate.iterations.len()).filter(|rounds| *rounds > 0)
    }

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

#[derive(Debug, Serialize)]
pub struct Change {
    pub old: f64,
    pub new: f64,
    pub change: f64,
    /// 95%, for the change.
    pub interval: [f64; 2],
}

impl Change {
    fn of(strata: &[Stratum]) -> Option<Self> {
        stats::change(strata).map(|(old, new, interval)| Self {
            old,
            new,
            change: new - old,
            interval,
        })
    }
}

#[derive(Debug, Serialize)]
pub struct Pair<T> {
    pub old: T,
    pub new: T,
}

#[derive(Debug, Serialize)]
pub struct Moved {
    pub name: String,
    #[serde(flatten)]
    pub counts: Pair<Counts>,
    pub change: f64,
}

#[derive(Debug, Serialize)]
pub struct Comparison {
    pub format: u64,
    pub regression: bool,
    #[serde(rename = "exit_code")]
    pub exit: Exit,
    pub reason: String,
    pub p_value: Option<f64>,
    pub trials: Pair<Counts>,
    pub pass_rate: Option<Change>,
    pub first_attempt_pass_rate: Option<Change>,
    pub rounds_per_pass: Pair<Option<f64>>,
    #[serde(rename = "cost_per_pass_micro_usd")]
    pub cost_per_pass: Pair<Option<Money>>,
    /// The cases whose pass rate changed, the largest change first.
    pub moved: Vec<Moved>,
    pub warnings: Vec<String>,
}

pub fn compare(old: &SuiteReport, new: &SuiteReport) -> Comparison {
    let (pairs, obstacle) = match paired(old, new) {
        Ok(pairs) => (pairs, None),
        Err(why) => (Vec::new(), Some(why)),
    };
    let strata: Vec<_> =
        pairs.iter().map(|(old, new)| (old.summary.counts, new.summary.counts)).collect();
    let first_attempts: Vec<_> =
        pairs.iter().map(|(old, new)| (old.first_attempts(), new.first_attempts())).collect();
    let p_value = obstacle.is_none().then(|| stats::p_worse(&strata));
    let (exit, reason) = match obstacle {
        Some(why) => (Exit::NoVerdict, format!("the reports cannot be compared: {why}")),
        None => decide(&strata),
    };
    let change = |(old, new): &(&CaseReport, &CaseReport)| {
        let change = new.summary.counts.pass_rate()? - old.summary.counts.pass_rate()?;
        (change != 0.0).then(|| Moved {
            name: old.name.clone(),
            counts: Pair { old: old.summary.counts, new: new.summary.counts },
            change,
        })
    };
    let mut moved: Vec<_> = pairs.iter().filter_map(change).collect();
    moved.sort_by(|a, b| {
        b.change.abs().total_cmp(&a.change.abs()).then(a.change.total_cmp(&b.change))
    });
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
    Comparison {
        format: FORMAT,
        regression: exit == Exit::Regression,
        exit,
        reason,
        p_value,
        trials: Pair { old: old.counts(), new: new.counts() },
        pass_rate: Change::of(&strata),
        first_attempt_pass_rate: Change::of(&first_attempts),
        rounds_per_pass: Pair { old: old.rounds_per_pass(), new: new.rounds_per_pass() },
        cost_per_pass: Pair { old: old.totals.cost_per_pass, new: new.totals.cost_per_pass },
        moved,
        warnings: other_model.into_iter().chain(other_limit).collect(),
    }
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

pub(super) fn decide(strata: &[Stratum]) -> (Exit, String) {
    if stats::least_p(strata) > LEVEL {
        return (
            Exit::NoVerdict,
            "too few trials with a verdict for any result to be significant; raise `repeat`".into(),
        );
    }
    let passing = |counts: Counts| Counts {
        passed: counts.total() - counts.failed,
        failed: counts.failed,
        ..Counts::default()
    };
    let failing = |counts: Counts| Counts {
        passed: counts.passed,
        failed: counts.total() - counts.passed,
        ..Counts::default()
    };
    let p = stats::p_worse(strata);
    let missing: usize = strata.iter().map(|(old, new)| old.undecided() + new.undecided()).sum();
    let could_turn = || {
        let fill = |(old, new): &Stratum| {
            if p <= LEVEL { (failing(*old), passing(*new)) } else { (passing(*old), failing(*new)) }
        };
        (stats::p_worse(&strata.iter().map(fill).collect::<Vec<_>>()) <= LEVEL) != (p <= LEVEL)
    };
    let shown = if p < 0.0001 { "p < 0.0001".into() } else { format!("p = {p:.4}") };
    if missing > 0 && could_turn() {
        (
            Exit::NoVerdict,
            format!("{shown}, but the trials with no verdict ({missing}) could turn the answer"),
        )
    } else if p <= LEVEL {
        (Exit::Regression, format!("the new run passes less often than chance explains, {shown}"))
    } else {
        (Exit::Success, format!("no regression found, {shown}"))
    }
}
