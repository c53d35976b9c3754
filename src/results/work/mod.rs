//! Whether two results are of the same work.
//!
//! A report holds digests for each case, and `Work` lists how two sets of them can differ. A journal
//! and a run key need only a yes or a no, so they hold one `Fingerprint` of the whole.

mod fingerprint;
mod folder;
mod sources;

use std::collections::{BTreeMap, BTreeSet};

use super::{CaseReport, SuiteReport};
use crate::{
    local::LocalGrader,
    model::{OutcomeChoice, OutcomeRef, SharedText},
    runtime::Runtime,
    suite::{Case, Suite},
};
use Purpose::{Baseline, Compare, FailedIn};
pub use fingerprint::Fingerprint;
pub use folder::{Folder, FolderUpdate, Snapshot};
pub use sources::Sources;

/// What an earlier result is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    FailedIn,
    Compare,
    Baseline,
}

/// One way in which two results can differ, and the purposes for which that matters.
struct Difference {
    purposes: &'static [Purpose],
    /// It forbids the comparison. Any other is only warned of.
    refuses: bool,
    /// `None` if they do not differ in this way.
    words: Option<String>,
}

fn refuse(purposes: &'static [Purpose], differs: bool, words: impl ToString) -> Difference {
    Difference { purposes, refuses: true, words: differs.then(|| words.to_string()) }
}

fn warn(purposes: &'static [Purpose], differs: bool, words: impl ToString) -> Difference {
    Difference { refuses: false, ..refuse(purposes, differs, words) }
}

impl Difference {
    fn words_for(&self, purpose: Purpose, refuses: bool) -> Option<String> {
        self.words.clone().filter(|_| self.refuses == refuses && self.purposes.contains(&purpose))
    }
}

/// What is not known differs from nothing.
fn differ<T: PartialEq>(old: &Option<T>, new: &Option<T>) -> bool {
    old.is_some() && new.is_some() && old != new
}

#[derive(Default)]
pub struct CaseWork {
    pub task: Option<SharedText>,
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
        self.differences(new, "").iter().all(|one| one.words_for(purpose, true).is_none())
    }

    fn differences(&self, new: &Self, name: &str) -> [Difference; 6] {
        let [before, after] = [self.rounds, new.rounds].map(Option::unwrap_or_default);
        // This runs for every row of a dataset, so words are made only for a difference.
        let has = |purposes, differs, what| {
            refuse(purposes, differs, format_args!("the case `{name}` has {what}"))
        };
        let rows = format_args!(
            "the dataset's rows differ, as in the case `{name}`; a grader command may have expected other answers"
        );
        let rounds = format_args!(
            "`max_iterations` differs, as in the case `{name}` ({before} and {after})"
        );
        [
            has(&[FailedIn], differ(&self.task, &new.task), "another message"),
            has(
                &[Compare, Baseline],
                differ(&self.rubric, &new.rubric),
                "another rubric or message",
            ),
            has(&[Baseline], self.rubric.is_none(), "no fingerprint in the baseline"),
            warn(&[Compare, Baseline], differ(&self.rounds, &new.rounds), rounds),
            warn(&[Compare], differ(&self.row, &new.row), rows),
            refuse(&[Baseline], differ(&self.row, &new.row), rows),
        ]
    }
}

#[derive(Default)]
pub struct Work {
    pub cases: BTreeMap<String, CaseWork>,
    pub models: BTreeSet<String>,
    pub grader: Option<LocalGrader>,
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
        let words = |refuses| all.iter().filter_map(move |one| one.words_for(purpose, refuses));
        Comparability { refusal: words(true).next(), warnings: words(false).collect() }
    }

    /// `--failed-in` goes by each case alone.
    fn differences(&self, new: &Self) -> [Difference; 9] {
        let only = |one: &Self, other: &Self, side| {
            let name = one.cases.keys().find(|name| !other.cases.contains_key(*name));
            let words = name.map(|name| format!("only the {side} run has the case `{name}`"));
            Difference { purposes: &[Compare, Baseline], refuses: true, words }
        };
        let [old_models, new_models] = [self, new]
            .map(|work| work.models.iter().cloned().reduce(|all, model| format!("{all}, {model}")));
        let models =
            Vec::from_iter(old_models.iter().chain(&new_models).map(String::as_str)).join(" and ");
        let [old_settings, new_settings] =
            [self, new].map(|work| work.grader.as_ref().map(|grader| &grader.settings));
        let [old_files, new_files] =
            [self, new].map(|work| work.grader.as_ref().map(|grader| &grader.files));
        [
            refuse(
                &[Compare],
                self.was_stopped_early || new.was_stopped_early,
                "one ran with --stop-early, which biases its rates",
            ),
            refuse(
                &[Baseline],
                self.was_stopped_early || self.is_unfinished,
                "its run was stopped early, which biases its rates",
            ),
            refuse(&[Baseline], self.is_partial, "it has only some of its run's cases"),
            refuse(
                &[Baseline],
                old_settings.is_some() && old_settings != new_settings,
                "another grader judged the baseline, and both need --local with the same --grader-cmd, or --grader-model and --grader-param",
            ),
            warn(
                &[Baseline],
                differ(&old_files, &new_files),
                "a file that the grader's command names has changed since the baseline ran",
            ),
            // The first release did not record its local grader.
            warn(
                &[Baseline],
                old_settings.is_none() && new_settings.is_some(),
                "the baseline does not show that this local grader judged it",
            ),
            warn(
                &[Compare],
                differ(&old_models, &new_models),
                format!(
                    "the models differ ({models}); the grader runs on the agent's model, so it changed too"
                ),
            ),
            only(self, new, "old"),
            only(new, self, "new"),
        ]
    }
}
