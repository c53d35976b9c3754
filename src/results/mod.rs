//! What came of a suite or of real sessions: reports, comparisons and their statistics. It sends nothing.

pub mod ab;
mod calibration;
mod case_trials;
mod compare;
mod criteria;
mod header;
mod must_meet;
mod problem;
mod report;
mod rule;
pub mod sessions;
mod stats;
mod stored;
mod suite_report;
mod trial;
mod work;
mod worst;

pub use calibration::{CalibratedCase, CalibrationReport, ErrorRate, Tolerance};
pub use case_trials::CaseTrials;
pub use compare::{Change, Comparison, Differences, Finding, Moved, MovedCriterion, Pair, compare};
pub use criteria::CriterionReport;
pub use header::Header;
pub use must_meet::MustMeetReport;
pub use problem::Problem;
pub use report::Report;
pub use rule::{Counts, Rates};
pub use stats::wilson;
pub use stored::WithCases;
pub use suite_report::{CaseReport, SuiteReport, Summary, TagReport};
pub use trial::{CountsFor, Trial, TrialStatus};
pub use work::{
    CaseWork, Comparability, Fingerprint, Folder, FolderUpdate, Purpose, Snapshot, Sources, Work,
    grader_difference,
};
pub use worst::{by_failures, commonest};
