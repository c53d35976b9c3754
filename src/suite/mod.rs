//! What to run: a suite file, its datasets, and the cases that are chosen from them.

mod case;
mod file;
#[cfg(test)]
pub mod fixtures;
mod known_answer;
mod selection;

pub use case::{Case, DatasetOutline, FilledCell, Suite};
pub use file::Overrides;
pub use known_answer::{Expect, KnownAnswer};
pub use selection::{Chooser, Selection};
