//! From the trials of an A/B test to its result.

use std::collections::BTreeSet;

use super::{
    ARMS, AbDesign, AbReport, AbSummary, Answer, Baseline, Decision, Evidence, Forecast, Limit,
    Point, Sequence, StoredBaseline,
};
use crate::{
    model::{Exit, Money, percent},
    suite::{Pair, Suite, SuiteReport, compare::Pairing, ledger::CaseLedger, report::FORMAT},
};

const MOST_POINTS: usize = 200;

impl AbDesign {
    /// `suites` and `runs` have one for each arm.
    pub fn conclude(
        &self,
        suites: Vec<Suite>,
        runs: Vec<Vec<CaseLedger>>,
        sequence: &Sequence,
        limit: Option<Limit>,
    ) -> AbReport {
        let is_local = suites[ARMS.new].is_local;
        let limit = limit.filter(|_| sequence.evidence.answer().is_none());
        let discarded: usize = runs.iter().flatten().map(|case| case.discarded_trials.len()).sum();
        let replaced = |arm| runs.get(arm).into_iter().flatten().map(CaseLedger::replaced).sum();
        let replaced = Pair { old: replaced(ARMS.old), new: replaced(ARMS.new) };
        let reports = self.sides(suites, runs);
        let Pair { old, new } = &reports;
        let paid = &[new, old][..self.sides_run()];
        let trials = paid.iter().flat_map(|side| &side.cases).flat_map(|case| &case.trials);
        let (decision, exit) = match sequence.evidence.answer() {
            Some(Answer::Worse) => (Decision::Worse, Exit::Regression),
            Some(Answer::NotWorse) => (Decision::NotWorse, Exit::Success),
            _ => (Decision::Undecided, Exit::NoVerdict),
        };
        let has_one_grader = is_local && self.sides_run() == 2;
        let other_model = new.other_model_than(old).filter(|_| !has_one_grader);
        let summary = AbSummary {
            format: FORMAT,
            passed: false,
            decision,
            exit,
            reason: String::new(),
            margin: self.margin.into(),
            sessions: trials.filter(|trial| trial.session_id.is_some()).count() + discarded,
            replaced,
            limit,
            cost: paid.iter().map(|side| side.totals.cost).sum(),
            more_sessions: limit
                .filter(|limit| *limit != Limit::NoVerdicts)
                .and_then(|_| self.more_sessions(sequence)),
            warnings: other_model
                .into_iter()
                .chain(lopsided(replaced))
                .chain(Pairing::of(old, new).unwrap_or_default().warnings())
                .collect(),
            evidence: points(&sequence.path),
        };
        let mut report =
            AbReport::new(summary, reports).expect("both sides are made from one suite");
        report.settle(exit, self.reason(&report, sequence));
        report
    }

    /// Each has the cases that were drawn, and no trial still to come.
    fn sides(&self, mut suites: Vec<Suite>, mut runs: Vec<Vec<CaseLedger>>) -> Pair<SuiteReport> {
        let is_drawn = |case: usize| {
            runs.iter().any(|arm| !arm[case].trials.is_empty() || arm[case].discarded > Money::ZERO)
        };
        for suite in &mut suites {
            suite
                .cases
                .iter_mut()
                .enumerate()
                .for_each(|(index, case)| case.repeat = usize::from(is_drawn(index)));
        }
        let mut side = |arm: usize| {
            let ended = runs[arm].drain(..).map(|case| CaseLedger::of(case.trials, case.discarded));
            SuiteReport::new(&suites[arm], ended.collect(), true)
        };
        let new = side(ARMS.new);
        let old = match &self.baseline {
            Baseline::Agent(_) => side(ARMS.old),
            Baseline::Stored(stored) => stored.as_used(&suites[ARMS.new], &new),
        };
        Pair { old, new }
    }

    fn more_sessions(&self, sequence: &Sequence) -> Option<usize> {
        let seen: Vec<_> = sequence.counted().collect();
        let forecast = (!seen.is_empty()).then(|| Forecast::going_on(sequence.evidence, &seen))?;
        forecast.in_sessions(self.sides_run()).median
    }

    fn reason(&self, report: &AbReport, sequence: &Sequence) -> String {
        let limit = report.summary.limit;
        let Evidence { pairs, missing, .. } = sequence.evidence;
        let pairs = format!("{pairs} {}", if pairs == 1 { "pair" } else { "pairs" });
        let rates = report
            .differences
            .pass_rate
            .as_ref()
            .map(|rate| format!("from {} to {}, ", percent(rate.old), percent(rate.new)));
        let (seen, margin) = (format!("{}in {pairs}", rates.unwrap_or_default()), self.margin);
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
        let blame = self.is_held_by_missing_verdicts(sequence).then(|| {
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
    fn is_held_by_missing_verdicts(&self, sequence: &Sequence) -> bool {
        let mut without = Evidence::new(self.margin);
        let mut whole = sequence.counted().filter(|pair| pair.has_verdicts());
        sequence.evidence.lacks_many_verdicts()
            || whole.any(|pair| {
                without.add(pair);
                without.answer().is_some()
            })
    }
}

impl StoredBaseline {
    /// A report of the stored trials that were paired with those of `new`.
    fn as_used(&self, suite: &Suite, new: &SuiteReport) -> SuiteReport {
        let mut runs: Vec<_> = suite.cases.iter().map(|_| CaseLedger::default()).collect();
        for ((index, case), ran) in suite.selected_with_index().zip(&new.cases) {
            let partners = ran.trials.iter().filter(|trial| !trial.stopped_at_decision);
            let numbers: BTreeSet<_> = partners.map(|trial| trial.trial).collect();
            let trials = self.cases[&case.name]
                .trials
                .iter()
                .zip(1..)
                .filter(|(_, number)| numbers.contains(number));
            runs[index] =
                CaseLedger::of(trials.map(|(trial, _)| trial.clone()).collect(), Money::ZERO);
        }
        let mut report = SuiteReport::new(suite, runs, true);
        for case in &mut report.cases {
            let old = &self.cases[&case.name];
            (case.agent_id, case.agent_version, case.model) =
                (old.agent_id.clone(), old.agent_version, old.model.clone());
            (case.max_iterations, case.row_fingerprint) =
                (old.max_iterations, old.row_fingerprint.clone());
            case.agent_fingerprint.clone_from(&old.agent_fingerprint);
        }
        (report.agent_version, report.local_grader) =
            (report.one_agent_version(), self.local_grader.clone());
        report
    }
}

/// A fault of the service strikes both sides alike. An agent that hangs until the timeout does not.
fn lopsided(Pair { old, new }: Pair<usize>) -> Option<String> {
    (old.abs_diff(new) > old.min(new) + 2).then(|| {
        format!(
            "{new} sessions of the new agent and {old} of the baseline had no verdict and were replaced; \
             if an agent causes that, as by hanging until --timeout, the result flatters it"
        )
    })
}

fn points(path: &[[f64; 2]]) -> Vec<Point> {
    let step = path.len().div_ceil(MOST_POINTS);
    let kept = path.iter().zip(1..).filter(|(_, pairs)| pairs % step == 0 || *pairs == path.len());
    kept.map(|(&[worse, not_worse], pairs)| Point { pairs, worse, not_worse }).collect()
}
