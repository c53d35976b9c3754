//! Many graded trials behind one exit code, the comparison of two such runs, and a grader's test.

pub mod ab;
mod calibration;
mod case;
mod compare;
mod criteria;
mod file;
mod fingerprint;
#[cfg(test)]
mod fixtures;
mod journal;
mod keys;
mod known_answer;
mod ledger;
mod lost;
#[cfg(test)]
mod measurements;
mod observer;
mod pin;
mod regression;
mod rejoins;
mod report;
mod rule;
mod scheduler;
mod selection;
mod stats;
mod stored;
pub mod strategy;
mod trial;
mod worst;

pub use calibration::{CalibratedCase, CalibrationReport, ErrorRate, Tolerance};
pub use case::{Case, DatasetOutline, Suite, TemplateItem};
pub use compare::{Change, Comparison, Differences, Moved, MovedCriterion, Pair, compare};
pub use criteria::CriterionReport;
pub use file::Overrides;
pub use fingerprint::{Fingerprint, Hashes, LocalGrader, Sources};
pub use journal::Journal;
pub use known_answer::{Expect, KnownAnswer};
pub use ledger::{CaseLedger, Ledger, Progress};
pub use observer::SuiteObserver;
pub use pin::{Arm, pin};
pub use regression::Finding;
pub use report::{CaseReport, SuiteReport, Summary, TagReport};
pub use rule::Counts;
pub use scheduler::Scheduler;
pub use selection::{Chooser, Selection};
pub use stats::wilson;
pub use stored::{StoredReport, WithCases};
pub use trial::{Trial, TrialId, TrialStatus};
pub use worst::{by_failures, commonest};
