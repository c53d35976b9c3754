//! How often a grader's verdicts are the known ones.

use serde::{Deserialize, Serialize};

use super::{
    Counts, Header, SuiteReport, Trial, TrialStatus, rule, stats, suite_report::read_trials,
};
use crate::{
    local::LocalGrader,
    model::{Exit, Money, SharedText, Tokens, tolerant::or_default},
    suite::{Expect, KnownAnswer, Suite},
};

/// The shares of wrong verdicts that are allowed.
#[derive(Clone, Copy)]
pub struct Tolerance {
    pub false_pass: f64,
    pub false_fail: f64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct CalibrationReport {
    #[serde(flatten)]
    pub header: Header,
    pub suite: String,
    pub model: Option<String>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    pub local_grader: Option<LocalGrader>,
    #[serde(rename = "cost_micro_usd")]
    pub cost: Option<Money>,
    pub tokens: Option<Tokens>,
    pub calibration: Agreement,
    pub cases: Vec<CalibratedCase>,
}

/// The counts are of trials.
#[derive(Debug, Serialize, Deserialize)]
pub struct Agreement {
    agreed: usize,
    false_pass: usize,
    false_fail: usize,
    no_verdict: usize,
    not_run: usize,
    pub kappa: Option<f64>,
    pub flipped_cases: usize,
    expected_fail: ErrorRate,
    expected_pass: ErrorRate,
}

/// The grader's record on the cases with one expectation.
#[derive(Debug, Serialize, Deserialize)]
pub struct ErrorRate {
    #[serde(skip)]
    pub expect: Expect,
    pub cases: usize,
    #[serde(flatten)]
    pub counts: Counts,
    /// Of the trials with a verdict.
    pub error_rate: Option<f64>,
    pub interval: Option<[f64; 2]>,
    pub max_error_rate: f64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct CalibratedCase {
    pub name: String,
    pub message: Option<SharedText>,
    #[serde(default)]
    pub tags: Vec<String>,
    #[serde(flatten)]
    pub known: KnownAnswer,
    #[serde(flatten)]
    pub counts: Counts,
    /// It both passed and failed.
    pub flipped: bool,
    /// As in a run's report.
    pub fingerprint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row_fingerprint: Option<String>,
    #[serde(default, deserialize_with = "read_trials")]
    pub trials: Vec<Trial>,
}

impl CalibratedCase {
    /// The same trials, where to pass is to get the expected verdict.
    pub fn agreeing(&self) -> Counts {
        agreeing(self.counts, self.known.expect)
    }

    pub fn always_agreed(&self) -> bool {
        self.agreeing().passed == self.counts.total().max(1)
    }

    /// The trials that got the other verdict.
    pub fn misses(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.misses(self.known.expect))
    }
}

fn agreeing(counts: Counts, expect: Expect) -> Counts {
    match expect {
        Expect::Pass => counts,
        Expect::Fail => Counts { passed: counts.failed, failed: counts.passed, ..counts },
    }
}

impl Trial {
    /// Whether the grader gave the other verdict.
    pub fn misses(&self, expect: Expect) -> bool {
        self.status
            == if expect == Expect::Pass { TrialStatus::Failed } else { TrialStatus::Passed }
    }

    /// Keeps the verdict only if it is the grader's, and on the known answer.
    pub fn require_answer(&mut self, known: &KnownAnswer) {
        let Self { status, gate, .. } = self;
        if gate.result.is_none() {
            *status = TrialStatus::NoVerdict;
        } else if !lines(gate.answer().as_deref().unwrap_or_default()).eq(lines(&known.answer)) {
            (*status, gate.passed, gate.exit) = (TrialStatus::NoVerdict, false, Exit::NoVerdict);
            gate.reason =
                "the agent did not repeat the answer word for word; --local needs no agent".into();
        }
    }
}

/// A rubric may ask for line breaks or indents, but no grader sees blanks at a line's end.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim().lines().map(str::trim_end)
}

impl ErrorRate {
    fn of(cases: &[CalibratedCase], expect: Expect, max_error_rate: f64) -> Self {
        let own =
            || cases.iter().filter(|case| case.known.expect == expect).map(|case| case.counts);
        let counts: Counts = own().sum();
        let wrong = agreeing(counts, expect).failed;
        let error_rate = (counts.decided() > 0).then(|| wrong as f64 / counts.decided() as f64);
        Self {
            expect,
            cases: own().count(),
            counts,
            error_rate,
            interval: error_rate
                .map(|rate| stats::wilson_over_cases(rate, own().map(Counts::decided))),
            max_error_rate,
        }
    }

    pub fn wrong(&self) -> usize {
        agreeing(self.counts, self.expect).failed
    }

    pub fn exit(&self) -> Exit {
        agreeing(self.counts, self.expect).exit_against(1.0 - self.max_error_rate)
    }

    /// No verdict at all is never shown as within the limit.
    pub fn exit_shown(&self) -> Exit {
        agreeing(self.counts, self.expect).exit_shown(1.0 - self.max_error_rate)
    }

    pub fn name(&self) -> &'static str {
        if self.expect == Expect::Pass { "false fails" } else { "false passes" }
    }
}

