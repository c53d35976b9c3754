//! Agents and graders that are shell commands or models: what each is given, and how its reply is read.

mod agent;
mod backend;
mod chat;
mod command;
mod completion;
mod grader;
mod marks;
mod named_files;
mod pieces;
mod process_group;
mod prompt;
#[cfg(test)]
mod properties;
mod reply;
mod roles;
mod shell_words;
mod step;
mod thoughts;
mod verdict;

pub use agent::{Assignment, Revision};
pub use backend::Backend;
pub use chat::Chat;
pub use named_files::{CommandFiles, NamedFile, named_files};
pub use prompt::marked_off;
pub use roles::{LocalAgent, Roles};
pub use step::{Step, StepError, Submission, TrialInfo};
pub use verdict::Verdict;
