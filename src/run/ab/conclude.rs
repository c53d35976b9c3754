//! From the trials of an A/B test to its result.

use std::collections::HashMap;

use super::{ARMS, AbDesign, Baseline, Forecast, Guard, Sequence, reason::reason};
use crate::{
    model::{Exit, Money},
    results::{
        CaseTrials, Counts, CountsFor, Header, Pair, Purpose, SuiteReport, Work,
        ab::{AbReport, AbSummary, Answer, Decision, GuardedTag, Limit, Point, TagEvidence},
    },
    suite::Suite,
};

const MOST_POINTS: usize = 200;

impl AbDesign {
    /// `suites` and `runs` have one for each arm.
    pub fn conclude(
        &self,
        suites: Vec<Suite>,
        mut runs: Vec<Vec<CaseTrials>>,
        sequence: &Sequence,
        limit: Option<Limit>,
    ) -> AbReport {
        let tally = &sequence.tally;
        mark(&mut runs, sequence);
        let limit = limit.filter(|_| tally.answer().is_none());
        let discarded: usize = runs.iter().flatten().map(|case| case.discarded_trials.len()).sum();
        let replaced = |arm| runs.get(arm).into_iter().flatten().map(CaseTrials::replaced).sum();
        let replaced = Pair { old: replaced(ARMS.old), new: replaced(ARMS.new) };
        let reports = self.sides(suites, runs);
        let Pair { old, new } = &reports;
        let paid = &[new, old][..self.sides_run()];
        let trials = paid.iter().flat_map(|side| &side.cases).flat_map(|case| &case.trials);
        let lapse = new.worst_lapse().cloned();
        let (decision, exit) = match tally.answer() {
            Some(Answer::Worse) => (Decision::Worse, Exit::Regression),
            Some(Answer::NotWorse) if lapse.is_none() => (Decision::NotWorse, Exit::Success),
            _ => (Decision::Undecided, Exit::NoVerdict),
        };

        let warnings =
            Work::of_report(old).compare(&Work::of_report(new), Purpose::Compare).warnings;

        let summary = AbSummary {
            decision,
            margin: self.margin.into(),
            collapsed: tally
                .tags()
                .filter(|(_, tag)| tag.has_collapsed())
                .map(|(tag, _)| tag.name.clone())
                .collect(),
            guarded_tags: tally.tags().map(guarded).collect(),
            unguarded_tags: self.guards.too_small.clone(),
            baseline_bounds: tally.overall.stored,
            sessions: trials.filter(|trial| trial.session_id.is_some()).count() + discarded,
            replaced,
            limit,
            cost: paid.iter().map(|side| side.totals.cost).sum(),
            more_sessions: limit
                .filter(|limit| matches!(limit, Limit::Trials | Limit::Cost))
                .and_then(|_| Forecast::going_on(sequence)?.in_sessions(self.sides_run()).median),
            evidence: points(&sequence.path),
        };
        let header = Header { warnings, ..new.header.clone() };
        let mut report =
            AbReport::new(header, summary, reports).expect("both sides are made from one suite");
        let is_green = tally.answer() == Some(Answer::NotWorse);
        match lapse.filter(|lapse| lapse.unmet > 0 || is_green) {
            Some(lapse) => report.settle(lapse.exit(), lapse.in_words()),
            None => report.settle(exit, reason(&report, sequence, self.margin)),
        }
        report
    }

    /// Each has the cases that were drawn or stored, and no trial still to come.
    fn sides(&self, mut suites: Vec<Suite>, mut runs: Vec<Vec<CaseTrials>>) -> Pair<SuiteReport> {
        let is_drawn = |case: usize| {
            matches!(self.baseline, Baseline::Stored(_))
                || runs
                    .iter()
                    .any(|arm| !arm[case].trials.is_empty() || arm[case].discarded > Money::ZERO)
        };
        for suite in &mut suites {
            suite.cases.iter_mut().enumerate().for_each(|(index, case)| {
                case.repeat = usize::from(case.repeat > 0 && is_drawn(index))
            });
        }
        let mut side = |arm: usize| {
            let ended = runs[arm]
                .drain(..)
                .map(|case| CaseTrials { counts: Counts::of(&case.trials), ..case });
            SuiteReport::new(&suites[arm], ended.collect(), true)
        };
        let new = side(ARMS.new);
        let old = match &self.baseline {
            Baseline::Agent(_) => side(ARMS.old),
            Baseline::Stored(stored) => stored.as_used(&suites[ARMS.new]),
        };
        Pair { old, new }
    }
}

/// Says of each trial that is not in the overall test what it counts for.
fn mark(runs: &mut [Vec<CaseTrials>], sequence: &Sequence) {
    let counted = sequence.counted.iter().zip(0..);
    let places: HashMap<_, usize> =
        counted.map(|((id, _), place)| ((id.case, id.number), place)).collect();
    for (case, run) in runs.iter_mut().flat_map(|arm| arm.iter_mut().enumerate()) {
        for trial in &mut run.trials {
            trial.counts_for = match places.get(&(case, trial.trial)) {
                Some(place) => (*place >= sequence.tally.overall.pairs).then_some(CountsFor::Tags),
                None => Some(CountsFor::Nothing),
            };
        }
    }
}

fn guarded((tag, evidence): (&Guard, &TagEvidence)) -> GuardedTag {
    GuardedTag {
        name: tag.name.clone(),
        pairs: evidence.pairs,
        cleared: evidence.is_cleared && !evidence.has_collapsed(),
    }
}

fn points(path: &[[f64; 2]]) -> Vec<Point> {
    let step = path.len().div_ceil(MOST_POINTS);
    let kept = path.iter().zip(1..).filter(|(_, pairs)| pairs % step == 0 || *pairs == path.len());
    kept.map(|(&[worse, not_worse], pairs)| Point { pairs, worse, not_worse }).collect()
}
