//! A gate's result as one `Report`, and each format that it is written in.

mod files;
mod html;
mod json;
mod junit;
mod markdown;
mod problem;
mod result;
mod test_cases;

pub use files::{Format, ReportFiles, add_to_step_summary, is_our_report};
pub use problem::Problem;
pub use result::{Report, TestStatus};
