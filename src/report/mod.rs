//! The formats in which a `Report` is written. They decide nothing.

mod backup;
mod files;
mod html;
mod json;
mod junit;
mod markdown;
mod test_cases;
mod words;

pub use backup::{back_up, backup_of, backup_path};
pub use files::{Format, ReportFiles, add_to_step_summary, is_our_report};
pub use words::TestStatus;
