//! The result of comparing two runs, as it is printed. It is format 1, and only gains keys.

use serde::Serialize;

use super::{Differences, Finding, Moved, Pair, regression::p_better};
use crate::{
    model::{Exit, excerpt, percent},
    results::{SuiteReport, stats::Stratum},
};

#[derive(Debug, Serialize)]
pub struct Comparison {
    pub format: u64,
    pub regression: bool,
    #[serde(rename = "exit_code")]
    pub exit: Exit,
    pub reason: String,
    /// The suite's, in the new report.
    pub name: String,
    pub started_at: Pair<Option<String>>,
    /// Null where the reports cannot be compared.
    pub finding: Option<Finding>,
    /// Of the overall test.
    pub p_value: Option<f64>,
    #[serde(skip)]
    pub is_worse_overall: bool,
    /// The names of the tags and cases that did.
    pub collapsed: Vec<String>,
    /// A smaller drop in the pass rate is missed more than one time in five.
    pub detectable_drop: Option<f64>,
    #[serde(flatten)]
    pub differences: Differences,
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub reports: Pair<SuiteReport>,
}

impl Comparison {
    pub(super) fn sentence(&self, finding: Finding, strata: &[Stratum], p_worse: f64) -> String {
        let shown = |p: f64| if p < 0.0001 { "p < 0.0001".into() } else { format!("p = {p:.4}") };
        let rates = self.differences.pass_rate.as_ref().map_or(String::new(), |rate| {
            format!("from {} to {}", percent(rate.old), percent(rate.new))
        });
        let fall = format!("the pass rate fell {rates} ({})", shown(p_worse));
        match (finding, self.worst_collapse()) {
            (Finding::Worse, None) => format!("worse: {fall}"),
            (Finding::Worse, Some(collapse)) if self.is_worse_overall => {
                format!("worse: {fall}, and {collapse}")
            }
            (Finding::Worse, Some(collapse)) => {
                format!("worse: {collapse}, while the overall pass rate went {rates}")
            }
            (Finding::Better, _) => {
                format!("better: the pass rate rose {rates} ({})", shown(p_better(strata)))
            }
            (Finding::NoChange, _) => {
                let drop = self.detectable_drop.map_or("any size".into(), |drop| {
                    format!("up to {} points", percent(drop).trim_end_matches('%'))
                });
                format!(
                    "no change found ({}), though these sizes could have missed a drop of {drop}",
                    shown(p_worse)
                )
            }
        }
    }

    fn worst_collapse(&self) -> Option<String> {
        let Differences { tags, moved, .. } = &self.differences;
        let parts =
            tags.iter().map(|tag| ("tag", tag)).chain(moved.iter().map(|case| ("case", case)));
        let mut collapsed = parts.filter(|(_, part)| part.collapsed);
        let (kind, Moved { name, rates, .. }) = collapsed.next()?;
        let [old, new] = rates.map(percent);
        let others = match collapsed.count() {
            0 => String::new(),
            count => format!(" ({count} more did too)"),
        };
        Some(format!("the {kind} `{}` collapsed from {old} to {new}{others}", excerpt(name, 40)))
    }
}
