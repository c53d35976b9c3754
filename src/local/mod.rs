//! The local runtime: an agent and a grader, each a command or a model, behind a server on loopback.

mod agent;
mod backend;
mod checks;
mod endpoint;
mod files;
mod grader;
mod grader_identity;
mod meter;
mod prices;
mod process;
mod roles;
mod round;
mod server;
mod settings;
mod setup;
mod step;

pub use checks::{Check, CheckKind, Checked, Test, compile};
pub use endpoint::Endpoint;
pub use files::Workdir;
pub use grader::{Verdict, marked_off};
pub use grader_identity::{LocalGrader, SuiteCommands};
pub use process::{CommandFiles, NamedFile, ShellCommand, named_files};
pub use roles::Roles;
pub use server::{AGENT, BASELINE_AGENT, Server, serve};
pub use settings::{LocalSettings, Parameters, RoleSettings, parameter, parse_parameter};
pub use setup::Setup;
pub use step::{Submission, TrialInfo};
