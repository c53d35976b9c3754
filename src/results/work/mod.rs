//! Whether two results are of the same work.
//!
//! A report holds digests for each case, and `Work` lists how two sets of them can differ. A journal
//! and a run key need only a yes or a no, so they hold one `Fingerprint` of the whole.

mod fingerprint;
mod sources;

use std::collections::{BTreeMap, BTreeSet};

use super::{CaseReport, SuiteReport};
use crate::{
    local::LocalGrader,
    model::{OutcomeChoice, OutcomeRef},
    runtime::Runtime,
    suite::{Case, Suite},
};
use Effect::{Ignore, Refuse, Warn};
pub use fingerprint::Fingerprint;
pub use sources::Sources;

/// What an earlier result is wanted for.
#[derive(Clone, Copy)]
pub enum Purpose {
    FailedIn,
    Compare,
    Baseline,
}

#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Ignore,
    Warn,
    Refuse,
}

/// One way in which two results can differ.
struct Difference {
    /// For each `Purpose`, in its order.
    effects: [Effect; 3],
    /// `None` if they do not differ in this way.
    words: Option<String>,
}

impl Difference {
    fn when(differs: bool, effects: [Effect; 3], words: impl ToString) -> Self {
        Self { effects, words: differs.then(|| words.to_string()) }
    }

    fn is(&self, effect: Effect, purpose: Purpose) -> bool {
        self.words.is_some() && self.effects[purpose as usize] == effect
    }
}

/// What is not known differs from nothing.
fn differ<T: PartialEq>(old: &Option<T>, new: &Option<T>) -> bool {
    old.is_some() && new.is_some() && old != new
}

#[derive(Default)]
pub struct CaseWork {
    pub task: Option<String>,
    /// A digest of the task and its outcome.
    pub rubric: Option<String>,
    pub row: Option<String>,
    pub rounds: Option<u8>,
}

impl CaseWork {
    pub fn of(case: &Case, runtime: &Runtime) -> Self {
        // What a name stands for is known only once the suite is pinned.
        let is_by_name = matches!(
            case.launch.outcome,
            Some(OutcomeChoice::Stored(OutcomeRef::Name(_) | OutcomeRef::Newest(_)))
        );
        Self {
            task: case.launch.message.clone(),
            rubric: (!is_by_name).then(|| case.fingerprint()),
            row: case.row_fingerprint(runtime),
            rounds: case.max_iterations(),
        }
    }

    pub fn of_report(case: &CaseReport) -> Self {
        Self {
            task: case.message.clone(),
            rubric: case.fingerprint.clone(),
            row: case.row_fingerprint.clone(),
            rounds: case.max_iterations,
        }
    }

    pub fn stands_for(&self, new: &Self, purpose: Purpose) -> bool {
        !self.differences(new, "").iter().any(|difference| difference.is(Refuse, purpose))
    }

    fn differences(&self, new: &Self, name: &str) -> [Difference; 5] {
        let [before, after] = [self.rounds, new.rounds].map(Option::unwrap_or_default);
        let has = |differs, effects, what: &str| {
            Difference::when(differs, effects, format_args!("the case `{name}` has {what}"))
        };
        [
            has(differ(&self.task, &new.task), [Refuse, Ignore, Ignore], "another message"),
            has(
                differ(&self.rubric, &new.rubric),
                [Ignore, Refuse, Refuse],
                "another rubric or message",
            ),
            has(self.rubric.is_none(), [Ignore, Ignore, Refuse], "no fingerprint in the baseline"),
            Difference::when(
                differ(&self.row, &new.row),
                [Ignore, Warn, Refuse],
                format_args!(
                    "the dataset's rows differ, as in the case `{name}`; a grader command may have expected other answers"
                ),
            ),
            Difference::when(
                differ(&self.rounds, &new.rounds),
                [Ignore, Warn, Warn],
                format_args!(
                    "`max_iterations` differs, as in the case `{name}` ({before} and {after})"
                ),
            ),
        ]
    }
}

#[derive(Default)]
pub struct Work {
    pub cases: BTreeMap<String, CaseWork>,
    pub models: BTreeSet<String>,
    grader: Option<LocalGrader>,
    was_stopped_early: bool,
    is_unfinished: bool,
    is_partial: bool,
}

