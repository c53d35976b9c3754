//! The formats in which a `Report` is written. They decide nothing.

mod files;
mod html;
mod json;
mod junit;
mod markdown;
mod test_cases;
mod words;

pub use files::{Format, ReportFiles, add_to_step_summary, is_our_report};
pub use words::TestStatus;