impl Agreement {
    fn of(cases: &[CalibratedCase], tolerance: Tolerance) -> Self {
        let bad = ErrorRate::of(cases, Expect::Fail, tolerance.false_pass);
        let good = ErrorRate::of(cases, Expect::Pass, tolerance.false_fail);
        Self {
            agreed: good.counts.passed + bad.counts.failed,
            false_pass: bad.wrong(),
            false_fail: good.wrong(),
            no_verdict: good.counts.no_verdict + bad.counts.no_verdict,
            not_run: good.counts.not_run + bad.counts.not_run,
            kappa: stats::kappa(good.counts, bad.counts),
            flipped_cases: cases.iter().filter(|case| case.flipped).count(),
            expected_fail: bad,
            expected_pass: good,
        }
    }

    /// Sets what the JSON gives only by the names of its keys.
    pub fn restore(&mut self) {
        (self.expected_fail.expect, self.expected_pass.expect) = (Expect::Fail, Expect::Pass);
    }

    /// False passes first, as they do the most harm.
    pub fn rates(&self) -> [&ErrorRate; 2] {
        [&self.expected_fail, &self.expected_pass]
    }

    fn exit(&self) -> Exit {
        rule::exit(
            self.rates().map(ErrorRate::exit),
            self.expected_fail.counts + self.expected_pass.counts,
        )
    }

    /// The counts in words.
    pub fn summary(&self) -> String {
        let Self { agreed, false_pass, false_fail, no_verdict, not_run, .. } = self;
        let rest = if *not_run > 0 { format!(", {not_run} not run") } else { String::new() };
        format!(
            "{agreed} agreed, {false_pass} falsely passed, {false_fail} falsely failed, \
             {no_verdict} with no verdict{rest}"
        )
    }
}

impl CalibrationReport {
    pub fn new(suite: &Suite, run: SuiteReport, tolerance: Tolerance) -> Self {
        let model = run.cases.iter().find_map(|case| case.model.clone());
        let cases = suite.selected().zip(run.cases).filter_map(|(case, ran)| {
            let counts = ran.summary.counts;
            Some(CalibratedCase {
                name: ran.name,
                message: ran.message,
                tags: ran.tags,
                fingerprint: ran.fingerprint,
                row_fingerprint: ran.row_fingerprint,
                known: case.known.clone()?,
                counts,
                flipped: counts.passed > 0 && counts.failed > 0,
                trials: ran.trials,
            })
        });
        let cases: Vec<_> = cases.collect();
        let calibration = Agreement::of(&cases, tolerance);
        let exit = calibration.exit();
        let over = calibration.rates().into_iter().filter(|rate| rate.exit() == Exit::RubricNotMet);
        let over = Vec::from_iter(over.map(ErrorRate::name)).join(" and ");
        let why = match exit {
            Exit::Success => "the grader is within both limits".into(),
            Exit::RubricNotMet => format!("too many {over}"),
            _ => "too few verdicts to tell".into(),
        };
        let mut header = run.header;
        header.settle(exit, format!("{why}: {}", calibration.summary()));
        Self {
            header,
            suite: run.suite,
            local_grader: run.local_grader,
            model,
            cost: run.totals.cost,
            tokens: run.totals.tokens,
            calibration,
            cases,
        }
    }

    /// Whether `suite show` has left some of its cases out.
    pub fn is_partial(&self) -> bool {
        let whole: Counts = self.calibration.rates().into_iter().map(|rate| rate.counts).sum();
        self.cases.iter().map(|case| case.counts.total()).sum::<usize>() < whole.total()
    }

    pub fn warnings(&self) -> Vec<String> {
        let untested = self.calibration.rates().into_iter().filter(|rate| rate.cases == 0);
        let warning = |rate: &ErrorRate| {
            format!(
                "no case is expected to {}, so {} cannot show; add some",
                rate.expect,
                rate.name()
            )
        };
        untested.map(warning).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::KnownAnswer;

    fn case(expect: Expect, [passed, failed, no_verdict]: [usize; 3]) -> CalibratedCase {
        CalibratedCase {
            fingerprint: None,
            row_fingerprint: None,
            name: String::new(),
            message: None,
            tags: Vec::new(),
            known: KnownAnswer { answer: String::new(), expect },
            counts: Counts { passed, failed, no_verdict, not_run: 0 },
            flipped: false,
            trials: Vec::new(),
        }
    }

    #[test]
    fn the_exit_code_is_the_one_that_every_missing_verdict_would_leave() {
        let mut random = fastrand::Rng::with_seed(12);
        for _ in 0..5000 {
            let [bad, good] =
                [(); 2].map(|()| [(); 3].map(|()| random.usize(..6).saturating_sub(1)));
            let [false_pass, false_fail] = [(); 2].map(|()| random.usize(..=10));
            let is_over = |wrong: usize, all: [usize; 3], tenths| {
                wrong * 10 > all.iter().sum::<usize>() * tenths
            };
            let either = |missing: usize| {
                is_over(bad[0] + missing * bad[2], bad, false_pass)
                    || is_over(good[1] + missing * good[2], good, false_fail)
            };
            let expected = match (either(0), either(1) || bad[..2] == [0, 0] && good[..2] == [0, 0])
            {
                (true, _) => Exit::RubricNotMet,
                (false, true) => Exit::NoVerdict,
                (false, false) => Exit::Success,
            };
            let tolerance = Tolerance {
                false_pass: false_pass as f64 / 10.0,
                false_fail: false_fail as f64 / 10.0,
            };
            let found =
                Agreement::of(&[case(Expect::Fail, bad), case(Expect::Pass, good)], tolerance);
            assert_eq!(found.exit(), expected, "{found:?}");
        }
    }
}