pub struct Comparability {
    /// Why the two cannot be compared.
    pub refusal: Option<String>,
    pub warnings: Vec<String>,
}

impl Work {
    /// Of the chosen cases.
    pub fn of(suite: &Suite) -> Self {
        let cases =
            suite.selected().map(|case| (case.name.clone(), CaseWork::of(case, &suite.runtime)));
        Self { cases: cases.collect(), grader: suite.local_grader.clone(), ..Self::default() }
    }

    pub fn of_report(report: &SuiteReport) -> Self {
        Self {
            cases: report
                .cases
                .iter()
                .map(|case| (case.name.clone(), CaseWork::of_report(case)))
                .collect(),
            models: report.cases.iter().filter_map(|case| case.model.clone()).collect(),
            grader: report.local_grader.clone(),
            was_stopped_early: report.stop_early,
            is_unfinished: report.counts().not_run > 0,
            is_partial: report.is_partial(),
        }
    }

    /// Each kind of difference is named once, by its first case.
    pub fn compare(&self, new: &Self, purpose: Purpose) -> Comparability {
        let pairs = self
            .cases
            .iter()
            .filter_map(|(name, old)| Some(old.differences(new.cases.get(name)?, name)));
        let of_cases = pairs.reduce(|mut first, next| {
            first
                .iter_mut()
                .zip(next)
                .filter(|(first, _)| first.words.is_none())
                .for_each(|(first, next)| *first = next);
            first
        });
        let all =
            Vec::from_iter(self.differences(new).into_iter().chain(of_cases.into_iter().flatten()));
        let with = |effect| {
            all.iter()
                .filter(move |one| one.is(effect, purpose))
                .filter_map(|one| one.words.clone())
        };
        Comparability { refusal: with(Refuse).next(), warnings: with(Warn).collect() }
    }

    fn differences(&self, new: &Self) -> [Difference; 8] {
        let mut names = self.cases.keys().chain(new.cases.keys());
        let lone =
            names.find(|name| !(self.cases.contains_key(*name) && new.cases.contains_key(*name)));
        let [old_models, new_models] = [self, new]
            .map(|work| work.models.iter().cloned().reduce(|all, model| format!("{all}, {model}")));
        let models =
            Vec::from_iter(old_models.iter().chain(&new_models).map(String::as_str)).join(" and ");
        let [old_settings, new_settings] =
            [self, new].map(|work| work.grader.as_ref().map(|grader| &grader.settings));
        let [old_files, new_files] =
            [self, new].map(|work| work.grader.as_ref().map(|grader| &grader.files));
        let when = |differs, effects, words: &str| Difference::when(differs, effects, words);
        [
            when(
                self.was_stopped_early || new.was_stopped_early,
                [Ignore, Refuse, Refuse],
                "one was stopped early, as by --stop-early, which biases its rates",
            ),
            when(
                self.is_unfinished,
                [Ignore, Ignore, Refuse],
                "its run was stopped early, which biases its rates",
            ),
            when(self.is_partial, [Ignore, Ignore, Refuse], "it has only some of its run's cases"),
            when(
                old_settings.is_some() && old_settings != new_settings,
                [Ignore, Ignore, Refuse],
                "another grader judged the baseline; give both the same --grader-cmd, or --grader-model and --grader-param",
            ),
            when(
                differ(&old_files, &new_files),
                [Ignore, Ignore, Warn],
                "a file that the grader's command names has changed since the baseline ran",
            ),
            // The first release did not record its local grader.
            when(
                old_settings.is_none() && new_settings.is_some(),
                [Ignore, Ignore, Warn],
                "the baseline does not show that this local grader judged it",
            ),
            when(
                differ(&old_models, &new_models),
                [Ignore, Warn, Ignore],
                &format!(
                    "the models differ ({models}); the grader runs on the agent's model, so it changed too"
                ),
            ),
            Difference {
                effects: [Refuse; 3],
                words: lone.map(|name| format!("only one has the case `{name}`")),
            },
        ]
    }
}
