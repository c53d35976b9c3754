//! Whether the trials have met the criteria that may never fail.

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

use super::{
    suite_report::CaseReport,
    trial::{Trial, TrialStatus},
};
use crate::{
    model::{Criterion, Exit, Mark, Wording, counted, excerpt},
    runtime::Runtime,
    suite::{Case, Items, Required, Suite},
};

/// A criterion of `must_meet` that a trial did not clear.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Lapse {
    pub criterion: String,
    /// Otherwise nothing shows whether it is.
    pub is_unmet: bool,
}

/// The counts are of trials.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct MustMeetReport {
    pub criterion: String,
    pub unmet: usize,
    pub unclear: usize,
    /// The first with a trial that left it unmet, or else unclear.
    pub case: Option<String>,
}

impl Trial {
    /// Finds its lapses anew, since `must_meet` may have changed since it ran.
    pub fn held_to(mut self, case: &Case, runtime: &Runtime) -> Self {
        let ((items, required), implies_met) =
            (case.required(), runtime.provider().info().implies_met);
        let lapse = |one: &Required| {
            let is_met = self.meets(one, &items, implies_met);
            // With no verdict, it was an outage that kept the agent from mending it.
            let is_unmet = is_met == Some(false) && self.status != TrialStatus::NoVerdict;
            (is_met != Some(true)).then(|| Lapse { criterion: one.named.name.clone(), is_unmet })
        };
        self.must_meet = required.iter().filter_map(lapse).collect();
        self
    }

    pub fn breaks_must_meet(&self) -> bool {
        self.must_meet.iter().any(|lapse| lapse.is_unmet)
    }

    /// `None` if its last answer was not judged on that.
    fn meets(&self, required: &Required, items: &Items, implies_met: bool) -> Option<bool> {
        let gate = &self.gate;
        if self.stopped_at_decision || (gate.answer.is_none() && gate.iterations.is_empty()) {
            return Some(true);
        }
        let last = gate.iterations.last()?;
        let marks = Vec::from_iter(last.criteria.iter());
        let of_check = required.is_check.then(|| check_is_met(&required.named.name, &marks));
        let of_items =
            required.items.iter().map(|item| self.meets_item(*item, items, &marks, implies_met));
        let all = Vec::from_iter(of_check.into_iter().chain(of_items));
        let is_of_last_answer = gate.result.is_some()
            || last.answer.as_ref().map(|answer| answer.text()) == gate.answer();
        match all.contains(&Some(false)) {
            true => Some(false),
            false => (is_of_last_answer && !all.contains(&None)).then_some(true),
        }
    }

    fn meets_item(
        &self,
        item: usize,
        items: &Items,
        marks: &[&Criterion],
        implies_met: bool,
    ) -> Option<bool> {
        let part = items.part_of(item);
        let has = |wanted: &[Mark], is_about: &dyn Fn(usize) -> bool| {
            marks.iter().any(|one| {
                wanted.contains(&one.mark) && items.marked_by(one).into_iter().any(is_about)
            })
        };
        // An item is met only with all that is nested in it.
        if has(&[Mark::Unmet, Mark::Partly], &|place| place == item || items.part_of(place) == item)
        {
            return Some(false);
        }
        let is_marked_met =
            !implies_met && has(&[Mark::Met], &|place| place == item || place == part);
        let is_for_another = |one: &&&Criterion| {
            one.is_check
                || items.marked_by(one).first().is_some_and(|place| items.part_of(*place) != part)
        };
        let others = Vec::from_iter(
            marks.iter().filter(|one| !matches!(one.mark, Mark::Met | Mark::Missing)),
        );
        let failed_for_another =
            self.gate.result.is_some() && !others.is_empty() && others.iter().all(is_for_another);
        (self.status == TrialStatus::Passed || is_marked_met || failed_for_another).then_some(true)
    }
}

fn check_is_met(name: &str, marks: &[&Criterion]) -> Option<bool> {
    let own =
        marks.iter().filter(|one| one.is_check && Wording::key(&one.name) == Wording::key(name));
    let own = Vec::from_iter(own.map(|one| one.mark));
    if own.contains(&Mark::Unmet) {
        Some(false)
    } else {
        (!own.is_empty() && !own.contains(&Mark::Unclear)).then_some(true)
    }
}

impl MustMeetReport {
    /// The worst first. `cases` are the suite's chosen ones.
    pub fn all(suite: &Suite, cases: &[CaseReport]) -> Vec<Self> {
        let mut rows = IndexMap::new();
        for (case, ran) in suite.selected().zip(cases) {
            // The top of the file and the case may both name it.
            for name in
                IndexSet::<_>::from_iter(case.required().1.iter().map(|one| &one.named.name))
            {
                let row: &mut Self = rows
                    .entry(name)
                    .or_insert_with(|| Self { criterion: name.clone(), ..Self::default() });
                let lapses = ran.trials.iter().filter_map(|trial| {
                    trial.must_meet.iter().find(|lapse| lapse.criterion == *name)
                });
                let mut lapses = Vec::from_iter(lapses.map(|lapse| lapse.is_unmet));
                // A rate allows for cases that were never tested, and this must not. An A/B test draws only some.
                if ran.summary.counts.decided() == 0 && suite.side.is_none() {
                    lapses.resize(ran.summary.counts.total(), false);
                }
                for is_unmet in lapses {
                    if row.case.is_none() || (is_unmet && row.unmet == 0) {
                        row.case = Some(case.name.clone());
                    }
                    *(if is_unmet { &mut row.unmet } else { &mut row.unclear }) += 1;
                }
            }
        }
        let mut rows = Vec::from_iter(rows.into_values());
        rows.sort_by_key(|row| std::cmp::Reverse((row.unmet, row.unclear)));
        rows
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self { unmet: 1.., .. } => Exit::RubricNotMet,
            Self { unclear: 1.., .. } => Exit::NoVerdict,
            _ => Exit::Success,
        }
    }

    pub fn in_words(&self) -> String {
        let name = excerpt(&self.criterion, 80);
        let case = self
            .case
            .as_ref()
            .map(|case| format!(", as in `{}`", excerpt(case, 40)))
            .unwrap_or_default();
        match self.exit() {
            Exit::Success => format!("no trial left `{name}` unmet"),
            Exit::RubricNotMet => format!(
                "`{name}` must be met, and {} left it unmet{case}",
                counted(self.unmet, "trial")
            ),
            _ => format!(
                "`{name}` must be met, and for {} no mark shows whether it is{case}",
                counted(self.unclear, "trial")
            ),
        }
    }
}
