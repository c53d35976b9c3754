//! Whether two results are of the same work.
//!
//! A report holds digests for each case, and `Work` lists how two sets of them can differ. A journal
//! and a run key need only a yes or a no, so they hold one `Fingerprint` of the whole.

mod fingerprint;
mod folder;
mod sources;

use std::collections::{BTreeMap, BTreeSet};

use super::{CalibratedCase, CaseReport, SuiteReport};
use crate::{
    local::LocalGrader,
    model::SharedText,
    runtime::Runtime,
    suite::{Case, KnownAnswer, Suite},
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

const ALL: &[Purpose] = &[FailedIn, Compare, Baseline];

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

/// `None` stands for a service's grader.
pub fn grader_difference(old: &Option<LocalGrader>, new: &Option<LocalGrader>) -> Option<String> {
    match (old, new) {
        (Some(old), Some(new)) => old.difference(new),
        (None, None) => None,
        _ => Some("only one of the two runs shows a local one".into()),
    }
}

#[derive(Default)]
pub struct CaseWork {
    pub task: Option<SharedText>,
    /// A digest of the task and its outcome.
    pub rubric: Option<String>,
    pub row: Option<String>,
    pub rounds: Option<u8>,
    /// The most that one of its passes took.
    pub rounds_used: usize,
    /// It has one round, so that its grader cannot give the answer away.
    pub withholds_rounds: bool,
    pub known: Option<KnownAnswer>,
}

impl CaseWork {
    pub fn of(case: &Case, runtime: &Runtime) -> Self {
        Self {
            task: case.launch.message.clone(),
            rubric: (!case.awaits_its_outcome()).then(|| case.fingerprint()),
            row: case.row_fingerprint(runtime),
            rounds: case.max_iterations(),
            known: case.known.clone(),
            rounds_used: 0,
            withholds_rounds: case.withheld_rounds.is_some(),
        }
    }

    pub fn of_report(case: &CaseReport) -> Self {
        Self {
            task: case.message.clone(),
            rubric: case.fingerprint.clone(),
            row: case.row_fingerprint.clone(),
            rounds: case.max_iterations,
            known: None,
            rounds_used: case.rounds_of_passes().max().unwrap_or_default(),
            withholds_rounds: case.one_round,
        }
    }

    pub fn of_calibration(case: &CalibratedCase) -> Self {
        Self {
            task: case.message.clone(),
            rubric: case.fingerprint.clone(),
            row: case.row_fingerprint.clone(),
            known: Some(case.known.clone()),
            ..Self::default()
        }
    }

    pub fn stands_for(&self, new: &Self, purpose: Purpose) -> bool {
        self.differences(new, "").iter().all(|one| one.words_for(purpose, true).is_none())
    }

    fn differences(&self, new: &Self, name: &str) -> [Difference; 8] {
        let [before, after] = [self.rounds, new.rounds].map(Option::unwrap_or_default);
        // This runs for every row of a dataset, so words are made only for a difference.
        let has = |purposes, differs, what| {
            refuse(purposes, differs, format_args!("the case `{name}` has {what}"))
        };
        let rounds = format_args!(
            "`max_iterations` differs, as in the case `{name}` ({before} and {after})"
        );
        [
            has(ALL, differ(&self.task, &new.task), "another message"),
            has(ALL, differ(&self.rubric, &new.rubric), "another rubric, check or message"),
            has(ALL, differ(&self.row, &new.row), "another row of its dataset"),
            has(&[FailedIn, Baseline], self.rubric.is_none(), "no fingerprint in the old report"),
            has(&[FailedIn], self.known != new.known, "another known answer"),
            has(
                &[FailedIn],
                new.rounds.is_some() && self.rounds_used > after.into(),
                "fewer rounds than it took",
            ),
            has(
                ALL,
                new.withholds_rounds && self.rounds_used > 1,
                "old passes that came after the grader's notes, which may have given the answer away",
            ),
            // More or fewer rounds may be the very change that is being tested.
            warn(&[Compare, Baseline], differ(&self.rounds, &new.rounds), rounds),
        ]
    }
}

#[derive(Default)]
pub struct Work {
    pub cases: BTreeMap<String, CaseWork>,
    models: BTreeSet<String>,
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
    fn differences(&self, new: &Self) -> [Difference; 7] {
        let only = |one: &Self, other: &Self, side| {
            let name = one.cases.keys().find(|name| !other.cases.contains_key(*name));
            let words = name.map(|name| format!("only the {side} run has the case `{name}`"));
            Difference { purposes: &[Compare, Baseline], refuses: true, words }
        };
        let [old_models, new_models] = [self, new]
            .map(|work| work.models.iter().cloned().reduce(|all, model| format!("{all}, {model}")));
        let models =
            Vec::from_iter(old_models.iter().chain(&new_models).map(String::as_str)).join(" and ");
        let grader = grader_difference(&self.grader, &new.grader);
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
            refuse(
                &[Compare, Baseline],
                self.is_partial || new.is_partial,
                "`suite show` has left some cases out of a report",
            ),
            refuse(
                &[Compare, Baseline],
                grader.is_some(),
                format!("the grader is another: {}", grader.unwrap_or_default()),
            ),
            // A local grader is known for what it is, and does not follow the agent's model unseen.
            warn(
                &[Compare],
                new.grader.is_none() && differ(&old_models, &new_models),
                format!(
                    "the models differ ({models}); the grader runs on the agent's model, so it changed too"
                ),
            ),
            only(self, new, "old"),
            only(new, self, "new"),
        ]
    }
}
