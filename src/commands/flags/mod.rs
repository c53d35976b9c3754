//! Flags that several commands share, and the readers of their values.

mod gate;
mod global;
mod launch;
mod lazy;
mod list;
mod local;
mod outcome;
mod reports;
mod session;
mod session_filters;
mod values;

pub use gate::{GateFlags, RunKeyFlag, WaitFlags};
pub use global::Globals;
pub use launch::{LaunchFlags, MessageFlags, RepoTokenFlag};
pub use lazy::Lazy;
pub use list::ListFlags;
pub use local::{LocalFlags, RoleFlags};
pub use outcome::{OutcomeFlags, RubricFlags};
pub use reports::{PageFlag, ReportFlags, report_path};
pub use session::SessionArg;
pub use session_filters::{SessionFilters, TrialsFlag};
pub use values::{one_reader_of_stdin, path, prose, text, text_or_file};
